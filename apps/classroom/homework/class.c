#include "apps/classroom/homework/class.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>

#include "apps/classroom/homework/mark_book.h"
#include "apps/classroom/homework/scripts.h"
#include "base/memory.h"
#include "base/random.h"
#include "base/text.h"
#include "harness/model/quantity.h"
#include "harness/os/file.h"
#include "harness/os/folder.h"
#include "harness/os/interrupt.h"
#include "harness/own/source.h"
#include "harness/run/workers/pool.h"

enum { PART_ENTRY, PART_PAGE };

typedef struct {
    Submission submission;
    Phrase fingerprint; /* of its files and the helpers */
} Student;

typedef struct {
    const ClassPlan *plan;
    Handins handins;
    Names names;
    Student *students; /* in the order of the names */
    MarkBook book;
    Exam exam; /* with a game */
    int handed_out;
    Progress progress;
} Pile;

typedef struct {
    uint64_t hash;
    int depth;
} Fingerprint;

static bool add_to_fingerprint(void *context, const char *path, Error *error) {
    enum { DEEPEST = 8 }; /* links may lead in circles */
    Fingerprint *fingerprint = context;
    uint64_t hash;
    if (path_is_folder(path)) {
        fingerprint->depth++;
        if (fingerprint->depth <= DEEPEST) folder_visit(path, add_to_fingerprint, context, error);
        fingerprint->depth--;
    } else if (file_hash(path, &hash)) {
        fingerprint->hash = hash_pair(fingerprint->hash, hash);
    }
    return true;
}

/* alice.py is named alice. If that name is taken, as for alice.ipynb, the extension is kept. */
static char *name_of(const Pile *pile, const char *path) {
    char *whole = folder_path(path, "");
    char *name = path_stem(path_is_folder(path) ? whole : path);
    for (int copy = 1; names_find(&pile->names, name) >= 0; copy++) {
        char *full = path_stem(whole);
        free(name);
        name = copy == 1 ? memory_printf("%s", full) : memory_printf("%s (%d)", full, copy);
        free(full);
    }
    free(whole);
    return name;
}

static void add_student(Pile *pile, const Handin *item, Fingerprint fingerprint) {
    const ClassPlan *plan = pile->plan;
    pile->students = memory_grow(pile->students, (size_t)pile->names.count, sizeof(Student));
    Student *student = &pile->students[pile->names.count];
    add_to_fingerprint(&fingerprint, item->path, &(Error){0});
    *student = (Student){
        .submission = {.name = name_of(pile, item->path),
                       .path = memory_printf("%s", item->entry),
                       .others = memory_printf("%s", item->others),
                       .function = memory_printf("%s", plan->function ? plan->function : ""),
                       .needs_move = plan->needs_move,
                       .is_tied = item->is_tied},
        .fingerprint = phrase("%016" PRIx64, fingerprint.hash)};
    text_make_printable(student->submission.others);
    names_add(&pile->names, student->submission.name);
}

static void list_students(Pile *pile) {
    const Handins *handins = &pile->handins;
    const Handin *end = handins->items + handins->count;
    Fingerprint helpers = {0};
    for (const Handin *item = handins->items; item != end; item++)
        if (item->role == ITEM_HELPER) add_to_fingerprint(&helpers, item->path, &(Error){0});
    char *out = pile->plan->out ? realpath(pile->plan->out, NULL) : NULL;
    for (const Handin *item = handins->items; item != end; item++) {
        if (item->role == ITEM_STUDENT) {
            const bool is_output = out && path_is_within(out, item->path) && !*item->entry;
            if (!is_output) add_student(pile, item, helpers);
        }
        if (item->role == ITEM_OTHER)
            console_note("left out %s/%s, which is neither a .py nor an .ipynb file",
                         pile->plan->folder, basename(item->path));
    }
    free(out);
    char *list = handins_list_helpers(handins);
    if (*list) console_note("these have no search, so they are helpers, and get no mark: %s", list);
    free(list);
}

static bool is_marked(const Pile *pile, int index) {
    const Student *student = &pile->students[index];
    return mark_book_has(&pile->book, student->submission.name, student->fingerprint.text);
}

static long next_job(void *context) {
    Pile *pile = context;
    while (pile->handed_out < pile->names.count && is_marked(pile, pile->handed_out))
        pile->handed_out++;
    if (pile->handed_out >= pile->names.count) return 0;
    pile->handed_out++;
    return pile->handed_out; /* job n marks student n - 1 */
}

static bool mark_engine(const Pile *pile, const Student *student, JobParts *parts, Error *error) {
    EngineMark mark;
    const bool ok = exam_mark(&pile->exam, &student->submission, &pile->handins, &mark, error);
    if (ok) {
        mark_entry_write_engine(&mark, student->fingerprint.text, parts->drafts[PART_ENTRY].out);
        char *page = engine_mark_page(&pile->exam, &student->submission, &mark);
        fputs(page, parts->drafts[PART_PAGE].out);
        free(page);
    }
    check_result_free(&mark.result);
    return ok;
}

