#include "harness/rating/move_log.h"

#include <math.h>
#include <stdlib.h>

#include "base/memory.h"
#include "harness/rating/game_tables.h"

typedef struct {
    Tally *tally;
    MoveLog *log;
    Overruns *overruns;
    int64_t id; /* of the last row, which these two go with */
    int game;
    SelectedGame *selected;
} Reader;

static void add_to(Mean *mean, bool is_known, double figure) {
    mean->moves += is_known;
    mean->sum += is_known ? figure : 0;
}

static bool add_move(void *context, const void *row, Error *error UNUSED) {
    Reader *reader = context;
    const RawMove *move = row;
    Tally *tally = reader->tally;
    if (move->id != reader->id) {
        reader->id = move->id;
        reader->game = tally_game_of(tally, move->id);
        reader->selected = selection_find(&tally->selection, move->id);
    }
    if (reader->selected && move->ply >= 1 && move->ply <= reader->selected->plies)
        reader->selected->notes[move->ply - 1] =
            (MoveNote){.value = move->value,
                       .is_guess = move->proved == 0,
                       .depth = move->depth,
                       .nodes = move->nodes,
                       .microseconds = llround(fmin(move->seconds, 1e9) * 1e6)};

    const int engine = names_find(&tally->engines, move->engine);
    if (engine < 0) return true;
    if (reader->overruns) overruns_add(reader->overruns, engine, move);
    const int sections[] = {reader->game, tally->section_count - 1};
    for (int i = 0; i < LENGTH(sections); i++) {
        Cost *cost = &reader->log->costs[sections[i]][engine];
        add_to(&cost->nodes, move->nodes != UNKNOWN, (double)move->nodes);
        add_to(&cost->depth, move->depth != UNKNOWN, (double)move->depth);
        add_to(&cost->seconds, true, move->seconds);
    }
    return true;
}

MoveLog move_log_read(const char *folder, Tally *tally, Overruns *overruns) {
    MoveLog log = {.costs = memory_zeroed((size_t)tally->section_count, sizeof *log.costs)};
    Reader reader = {.tally = tally, .log = &log, .overruns = overruns, .id = UNKNOWN};
    if (schema_read(&RAW_MOVES, folder, add_move, &reader, &log.failure)) return log;
    free(log.costs);
    log.costs = NULL;
    return log;
}
