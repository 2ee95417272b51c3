#include "media/picture.h"

#include "base/language.h"
#include "media/bmp.h"
#include "media/container.h"
#include "media/photo.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

enum { FILE_SIZE_LIMIT = 256 * 1024 * 1024 };

static const char *objection(const struct stat *status) {
    if (S_ISDIR(status->st_mode))
        return error_cause(EISDIR);
    if (!S_ISREG(status->st_mode))
        return tr("it is not an ordinary file");
    if (status->st_size == 0)
        return tr("the file is empty");
    return status->st_size > FILE_SIZE_LIMIT ? tr("the file is larger than 256 MB") : NULL;
}

// The file is copied rather than mapped, because a mapped file that shrinks or is unplugged kills
// its reader. Reading stops early at anything that does not begin like a picture. Returns the cause
// of a failure, or NULL.
static const char *read_pages(int descriptor, uint8_t *pages, size_t size,
                              const atomic_bool *cancelled) {
    enum { CHUNK = 1024 * 1024 };
    for (size_t done = 0; done < size;) {
        ssize_t count = read(descriptor, pages + done, size - done < CHUNK ? size - done : CHUNK);
        if (count < 0 || *cancelled)
            return error_cause(count < 0 ? errno : ECANCELED);
        if (count == 0)
            return tr("the file is cut short");
        if (done == 0 && !container_examine((Bytes){pages, (size_t)count}).format)
            return tr("it is not a picture in a format that Orchard reads");
        done += (size_t)count;
    }
    return NULL;
}

// Whatever the result, the caller unmaps `*file` if it has been set.
static const char *read_file(const char *path, const atomic_bool *cancelled, Bytes *file) {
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
            cause = read_pages(descriptor, pages, size, cancelled);
        }
    }
    close(descriptor);
    return cause;
}

static bool decode(Bytes file, int longest_side, const atomic_bool *cancelled, Image *image,
                   Error *cause) {
    Container container = container_examine(file);
    if (!container.complete)
        return error_set(cause, "%s", tr("the file is cut short"));
    if (strcmp(container.format, "bmp") == 0)
        return bmp_decode(file, longest_side, image, cause);
    return photo_decode(file, container.format, longest_side, cancelled, image, cause);
}

bool picture_load(const char *path, int longest_side, const atomic_bool *cancelled, Image *image,
                  Error *error) {
    Bytes file = {0};
    Error decoding = {""};
    const char *cause = read_file(path, cancelled, &file);
    if (!cause && !decode(file, longest_side, cancelled, image, &decoding))
        cause = decoding.text;
    if (file.data)
        munmap((void *)file.data, file.size);
    // A path too long for the message loses its start, not the file's name or the cause.
    size_t length = strlen(path);
    return !cause || error_set(error, tr("Cannot open “%s”: %s."),
                               length > 300 ? path + length - 300 : path, cause);
}
