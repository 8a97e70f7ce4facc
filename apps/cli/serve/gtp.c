#include "apps/cli/serve/gtp.h"
#include "harness/own/own.h"
#include "harness/own/source.h"

#include <math.h>
#include <stdlib.h>
#include <strings.h>

#include "base/draft.h"
#include "base/memory.h"
#include "base/text.h"
#include "harness/formats/board/terminal.h"
#include "harness/model/labels.h"
#include "harness/model/spec.h"
#include "harness/run/machine.h"

enum { MOST_WORDS = 5 };
static const double DEFAULT_SECONDS = 1, RESERVE_SECONDS = 0.05;

/* One side's, in seconds. Zero is no limit. */
typedef struct {
    double main, overtime; /* what is left for the game; and for each move after that */
} TimeLeft;

typedef struct {
    const Entrant *entrant;
    Variant variant;
    Player player;
    Position position;
    /* The position before each move, as text: a move may put passes in or take them out. */
    char **earlier;
    size_t moves;
    Turn base;
    TimeLeft at_start, left[2];
    const char *words[MOST_WORDS];
    FILE *reply;
    Error error;
    bool has_quit;
} Gtp;

static bool read_colour(Gtp *gtp, int *side) {
    static const char *const COLOURS[] = {"b", "w", "black", "white"};
    const int found = text_find(gtp->words[1], COLOURS, LENGTH(COLOURS));
    *side = found % 2;
    if (found < 0) return error_set(&gtp->error, "invalid color");
    return true;
}

static bool read_seconds(Gtp *gtp, int word, double *seconds) {
    char *end;
    *seconds = strtod(gtp->words[word], &end);
    const bool is_number = end > gtp->words[word] && !*end && isfinite(*seconds);
    if (!is_number) return error_set(&gtp->error, "syntax error");
    return true;
}

static void remember(Gtp *gtp) {
    Draft history;
    position_print_history(&gtp->position, draft_begin(&history));
    gtp->earlier = memory_grow(gtp->earlier, gtp->moves, sizeof *gtp->earlier);
    gtp->earlier[gtp->moves++] = draft_take(&history);
}

static void forget(Gtp *gtp) {
    while (gtp->moves)
        free(gtp->earlier[--gtp->moves]);
}

static bool undo(Gtp *gtp) {
    if (!gtp->moves) return error_set(&gtp->error, "cannot undo");
    position_close(&gtp->position);
    gtp->moves--;
    position_parse(&gtp->variant, gtp->earlier[gtp->moves], &gtp->position, NULL, &(Error){0});
    free(gtp->earlier[gtp->moves]);
    return true;
}

static void begin_game(Gtp *gtp) {
    forget(gtp);
    gtp->left[0] = gtp->left[1] = gtp->at_start;
}

/* The same game with one option changed. The moves stay if `keeps_moves`. */
static bool change_rules(Gtp *gtp, const char *key, bool keeps_moves) {
    Variant variant = {0};
    Player player = {0};
    const GameInfo *info = gtp->variant.game->info;
    Phrase spec = phrase("%s", gtp->variant.source ? gtp->variant.source->path : info->name);
    for (int i = 0; i < option_count(info->options); i++) {
        const Option *option = &info->options[i];
        const OptionText current = option_text(option, gtp->variant.options[i]);
        const char *value = strcmp(option->name, key) == 0 ? gtp->words[1] : current.text;
        spec = phrase("%s%c%s=%.20s", spec.text, i ? ',' : ':', option->name, value);
    }
    if (!own_variant_open(spec.text, &variant, &gtp->error) ||
        !player_open(gtp->entrant, &variant, &player, &gtp->error)) {
        player_close(&player);
        variant_close(&variant);
        return false;
    }
    Position earlier = gtp->position;
    player_close(&gtp->player);
    variant_close(&gtp->variant);
    gtp->variant = variant;
    gtp->player = player;
    position_start(&gtp->variant, &gtp->position);
    for (int ply = 1; keeps_moves && ply <= earlier.plies; ply++)
        position_play(&gtp->position, earlier.steps[ply].move);
    position_close(&earlier);
    if (!keeps_moves) begin_game(gtp);
    return true;
}

