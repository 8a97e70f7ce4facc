#include "harness/run/raw_file.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

#include "harness/os/console.h"
#include "harness/os/descriptor.h"
#include "harness/os/folder.h"

static bool fail(const RawFile *file, Error *error) {
    return error_fail(error, "cannot write %s: %s", file->path, strerror(errno));
}

static bool open_to_append(RawFile *file, Error *error) {
    file->descriptor = open(file->path, O_RDWR | O_CREAT | O_APPEND | O_CLOEXEC, 0666);
    if (file->descriptor < 0) return fail(file, error);
    return true;
}

/* Saves the open file's bytes from `start` to `end` under a name. */
static bool save_copy(const RawFile *file, off_t start, off_t end, const char *name, Error *error) {
    char *text = mmap(NULL, (size_t)end, PROT_READ, MAP_SHARED, file->descriptor, 0);
    if (text == MAP_FAILED) return fail(file, error);
    const bool ok =
        folder_save_durably(file->folder, name, text + start, (size_t)(end - start), error);
    munmap(text, (size_t)end);
    return ok;
}

static bool save_rest(const RawFile *file, Error *error) {
    const off_t size = lseek(file->descriptor, 0, SEEK_END);
    if (size <= file->end.size) return true;
    char *name = folder_spare_name(file->folder, file->schema->file);
    const bool ok = save_copy(file, file->end.size, size, name, error);
    if (ok)
        console_note("%s ends with lines that are part of no whole job; they are moved to %s",
                     file->path, name);
    free(name);
    return ok;
}

static bool append(RawFile *file, const char *lines, size_t length, Error *error) {
    if (!descriptor_write(file->descriptor, lines, length)) {
        fail(file, error);
        raw_file_retract(file, file->end);
        return false;
    }
    /* Rows that landed behind another program's are taken back, and the guard says why. */
    const off_t start = lseek(file->descriptor, 0, SEEK_CUR) - (off_t)length;
    if (length && start != file->end.size) {
        const bool is_taken_back = ftruncate(file->descriptor, start) == 0;
        if (is_taken_back && !raw_file_guard(file, error)) return false;
        return fail(file, error);
    }
    file->end = mark_after(file->end, lines, length);
    return true;
}

bool raw_file_open(RawFile *file, Error *error) {
    if (!open_to_append(file, error) || !save_rest(file, error)) return false;
    if (lseek(file->descriptor, 0, SEEK_END) != file->end.size &&
        ftruncate(file->descriptor, file->end.size) != 0)
        return fail(file, error);
    if (file->end.size) return true;
    Draft header;
    schema_begin(file->schema, draft_begin(&header), TABLE_CSV);
    draft_text(&header);
    const bool ok = append(file, header.text, header.length, error);
    draft_discard(&header);
    return ok;
}

typedef struct {
    Schema schema;
    Table table;
} Narrower;

static bool narrow_row(void *context, const void *row, Error *error UNUSED) {
    Narrower *narrower = context;
    schema_write(&narrower->schema, row, &narrower->table);
    return true;
}

bool raw_file_append(RawFile *file, const char *rows, size_t length, Error *error) {
    const Schema *schema = file->schema;
    if (file->columns == schema->count) return append(file, rows, length, error);
    Draft narrow;
    Narrower narrower = {
        .schema = {.file = schema->file, .columns = schema->columns, .count = file->columns},
        .table = table_begin_bare(draft_begin(&narrow), TABLE_CSV, file->columns)};
    CsvFile *splitter = schema_open_lines(schema, schema->count);
    const bool ok =
        schema_read_lines(schema, splitter, rows, length, narrow_row, &narrower, error) &&
        draft_text(&narrow) && append(file, narrow.text, narrow.length, error);
    csv_file_close(splitter);
    draft_discard(&narrow);
    return ok;
}

void raw_file_retract(RawFile *file, Mark earlier) {
    /* If it cannot be cut now, the next run cuts it. */
    if (ftruncate(file->descriptor, earlier.size) == 0) file->end = earlier;
}

/* The open descriptor still has every row. The other program's file is kept, since it may hold an
 * edit. */
static bool restore(RawFile *file, Error *error) {
    char *name = folder_spare_name(file->folder, file->schema->file);
    char *aside = folder_path(file->folder, name);
    const bool was_replaced = rename(file->path, aside) == 0;
    bool ok = save_copy(file, 0, file->end.size, file->schema->file, error);
    if (ok) {
        console_note("another program has %s %s during the run, so it is put back whole%s%s",
                     was_replaced ? "replaced" : "removed", file->path,
                     was_replaced ? "; the other is saved as " : "", was_replaced ? name : "");
        close(file->descriptor);
        ok = open_to_append(file, error);
    }
    free(name);
    free(aside);
    return ok;
}

bool raw_file_guard(RawFile *file, Error *error) {
    struct stat ours, named;
    if (fstat(file->descriptor, &ours) != 0) return fail(file, error);
    file->is_overwritten = ours.st_size != file->end.size;
    if (file->is_overwritten)
        return error_fail(error,
                          "another program has written into %s during the run. Close it; the same "
                          "command then goes on from the rows that are left",
                          file->path);
    const bool is_ours = stat(file->path, &named) == 0 && named.st_ino == ours.st_ino;
    if (is_ours) return true;
    return restore(file, error);
}

bool raw_file_sync(RawFile *file, Error *error) {
    if (!descriptor_sync(file->descriptor)) return fail(file, error);
    return true;
}
