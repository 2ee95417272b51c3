#include "media/import.h"

#include "base/language.h"
#include "media/decoder.h"
#include "media/folder.h"
#include "media/picture.h"
#include "toolkit/gfx/png.h"

#include <glib.h>
#include <stdlib.h>
#include <string.h>

enum { FOLDER_DEPTH = 4, FILE_LIMIT = 10000 };

static const char *file_name(const char *path) {
    return strrchr(path, '/') ? strrchr(path, '/') + 1 : path;
}

Import *import_new(const char *path, bool as_item, int label) {
    Import *import = memory_new(sizeof *import);
    const char *name = file_name(path);
    const char *dot = strrchr(name, '.');
    *import =
        (Import){memory_copy_text(path), as_item, label,
                 .title = phrase(
                     "%.*s", (int)(dot && dot > name ? (size_t)(dot - name) : strlen(name)), name)};
    return import;
}

void import_run(void *import, const atomic_bool *cancelled) {
    Import *job = import;
    Decoded decoded = {0};
    bool done = decoder_run(job->path, buffer_bytes(&job->data),
                            job->as_item ? FOR_ITEM : FOR_ALBUM, cancelled, &decoded);
    buffer_free(&job->data);
    job->png = decoded.png;
    job->thumbnail = decoded.thumbnail;
    job->cause = decoded.cause;
    if (!done)
        return;
    job->size = png_size(buffer_bytes(&job->png));
    char *digest =
        g_compute_checksum_for_data(G_CHECKSUM_SHA1, buffer_bytes(&job->png).data, job->png.size);
    job->digest = phrase("%s", digest);
    g_free(digest);
}

void import_free(void *import) {
    Import *job = import;
    if (!job)
        return;
    free(job->path);
    buffer_free(&job->data);
    buffer_free(&job->png);
    buffer_free(&job->thumbnail);
    free(job);
}

bool importer_is_busy(const Importer *importer) {
    return importer->done < importer->count;
}

static void start_next(Importer *importer) {
    if (importer_is_busy(importer))
        worker_start(&importer->worker, (JobKind){import_run, import_free},
                     importer->waiting[importer->done]);
}

static void forget_counts(Importer *importer) {
    for (int i = 0; i < IMPORT_NAMED_LIMIT; i++)
        import_free(importer->failures[i]);
    *importer = (Importer){importer->worker, importer->waiting, .capacity = importer->capacity};
}

static void add_file(Importer *importer, const char *path, bool as_item, int label) {
    importer->waiting =
        memory_grow(importer->waiting, importer->count, &importer->capacity, sizeof(void *));
    importer->waiting[importer->count++] = import_new(path, as_item, label);
}

static void add_folder(Importer *importer, const char *path, int depth, bool as_item, int label) {
    Folder folder = {0};
    Buffer inside = {0};
    folder_go(&folder, path, false);
    for (int pass = 0; pass < 2; pass++) { // the folder's own files come first
        for (int i = 0; i < folder.count && importer->count < FILE_LIMIT; i++) {
            folder_entry_path(&folder, i, &inside);
            if (pass == 0 && !folder.entries[i].is_folder)
                add_file(importer, inside.data, as_item, label);
            else if (pass == 1 && folder.entries[i].is_folder && depth < FOLDER_DEPTH &&
                     !g_file_test(inside.data, G_FILE_TEST_IS_SYMLINK))
                add_folder(importer, inside.data, depth + 1, as_item, label);
        }
    }
    buffer_free(&inside);
    folder_free(&folder);
}

void importer_add(Importer *importer, const char *path, Bytes data, bool as_item, int label) {
    bool idle = !importer_is_busy(importer);
    if (idle)
        forget_counts(importer);
    int before = importer->count;
    if (!data.size)
        add_folder(importer, path, 0, as_item, label);
    if (importer->count == before) // it is a file, or an empty folder whose error is wanted
        add_file(importer, path, as_item, label);
    if (data.size)
        buffer_add(&importer->waiting[before]->data, data.data, data.size);
    if (idle)
        start_next(importer);
}

Import *importer_collect(Importer *importer) {
    Import *import = worker_collect(&importer->worker);
    if (!import)
        return NULL;
    importer->done++;
    start_next(importer);
    if (import->png.size)
        return import;
    if (importer->failed < IMPORT_NAMED_LIMIT)
        importer->failures[importer->failed] = import;
    else
        import_free(import);
    importer->failed++;
    return NULL;
}

int importer_stop(Importer *importer) {
    int dropped = importer->count - importer->done;
    if (dropped > 0)
        worker_cancel(&importer->worker);
    for (int i = importer->done + 1; i < importer->count; i++)
        import_free(importer->waiting[i]);
    importer->done = importer->count;
    return dropped;
}

void importer_word_failures(const Importer *importer, Buffer *text) {
    int failed = importer->failed;
    if (failed > 0 && importer->count == 1) {
        buffer_add_text(
            text, picture_error(importer->failures[0]->path, importer->failures[0]->cause).text);
    } else if (failed > 0) {
        buffer_print(
            text,
            tr_plural("%d file could not be opened:", "%d files could not be opened:", failed),
            failed);
        for (int i = 0; i < int_min(failed, IMPORT_NAMED_LIMIT); i++)
            buffer_print(text, "%s %.60s (%s)", i ? "," : "",
                         file_name(importer->failures[i]->path),
                         cause_text(importer->failures[i]->cause).text);
        buffer_add_text(text, failed > IMPORT_NAMED_LIMIT ? "…" : ".");
    }
}

void importer_free(Importer *importer) {
    importer_stop(importer);
    forget_counts(importer);
    worker_free(&importer->worker);
    free(importer->waiting);
}
