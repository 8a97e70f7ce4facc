#include "harness/own/python/line.h"

enum { MOST_NODES = 3000000 };

typedef struct {
    Position *line;
    uint64_t key;
    int mover;
    long nodes_left;
} Hunt;

/* True, with the moves played, if the target is within so many plies. */
static bool reaches(Hunt *hunt, int plies) {
    Position *line = hunt->line;
    hunt->nodes_left--;
    if (position_mover(line) == hunt->mover && position_key(line) == hunt->key) return true;
    Move moves[MAX_MOVES];
    const int count = plies ? position_moves(line, moves) : 0;
    for (int i = 0; i < count && hunt->nodes_left > 0; i++) {
        position_play(line, moves[i]);
        if (reaches(hunt, plies - 1)) return true;
        position_undo(line);
    }
    return false;
}

/* A search's next leaf is most often a sibling or a cousin of its last. */
bool line_find(Position *line, const State *target) {
    const Variant *variant = line->variant;
    Hunt hunt = {.line = line,
                 .key = variant->game->key(variant->rules, target),
                 .mover = variant->game->mover(target),
                 .nodes_left = MOST_NODES};
    for (int plies = 0; plies <= MAX_DEPTH && hunt.nodes_left > 0; plies++) {
        if (reaches(&hunt, plies)) return true;
        if (line->plies) position_undo(line);
    }
    return false;
}
