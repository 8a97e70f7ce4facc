#include "harness/run/observations.h"

#include <stdlib.h>

#include "base/memory.h"
#include "base/random.h"

void observe(Observations *all, const Subject *subject, Measure measure, double value) {
    const uint64_t series_key =
        hash_pair(hash_pair(hash_text(subject->game), hash_text(subject->engine)), measure);
    const size_t series_count = all->series_index.count;
    const size_t series = key_set_number(&all->series_index, series_key);
    if (series == series_count) {
        all->series = memory_grow(all->series, series_count, sizeof(ObservedSeries));
        all->series[series] = (ObservedSeries){.game = names_add(&all->games, subject->game),
                                               .engine = names_add(&all->engines, subject->engine),
                                               .measure = measure};
    }
    const uint64_t position = hash_text(subject->position);
    const uint64_t key = hash_pair(hash_pair(series_key, position), hash_text(subject->task));
    const size_t count = all->index.count;
    const size_t number = key_set_number(&all->index, key);
    if (number == count) {
        all->items = memory_grow(all->items, count, sizeof(Observation));
        all->items[number] = (Observation){.key = key, .position = position, .series = (int)series};
    }
    all->items[number].sum += value;
    all->items[number].count++;
}

void observe_time(Observations *all, const Subject *subject, double seconds, double waited,
                  double reference_seconds) {
    const double own = waited > 0 && waited < seconds ? seconds - waited : seconds;
    observe(all, subject, MEASURE_SECONDS, own);
    all->conditions.seconds += own;
    all->conditions.waited += seconds - own;
    all->conditions.weighted_reference += own * reference_seconds;
    all->conditions.weighted_square += own * reference_seconds * reference_seconds;
}

void observe_answer(Observations *all, const Subject *subject, const char *value,
                    const char *move) {
    const char *const parts[] = {subject->game, subject->engine, subject->position, subject->task};
    uint64_t key = 0;
    for (int i = 0; i < LENGTH(parts); i++)
        key = hash_pair(key, hash_text(parts[i]));
    const size_t count = all->answer_index.count;
    if (key_set_number(&all->answer_index, key) < count) return;
    all->answers = memory_grow(all->answers, count, sizeof(ObservedAnswer));
    all->answers[count] = (ObservedAnswer){.key = key,
                                           .value = hash_text(value),
                                           .move = hash_text(move),
                                           .game = names_add(&all->games, subject->game),
                                           .engine = names_add(&all->engines, subject->engine)};
}

void observations_print_other_answers(const Observations *before, const Observations *after,
                                      FILE *out) {
    const int engines = before->engines.count;
    struct {
        long paired, values, moves;
    } *counts = memory_zeroed((size_t)before->games.count * (size_t)engines, sizeof *counts);
    for (size_t i = 0; i < before->answer_index.count; i++) {
        const ObservedAnswer *was = &before->answers[i];
        const size_t partner = key_set_find(&after->answer_index, was->key);
        if (partner == after->answer_index.count) continue;
        const int cell = was->game * engines + was->engine;
        counts[cell].paired++;
        counts[cell].values += was->value != after->answers[partner].value;
        counts[cell].moves += was->move != after->answers[partner].move;
    }
    for (int cell = 0; cell < before->games.count * engines; cell++) {
        if (!counts[cell].values && !counts[cell].moves) continue;
        fprintf(out, "In %s, the answers of %s differ: ", before->games.items[cell / engines],
                before->engines.items[cell % engines]);
        if (counts[cell].values) fprintf(out, "its value in %ld and ", counts[cell].values);
        fprintf(out, "its move in %ld of %ld searches.\n", counts[cell].moves, counts[cell].paired);
    }
    free(counts);
}

void observations_free(Observations *all) {
    names_free(&all->games);
    names_free(&all->engines);
    free(all->series);
    free(all->items);
    free(all->answers);
    key_set_free(&all->answer_index);
    key_set_free(&all->series_index);
    key_set_free(&all->index);
}
