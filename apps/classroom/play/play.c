#include "apps/classroom/play/play.h"

#include <stdlib.h>
#include <strings.h>

#include "apps/classroom/play/advice.h"
#include "apps/classroom/play/typed.h"
#include "base/text.h"
#include "harness/model/labels.h"

static const double MOVE_SECONDS = 0.5;
static const double SCORES_SECONDS = 1;

static bool is_over(const Play *play) {
    return play->has_resigned || position_is_over(play->terms.position);
}

static bool is_persons_choice(const Position *position, int side) {
    return position_mover(position) == side && !position_awaits_roll(position) &&
           !position_must_pass(position);
}

static void show_board(const Play *play) {
    const PlayTerms *terms = &play->terms;
    Board *board = board_open_in(terms->position, terms->language);
    if (is_persons_choice(terms->position, terms->side))
        board_mark_playable(board, terms->position);
    if (terms->side == 1) board_turn_round(board);
    terminal_print_board(board, terms->side, terms->look, terms->out);
    board_close(board);
}

static void announce_end(const Play *play) {
    const Position *position = play->terms.position;
    const Game *game = position->variant->game;
    FILE *out = play->terms.out;
    Score score;
    if (!position_finished(position, &score)) {
        fputs(translate(play->terms.language, "The engine resigns. You win!\n"), out);
        return;
    }
    if (game->scoring == SCORING_RAW) {
        fprintf(out, translate(play->terms.language, "The game ends with the value %d for MAX.\n"),
                (int)((position_mover(position) ? -score : score) /
                      position_score_unit(position, &(Evaluation){0})));
        return;
    }
    if (position_mover(position) != play->terms.side) score = -score;
    if (score > 0)
        fputs(translate(play->terms.language, "You win"), out);
    else if (score < 0)
        fputs(translate(play->terms.language, "The engine wins"), out);
    else
        fputs(translate(play->terms.language, "It is a draw"), out);
    if (game->info->name_ending)
        fprintf(out, translate(play->terms.language, " by %s"),
                translate(play->terms.language, game->info->name_ending(position->variant->rules,
                                                                        position_state(position))));
    else if (score && game->scoring == SCORING_MARGIN)
        fprintf(out, translate_in_context(play->terms.language, "margin", " by %s"),
                translate_number(play->terms.language, label_margin(game, score)).text);
    fputs(score > 0 ? translate(play->terms.language, "!\n") : ".\n", out);
}

/* Until somebody is to move. A move that is taken back is followed by the same dice. */
static void roll_dice(Play *play) {
    Position *position = play->terms.position;
    while (position_awaits_roll(position)) {
        const bool is_person = position_mover(position) == play->terms.side;
        position_play(position, dice_throw(&play->dice, position));
        fprintf(play->terms.out,
                is_person ? translate(play->terms.language, "You roll %s.\n")
                          : translate(play->terms.language, "The engine rolls %s.\n"),
                label_last_move(position).text);
    }
}

static void make_move(Play *play, Move move) {
    Position *position = play->terms.position;
    const int mover = position_mover(position);
    const bool is_person = mover == play->terms.side;
    const bool is_pass = position_must_pass(position);
    FILE *out = play->terms.out;
    position_play(position, move);
    if (is_pass) {
        fputs(is_person
                  ? translate(play->terms.language, "You have no move, so you pass.\n")
                  : translate(play->terms.language, "The engine has no move, so it passes.\n"),
              out);
        roll_dice(play);
        if (!is_person) show_board(play);
        return;
    }
    fprintf(out, "%s %s.\n",
            is_person ? translate(play->terms.language, "You play")
                      : translate(play->terms.language, "The engine plays"),
            label_last_move(position).text);
    roll_dice(play);
    show_board(play);
    if (!is_over(play) && position_mover(position) == mover && !position_has_chance(position))
        fputs(is_person ? translate(play->terms.language, "You get an extra turn.\n")
                        : translate(play->terms.language, "The engine gets an extra turn.\n"),
              out);
}

static bool let_engine_move(Play *play, Error *error) {
    Player *engine = &play->opponent;
    Turn turn = {.limits = play->terms.limits,
                 .seed = dice_seed_for_players(play->terms.position->variant, play->terms.seed)};
    turn.patience = entrant_limits(engine->entrant, turn.limits).seconds + play->terms.timeout;
    fflush(play->terms.out);
    const Decision decision = player_think(engine, play->terms.position, turn);
    play->has_resigned = decision.forfeit == REASON_RESIGN;
    if (play->has_resigned) return true;
    if (decision.forfeit) return player_fail(engine, "", error);
    if (!position_is_legal(play->terms.position, decision.result.move))
        return error_fail(error, "%s chose a move that is not legal", engine->entrant->label);
    make_move(play, decision.result.move);
    return true;
}

