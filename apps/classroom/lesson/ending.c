#include "apps/classroom/lesson/ending.h"

#include "apps/classroom/lesson/phrases.h"

enum { LONGEST_GAME = 500, MOST_LEAVES = 24 };

char *ending_random(const Variant *variant, int plies, Random *random) {
    Position position;
    position_start(variant, &position);
    position_play_at_random(&position, LONGEST_GAME, random);
    for (; plies && position.plies; plies--)
        position_take_back(&position);
    char *label = position_label(&position);
    position_close(&position);
    return label;
}

bool ending_suits_sheet(const Trace *minimax) {
    return minimax->largest_guess < 0 && minimax->nodes[0].child_count > 1 &&
           minimax->visited_leaves <= MOST_LEAVES && !minimax->shows_lengths;
}