static bool boardsize(Gtp *gtp) {
    const bool is_square = !*gtp->words[2] || strcmp(gtp->words[1], gtp->words[2]) == 0;
    if (is_square && change_rules(gtp, "size", false)) return true;
    return error_set(&gtp->error, "unacceptable size");
}

static bool komi(Gtp *gtp) { return change_rules(gtp, "komi", true); }

static bool clear_board(Gtp *gtp) {
    position_close(&gtp->position);
    position_start(&gtp->variant, &gtp->position);
    begin_game(gtp);
    player_forget(&gtp->player);
    return true;
}

static bool is_game(const Gtp *gtp, const char *name) {
    return strcmp(gtp->variant.game->info->name, name) == 0;
}

static bool try_pass(Position *position) {
    Move move;
    if (!position_parse_move(position, "pass", &move, &(Error){0})) return false;
    position_play(position, move);
    return true;
}

static bool ends_with_pass(const Position *position) {
    return position->plies && !strcmp(label_last_move(position).text, "pass");
}

/* Empties a board of Hex, whose text ends with the name of the side to move. */
static bool begin_hex_with(Gtp *gtp, int side) {
    position_close(&gtp->position);
    position_start(&gtp->variant, &gtp->position);
    char *board = position_label(&gtp->position);
    board[strlen(board) - 1] = "XO"[side];
    position_close(&gtp->position);
    const bool ok = position_parse(&gtp->variant, board, &gtp->position, NULL, &gtp->error);
    free(board);
    return ok;
}

/* GTP lets either side move at any time, also after two passes, so passes are put in or taken out.
 * Hex has none, but White may begin: that is how HexGui sets up the board after a swap. */
static bool give_turn(Gtp *gtp, int side) {
    Position *position = &gtp->position;
    if (position_mover(position) == side && !position_is_over(position)) return true;
    if (is_game(gtp, "hex") && !position->plies) return begin_hex_with(gtp, side);
    while (ends_with_pass(position))
        position_undo(position);
    if (position_mover(position) == side) return true;
    if (try_pass(position)) return true;
    return error_set(&gtp->error, "it is the other side's turn");
}

/* Black's first stone becomes White's, mirrored in the long diagonal. */
static bool swap_pieces(Gtp *gtp, int side) {
    Position *position = &gtp->position;
    if (position->plies != 1 || position_mover(position) != side) return false;
    const MoveName first = position_name_played(position, 0);
    const int column = first.text[0] - 'a';
    const int row = (int)strtol(first.text + 1, NULL, 10) - 1;
    const Phrase mirrored = phrase("%c%d", 'a' + row, column + 1);
    return begin_hex_with(gtp, side) && position_play_typed(position, mirrored.text, &gtp->error);
}

static bool play_word(Gtp *gtp, int side, const char *word) {
    if (strcasecmp(word, "resign") == 0) return true;
    if (is_game(gtp, "hex") && strcasecmp(word, "swap-sides") == 0) return true;
    if (is_game(gtp, "hex") && strcasecmp(word, "swap-pieces") == 0) return swap_pieces(gtp, side);
    Move move;
    if (!give_turn(gtp, side) || !position_parse_move(&gtp->position, word, &move, &gtp->error))
        return false;
    position_play(&gtp->position, move);
    return true;
}

static bool play(Gtp *gtp) {
    int side;
    if (!read_colour(gtp, &side)) return false;
    remember(gtp);
    if (play_word(gtp, side, gtp->words[2])) return true;
    undo(gtp);
    return error_set(&gtp->error, "illegal move");
}

