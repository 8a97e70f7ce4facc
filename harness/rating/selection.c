#include "harness/rating/selection.h"

#include <math.h>
#include <stdlib.h>

#include "base/memory.h"
#include "base/random.h"
#include "harness/rating/game_tables.h"

static long least_bytes(const SelectedGame *game) { return 150 + 25L * game->plies; }

int selected_by_lot(const void *left, const void *right) {
    const SelectedGame *a = left, *b = right;
    if (a->lot != b->lot) return (a->lot > b->lot) - (a->lot < b->lot);
    return (a->id > b->id) - (a->id < b->id);
}

static int by_id(const void *left, const void *right) {
    const SelectedGame *a = left, *b = right;
    return (a->id > b->id) - (a->id < b->id);
}

static int count_words(const char *text) {
    int count = 0;
    for (const char *at = text; *at; at++)
        count += *at != ' ' && (at == text || at[-1] == ' ');
    return count;
}

static void drop_last(Selection *selection) {
    SelectedGame *game = &selection->games[--selection->count];
    selection->least_bytes -= least_bytes(game);
    selection->dropped_lot = game->lot + 1;
    void *parts[] = {game->game,  game->first, game->second, game->opening,
                     game->moves, game->fault, game->errors, game->notes};
    for (int i = 0; i < LENGTH(parts); i++)
        free(parts[i]);
}

static void trim(Selection *selection) {
    qsort(selection->games, (size_t)selection->count, sizeof(SelectedGame), selected_by_lot);
    while (selection->least_bytes >
           REPLAY_BYTES + least_bytes(&selection->games[selection->count - 1]))
        drop_last(selection);
}

/* The hash of the game's pair, below a bit that puts the games with faults first. */
static uint64_t lot_of(const GameRow *row) {
    const uint64_t pair = (uint64_t)(row->id + 1) / 2;
    const uint64_t has_no_fault = !reason_is_fault(row->reason);
    return has_no_fault << 62 | hash_mix(pair) >> 2;
}

void selection_offer(Selection *selection, const GameRow *row) {
    if (!row->moves || !row->opening) return;
    const uint64_t lot = lot_of(row);
    if (selection->dropped_lot && lot >= selection->dropped_lot) return;
    selection->games =
        memory_grow(selection->games, (size_t)selection->count, sizeof(SelectedGame));
    SelectedGame *game = &selection->games[selection->count++];
    *game = (SelectedGame){.lot = lot,
                           .id = row->id,
                           .half_points = row->half_points,
                           .plies = count_words(row->moves),
                           .reason = row->reason,
                           .game = memory_printf("%s", row->game),
                           .first = memory_printf("%s", row->first),
                           .second = memory_printf("%s", row->second),
                           .opening = memory_printf("%s", row->opening),
                           .moves = memory_printf("%s", row->moves)};
    selection->least_bytes += least_bytes(game);
    if (selection->least_bytes > 3L * REPLAY_BYTES / 2) trim(selection);
}

void selection_close(Selection *selection) {
    if (!selection->count) return;
    trim(selection);
    qsort(selection->games, (size_t)selection->count, sizeof(SelectedGame), by_id);
    for (SelectedGame *game = selection->games; game < selection->games + selection->count;
         game++) {
        game->notes = memory_zeroed((size_t)game->plies + 1, sizeof(MoveNote));
        for (int ply = 0; ply < game->plies; ply++)
            game->notes[ply] = (MoveNote){NAN, UNKNOWN, UNKNOWN, UNKNOWN};
    }
}

SelectedGame *selection_find(const Selection *selection, int64_t id) {
    if (!selection->count) return NULL;
    return bsearch(&(SelectedGame){.id = id}, selection->games, (size_t)selection->count,
                   sizeof(SelectedGame), by_id);
}

void selection_free(Selection *selection) {
    while (selection->count)
        drop_last(selection);
    free(selection->games);
    *selection = (Selection){0};
}
