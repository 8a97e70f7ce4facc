#include "apps/classroom/homework/mark_book.h"

#include <stdlib.h>

#include "base/memory.h"
#include "base/text.h"
#include "harness/formats/table/schema.h"
#include "harness/report/ledger.h"

#define BOOK_FILE "marking.json"

static const char *const STATUSES[] = {
    [STATUS_RIGHT] = "right", [STATUS_WRONG] = "wrong", [STATUS_NOT_MARKED] = "not marked", NULL};
static const char *const PRUNINGS[] = {[PRUNES_UNKNOWN] = "",
                                       [PRUNES_NONE] = "none",
                                       [PRUNES_SOME] = "some",
                                       [PRUNES_ALL] = "all",
                                       NULL};

#define MARK_COLUMNS(COLUMN)                                                                       \
    COLUMN(TEXT, name, "of the student's file or folder", .is_foreign = true)                      \
    COLUMN(INTEGER, ok, "1 if it is right, and 0 if it is wrong")                                  \
    COLUMN(INTEGER, value_ok, "1 if its answers were right")                                       \
    COLUMN(WORD, prunes, "how many of alpha-beta's cuts it makes", .words = PRUNINGS)              \
    COLUMN(TEXT, problem, "why it is wrong or not marked", .is_foreign = true)                     \
    COLUMN(TEXT, function, "the one that was called", .is_foreign = true)                          \
    COLUMN(TEXT, tree, "one that shows the fault")                                                 \
    COLUMN(WORD, status, "the mark", .words = STATUSES)                                            \
    COLUMN(INTEGER, move_ok, "1 if its move was always a best one")                                \
    COLUMN(TEXT, form, "in which it takes a tree")                                                 \
    COLUMN(TEXT, remark, "what was not judged", .is_foreign = true)
DECLARE_TABLE(MarkRow, MARKS, MARKS_TABLE, MARK_COLUMNS);

#define SHOWN_COLUMNS(COLUMN)                                                                      \
    COLUMN(TEXT, name, "of the student's file or folder", .is_foreign = true)                      \
    COLUMN(WORD, status, "the mark", .words = STATUSES)                                            \
    COLUMN(WORD, prunes, "how many of alpha-beta's cuts it makes", .words = PRUNINGS)              \
    COLUMN(TEXT, comment, "the problem, and what was not judged", .is_foreign = true)
DECLARE_TABLE(ShownRow, SHOWN, NULL, SHOWN_COLUMNS);

static json_t *flag_if(bool is_known, bool is_set) {
    return is_known ? json_boolean(is_set) : json_null();
}

static char *comment_of(const Feedback *feedback) {
    char *problem = comment_problem(feedback);
    char *remarks = comment_remarks(feedback);
    char *comment = memory_printf("%s%s%s", problem, *problem && *remarks ? "; " : "", remarks);
    free(problem);
    free(remarks);
    return comment;
}

void mark_entry_write(const Feedback *feedback, const char *fingerprint, FILE *out) {
    const Mark *mark = feedback->mark;
    const Convention *convention = &mark->convention;
    const Status status = mark_status(mark);
    const bool is_judged = status != STATUS_NOT_MARKED || mark->answers_are_right;
    const Feedback english = {
        .submission = feedback->submission, .mark = mark, .language = LANGUAGE_ENGLISH};
    char *problem = comment_problem(&english);
    char *remarks = comment_remarks(&english);
    char *comment = comment_of(feedback);
    /* clang-format off */
    json_t *entry = json_pack("{ss si so so si ss ss ss ss ss ss sb}",
        "fingerprint", fingerprint,
        "status", (int)status,
        "value_ok", flag_if(is_judged, mark->answers_are_right),
        "move_ok", flag_if(is_judged && convention->gives_move, mark->moves_are_right),
        "prunes", (int)mark->pruning,
        "problem", problem,
        "remark", remarks,
        "comment", comment,
        "function", convention->function,
        "form", convention->form,
        "tree", mark->tree,
        "should_prune", convention->should_prune);
    /* clang-format on */
    json_dumpf(entry, out, 0);
    json_decref(entry);
    free(problem);
    free(remarks);
    free(comment);
}

