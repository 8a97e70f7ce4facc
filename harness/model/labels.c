#include "harness/model/labels.h"

#include <stdlib.h>

#include "base/wording.h"

const char *label_side(const Game *game, int mover) {
    if (game->info->side_names[mover]) return game->info->side_names[mover];
    if (game->scoring == SCORING_RAW) return mover ? "MIN" : "MAX";
    return mover ? "Second" : TRANSLATABLE("First");
}

MoveName label_move(const Position *position, Move move) {
    const Variant *variant = position->variant;
    const GameInfo *info = variant->game->info;
    return info->name_in_pgn ? info->name_in_pgn(variant->rules, position_state(position), move)
                             : position_name_move(position, move);
}

MoveName label_last_move(const Position *position) {
    const Position before = position_at_ply(position, position->plies - 1);
    return label_move(&before, position->steps[position->plies].move);
}

Phrase label_margin(const Game *game, Score score) {
    return phrase("%.10g", abs(score_margin(score)) / (game->info->counts_half_points ? 2.0 : 1.0));
}
