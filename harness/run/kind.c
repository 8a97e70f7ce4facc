#include "harness/run/kind.h"

#include "base/memory.h"
#include "harness/run/older.h"

void plan_keep_input(Plan *plan, Arguments *arguments, const Flag *flag, PlanInput input) {
    if (!*input.text) return;
    input.text = memory_printf("%s", input.text);
    plan->inputs[plan->input_count++] = input;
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
                    (PlanInput){"positions.txt", draft_text(&draft), "its positions differ"});
    draft_discard(&draft);
    return true;
}

Place plan_place(const Plan *plan, const long *per_position, long job) {
    const Problems *problems = plan->setup.problems;
    int game = 0;
    for (job--; job >= problems[game].count * per_position[game]; game++)
        job -= problems[game].count * per_position[game];
    return (Place){game, (int)(job / per_position[game]), job % per_position[game]};
}

const Entrant *plan_entrant(const Plan *plan, const char *label) {
    const Setup *setup = &plan->setup;
    for (int is_exact = 1; is_exact >= 0; is_exact--)
        for (const Entrant *at = setup->entrants; at < setup->entrants + setup->entrant_count; at++)
            if (is_exact ? !strcmp(at->label, label) : names_are_same(at->label, label)) return at;
    return NULL;
}

/* The folder may come from a machine with more cores. */
Variation variation_of_work(const Plan *plan, const char *game, const Entrant *entrant) {
    if (entrant && entrant->protocol && plan->withholds_programs) return VARIES_AS_EXTERNAL;
    if (entrant && older_searched_otherwise(&plan->vintage, game, entrant))
        return VARIES_BY_RELEASE;
    return entrant && (entrant_threads(entrant) > 1 || entrant_takes_all_cores(entrant))
               ? VARIES_BY_THREADS
               : REPEATS;
}