void mark_entry_write_engine(const EngineMark *mark, const char *fingerprint, FILE *out) {
    const bool is_right = mark->status == STATUS_RIGHT;
    const bool is_judged = mark->status != STATUS_NOT_MARKED;
    const bool has_wrong_answer = *mark->result.given;
    const bool values_are_right = is_right || (has_wrong_answer && mark->values_are_right);
    char problem[sizeof mark->result.problem];
    snprintf(problem, sizeof problem, "%s", mark->result.problem);
    text_make_printable(problem);
    /* clang-format off */
    json_t *entry = json_pack("{ss si so so si ss ss ss ss}",
        "fingerprint", fingerprint,
        "status", (int)mark->status,
        "value_ok", flag_if(is_judged, values_are_right),
        "move_ok", flag_if(is_judged && values_are_right, is_right),
        "prunes", (int)mark->pruning,
        "problem", problem,
        "comment", problem,
        "function", "search",
        "form", "game");
    /* clang-format on */
    json_dumpf(entry, out, 0);
    json_decref(entry);
}

static const char *text_in(const json_t *entry, const char *key) {
    const char *text = json_string_value(json_object_get(entry, key));
    return text ? text : "";
}

static int64_t flag_in(const json_t *entry, const char *key) {
    const json_t *flag = json_object_get(entry, key);
    return known_if(json_is_boolean(flag), json_is_true(flag));
}

/* A number from 0 to `last`. The file may have been edited, so anything else reads as `last`. */
static int64_t word_in(const json_t *entry, const char *key, int last) {
    const json_t *word = json_object_get(entry, key);
    const int64_t number = json_is_integer(word) ? json_integer_value(word) : last;
    return number >= 0 && number < last ? number : last;
}

static const json_t *entry_of(const MarkBook *book, const char *name) {
    return json_object_get(json_object_get(book->book, "marks"), name);
}

static MarkRow row_of(const char *name, const json_t *entry) {
    const int64_t status = word_in(entry, "status", STATUS_NOT_MARKED);
    return (MarkRow){.name = name,
                     .ok = known_if(status != STATUS_NOT_MARKED, status == STATUS_RIGHT),
                     .value_ok = flag_in(entry, "value_ok"),
                     .prunes = word_in(entry, "prunes", PRUNES_ALL),
                     .problem = text_in(entry, "problem"),
                     .function = text_in(entry, "function"),
                     .tree = text_in(entry, "tree"),
                     .status = status,
                     .move_ok = flag_in(entry, "move_ok"),
                     .form = text_in(entry, "form"),
                     .remark = text_in(entry, "remark")};
}

void mark_book_print(const MarkBook *book, TableStyle style, FILE *out) {
    Table table = schema_begin(style == TABLE_CSV ? &MARKS : &SHOWN, out, style);
    for (int i = 0; i < book->students->count; i++) {
        const json_t *entry = entry_of(book, book->students->items[i]);
        if (!entry) continue;
        const MarkRow row = row_of(book->students->items[i], entry);
        if (style == TABLE_CSV) {
            schema_write(&MARKS, &row, &table);
        } else {
            const ShownRow shown = {.name = row.name,
                                    .status = row.status,
                                    .prunes = row.prunes,
                                    .comment = text_in(entry, "comment")};
            schema_write(&SHOWN, &shown, &table);
        }
    }
    table_end(&table);
    fflush(out);
}

MarkCounts mark_book_count(const MarkBook *book) {
    MarkCounts counts = {0};
    for (int i = 0; i < book->students->count; i++) {
        const json_t *entry = entry_of(book, book->students->items[i]);
        if (!entry) continue;
        const int64_t status = word_in(entry, "status", STATUS_NOT_MARKED);
        const bool should_prune = flag_in(entry, "should_prune") == 1;
        counts.by_status[status]++;
        if (should_prune)
            counts.pruners++;
        else if (status == STATUS_RIGHT)
            counts.right_without_pruning++;
    }
    return counts;
}