static bool play_until_persons_turn(Play *play, Error *error) {
    const Position *position = play->terms.position;
    while (!is_over(play) && !is_persons_choice(position, play->terms.side)) {
        Move moves[MAX_MOVES];
        if (position_must_pass(position) && position_moves(position, moves))
            make_move(play, moves[0]);
        else if (!let_engine_move(play, error))
            return false;
    }
    if (is_over(play)) announce_end(play);
    return true;
}

static bool undo(Play *play, Error *error) {
    Position *position = play->terms.position;
    Position past = *position;
    do
        past.plies--;
    while (past.plies >= 0 && !is_persons_choice(&past, play->terms.side));
    if (past.plies < 0) {
        fputs(translate(play->terms.language, "You have no move to take back.\n"), play->terms.out);
        return true;
    }
    fprintf(play->terms.out, translate(play->terms.language, "You take back %s.\n"),
            label_move(&past, position->steps[past.plies + 1].move).text);
    while (position->plies > past.plies)
        position_undo(position);
    play->has_resigned = false;
    show_board(play);
    return player_new_game(&play->opponent, error);
}

typedef enum { MOVES, HINT, SCORES, UNDO, BOARD, HELP, QUIT, REQUEST_COUNT } Request;

static const struct {
    const char *name, *alias, *help;
} REQUESTS[] = {
    [MOVES] = {TRANSLATABLE("moves"), "legal", TRANSLATABLE("list the legal moves")},
    [HINT] = {TRANSLATABLE("hint"), "best", TRANSLATABLE("suggest a move")},
    [SCORES] = {TRANSLATABLE("scores"), "score",
                TRANSLATABLE("score each legal move; 'win in 1' wins at once")},
    [UNDO] = {TRANSLATABLE("undo"), "u", TRANSLATABLE("go back to your last turn")},
    [BOARD] = {TRANSLATABLE("board"), "show", TRANSLATABLE("show the board again")},
    [HELP] = {TRANSLATABLE("help"), "?", TRANSLATABLE("show this list")},
    [QUIT] = {TRANSLATABLE("quit"), "q", TRANSLATABLE("leave, as Ctrl-D does")},
};

/* In either language. REQUEST_COUNT if it is none. */
static Request find_request(const char *word) {
    for (Request request = 0; request < REQUEST_COUNT; request++) {
        const char *name = REQUESTS[request].name;
        const char *const names[] = {name, translate(LANGUAGE_FRENCH, name),
                                     REQUESTS[request].alias};
        if (text_find(word, names, LENGTH(names)) >= 0) return request;
    }
    return strcasecmp(word, "exit") == 0 ? QUIT : REQUEST_COUNT;
}

static void print_help(const Play *play) {
    const Position *position = play->terms.position;
    FILE *out = play->terms.out;
    Move moves[MAX_MOVES];
    const int count = position_moves(position, moves);
    fputs(translate(play->terms.language, "Type a move"), out);
    if (count)
        fprintf(out, translate(play->terms.language, ", such as %s"),
                label_move(position, moves[count / 2]).text);
    if (count && game_has_format(position->variant->game, GAME_FORMAT_PGN))
        fprintf(out, translate(play->terms.language, " or %s"),
                position_name_move(position, moves[count / 2]).text);
    fputs(translate(play->terms.language, ", or one of these:\n"), out);
    for (int i = 0; i < REQUEST_COUNT; i++)
        fprintf(out, "    %-7s %s\n", translate(play->terms.language, REQUESTS[i].name),
                translate(play->terms.language, REQUESTS[i].help));
}

static void print_legal_moves(const Play *play, int most) {
    const Position *position = play->terms.position;
    FILE *out = play->terms.out;
    Move moves[MAX_MOVES];
    const int count = position_moves(position, moves);
    int width = fprintf(out, translate(play->terms.language, "You can play:"));
    for (int i = 0; i < count && i < most; i++) {
        const MoveName name = label_move(position, moves[i]);
        if (width + 1 + text_width(name.text) > LINE_WIDTH) width = fprintf(out, "\n ") - 1;
        width += fprintf(out, " %s", name.text);
    }
    if (count > most)
        fprintf(out, translate(play->terms.language, "\n  and %d more, which 'moves' lists"),
                count - most);
    fputc('\n', out);
}

static void say_it_is_over(const Play *play) {
    fputs(translate(play->terms.language, "The game is over. Type 'undo' to go back, or 'quit'.\n"),
          play->terms.out);
}

