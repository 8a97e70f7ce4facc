#include "harness/formats/spool.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "base/memory.h"
#include "harness/formats/text_file.h"
#include "harness/os/system.h"

/* By lines, so that an endless one is refused before it fills the disk. */
static bool copy_lines(TextFile *input, Spool *spool, Error *error) {
    spool->copy = tmpfile();
    if (spool->copy) text_stream_copy_to(input->stream, spool->copy);
    while (spool->copy && !ferror(spool->copy) && text_file_next_bytes(input, error))
        continue;
    if (input->failed) return false;
    if (!spool->copy || ferror(spool->copy) || fflush(spool->copy) != 0)
        return error_fail(error, "cannot copy %s to a temporary file: %s", spool->name,
                          strerror(errno));
    spool->path = system_path_of(spool->copy);
    return true;
}

bool spool_open(const char *path, Spool *spool, Error *error) {
    const bool is_input = strcmp(path, "-") == 0;
    *spool = (Spool){.name = is_input ? "standard input" : path};
    struct stat status;
    if (!is_input && (stat(path, &status) != 0 || !S_ISFIFO(status.st_mode))) {
        spool->path = memory_printf("%s", path);
        return true;
    }
    TextFile input;
    const bool ok = text_file_open(path, &input, error) && copy_lines(&input, spool, error);
    text_file_close(&input);
    return ok;
}

void spool_close(Spool *spool) {
    if (spool->copy) fclose(spool->copy);
    free(spool->path);
    *spool = (Spool){0};
}

bool spool_blame(const Spool *spool, Error *error) {
    if (!spool->copy || !spool->path) return false;
    const size_t length = strlen(spool->path);
    if (!length || strncmp(error->message, spool->path, length) != 0) return false;
    const Error original = *error;
    error_write(error, original.kind, "%s%s", spool->name, original.message + length);
    return false;
}