static bool mark_one(void *context, long job, Scratchpad *scratchpad UNUSED, JobParts *parts,
                     Error *error) {
    const Pile *pile = context;
    const ClassPlan *plan = pile->plan;
    const Student *student = &pile->students[job - 1];
    if (plan->game) return mark_engine(pile, student, parts, error);
    Mark *mark =
        mark_submission(&student->submission, &pile->handins, plan->trees, &plan->plan, error);
    if (!mark) return false;
    const Feedback feedback = {
        .submission = &student->submission, .mark = mark, .language = plan->language};
    mark_entry_write(&feedback, student->fingerprint.text, parts->drafts[PART_ENTRY].out);
    char *page = plan->out ? feedback_page(&feedback, plan->trees) : NULL;
    if (page) fputs(page, parts->drafts[PART_PAGE].out);
    free(page);
    free(mark);
    return true;
}

static char *text_of(const JobOutput *output, int part) {
    return memory_printf("%.*s", (int)output->lengths[part], job_part(output, part));
}

static bool collect(void *context, JobOutput *output, Error *error) {
    Pile *pile = context;
    char *entry = text_of(output, PART_ENTRY);
    char *page = text_of(output, PART_PAGE);
    const bool ok =
        mark_book_add(&pile->book, pile->names.items[output->job - 1], entry, page, error);
    free(entry);
    free(page);
    free(output);
    progress_advance(&pile->progress);
    return ok;
}

static bool mark_the_rest(Pile *pile, Error *error) {
    int left = 0;
    for (int i = 0; i < pile->names.count; i++)
        if (!is_marked(pile, i)) left++;
    if (left < pile->names.count)
        console_note("%d of %d are marked already, and have not changed", pile->names.count - left,
                     pile->names.count);
    if (!left) return mark_book_complete(&pile->book, error);

    const ClassPlan *plan = pile->plan;
    if (plan->game &&
        !exam_open(&pile->exam, plan->game, &plan->plan, &pile->handins.sandbox, error))
        return false;
    pile->progress = progress_begin("check", left, "submissions");
    const int cores = quantity_cores();
    const Queue queue = {.context = pile, .collect = collect, .next = next_job};
    const Work work = {.context = pile, .run = mark_one};
    const bool ok = pool_run(&queue, &work, left < cores ? left : cores, error);
    progress_clear(&pile->progress);
    if (!interrupt_is_raised()) return ok;
    return error_fail(error, "the check was interrupted%s",
                      pile->plan->out ? "; the same command goes on from here" : "");
}

static bool report(const Pile *pile, Error *error) {
    const ClassPlan *plan = pile->plan;
    mark_book_print(&pile->book, plan->style, stdout);
    if (plan->out) console_note("%s has " MARKS_TABLE ", and a page for each student", plan->out);
    const MarkCounts counts = mark_book_count(&pile->book);
    if (counts.pruners && counts.right_without_pruning && !plan->function && !plan->game)
        console_note("%ld passed with a function that need not prune, such as minimax; "
                     "--function alphabeta asks for that one from all",
                     counts.right_without_pruning);
    const long wrong = counts.by_status[STATUS_WRONG];
    const long unmarked = counts.by_status[STATUS_NOT_MARKED];
    const int all = pile->names.count;
    if (wrong)
        return error_fail(error, "found a fault in %ld of %d submission%s%s", wrong, all,
                          text_plural(all),
                          unmarked ? phrase(", and could not mark %ld", unmarked).text : "");
    if (unmarked)
        return error_fail(error, "could not mark %ld of %d submission%s", unmarked, all,
                          text_plural(all));
    console_note("no fault found");
    return true;
}

static bool open_book(Pile *pile, Error *error) {
    const ClassPlan *plan = pile->plan;
    Phrase game = {""};
    if (plan->game)
        game = phrase("%.200s %016" PRIx64 " ", plan->game->label,
                      plan->game->source ? plan->game->source->hash : 0);
    char *settings = memory_printf(
        "%s--function '%s'%s --samples %d --timeout %gs --seed %" PRIu64 " --lang %s", game.text,
        plan->function ? plan->function : "", plan->needs_move ? " --move" : "", plan->plan.samples,
        plan->plan.timeout, plan->plan.seed, language_code(plan->language));
    pile->book = (MarkBook){.folder = plan->out, .students = &pile->names};
    const bool ok = mark_book_open(&pile->book, settings, error);
    free(settings);
    return ok;
}

static bool mark_class(Pile *pile, Error *error) {
    const char *folder = pile->plan->folder;
    if (!pile->handins.path || !path_is_folder(folder))
        return error_set(error, "cannot read the folder '%.300s': %s", folder,
                         strerror(pile->handins.path ? ENOTDIR : errno));
    if (!handins_open(&pile->handins, error)) return false;
    if (!pile->handins.sandbox.walls.count) console_note(SANDBOX_ABSENT);
    list_students(pile);
    if (!pile->names.count)
        return error_set(error, "the folder '%.300s' has no .py file with a search", folder);
    if (!open_book(pile, error)) return false;
    if (!mark_the_rest(pile, error)) return false;
    return report(pile, error);
}

bool class_mark(const ClassPlan *plan, Error *error) {
    Pile pile = {.plan = plan,
                 .handins = {.path = realpath(plan->folder, NULL),
                             .lister = script_search_list(plan->game ? "search" : plan->function),
                             .needs_python = true,
                             .is_trusted = plan->is_trusted}};
    const bool ok = mark_class(&pile, error);
    exam_close(&pile.exam);
    mark_book_close(&pile.book);
    for (int i = 0; i < pile.names.count; i++)
        submission_close(&pile.students[i].submission);
    free(pile.students);
    names_free(&pile.names);
    handins_close(&pile.handins);
    return ok;
}
