#include "harness/tournament/referee.h"

#include <stdlib.h>

#include "harness/store/folder.h"
#include "harness/store/table.h"

typedef struct {
    Score score; /* only its sign counts */
    int seat;    /* whose score it is */
    const char *reason;
} Ending;

static void log_move(Table *rows, long id, int ply, const Player *player, const char *move,
                     const Thought *thought) {
    table_count(rows, (uint64_t)id);
    table_count(rows, (uint64_t)ply);
    table_text(rows, player->entrant->label);
    table_text(rows, move);
    table_integer_if(rows, thought->result.has_value, thought->result.value);
    table_integer_if(rows, thought->result.depth > 0, thought->result.depth);
    table_count(rows, counters_nodes(&thought->result.counters));
    table_seconds(rows, thought->seconds);
}

static Ending play_out(long id, Position *position, Player *const players[2], Turn turn,
                       FILE *move_list, FILE *move_rows) {
    Table rows = table_begin_bare(move_rows, TABLE_CSV, table_count_columns(MOVES_HEADER));
    const int first_mover = position_mover(position);
    for (int ply = 1;; ply++) {
        const int seat = position_mover(position) != first_mover;
        Score score;
        if (position_finished(position, &score)) return (Ending){score, seat, "normal"};

        turn.seed = hash_pair(turn.seed, (uint64_t)ply);
        const Thought thought = player_think(players[seat], position, turn);
        if (!position_is_legal(position, thought.result.move)) return (Ending){-1, seat, "illegal"};

        const MoveName name = position_name_move(position, thought.result.move);
        fprintf(move_list, "%s%s", ply > 1 ? " " : "", name.text);
        log_move(&rows, id, ply, players[seat], name.text, &thought);
        position_play(position, thought.result.move);
    }
}

void referee_play(long id, Position *position, Player *const players[2], Turn turn, FILE *game_row,
                  FILE *move_rows) {
    char *opening = position_label(position);
    const int opening_plies = position->plies;
    player_forget(players[0]);
    player_forget(players[1]);
    Draft moves;
    const Ending ending = play_out(id, position, players, turn, draft_begin(&moves), move_rows);
    fflush(moves.out);

    const bool first_won = (ending.score > 0) == (ending.seat == 0);
    Table row = table_begin_bare(game_row, TABLE_CSV, table_count_columns(GAMES_HEADER));
    table_count(&row, (uint64_t)id);
    table_text(&row, position->variant->label);
    table_text(&row, opening);
    table_text(&row, players[0]->entrant->label);
    table_text(&row, players[1]->entrant->label);
    table_text(&row, ending.score == 0 ? "0.5" : first_won ? "1" : "0");
    table_text(&row, ending.reason);
    table_count(&row, (uint64_t)(position->plies - opening_plies));
    table_text(&row, moves.text);
    draft_discard(&moves);
    free(opening);
}
