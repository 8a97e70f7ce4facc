/* All files have their jobs in one order, so the whole ones come first. That is the order of their
 * numbers, but for a stop in a plan that takes any order, and for a tournament of 1.0. */
#include "harness/run/stored_jobs.h"

#include <errno.h>
#include <stdlib.h>

#include "harness/os/folder.h"

typedef struct {
    FILE *stream; /* NULL if the file is missing */
    char *line;
    size_t capacity, length;
    long line_number;
    Mark read, mark;
    bool has_met_mark;
    bool is_missed; /* a job needs rows from the file, and it is missing */
} Reader;

typedef struct {
    Journal *journal;
    Reader readers[MAX_RAW_TABLES];
    CsvFile *splitter;
    Draft job_lines; /* of the first table */
} Scan;

typedef enum { JOB_WHOLE, JOB_CUT_SHORT, JOB_MISFIT } Wholeness;

/* A power cut may leave a line without its end, or zeros where it should be. */
static bool next_line(Reader *reader) {
    reader->is_missed = !reader->stream;
    const ssize_t length =
        reader->stream ? getline(&reader->line, &reader->capacity, reader->stream) : 0;
    reader->length = length > 0 ? (size_t)length : 0;
    if (length <= 0 || reader->line[length - 1] != '\n' || strlen(reader->line) < reader->length)
        return false;
    reader->line_number++;
    reader->read = mark_after(reader->read, reader->line, reader->length);
    reader->has_met_mark |= marks_are_same(reader->read, reader->mark);
    return true;
}

static bool refuse(const Journal *journal, Error *error) {
    const Error cause = *error;
    return error_set(
        error,
        "%.600s, so the run cannot go on, and nothing was changed. Put the file back "
        "as it was%s",
        cause.message,
        journal->marks.are_stored
            ? ", or remove " MARKS_FILE
              " to go on from the whole jobs at the start of the files, which are then checked"
            : "");
}

static bool read_header(Reader *reader, RawFile *file, Error *error) {
    const bool is_whole = next_line(reader);
    reader->is_missed = false;
    const Schema *schema = file->schema;
    const char *rest = reader->length ? reader->line : "";
    int count = 0;
    for (; count < schema->count && *rest && *rest != '\n'; count++) {
        const char *name = schema->columns[count].name;
        const size_t length = strcspn(rest, ",\n");
        if (strncmp(rest, name, length) != 0 || (rest[length] && name[length])) break;
        rest += length + (rest[length] == ',');
    }
    if (!is_whole && !*rest) return true;
    file->columns = count;
    file->end = reader->read;
    /* An older file lacks the columns that were added later. */
    if (*rest == '\n' && (count == schema->count || schema->columns[count].presence == ADDED_LATER))
        return true;
    return error_set(error, "%s:1: the header has changed. Another program has saved this file",
                     file->path);
}

static Wholeness read_job(Scan *scan, long *job) {
    const Journal *journal = scan->journal;
    const Kind *kind = journal->plan->kind;
    Reader *first = &scan->readers[0];
    draft_cut(&scan->job_lines, 0);
    int lines = 0;
    do {
        if (!next_line(first)) return JOB_CUT_SHORT;
        fwrite(first->line, 1, first->length, scan->job_lines.out);
    } while (++lines < journal->plan->rows_per_job);
    Error ignored;
    AnyRow row;
    const CsvRow *cells = csv_file_split(scan->splitter, first->line, first->length - 1, &ignored);
    *job = journal->file_count > 1 ? strtol(first->line, NULL, 10) : journal->done_count + 1;
    if (!cells || !schema_parse(kind->tables[0].schema, cells, &row, &ignored)) return JOB_MISFIT;
    if (*job < 1 || *job > journal->plan->job_count || journal_is_done(journal, *job))
        return JOB_MISFIT;
    for (int i = 1; i < journal->file_count; i++) {
        for (int64_t rows = kind->tables[i].count_rows(journal->plan, &row); rows > 0; rows--) {
            if (!next_line(&scan->readers[i])) return JOB_CUT_SHORT;
            if (strtol(scan->readers[i].line, NULL, 10) != *job) return JOB_MISFIT;
        }
    }
    return JOB_WHOLE;
}