static bool carry_out(Play *play, Request request, Error *error) {
    Position *position = play->terms.position;
    FILE *out = play->terms.out;
    if (is_over(play) && (request == MOVES || request == HINT || request == SCORES)) {
        say_it_is_over(play);
        return true;
    }
    fflush(out);
    switch (request) {
    case MOVES: print_legal_moves(play, MAX_MOVES); break;
    case HINT:
        advice_print_hint(&play->adviser, position, MOVE_SECONDS, play->terms.language, out);
        break;
    case SCORES:
        advice_print_scores(&play->adviser, position, SCORES_SECONDS, play->terms.language, out);
        break;
    case UNDO: return undo(play, error);
    case BOARD: show_board(play); break;
    case HELP: print_help(play); break;
    default: play->has_quit = true;
    }
    return true;
}

static void refuse(const Play *play, const char *word) {
    enum { MOST_LISTED = 48, SHORTEST_COMMAND = 3 };
    const char *names[REQUEST_COUNT];
    for (int i = 0; i < REQUEST_COUNT; i++)
        names[i] = translate(play->terms.language, REQUESTS[i].name);
    const char *meant =
        strlen(word) >= SHORTEST_COMMAND ? text_closest(word, names, REQUEST_COUNT) : NULL;
    if (meant) {
        fprintf(play->terms.out,
                translate(play->terms.language, "Sorry, '%s' is not a move. Did you mean '%s'?\n"),
                word, meant);
    } else if (is_over(play)) {
        say_it_is_over(play);
    } else {
        Error cause = {0};
        board_explain_refusal(play->terms.position, word, play->terms.language, &cause);
        fprintf(play->terms.out, translate(play->terms.language, "Sorry, %s.\n"), cause.message);
        print_legal_moves(play, MOST_LISTED);
        if (!strpbrk(word, "0123456789"))
            fputs(translate(play->terms.language, "'help' lists the commands.\n"), play->terms.out);
    }
}

bool play_answer(Play *play, const char *line, Error *error) {
    const Phrase typed = typed_word(line);
    const char *word = typed.text;
    if (!*word) return true;

    /* A move comes first, since a wide board has a column q. */
    Move move;
    if (!is_over(play) && typed_move(play->terms.position, word, &move, &(Error){0})) {
        make_move(play, move);
        return play_until_persons_turn(play, error);
    }
    const Request request = find_request(word);
    if (request != REQUEST_COUNT) return carry_out(play, request, error);
    refuse(play, word);
    return true;
}

void play_prompt(const Play *play) {
    Board *board = board_open_in(play->terms.position, play->terms.language);
    const char *alert = board->view.alert;
    if (is_over(play))
        fputs(translate(play->terms.language, "Game over (undo or quit)> "), play->terms.out);
    else
        fprintf(play->terms.out, translate(play->terms.language, "Your move (%s%s%s)> "),
                board->side_names[play->terms.side], alert ? ", " : "", alert ? alert : "");
    fflush(play->terms.out);
    board_close(board);
}

bool play_open(const PlayTerms *terms, Play *play, Error *error) {
    *play = (Play){.terms = *terms};
    play->terms.limits = entrant_limits(terms->opponent, terms->limits);
    if (!limits_are_set(&play->terms.limits)) play->terms.limits.seconds = MOVE_SECONDS;
    const Variant *variant = terms->position->variant;
    if (!player_check_position(terms->opponent, terms->position, error)) return false;
    if (!player_open(terms->opponent, variant, &play->opponent, error)) return false;
    if (!player_new_game(&play->opponent, error)) return false;
    if (!player_open_named(PLAY_ENGINE, variant, &play->adviser, error)) return false;

    fprintf(terms->out,
            translate(play->terms.language, "%s: you play %s, and the engine %s plays %s.\n"),
            variant->label, translate(terms->language, label_side(variant->game, terms->side)),
            terms->opponent->label,
            translate(terms->language, label_side(variant->game, !terms->side)));
    fputs(translate(play->terms.language,
                    "Type a move, or: moves, hint, scores, undo, help, quit.\n"),
          terms->out);
    play->dice = (Dice){.seed = terms->seed};
    roll_dice(play);
    show_board(play);
    return play_until_persons_turn(play, error);
}

void play_close(Play *play) {
    const Position *position = play->terms.position;
    if (play->adviser.engine && position->plies) {
        fputs(translate(play->terms.language, "Moves played:"), play->terms.out);
        for (Position past = position_at_ply(position, 1); past.plies <= position->plies;
             past.plies++)
            fprintf(play->terms.out, " %s", label_last_move(&past).text);
        fputc('\n', play->terms.out);
    }
    player_close(&play->opponent);
    player_close(&play->adviser);
    *play = (Play){0};
}
