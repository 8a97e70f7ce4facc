#include "harness/report/stored_plan.h"

#include "harness/command/flags.h"
#include "harness/model/quantity.h"
#include "harness/players/entrant.h"

const char *stored_plan_text(const StoredPlan *plan, const Flag *flag) {
    return plan->command ? ini_file_nth(&plan->file, plan->command->name, flag->name, 0) : NULL;
}

long stored_plan_number(const StoredPlan *plan, const Flag *flag) {
    const char *text = stored_plan_text(plan, flag);
    if (!text) return 0;
    int64_t number = 0;
    if (!quantity_count(flag->name, text, 0, INT64_MAX, &number, &(Error){0})) return 0;
    return number;
}

static void read_list(const StoredPlan *plan, const char *key, Names *names) {
    for (int i = 0;; i++) {
        const char *text = ini_file_nth(&plan->file, plan->command->name, key, i);
        if (!text) return;
        names_add(names, text);
    }
}

void stored_plan_read(StoredPlan *plan) {
    Error ignored;
    read_list(plan, "game", &plan->games);
    read_list(plan, FLAG_ENGINE.name, &plan->engines);
    limits_parse("", stored_plan_text(plan, &FLAG_DEPTH), stored_plan_text(plan, &FLAG_NODES),
                 stored_plan_text(plan, &FLAG_TIME), &plan->limits, &ignored);
    language_parse(stored_plan_text(plan, &FLAG_LANG), &plan->language, &ignored);
    plan->clock = stored_plan_text(plan, &FLAG_CLOCK);
    plan->question = stored_plan_text(plan, &FLAG_QUESTION);
    plan->samples = stored_plan_number(plan, &FLAG_SAMPLES);
}

void stored_plan_free(StoredPlan *plan) {
    ini_file_free(&plan->file);
    names_free(&plan->games);
    names_free(&plan->engines);
}
