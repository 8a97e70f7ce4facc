/* The tuner, on simulated players whose strength is a known function of their parameters. */
#include <math.h>

#include "harness/stats/elo.h"
#include "harness/stats/influence.h"
#include "harness/stats/spsa.h"
#include "tests/unit/support.h"

enum { MOST = 30, RUNS = 20 };

typedef enum { BOWL, LOPSIDED, RIDGE, WELL, SHAPE_COUNT } Shape;

typedef struct {
    int count, idle; /* the last are idle */
    double deficit;  /* in Elo, of the start */
    long pairs;
} Task;

static const Task TWO = {2, 1, 60, 2000};
static const Task EIGHT = {8, 2, 100, 20000};
static const Task THIRTY = {30, 10, 150, 20000};

typedef struct {
    Task task;
    Shape shape;
    double best[MOST], start[MOST], weight[MOST];
    double scale;
    Random random;
} Landscape;

static double uniform(Random *random) { return (double)(random_next(random) >> 11) * 0x1p-53; }

static double loss_of(const Landscape *land, const double *point) {
    const int active = land->task.count - land->task.idle;
    double loss = 0;
    for (int i = 0; i < active; i++) {
        double miss = point[i] - land->best[i];
        if (land->shape == RIDGE && i + 1 < active)
            miss += 0.7 * (point[i + 1] - land->best[i + 1]);
        double cost = miss * miss;
        if (land->shape == LOPSIDED && miss < 0) cost *= 4;
        if (land->shape == WELL) cost = 1 - exp(-cost / (2 * 0.25 * 0.25));
        loss += land->weight[i] * cost;
    }
    return land->scale * loss;
}

static Landscape landscape_of(Task task, Shape shape, int run) {
    Landscape land = {task, shape, .scale = 1, .random = {hash_pair(shape, (uint64_t)run)}};
    for (int i = 0; i < task.count; i++) {
        land.best[i] = 0.1 + 0.8 * uniform(&land.random);
        do
            land.start[i] = uniform(&land.random);
        while (fabs(land.start[i] - land.best[i]) < 0.1);
        land.weight[i] = pow(10, uniform(&land.random));
    }
    land.scale = task.deficit / loss_of(&land, land.start);
    return land;
}

/* Wins less losses in two games, of which three in ten are drawn between equals. */
static int play_pair(Landscape *land, const double *one, const double *other) {
    const double score = elo_expected_score(loss_of(land, other) - loss_of(land, one));
    const double draws = 1.2 * score * (1 - score);
    int lead = 0;
    for (int game = 0; game < 2; game++) {
        const double luck = uniform(&land->random);
        lead += (luck < score - draws / 2) - (luck > score + draws / 2);
    }
    return lead;
}

static void tune(Landscape *land, double *tuned, Influence *influences) {
    Spsa spsa =
        spsa_open(land->task.count, land->start, land->task.pairs, random_next(&land->random));
    for (long pair = 0; pair < land->task.pairs; pair++) {
        double centres[MOST], shifts[MOST], plus[MOST] = {0}, minus[MOST] = {0};
        assert_true(spsa_trial(&spsa, pair, centres, shifts));
        for (int i = 0; i < land->task.count; i++) {
            plus[i] = fmin(1, fmax(0, centres[i] + shifts[i]));
            minus[i] = fmin(1, fmax(0, centres[i] - shifts[i]));
        }
        const int lead = play_pair(land, plus, minus);
        spsa_add(&spsa, lead);
        for (int i = 0; influences && i < land->task.count; i++)
            influence_add(&influences[i], plus[i], minus[i], lead);
    }
    spsa_result(&spsa, tuned);
    spsa_close(&spsa);
}

