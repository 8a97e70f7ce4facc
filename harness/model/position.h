/* A position in any game, with the moves that led to it from where it was set up. */
#pragma once

#include "base/random.h"
#include "harness/model/variant.h"

typedef struct {
    State *state; /* each has its own allocation, since a state may point to the one before */
    Move move;    /* or roll, that led here */
    int rolls[2]; /* so far, by the side whose turn it was */
} Step;

typedef struct Position {
    const Variant *variant;
    Step *steps;      /* plies + 1 of them */
    int plies;        /* with dice, its rolls too; position_moves_made leaves those out */
    char *transcript; /* how the first step was written, in games that cannot print a state */
    void *storage;
} Position;

/* Reads a position, then optionally the word `moves` and moves. The empty text, or the word
 * `start`, is the start. If `rest` is NULL nothing else may follow; otherwise it is set to what
 * does. Close the position even if this fails. */
bool position_parse(const Variant *variant, const char *text, Position *position, const char **rest,
                    Error *error);
void position_start(const Variant *variant, Position *position);

/* A position with no moves yet, at the other's present state. The other must outlive it. */
void position_branch(const Position *other, Position *position);
void position_close(Position *position);

/* The other with one more step, and with all its history, which it borrows: only read it, and end
 * it with position_close_lookahead. */
Position position_look_ahead(const Position *other, Move move);
void position_close_lookahead(Position *position);

/* Refuses what a spreadsheet makes of a position that is all digits: 2.25E+36. */
bool position_check_unrounded(const char *text, Error *error);

static inline const State *position_state(const Position *position) {
    return position->steps[position->plies].state;
}

/* As it was after so many moves. The result borrows from the position: only read it. */
static inline Position position_at_ply(const Position *position, int ply) {
    Position past = *position;
    past.plies = ply;
    return past;
}

static inline int position_moves_made(const Position *position) {
    const int *rolls = position->steps[position->plies].rolls;
    return position->plies - rolls[0] - rolls[1];
}

/* `moves` has room for MAX_MOVES. They are rolls where one is awaited. There are none once the game
 * has ended, for any reason. */
int position_moves(const Position *position, Move *moves);
bool position_is_legal(const Position *position, Move move);
bool position_finished(const Position *position, Score *score);
bool position_is_over(const Position *position);
bool position_must_pass(const Position *position);
int position_mover(const Position *position);
uint64_t position_key(const Position *position);

/* What the last move was worth to its player, given the value of the position after it. */
Score position_value_of_last_move(const Position *position, Score value);

void position_play(Position *position, Move move);
void position_undo(Position *position);

/* The last move, and any rolls since. */
void position_take_back(Position *position);

/* So many more moves, or to the end of the game, with all rolls up to the next move. False if
 * nothing was played. */
bool position_play_at_random(Position *position, int moves, Random *random);

/* MOVE_NONE has the empty name. */
MoveName position_name_move(const Position *position, Move move);

/* Of the move that was played after `ply` others. */
MoveName position_name_played(const Position *position, int ply);

/* True for a game whose moves may come as in PGN, with numbers, {comments} and a result. */
bool position_reads_pgn(const Variant *variant);

bool position_parse_move(const Position *position, const char *word, Move *move, Error *error);

/* Plays moves that spaces or commas separate, up to a semicolon or the end. It skips a final
 * # or % comment, and what PGN adds. */
bool position_play_text(Position *position, const char **text, Error *error);

/* The same for a whole text, as it was typed or pasted. */
bool position_play_typed(Position *position, const char *text, Error *error);

/* If `text`, which the position was read from, starts with a transcript such as f5d6, makes the
 * position the game's start and those moves. */
void position_spell_out(Position *position, const char *text);

/* For the `position` column. The caller frees it. */
char *position_label(const Position *position);

/* The set-up and the moves since, from which position_parse restores the history too. */
void position_print_history(const Position *position, FILE *out);
