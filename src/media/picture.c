#include "media/picture.h"

#include "base/language.h"
#include "media/bmp.h"
#include "media/colour.h"
#include "media/fit.h"
#include "media/photo.h"

#include <errno.h>
#include <fcntl.h>
#include <stdatomic.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

enum { FILE_SIZE_LIMIT = 256 * 1024 * 1024 };

static const char *_Atomic forbidden;

void picture_keep_off(const char *path) {
    forbidden = path;
}

static bool is_forbidden(const char *path) {
    const char *other_path = forbidden;
    struct stat file;
    struct stat other;
    return other_path && stat(path, &file) == 0 && stat(other_path, &other) == 0 &&
           file.st_dev == other.st_dev && file.st_ino == other.st_ino;
}

static const char *objection(const struct stat *status) {
    if (S_ISDIR(status->st_mode))
        return error_cause(EISDIR);
    if (!S_ISREG(status->st_mode))
        return TRANSLATABLE("it is not an ordinary file");
    if (status->st_size == 0)
        return TRANSLATABLE("the file is empty");
    return status->st_size > FILE_SIZE_LIMIT ? TRANSLATABLE("the file is larger than 256 MB")
                                             : NULL;
}

// The file is copied rather than mapped, because a mapped file that shrinks or is unplugged kills
// its reader. Reading stops early at anything that does not begin like a picture. Returns the cause
// of a failure, or NULL.
static const char *read_pages(int descriptor, uint8_t *pages, size_t size) {
    enum { CHUNK = 1024 * 1024 };
    for (size_t done = 0; done < size;) {
        ssize_t count = read(descriptor, pages + done, size - done < CHUNK ? size - done : CHUNK);
        if (count < 0)
            return error_cause(errno);
        if (count == 0)
            return TRANSLATABLE("the file is cut short");
        if (done == 0 && !container_format((Bytes){pages, (size_t)count}))
            return TRANSLATABLE("it is not a picture in a format that Orchard reads");
        done += (size_t)count;
    }
    return NULL;
}

// Reads a file into pages of its own. Whatever the result, the caller unmaps `*file` if it has been
// set.
static const char *read_file(const char *path, Bytes *file) {
    // Without O_NONBLOCK, opening a named pipe would wait for ever.
    int descriptor = open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK);
    if (descriptor < 0)
        return error_cause(errno);
    struct stat status;
    const char *cause = fstat(descriptor, &status) == 0 ? objection(&status) : error_cause(errno);
    if (!cause) {
        size_t size = (size_t)status.st_size;
        void *pages = mmap(NULL, size, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
        if (pages == MAP_FAILED) {
            cause = error_cause(errno);
        } else {
            *file = (Bytes){pages, size};
            cause = read_pages(descriptor, pages, size);
        }
    }
    close(descriptor);
    return cause;
}

// Some builds of gdk-pixbuf apply the profile of some formats, and none says whether it has. So we
// take the profile, and strike out its signature in our copy of the file.
static void take_profile(const Container *container, Buffer *profile) {
    Bytes from = container->profile;
    if (!container->in_blocks)
        buffer_add(profile, from.data, from.size);
    for (size_t at = 0; container->in_blocks && at < from.size; at += 1U + from.data[at])
        buffer_add(profile, from.data + at + 1, from.data[at]);
    uint8_t *signature = from.size ? memmem(from.data, from.size, "acsp", 4) : NULL;
    if (signature)
        memset(signature, 0, 4);
}

// Turning and converting come after shrinking, when there are few pixels left.
static bool decode(Bytes file, int longest_side, Image *image, Cause *cause) {
    Container container = container_examine(file);
    if (!container.complete)
        return cause_set(cause, TRANSLATABLE("the file is cut short"));
    if (container.width && !fit_allows(container.width, container.height, cause))
        return false;
    Photo photo = {.orientation = container.orientation};
    take_profile(&container, &photo.profile);
    bool is_ours = !container.format->package;
    bool decoded = is_ours ? bmp_decode(file, longest_side, &photo.image, cause)
                           : photo_decode(file, &container, longest_side, &photo, cause);
    if (decoded) {
        colour_convert(&photo.image, buffer_bytes(&photo.profile),
                       container.profile.size ? 0 : container.primaries);
        image_turn_upright(&photo.image, photo.orientation);
        *image = photo.image;
    }
    buffer_free(&photo.profile);
    return decoded;
}

bool picture_can_load(const char *path) {
    uint8_t start[CONTAINER_SIGNATURE];
    struct stat status;
    bool ordinary = stat(path, &status) == 0 && S_ISREG(status.st_mode) && !is_forbidden(path);
    int descriptor = ordinary ? open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK) : -1;
    if (descriptor < 0)
        return false;
    ssize_t size = read(descriptor, start, sizeof start);
    close(descriptor);
    return size > 0 && container_format((Bytes){start, (size_t)size});
}

bool picture_load(const char *path, int longest_side, Image *image, Cause *cause) {
    Bytes file = {0};
    const char *unread = read_file(path, &file);
    bool loaded = unread ? cause_set(cause, unread) : decode(file, longest_side, image, cause);
    if (file.data)
        munmap((void *)file.data, file.size);
    return loaded;
}

// A path too long for the message loses its start, not the file's name or the cause.
Error picture_error(const char *path, Cause cause) {
    Error error;
    size_t length = strlen(path);
    error_set(&error, tr("Cannot open “%s”: %s."), length > 300 ? path + length - 300 : path,
              cause_text(cause).text);
    return error;
}
