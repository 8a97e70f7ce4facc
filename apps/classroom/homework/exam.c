/* The part of engine_mark.h that sets the questions. */
#include <stdlib.h>

#include "apps/classroom/check/random_position.h"
#include "apps/classroom/homework/engine_mark.h"
#include "base/memory.h"
#include "harness/os/folder.h"
#include "harness/os/process.h"
#include "harness/os/system.h"
#include "harness/own/c/kit.h"
#include "harness/own/source.h"

enum { LONGEST_GAME = 70, MOST_NODES = 10000, TIMEOUTS_FOR_A_DEPTH = 6 };

/* Only positions that minimax, and so any student's search, finishes quickly. */
static bool set_questions(Exam *exam, int depth, const CheckPlan *plan, Player *alphabeta,
                          Error *error) {
    Random random = {hash_pair(plan->seed, (uint64_t)depth)};
    ExamQuestion *questions = memory_zeroed((size_t)plan->samples, sizeof *questions);
    exam->questions[depth - 1] = questions;
    Draft list;
    draft_begin(&list);
    for (int i = 0; i < plan->samples; i++) {
        ExamQuestion *own = &questions[exam->counts[depth - 1]];
        own->position = random_position(exam->variant, &random, LONGEST_GAME);
        own->question = reference_ask(&exam->minimax, &own->position, depth);
        if (counters_nodes(&own->question.truth.counters) > MOST_NODES) {
            position_close(&own->position);
            continue;
        }
        const Decision pruned =
            player_think(alphabeta, &own->position, (Turn){.limits = {.depth = depth}});
        own->pruned_nodes = counters_nodes(&pruned.result.counters);
        position_print_history(&own->position, list.out);
        fputc('\n', list.out);
        exam->counts[depth - 1]++;
    }
    return draft_save(&list, exam->folder, phrase("%d.txt", depth).text, error);
}

static bool copy_game(Exam *exam, Error *error) {
    const Variant *variant = exam->variant;
    const Source *source = variant->source;
    const char *options = variant->label + strlen(variant->game->info->name);
    exam->game = source
                     ? memory_printf("%s/game/%s%s", exam->folder, source->files[0].name, options)
                     : memory_printf("%s", variant->label);
    bool ok = true;
    for (int i = 0; ok && source && i < source->count; i++) {
        char *name = folder_path("game", source->files[i].name);
        ok = folder_save(exam->folder, name, source->files[i].text, strlen(source->files[i].text),
                         error);
        free(name);
    }
    return ok;
}

/* So that a fault of the sandbox is never a student's. */
static bool try_sandbox(const Exam *exam, const Sandbox *sandbox, Error *error) {
    enum { SECONDS = 120 };
    static const char ENGINE[] = "def search(game, depth):\n    return game.moves[0], 0\n";
    if (!folder_save(exam->folder, "trial.py", ENGINE, strlen(ENGINE), error)) return false;
    char *path = folder_path(exam->folder, "trial.py");
    const char *const words[] = {exam->program, "search",  exam->game, "-e",
                                 path,          "--depth", "1",        NULL};
    CommandLine command = sandbox_command(sandbox, (const char *const[]){NULL}, words);
    Process *process = memory_zeroed(1, sizeof *process);
    bool ok = process_start(command.words, NULL, process, error);
    if (ok) {
        process_allow(process, SECONDS);
        while (process_read_line(process)) {
        }
        if (process_stop(process) != 0)
            ok = error_fail(error, "no engine in Python runs in the sandbox: %.700s",
                            process->errors);
    }
    free(process);
    command_line_free(&command);
    free(path);
    return ok;
}

bool exam_open(Exam *exam, const Variant *variant, const CheckPlan *plan, Sandbox *sandbox,
               Error *error) {
    *exam = (Exam){.variant = variant,
                   .seconds = TIMEOUTS_FOR_A_DEPTH * plan->timeout,
                   .program = system_program()};
    char *scratch = folder_create_scratch(error);
    if (!scratch) return false;
    exam->folder = path_absolute(scratch);
    free(scratch);
    Player alphabeta = {0};
    bool ok = player_open_named("minimax", variant, &exam->minimax, error) &&
              player_open_named("alphabeta", variant, &alphabeta, error) && copy_game(exam, error);
    for (int depth = 1; ok && depth <= EXAM_DEPTHS; depth++)
        ok = set_questions(exam, depth, plan, &alphabeta, error);
    player_close(&alphabeta);
    if (!ok) return false;

    char *kit = kit_find(&(Error){0});
    char *real_kit = kit ? realpath(kit, NULL) : NULL;
    if (real_kit) sandbox_show(sandbox, real_kit);
    free(real_kit);
    free(kit);
    sandbox_show(sandbox, exam->program);
    sandbox_show(sandbox, exam->folder);
    return try_sandbox(exam, sandbox, error);
}

void exam_close(Exam *exam) {
    for (int depth = 0; depth < EXAM_DEPTHS; depth++) {
        for (int i = 0; i < exam->counts[depth]; i++)
            position_close(&exam->questions[depth][i].position);
        free(exam->questions[depth]);
    }
    player_close(&exam->minimax);
    if (exam->folder) folder_remove_scratch(exam->folder);
    free(exam->program);
    free(exam->game);
}