static bool save_book(const MarkBook *book, Error *error) {
    char *text = json_dumps(book->book, JSON_INDENT(1));
    const bool ok = folder_save_durably(book->folder, BOOK_FILE, text, strlen(text), error);
    free(text);
    return ok;
}

static bool read_book(MarkBook *book, const char *settings, Error *error) {
    char *path = folder_path(book->folder, BOOK_FILE);
    json_error_t failure;
    json_t *stored = json_load_file(path, 0, &failure);
    const char *stored_settings = text_in(stored, "settings");
    bool ok = true;
    if (!stored)
        ok = error_set(error, "%.300s:%d: %s", path, failure.line, failure.text);
    else if (strcmp(stored_settings, settings) != 0)
        ok = error_set(error,
                       "'%.300s' holds the marks of another command (%.300s), and marks are never "
                       "overwritten; give --out a new folder",
                       book->folder, stored_settings);
    if (ok)
        json_object_update(json_object_get(book->book, "marks"), json_object_get(stored, "marks"));
    json_decref(stored);
    free(path);
    return ok;
}

/* So that a wrong folder of submissions cannot replace a class's marks. */
static bool check_none_has_left(const MarkBook *book, Error *error) {
    const char *name;
    json_t *entry;
    json_object_foreach(json_object_get(book->book, "marks"), name, entry) {
        if (names_find(book->students, name) < 0)
            return error_set(
                error,
                "'%.300s' holds a mark for %.100s, who is not among these submissions, "
                "and marks are never overwritten; give --out a new folder",
                book->folder, name);
    }
    return true;
}

bool mark_book_open(MarkBook *book, const char *settings, Error *error) {
    book->book = json_pack("{ss s{}}", "settings", settings, "marks");
    if (!book->book) return error_set(error, "--function must be in UTF-8");
    if (!book->folder) return true;
    const bool is_new = !*book->folder || !folder_has(book->folder, BOOK_FILE);
    if (is_new) {
        if (!folder_check_new(book->folder, error)) return false;
        if (!folder_create(book->folder, error)) return false;
        if (!save_book(book, error)) return false;
    }
    if (!lock_take(book->folder, &book->lock, error)) return false;
    if (!read_book(book, settings, error)) return false;
    return check_none_has_left(book, error);
}

void mark_book_close(MarkBook *book) {
    lock_release(&book->lock);
    json_decref(book->book);
    book->book = NULL;
}

bool mark_book_has(const MarkBook *book, const char *name, const char *fingerprint) {
    if (strcmp(text_in(entry_of(book, name), "fingerprint"), fingerprint) != 0) return false;
    char *page = memory_printf("%s.html", name);
    const bool has_page = folder_has(book->folder, page);
    free(page);
    return has_page;
}

static bool save_table(const MarkBook *book, Ledger *ledger, Error *error) {
    Draft table;
    mark_book_print(book, TABLE_CSV, draft_begin(&table));
    const bool ok = ledger_save_durably(ledger, MARKS.file, draft_text(&table), error);
    draft_discard(&table);
    return ok;
}

/* The book comes last, so that what it lists is on the disk. */
bool mark_book_add(MarkBook *book, const char *name, const char *entry, const char *page,
                   Error *error) {
    json_t *marks = json_object_get(book->book, "marks");
    const int failure = json_object_set_new(marks, name, json_loads(entry, 0, NULL));
    if (failure) return error_fail(error, "the mark of %.100s cannot be written down", name);
    if (!book->folder) return true;
    Ledger ledger;
    ledger_open(&ledger, book->folder);
    char *file = memory_printf("%s.html", name);
    const bool ok =
        ledger_save(&ledger, file, page, strlen(page), error) && save_table(book, &ledger, error);
    free(file);
    return ledger_close(&ledger, ok, error) && save_book(book, error);
}

bool mark_book_complete(MarkBook *book, Error *error) {
    if (!book->folder || folder_has(book->folder, MARKS.file)) return true;
    Ledger ledger;
    ledger_open(&ledger, book->folder);
    const bool ok = save_table(book, &ledger, error);
    return ledger_close(&ledger, ok, error);
}
