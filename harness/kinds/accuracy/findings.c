#include "harness/kinds/accuracy/findings.h"

#include <math.h>
#include <stdlib.h>

#include "base/memory.h"
#include "base/random.h"
#include "harness/stats/finding.h"

void choices_add(Choices *choices, int64_t id, bool is_best) {
    choices->ids = memory_grow(choices->ids, (size_t)choices->count, sizeof id);
    choices->ids[choices->count++] = id;
    key_set_add(&choices->asked, hash_mix((uint64_t)id));
    if (is_best) key_set_add(&choices->found, hash_mix((uint64_t)id));
}

void choices_free(Choices *choices) {
    free(choices->ids);
    key_set_free(&choices->asked);
    key_set_free(&choices->found);
}

/* Both were asked the same positions, so only those count in which one alone was right. */
static Outcomes duel(const Choices *one, const Choices *other) {
    Outcomes outcomes = {0};
    for (int i = 0; i < one->count; i++) {
        const uint64_t key = hash_mix((uint64_t)one->ids[i]);
        if (key_set_has(&other->asked, key))
            outcomes.singles[1 + key_set_has(&one->found, key) - key_set_has(&other->found, key)]++;
    }
    return outcomes;
}

typedef struct {
    const Choices *const *choices;
    double level; /* of Holm's correction */
} Duels;

static Margin margin_by_duel(const void *context, int one, int other) {
    const Duels *duels = context;
    const Outcomes outcomes = duel(duels->choices[one], duels->choices[other]);
    return (Margin){.is_sure = outcomes.singles[2] > outcomes.singles[0] &&
                               outcomes_p_value(&outcomes) <= duels->level};
}

static double level_of(const Choices *const *choices, int count) {
    double *p_values = memory_zeroed((size_t)count * (size_t)count, sizeof *p_values);
    size_t pairs = 0;
    for (int one = 0; one < count; one++) {
        for (int other = 0; other < one; other++) {
            const Outcomes outcomes = duel(choices[one], choices[other]);
            p_values[pairs++] = outcomes_p_value(&outcomes);
        }
    }
    const double level = finding_level(p_values, pairs);
    free(p_values);
    return level;
}

void accuracy_write_headline(const Contender *settings, const Choices *const *choices, int count,
                             bool is_trend, double chance, Topic *topic) {
    const Duels duels = {.choices = choices, .level = level_of(choices, count)};
    const Field field = {.contenders = settings,
                         .count = count,
                         .margin = margin_by_duel,
                         .context = &duels,
                         .unit = {.show = show_percent,
                                  .axis = phrase("best moves, in %% of the positions"),
                                  .even = NAN,
                                  .is_share = true},
                         .keeps_order = is_trend,
                         .is_best = "finds a best move most often",
                         .is_better = "finds a best move more often"};
    Evidence *evidence = &topic->evidence;
    FILE *out = topic->lead.out;
    const Headline headline = headline_write(&field, evidence, out);
    if (headline.leader >= 0 && headline.runner_up < 0)
        fprintf(out, "%s finds a best move in %s of the positions.",
                settings[headline.leader].name.text, evidence_quote(evidence, 0).text);
    if (isnan(chance)) return;
    const int random = evidence_add(evidence, (Exhibit){.label = phrase("chance, on average"),
                                                        .estimate = {chance, NAN, NAN},
                                                        .engine = NO_ENGINE});
    fprintf(out, " On average a random move would be best in %s.",
            evidence_quote(evidence, random).text);
}
