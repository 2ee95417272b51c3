#include "media/thumbnails.h"

#include "media/decoder.h"
#include "toolkit/gfx/png.h"

#include <glib.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

enum { BYTE_LIMIT = 6 * 1024 * 1024 };

struct Thumbnail {
    Thumbnail *next;
    uint64_t key;
    char *path;
    Buffer png; // empty if the file cannot be read
};

static void release(void *thing) {
    for (Thumbnail *thumbnail = thing, *next = NULL; thumbnail; thumbnail = next) {
        next = thumbnail->next;
        free(thumbnail->path);
        buffer_free(&thumbnail->png);
        free(thumbnail);
    }
}

// By the freedesktop.org standard, a thumbnail is named after the MD5 of the file's address, and
// holds the file's time in a text chunk, after that chunk's length and type.
static bool is_current(const char *thumbnail, const struct stat *file) {
    static const char label[] = "tEXtThumb::MTime";
    Phrase time = phrase("%jd", (intmax_t)file->st_mtime);
    char *png = NULL;
    gsize size = 0;
    bool current = false;
    if (g_file_get_contents(thumbnail, &png, &size, NULL) && size > 4) {
        const char *chunk = memmem(png + 4, size - 4, label, sizeof label);
        current =
            chunk &&
            bytes_big_endian((const uint8_t *)chunk - 4) == sizeof label - 4 + strlen(time.text) &&
            strncmp(chunk + sizeof label, time.text, strlen(time.text)) == 0;
    }
    g_free(png);
    return current;
}

static bool load_shared(const char *path, const atomic_bool *cancelled, Decoded *decoded) {
    static const char *const sizes[] = {"large", "normal", "x-large"};
    struct stat status;
    char *address = stat(path, &status) == 0 ? g_filename_to_uri(path, NULL, NULL) : NULL;
    char *digest = address ? g_compute_checksum_for_string(G_CHECKSUM_MD5, address, -1) : NULL;
    bool loaded = false;
    for (int i = 0; digest && !loaded && i < COUNT(sizes); i++) {
        char *shared =
            g_strdup_printf("%s/thumbnails/%s/%s.png", g_get_user_cache_dir(), sizes[i], digest);
        loaded = is_current(shared, &status) &&
                 decoder_run(shared, (Bytes){0}, FOR_PREVIEW, cancelled, decoded);
        g_free(shared);
    }
    g_free(digest);
    g_free(address);
    return loaded;
}

static void make(void *job, const atomic_bool *cancelled) {
    Thumbnail *thumbnail = job;
    Decoded decoded = {0};
    if (!load_shared(thumbnail->path, cancelled, &decoded))
        decoder_run(thumbnail->path, (Bytes){0}, FOR_PREVIEW, cancelled, &decoded);
    thumbnail->png = decoded.png;
    buffer_free(&decoded.thumbnail);
}

static void keep(Thumbnails *thumbnails, Thumbnail *thumbnail) {
    thumbnail->next = thumbnails->kept;
    thumbnails->kept = thumbnail;
    for (size_t bytes = 0; thumbnail->next && bytes < BYTE_LIMIT; thumbnail = thumbnail->next)
        bytes += sizeof *thumbnail + thumbnail->png.capacity;
    release(thumbnail->next);
    thumbnail->next = NULL;
}

static Phrase name_of(const Thumbnail *thumbnail) {
    return thumbnail->png.size ? phrase("file-%" PRIx64, thumbnail->key) : phrase("icons/file.png");
}

Phrase thumbnails_name(Thumbnails *thumbnails, const char *path) {
    Thumbnail *made = worker_collect(&thumbnails->worker);
    if (made)
        keep(thumbnails, made);
    struct stat status = {0};
    stat(path, &status);
    uint64_t key = hash_text(hash_bytes(0, &status.st_mtim, sizeof status.st_mtim), path);
    for (Thumbnail **link = &thumbnails->kept; *link; link = &(*link)->next) {
        Thumbnail *found = *link;
        if (found->key == key) {
            *link = found->next;
            found->next = thumbnails->kept;
            thumbnails->kept = found;
            return name_of(found);
        }
    }
    if (!thumbnails->worker.is_busy) {
        Thumbnail *job = memory_new(sizeof *job);
        *job = (Thumbnail){.key = key, .path = memory_copy_text(path)};
        worker_start(&thumbnails->worker, (JobKind){make, release}, job);
    }
    return (Phrase){""};
}

Image thumbnails_image(const Thumbnails *thumbnails, const char *name, Size size) {
    const Thumbnail *thumbnail = thumbnails->kept;
    while (thumbnail && strcmp(name_of(thumbnail).text, name) != 0)
        thumbnail = thumbnail->next;
    Image whole = thumbnail ? png_decode(buffer_bytes(&thumbnail->png)) : (Image){0};
    Image fitted = image_fitted(&whole, size);
    image_free(&whole);
    return fitted;
}

void thumbnails_free(Thumbnails *thumbnails) {
    worker_free(&thumbnails->worker);
    release(thumbnails->kept);
}
