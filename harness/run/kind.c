#include "harness/run/kind.h"

#include "base/memory.h"
#include "harness/run/older.h"

void plan_add_input(Plan *plan, PlanInput input) {
    input.name = memory_printf("%s", input.name);
    input.text = memory_printf("%s", input.text);
    plan->inputs = memory_grow(plan->inputs, (size_t)plan->input_count, sizeof input);
    plan->inputs[plan->input_count++] = input;
}

void plan_keep_input(Plan *plan, Arguments *arguments, const Flag *flag, PlanInput input) {
    if (!*input.text) return;
    plan_add_input(plan, input);
    if (flag) arguments_set(arguments, flag, input.name);
}

bool plan_positions(Plan *plan, Arguments *arguments, bool keeps_answers, Error *error) {
    const bool is_named = setup_names_positions(arguments);
    if (!is_named) arguments_default(arguments, &FLAG_SAMPLES, "20");
    if (!setup_problems(&plan->setup, arguments, error)) return false;
    if (!is_named) return true;
    Draft draft;
    problems_print(&plan->setup.problems[0], keeps_answers, draft_begin(&draft));
    arguments_remove(arguments, &FLAG_POSITION);
    arguments_remove(arguments, &FLAG_MOVES);
    plan_keep_input(plan, arguments, &FLAG_POSITIONS,
                    (PlanInput){.name = "positions.txt",
                                .text = draft_text(&draft),
                                .difference = "its positions differ"});
    draft_discard(&draft);
    return true;
}

Place plan_place(const Plan *plan, const long *per_position, long job) {
    const Problems *problems = plan->setup.problems;
    int game = 0;
    long index = job - 1; /* among the jobs of `game` */
    while (index >= problems[game].count * per_position[game]) {
        index -= problems[game].count * per_position[game];
        game++;
    }
    return (Place){.game = game,
                   .position = (int)(index / per_position[game]),
                   .step = index % per_position[game]};
}

const Entrant *plan_entrant(const Plan *plan, const char *label) {
    const Setup *setup = &plan->setup;
    /* An exact match goes first. */
    for (int i = 0; i < setup->entrant_count; i++)
        if (!strcmp(setup->entrants[i].label, label)) return &setup->entrants[i];
    for (int i = 0; i < setup->entrant_count; i++)
        if (names_are_same(setup->entrants[i].label, label)) return &setup->entrants[i];
    return NULL;
}

/* The folder may come from a machine with more cores. */
Variation variation_of_work(const Plan *plan, const char *game, const Entrant *entrant) {
    if (!entrant) return REPEATS;
    if (entrant->protocol && plan->withholds_programs) return VARIES_AS_EXTERNAL;
    if (older_searched_otherwise(&plan->vintage, game, entrant)) return VARIES_BY_RELEASE;
    if (entrant_threads(entrant) > 1 || entrant_takes_all_cores(entrant)) return VARIES_BY_THREADS;
    return REPEATS;
}