/* As fishtest has it, with a final shift of a twentieth of the range and a final rate of 0.002. */
static void tune_as_usual(Landscape *land, double *point) {
    const double pairs = (double)land->task.pairs, delay = pairs / 10;
    memcpy(point, land->start, sizeof land->start);
    for (long played = 0; played < land->task.pairs; played++) {
        const double pair = (double)played + 1;
        const double shift = 0.05 * pow(pairs / pair, 0.101);
        const double rate = 0.002 * 0.05 * 0.05 * pow((delay + pairs) / (delay + pair), 0.602);
        double signs[MOST] = {0}, plus[MOST] = {0}, minus[MOST] = {0};
        for (int i = 0; i < land->task.count; i++) {
            signs[i] = random_below(&land->random, 2) ? 1 : -1;
            plus[i] = fmin(1, fmax(0, point[i] + signs[i] * shift));
            minus[i] = fmin(1, fmax(0, point[i] - signs[i] * shift));
        }
        const int lead = play_pair(land, plus, minus);
        for (int i = 0; i < land->task.count; i++)
            point[i] = fmin(1, fmax(0, point[i] + rate / shift * lead * signs[i]));
    }
}

/* The share of the deficit, on average. */
static double recovered(Task task, Shape shape, bool is_usual) {
    double loss = 0;
    for (int run = 0; run < RUNS; run++) {
        Landscape land = landscape_of(task, shape, run);
        double tuned[MOST];
        if (is_usual)
            tune_as_usual(&land, tuned);
        else
            tune(&land, tuned, NULL);
        loss += loss_of(&land, tuned) / RUNS;
    }
    return 1 - loss / task.deficit;
}

static void recovers_at_least_as_much_as_the_usual_constants(void **state UNUSED) {
    const Task tasks[] = {TWO, EIGHT, THIRTY};
    for (int i = 0; i < (IS_SANITIZED ? 1 : LENGTH(tasks)); i++)
        for (Shape shape = 0; shape < SHAPE_COUNT; shape++) {
            const double ours = recovered(tasks[i], shape, false);
            const double usual = recovered(tasks[i], shape, true);
            print_message("%d parameters, shape %d: %.3f, and %.3f as usual\n", tasks[i].count,
                          shape, ours, usual);
            assert_true(ours >= usual);
            if (tasks[i].count == EIGHT.count) assert_true(ours >= 0.8);
        }
}

static void idle_parameters_seldom_seem_to_matter(void **state UNUSED) {
    if (IS_SANITIZED) skip();
    int idle = 0, idle_seen = 0, large = 0, large_seen = 0;
    for (int run = 0; run < 5 * RUNS; run++) {
        Landscape land = landscape_of(EIGHT, BOWL, run);
        Influence influences[MOST] = {0};
        double tuned[MOST];
        tune(&land, tuned, influences);
        for (int i = 0; i < EIGHT.count; i++) {
            double alone[MOST];
            memcpy(alone, land.best, sizeof alone);
            alone[i] = land.start[i];
            const bool is_idle = i >= EIGHT.count - EIGHT.idle;
            const bool is_large = loss_of(&land, alone) > 15;
            idle += is_idle;
            idle_seen += is_idle && influence_is_seen(&influences[i]);
            large += is_large;
            large_seen += is_large && influence_is_seen(&influences[i]);
        }
    }
    print_message("seen: %d of %d idle, and %d of %d worth 15 Elo\n", idle_seen, idle, large_seen,
                  large);
    assert_true(idle_seen <= idle / 10);
    assert_true(large_seen >= large * 9 / 10);
}

static void a_batch_waits_only_for_the_one_before_the_last(void **state UNUSED) {
    Spsa spsa = spsa_open(1, &(double){0.5}, 100, 1);
    const long batch = spsa.batch;
    double centre, shift;
    assert_true(spsa_trial(&spsa, 2 * batch - 1, &centre, &shift));
    for (long pair = 0; pair < batch; pair++) {
        assert_false(spsa_trial(&spsa, 2 * batch, &centre, &shift));
        assert_true(spsa_trial(&spsa, pair, &centre, &shift));
        spsa_add(&spsa, shift > 0 ? 2 : -2);
    }
    assert_true(spsa_trial(&spsa, 2 * batch, &centre, &shift) && centre > 0.5);
    assert_true(spsa_trial(&spsa, 2 * batch - 1, &centre, &shift) && centre == 0.5);
    spsa_close(&spsa);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(recovers_at_least_as_much_as_the_usual_constants),
        cmocka_unit_test(idle_parameters_seldom_seem_to_matter),
        cmocka_unit_test(a_batch_waits_only_for_the_one_before_the_last),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
