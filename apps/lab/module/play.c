/* A position as a player sees it, an engine's move, and the scores of all moves. */
#include <stdlib.h>

#include "apps/classroom/lesson/phrases.h"
#include "apps/classroom/play/advice.h"
#include "apps/classroom/play/typed.h"
#include "apps/lab/module/request.h"
#include "harness/formats/board/board_json.h"
#include "harness/model/dice.h"
#include "harness/model/labels.h"

/* Opens an object. The name is for requests, and the label for people. */
static void write_move(FILE *out, const Position *position, Move move, int index) {
    fprintf(out, "%s{\"mover\":%d,\"isRoll\":%s", index ? "," : "", position_mover(position),
            json_truth(position_awaits_roll(position)));
    json_member(out, "name", position_name_move(position, move).text);
    json_member(out, "label", label_move(position, move).text);
}

/* Moves in one row of counters differ in how many they leave. */
static void write_counters_left(FILE *out, Position *position, Move move, int cell) {
    position_play(position, move);
    Board *after = board_open(position);
    fprintf(out, ",\"leaves\":%d", after->view.cells[cell].piece.count);
    board_close(after);
    position_undo(position);
}

static void write_legal_moves(FILE *out, Position *position, const Board *board) {
    Move moves[MAX_MOVES];
    fputs(",\"legal\":[", out);
    const int count = position_moves(position, moves);
    for (int i = 0; i < count; i++) {
        const TouchedCells touched = board_cells_of(board, position, moves[i]);
        write_move(out, position, moves[i], i);
        if (touched.count == 1 && board->view.cells[*touched.cells].piece.shape == PIECE_ROW)
            write_counters_left(out, position, moves[i], *touched.cells);
        fputs(",\"cells\":[", out);
        for (int j = 0; j < touched.count; j++)
            fprintf(out, "%s%d", j ? "," : "", touched.cells[j]);
        fputs("]}", out);
    }
    fprintf(out, "],\"mustPass\":%s", json_truth(position_must_pass(position)));
}

static void write_ending(FILE *out, const Position *position) {
    const Game *game = position->variant->game;
    Score score;
    if (!position_finished(position, &score)) return;
    if (position_mover(position)) score = -score;
    fprintf(out, ",\"ending\":{\"lead\":%d,\"isRaw\":%s", score,
            json_truth(game->scoring == SCORING_RAW));
    json_member(out, "margin",
                game->scoring == SCORING_MARGIN && score ? label_margin(game, score).text : "");
    json_member(out, "cause",
                game->info->name_ending
                    ? game->info->name_ending(position->variant->rules, position_state(position))
                    : "");
    fputc('}', out);
}

static bool play_typed(Request *request) {
    const char *line = request_value(request, "typed");
    if (!line) return true;
    if (position_is_over(&request->position)) return error_set(&request->error, "the game is over");
    const Phrase word = typed_word(line);
    Move move;
    if (!typed_move(&request->position, word.text, &move, &request->error)) {
        board_explain_refusal(&request->position, word.text, request->language, &request->error);
        return false;
    }
    position_play(&request->position, move);
    return true;
}

/* With `dice`, a seed, it goes on until a player is to move. */
static bool roll_dice(Request *request) {
    int64_t seed = -1;
    if (!request_count(request, "dice", 0, INT64_MAX - 1, &seed)) return false;
    Position *position = &request->position;
    const Position start = position_at_ply(position, 0);
    const Dice dice = dice_from(&start, (uint64_t)seed);
    while (seed >= 0 && position_awaits_roll(position))
        position_play(position, dice_throw(&dice, position));
    return true;
}

bool answer_position(Request *request) {
    if (!request_position(request) || !roll_dice(request) || !play_typed(request)) return false;
    Position *position = &request->position;
    FILE *out = request->out;
    Board *board = board_open_in(position, request->language);
    json_member(out, "alert", board->view.alert ? board->view.alert : "");
    fprintf(out, ",\"setUp\":%d,\"hasDice\":%s", request->set_up_plies,
            json_truth(position_has_chance(position)));
    write_legal_moves(out, position, board);
    write_ending(out, position);
    if (request_value(request, "turned")) board_turn_round(board);
    fputs(",\"board\":", out);
    board_json_alone(board, out);
    board_close(board);

    fputs(",\"played\":[", out);
    for (Position past = position_at_ply(position, 0); past.plies < position->plies; past.plies++) {
        write_move(out, &past, position->steps[past.plies + 1].move, past.plies);
        fputc('}', out);
    }
    fprintf(out, "],\"mover\":%d", position_mover(position));
    for (int side = 0; side < 2; side++) {
        fputs(side ? "," : ",\"sides\":[", out);
        json_quote(out, phrase_side(position->variant->game, side, request->language));
    }
    fputc(']', out);
    Draft history;
    position_print_history(position, draft_begin(&history));
    json_member(out, "history", draft_text(&history));
    draft_discard(&history);
    return true;
}

static bool read_turn(Request *request, Turn *turn) {
    int64_t seed = 1;
    if (!request_count(request, "seed", 0, INT64_MAX - 1, &seed)) return false;
    turn->seed = (uint64_t)seed;
    return request_limits(request, &turn->limits);
}

typedef struct {
    const Position *position;
    const SearchResult *result;
} Advice;

static void write_advice(const void *context, Language language, FILE *out) {
    const Advice *advice = context;
    if (advice->result->has_value)
        fputs(advice_describe(advice->position, advice->result, language).text, out);
}

static void write_shown(Request *request, const SearchResult *result) {
    request_write_in_each_language(request, "shown", write_advice,
                                   &(Advice){&request->position, result});
}

bool answer_search(Request *request) {
    Turn turn = {0};
    if (!request_position(request) || !read_turn(request, &turn)) return false;
    Player *player = request_player(request);
    if (!player || !player_check_position(player->entrant, &request->position, &request->error))
        return false;
    if (!entrant_check_bounded(player->entrant, &request->variant, turn.limits, "a limit",
                               &request->error))
        return false;
    const Decision decision = player_think(player, &request->position, turn);
    const SearchResult *result = &decision.result;
    json_member(request->out, "move", position_name_move(&request->position, result->move).text);
    write_shown(request, result);
    if (result->has_value) fprintf(request->out, ",\"value\":%.10g", result_number(result));
    fprintf(request->out, ",\"depth\":%d,\"nodes\":%llu,\"leaves\":%llu,\"seconds\":%f",
            result->depth, (unsigned long long)counters_nodes(&result->counters),
            (unsigned long long)result->counters.leaves, decision.seconds);
    return true;
}

bool answer_scores(Request *request) {
    static const double SECONDS = 1;
    if (!request_position(request)) return false;
    Player *adviser = request_player(request);
    if (!adviser) return false;
    int count, depth;
    RatedMove *ratings = advice_rate(adviser, &request->position, SECONDS, &count, &depth);
    fprintf(request->out, ",\"depth\":%d,\"moves\":[", depth);
    for (int i = 0; i < count; i++) {
        write_move(request->out, &request->position, ratings[i].move, i);
        write_shown(request, &ratings[i].result);
        fputc('}', request->out);
    }
    fputc(']', request->out);
    free(ratings);
    return true;
}