static Turn turn_within(Turn turn, TimeLeft left) {
    double allowed = left.overtime;
    if (left.main > 0)
        allowed = fmax(allowed, game_clock_allowance((GameClock){.left = left.main}));
    if (allowed > 0)
        turn.limits.seconds = fmin(turn.limits.seconds > 0 ? turn.limits.seconds : INFINITY,
                                   fmax(allowed - RESERVE_SECONDS, allowed / 2));
    if (!limits_are_set(&turn.limits)) turn.limits.seconds = DEFAULT_SECONDS;
    return turn;
}

static bool genmove(Gtp *gtp) {
    int side;
    if (!read_colour(gtp, &side)) return false;
    remember(gtp);
    if (!give_turn(gtp, side)) {
        undo(gtp);
        return false;
    }
    if (position_is_over(&gtp->position)) {
        fputs("resign", gtp->reply);
        return undo(gtp);
    }
    TimeLeft *left = &gtp->left[side];
    const Decision decision =
        player_think(&gtp->player, &gtp->position, turn_within(gtp->base, *left));
    if (left->main > 0) left->main = fmax(left->main - decision.seconds, RESERVE_SECONDS);
    fputs(position_name_move(&gtp->position, decision.result.move).text, gtp->reply);
    position_play(&gtp->position, decision.result.move);
    return true;
}

static bool time_settings(Gtp *gtp) {
    double main, period, stones;
    if (!read_seconds(gtp, 1, &main) || !read_seconds(gtp, 2, &period) ||
        !read_seconds(gtp, 3, &stones))
        return false;
    const bool has_no_limit = period > 0 && stones <= 0;
    gtp->at_start =
        (TimeLeft){.main = has_no_limit ? 0 : main, .overtime = stones > 0 ? period / stones : 0};
    gtp->left[0] = gtp->left[1] = gtp->at_start;
    return true;
}

static bool time_left(Gtp *gtp) {
    int side;
    double left, stones;
    if (!read_colour(gtp, &side) || !read_seconds(gtp, 2, &left) || !read_seconds(gtp, 3, &stones))
        return false;
    if (stones > 0)
        gtp->left[side] = (TimeLeft){.overtime = fmax(left / stones, RESERVE_SECONDS)};
    else
        gtp->left[side] =
            (TimeLeft){.main = fmax(left, RESERVE_SECONDS), .overtime = gtp->at_start.overtime};
    return true;
}

/* As if both sides passed now. */
static bool final_score(Gtp *gtp) {
    Position *position = &gtp->position;
    const int plies = position->plies;
    Score score = 0;
    while (!position_finished(position, &score) && try_pass(position))
        continue;
    const bool is_over = position_is_over(position);
    const bool has_margin = gtp->variant.game->scoring == SCORING_MARGIN;
    if (is_over && score) {
        const int mover = position_mover(position);
        const bool white_wins = score > 0 ? mover == 1 : mover == 0;
        fprintf(gtp->reply, "%c+%s", white_wins ? 'W' : 'B',
                has_margin ? label_margin(gtp->variant.game, score).text : "");
    } else if (is_over) {
        fputc('0', gtp->reply);
    }
    while (position->plies > plies)
        position_undo(position);
    return is_over || error_set(&gtp->error, "cannot score");
}

/* A reply ends at an empty line, so the board may have none. */
static bool showboard(Gtp *gtp) {
    Draft text;
    Board *board = board_open(&gtp->position);
    terminal_print_board(board, 0, (Look){0}, draft_begin(&text));
    char *rest = draft_text(&text);
    while (rest) {
        const char *line = strsep(&rest, "\n");
        if (*text_skip_space(line)) fprintf(gtp->reply, "\n%s", line);
    }
    draft_discard(&text);
    board_close(board);
    return true;
}

static bool protocol_version(Gtp *gtp) {
    fputc('2', gtp->reply);
    return true;
}

static bool name(Gtp *gtp) {
    fprintf(gtp->reply, "plymeter %s", gtp->entrant->label);
    return true;
}

