#include "harness/model/position.h"

#include <stdlib.h>

#include "base/draft.h"
#include "base/memory.h"
#include "base/text.h"
#include "harness/model/dice.h"

static State *add_step(Position *position, int ply, Move move) {
    position->steps = memory_grow(position->steps, (size_t)ply, sizeof(Step));
    position->steps[ply] =
        (Step){.state = memory_aligned(position->variant->game->state_size), .move = move};
    position->plies = ply;
    return position->steps[ply].state;
}

bool position_check_unrounded(const char *text, Error *error) {
    enum { MOST_SHOWN = 40 };
    if (*text == '"') text++;
    const size_t length = text_rounded_length(text);
    if (!length) return true;
    return error_set(error,
                     "a spreadsheet has rounded this position to the number %.*s; keep "
                     "the column as text",
                     length < MOST_SHOWN ? (int)length : MOST_SHOWN, text);
}

void position_branch(const Position *other, Position *position) {
    *position = (Position){.variant = other->variant};
    memcpy(add_step(position, 0, MOVE_NONE), position_state(other),
           other->variant->game->state_size);
}

/* Reads the set-up from the front of the text, and steps over it. */
static bool read_set_up(Position *position, const char **text, Error *error) {
    const Variant *variant = position->variant;
    const GameInfo *info = variant->game->info;
    ParsedPosition parsed = {.state = position->steps[0].state, .rest = *text};
    const bool ok = !info->parse || info->parse(variant->rules, *text, &parsed, error);
    if (!info->parse && info->start) info->start(variant->rules, parsed.state);
    position->storage = parsed.storage;
    if (!ok) return false;
    if (!info->print || !info->parse)
        position->transcript = memory_printf("%.*s", (int)(parsed.rest - *text), *text);
    *text = parsed.rest;
    return true;
}

bool position_parse(const Variant *variant, const char *text, Position *position, const char **rest,
                    Error *error) {
    const GameInfo *info = variant->game->info;
    *position = (Position){.variant = variant};
    const char *ahead = text;
    const bool is_start = text_take_word(&text, "start") || text_take_word(&text, "startpos") ||
                          text_take_word(&ahead, "moves");
    add_step(position, 0, MOVE_NONE);
    if (!position_check_unrounded(text, error)) return false;
    const char *nothing = "";
    if (!read_set_up(position, is_start || !*text ? &nothing : &text, error)) return false;

    const bool has_moves = text_take_word(&text, "moves") || (!info->parse && !is_start);
    if (has_moves && !position_play_text(position, &text, error)) return false;
    text = text_skip_space(text);
    if (rest) {
        *rest = text;
        return true;
    }
    if (!text[strspn(text, "; \t\r\n")]) return true;
    enum { MOST_SHOWN = 40 };
    const size_t length = strcspn(text, "\n");
    return error_set(error, "unexpected '%.*s' after the position",
                     length < MOST_SHOWN ? (int)length : MOST_SHOWN, text);
}

void position_start(const Variant *variant, Position *position) {
    Error error;
    position_parse(variant, "", position, NULL, &error); /* audit_start has tried it */
}

void position_close(Position *position) {
    for (int ply = 0; position->steps && ply <= position->plies; ply++)
        free(position->steps[ply].state);
    free(position->steps);
    free(position->transcript);
    free(position->storage);
    *position = (Position){0};
}

bool position_finished(const Position *position, Score *score) {
    const Variant *variant = position->variant;
    return variant->game->finished(variant->rules, position_state(position), 0, score);
}

Score position_value_of_last_move(const Position *position, Score value) {
    const Game *game = position->variant->game;
    Score score;
    if (!game->finished(position->variant->rules, position_state(position), 1, &score))
        score = score_later(game->scoring, value, 1);
    const int last_mover = game->mover(position->steps[position->plies - 1].state);
    return last_mover == position_mover(position) ? score : -score;
}

bool position_is_over(const Position *position) {
    Score score;
    return position_finished(position, &score);
}

int position_moves(const Position *position, Move *moves) {
    if (position_is_over(position)) return 0;
    return position->variant->game->moves(position->variant->rules, position_state(position),
                                          moves);
}

bool position_is_legal(const Position *position, Move move) {
    Move moves[MAX_MOVES];
    const int count = position_moves(position, moves);
    for (int i = 0; i < count; i++)
        if (moves[i] == move) return true;
    return false;
}

bool position_must_pass(const Position *position) {
    Move moves[MAX_MOVES];
    return position_moves(position, moves) == 1 &&
           strcmp(position_name_move(position, moves[0]).text, "pass") == 0;
}

int position_mover(const Position *position) {
    return position->variant->game->mover(position_state(position));
}

uint64_t position_key(const Position *position) {
    return position->variant->game->key(position->variant->rules, position_state(position));
}

void position_play(Position *position, Move move) {
    const State *state = position_state(position);
    const Game *game = position->variant->game;
    State *next = add_step(position, position->plies + 1, move);
    game->play(position->variant->rules, state, move, next);
    Step *step = &position->steps[position->plies];
    memcpy(step->rolls, step[-1].rolls, sizeof step->rolls);
    if (game->awaits_roll(state)) step->rolls[game->mover(state) != 0]++;
}

Position position_look_ahead(const Position *other, Move move) {
    Position position = *other;
    position.steps = NULL;
    ASSUME(other->plies >= 0);
    for (int ply = 0; ply <= other->plies; ply++) {
        position.steps = memory_grow(position.steps, (size_t)ply, sizeof(Step));
        position.steps[ply] = other->steps[ply];
    }
    position_play(&position, move);
    return position;
}

void position_close_lookahead(Position *position) {
    position_undo(position);
    free(position->steps);
}

bool position_play_at_random(Position *position, int moves, Random *random) {
    const int before = position->plies;
    position_roll_at_random(position, random);
    for (; moves > 0; moves--) {
        Move legal[MAX_MOVES];
        const int count = position_moves(position, legal);
        if (!count) break;
        position_play(position, legal[random_below(random, count)]);
        position_roll_at_random(position, random);
    }
    return position->plies > before;
}

void position_undo(Position *position) {
    free(position->steps[position->plies].state);
    position->plies--;
}

void position_take_back(Position *position) {
    const int made = position_moves_made(position);
    while (position_moves_made(position) == made && made)
        position_undo(position);
}

MoveName position_name_move(const Position *position, Move move) {
    if (move == MOVE_NONE) return (MoveName){""};
    const Variant *variant = position->variant;
    return variant->game->info->name_move(variant->rules, position_state(position), move);
}

MoveName position_name_played(const Position *position, int ply) {
    const Position past = position_at_ply(position, ply);
    return position_name_move(&past, position->steps[ply + 1].move);
}

static void print_moves(const Position *position, const char *separator, FILE *out) {
    for (int ply = 0; ply < position->plies; ply++)
        fprintf(out, "%s%s", ply ? separator : "", position_name_played(position, ply).text);
}

char *position_label(const Position *position) {
    const Variant *variant = position->variant;
    Draft label;
    FILE *out = draft_begin(&label);
    if (position->transcript) {
        fputs(position->transcript, out);
        print_moves(position, variant->game->info->parse ? "" : " ", out);
    } else {
        variant->game->info->print(variant->rules, position_state(position), out);
    }
    return draft_take(&label);
}

void position_print_history(const Position *position, FILE *out) {
    const Variant *variant = position->variant;
    if (position->transcript)
        fputs(*position->transcript ? position->transcript : "start", out);
    else
        variant->game->info->print(variant->rules, position->steps[0].state, out);
    if (position->plies) fputs(" moves ", out);
    print_moves(position, " ", out);
}