/* A kind that follows a row may find that it does not fit, or fail as it did when it was new. */
static bool read_jobs(Scan *scan, Error *error) {
    Journal *journal = scan->journal;
    for (;;) {
        long job;
        const Wholeness wholeness = read_job(scan, &job);
        if (wholeness == JOB_CUT_SHORT) return true;
        fflush(scan->job_lines.out);
        error->kind = ERROR_INPUT;
        const bool fits = wholeness == JOB_WHOLE &&
                          journal_see(journal, scan->splitter, job, scan->job_lines.text,
                                      scan->job_lines.length, error);
        if (!fits) {
            if (error->kind != ERROR_INPUT) return false;
            return error_set(error, "%s:%ld: this row does not fit the run%s. A file was edited",
                             journal->files[0].path, scan->readers[0].line_number,
                             journal->file_count > 1 ? " or its other raw files" : "");
        }
        for (int i = 0; i < journal->file_count; i++) {
            journal->files[i].end = scan->readers[i].read;
            journal->files[i].stored_rows = scan->readers[i].line_number - 1;
        }
    }
}

static off_t size_of(const Reader *reader) {
    if (!reader->stream || fseeko(reader->stream, 0, SEEK_END) != 0) return 0;
    return ftello(reader->stream);
}

/* Without marks, a missing file may be one that a stop kept from being made. */
static bool is_lost(const Scan *scan, int index) {
    const Journal *journal = scan->journal;
    if (scan->readers[index].stream) return false;
    if (journal->marks.are_stored || (index && scan->readers[index].is_missed)) return true;
    bool has_results = folder_has(journal->folder, "report.html");
    for (int i = 1; i < journal->file_count; i++)
        has_results |= size_of(&scan->readers[i]) > journal->files[i].end.size;
    return !index && has_results;
}

static bool check_marks(Scan *scan, Error *error) {
    const Journal *journal = scan->journal;
    for (int i = 0; i < journal->file_count; i++) {
        const char *path = journal->files[i].path;
        if (is_lost(scan, i)) return error_set(error, "%s is missing", path);
        if (size_of(&scan->readers[i]) < journal->marks.files[i].size)
            return error_set(error, "%s is shorter than the run left it (%lld of %lld bytes)", path,
                             (long long)size_of(&scan->readers[i]),
                             (long long)journal->marks.files[i].size);
    }
    for (int i = 0; i < journal->file_count; i++) {
        const RawFile *file = &journal->files[i];
        if (!scan->readers[i].has_met_mark || file->end.size < journal->marks.files[i].size)
            return error_set(error, "%s was edited after the run wrote it", file->path);
        if (journal->marks.are_final && file->end.size > journal->marks.files[i].size)
            return error_set(error, "%s has rows that were added after the run", file->path);
    }
    return true;
}

bool stored_jobs_find(Journal *journal, Error *error) {
    Scan scan = {.journal = journal};
    draft_begin(&scan.job_lines);
    bool ok = true;
    for (int i = 0; ok && i < journal->file_count; i++) {
        RawFile *file = &journal->files[i];
        scan.readers[i] = (Reader){.stream = fopen(file->path, "rbe"),
                                   .mark = journal->marks.files[i],
                                   .has_met_mark = !journal->marks.files[i].size};
        if (scan.readers[i].stream || errno == ENOENT)
            ok = read_header(&scan.readers[i], file, error);
        else
            ok = error_fail(error, "cannot read %s: %s", file->path, strerror(errno));
    }
    scan.splitter = schema_open_lines(journal->files[0].schema, journal->files[0].columns);
    ok = ok && read_jobs(&scan, error);
    for (int i = 0; ok && i < journal->file_count; i++)
        if (scan.readers[i].stream && ferror(scan.readers[i].stream))
            ok = error_fail(error, "cannot read %s", journal->files[i].path);
    ok = ok && check_marks(&scan, error);
    if (!ok && error->kind == ERROR_INPUT) ok = refuse(journal, error);

    for (int i = 0; i < journal->file_count; i++) {
        if (scan.readers[i].stream) fclose(scan.readers[i].stream);
        free(scan.readers[i].line);
    }
    csv_file_close(scan.splitter);
    draft_discard(&scan.job_lines);
    return ok;
}
