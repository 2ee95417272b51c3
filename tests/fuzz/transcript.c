#include "model/transcript.h"
#include "fuzz.h"

#include <string.h>

// The input is a log and, after a line break, its times.
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Buffer text = {0};
    Transcript transcript = {0};
    buffer_add(&text, data, size);
    char *times = text.data;
    const char *log = strsep(&times, "\n");
    if (transcript_read(&transcript, log, times ? times : ""))
        for (int i = 1; i < transcript.count; i++)
            assert(transcript.entries[i].ms >= transcript.entries[i - 1].ms);
    transcript_free(&transcript);
    buffer_free(&text);
    return 0;
}