static bool version(Gtp *gtp) {
    fputs(machine_program_version(), gtp->reply);
    return true;
}

static bool quit(Gtp *gtp) {
    gtp->has_quit = true;
    return true;
}

static bool list_nothing(Gtp *gtp UNUSED) { return true; }
static bool known_command(Gtp *gtp);
static bool list_commands(Gtp *gtp);

#define NAMED(function)                                                                            \
    { #function, function, NULL }
static const struct GtpCommand {
    const char *name;
    bool (*run)(Gtp *gtp);
    const char *game; /* the only one that has it; or NULL */
} COMMANDS[] = {NAMED(protocol_version),
                NAMED(name),
                NAMED(version),
                NAMED(known_command),
                NAMED(list_commands),
                NAMED(quit),
                NAMED(boardsize),
                NAMED(clear_board),
                NAMED(komi),
                NAMED(play),
                NAMED(genmove),
                NAMED(undo),
                NAMED(time_settings),
                NAMED(time_left),
                NAMED(final_score),
                NAMED(showboard),
                /* Every stone counts as alive, so each move is already chosen as in a cleanup. */
                {"kgs-genmove_cleanup", genmove, "go"},
                {"hexgui-analyze_commands", list_nothing, "hex"}};

static bool applies(const Gtp *gtp, const struct GtpCommand *command) {
    return !command->game || is_game(gtp, command->game);
}

static const struct GtpCommand *find_command(const Gtp *gtp, const char *word) {
    for (int i = 0; i < LENGTH(COMMANDS); i++)
        if (applies(gtp, &COMMANDS[i]) && strcasecmp(word, COMMANDS[i].name) == 0)
            return &COMMANDS[i];
    return NULL;
}

static bool known_command(Gtp *gtp) {
    fputs(find_command(gtp, gtp->words[1]) ? "true" : "false", gtp->reply);
    return true;
}

static bool list_commands(Gtp *gtp) {
    for (int i = 0; i < LENGTH(COMMANDS); i++)
        if (applies(gtp, &COMMANDS[i]))
            fprintf(gtp->reply, "%s%s", i ? "\n" : "", COMMANDS[i].name);
    return true;
}

static void answer(Gtp *gtp, char *line) {
    line[strcspn(line, "#")] = '\0';
    char *rest;
    char *word = strtok_r(line, " \t", &rest);
    if (!word) return;
    const char *id = is_digit(*word) ? word : "";
    if (*id) word = strtok_r(NULL, " \t", &rest);
    for (int i = 0; i < MOST_WORDS; i++) {
        gtp->words[i] = word ? word : "";
        word = strtok_r(NULL, " \t", &rest);
    }
    Draft reply;
    gtp->reply = draft_begin(&reply);
    const struct GtpCommand *command = find_command(gtp, gtp->words[0]);
    const bool ok = command ? command->run(gtp) : error_set(&gtp->error, "unknown command");
    printf("%c%s %s\n\n", ok ? '=' : '?', id, ok ? draft_text(&reply) : gtp->error.message);
    fflush(stdout);
    draft_discard(&reply);
}

bool gtp_serve(const Variant *variant, const Entrant *entrant, Turn base, TextFile *input,
               Error *error) {
    Gtp gtp = {.entrant = entrant, .base = base};
    char *game = own_variant_text(variant);
    const bool ok = own_variant_open(game, &gtp.variant, error) &&
                    player_open(entrant, &gtp.variant, &gtp.player, error);
    free(game);
    if (ok) position_start(&gtp.variant, &gtp.position);
    while (ok && !gtp.has_quit && !ferror(stdout) && text_file_next(input, error))
        answer(&gtp, input->line);
    forget(&gtp);
    free(gtp.earlier);
    position_close(&gtp.position);
    player_close(&gtp.player);
    variant_close(&gtp.variant);
    return ok && !input->failed;
}
