#include "harness/os/transcript.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

#include "base/memory.h"
#include "base/text.h"
#include "harness/os/descriptor.h"

bool transcript_open(Transcript *transcript, const char *path, Error *error) {
    *transcript =
        (Transcript){.descriptor = open(path, O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC, 0666)};
    transcript->is_open = transcript->descriptor >= 0;
    if (transcript->is_open) return true;
    return error_set(error, "cannot write the log %.300s: %s", path, strerror(errno));
}

void transcript_close(Transcript *transcript) {
    if (transcript->is_open) close(transcript->descriptor);
    *transcript = (Transcript){0};
}

static Phrase time_of_day(void) {
    struct timespec now;
    struct tm parts;
    clock_gettime(CLOCK_REALTIME, &now);
    gmtime_r(&now.tv_sec, &parts);
    return phrase("%02d:%02d:%02d.%06ld", parts.tm_hour, parts.tm_min, parts.tm_sec,
                  now.tv_nsec / 1000);
}

static void add_line(Transcript *transcript, TranscriptSide side, const char *line, int length) {
    char *entry = memory_printf("%s %s %c %.*s ", time_of_day().text, transcript->speaker.text,
                                (char)side, length, line);
    text_make_printable(entry);
    const size_t size = strlen(entry);
    entry[size - 1] = '\n';
    if (!descriptor_write(transcript->descriptor, entry, size)) transcript->failure = errno;
    free(entry);
}

void transcript_add(Transcript *transcript, TranscriptSide side, const char *text, size_t length) {
    for (size_t start = 0; transcript->is_open && start < length;) {
        const char *end = memchr(text + start, '\n', length - start);
        const size_t line_length = end ? (size_t)(end - text) - start : length - start;
        add_line(transcript, side, text + start, (int)line_length);
        start += line_length + 1;
    }
}
