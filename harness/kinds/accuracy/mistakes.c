#include "harness/kinds/accuracy/mistakes.h"
#include "harness/report/stored_games.h"

#include <math.h>
#include <stdlib.h>

#include "base/draft.h"
#include "base/memory.h"
#include "harness/formats/board/board_json.h"
#include "harness/formats/html.h"
#include "harness/model/labels.h"

static const char STYLE[] = {
#include "embedded/mistakes.css.inc"
    '\0'};
static const char SCRIPT[] = {
#include "embedded/mistakes.js.inc"
    '\0'};

/* Giving up a win or a draw is worse than any loss of margin. */
static int64_t loss_of(const Mistake *mistake) {
    static const int64_t OUTCOME_WEIGHT = (int64_t)1 << 40;
    if (!isnan(mistake->share)) return llround(1e6 * (mistake->best_share - mistake->share));
    if (mistake->score == UNKNOWN) return 0;
    const int64_t outcomes_lost = score_sign(mistake->best_score) - score_sign(mistake->score);
    return outcomes_lost * OUTCOME_WEIGHT + llabs(mistake->best_score - mistake->score);
}

static void drop_last(Mistakes *mistakes) {
    Mistake *last = &mistakes->worst[--mistakes->count];
    free(last->position);
    free(last->move);
    free(last->best_move);
}

void mistakes_offer(Mistakes *mistakes, const RawChoice *choice) {
    Mistake mistake = {.id = choice->id,
                       .score = choice->score,
                       .best_score = choice->best_score,
                       .share = choice->expected,
                       .best_share = choice->best_expected};
    int place = mistakes->count;
    while (place && loss_of(&mistakes->worst[place - 1]) < loss_of(&mistake))
        place--;
    if (choice->is_best || place == MOST_MISTAKES) return;
    if (mistakes->count == MOST_MISTAKES) drop_last(mistakes);
    for (int i = mistakes->count; i > place; i--)
        mistakes->worst[i] = mistakes->worst[i - 1];
    mistakes->count++;
    mistake.position = memory_printf("%s", choice->position);
    mistake.move = memory_printf("%s", choice->move);
    mistakes->worst[place] = mistake;
}

void mistakes_learn(Mistakes *mistakes, const RawTruth *truth) {
    for (Mistake *mistake = mistakes->worst; mistake < mistakes->worst + mistakes->count; mistake++)
        if (mistake->id == truth->id && !mistake->best_move)
            mistake->best_move = memory_printf("%s", truth->best_move);
}

static Phrase outcome_of(int64_t score, double share) {
    if (!isnan(share)) return phrase(", for %.2f%% of the points", 100 * share);
    if (score == UNKNOWN) return (Phrase){""};
    if (score == 0) return phrase(", a draw");
    return phrase(", a %s (score %+lld)", score > 0 ? "win" : "loss", (long long)score);
}

static void write_cells(const Board *board, const Position *position, const char *attribute,
                        const char *name, FILE *out) {
    Move move;
    TouchedCells touched = {0};
    if (name && position_parse_move(position, name, &move, &(Error){0}))
        touched = board_cells_of(board, position, move);
    fprintf(out, " data-%s=\"[", attribute);
    for (int i = 0; i < touched.count; i++)
        fprintf(out, "%s%d", i ? "," : "", touched.cells[i]);
    fputs("]\"", out);
}

static void write_board(const Position *position, const Mistake *mistake, FILE *out) {
    Board *board = board_open(position);
    Draft text;
    board_json_alone(board, draft_begin(&text));
    fputs(" data-board=\"", out);
    html_text(out, draft_text(&text));
    fputc('"', out);
    write_cells(board, position, "played", mistake->move, out);
    write_cells(board, position, "best", mistake->best_move, out);
    draft_discard(&text);
    board_close(board);
}

void mistakes_write(const Report *report, const Mistakes *mistakes, const char *game,
                    const char *who, FILE *out) {
    if (!mistakes->count) return;
    html_element(out, "h3", "%s in %s", who, game);
    fputs("<div class=gallery>\n", out);
    Variant variant;
    Error ignored;
    const bool has_game = report_open_game(report, game, &variant, &ignored);
    for (int i = 0; i < mistakes->count; i++) {
        const Mistake *mistake = &mistakes->worst[i];
        Position position = {0};
        const bool is_read =
            has_game && position_parse(&variant, mistake->position, &position, NULL, &ignored);
        fputs("<div", out);
        if (is_read) write_board(&position, mistake, out);
        fputc('>', out);
        html_element(out, "p", "%s played %s%s. The best is %s%s.",
                     is_read ? label_side(variant.game, position_mover(&position)) : "It",
                     mistake->move, outcome_of(mistake->score, mistake->share).text,
                     mistake->best_move ? mistake->best_move : "another",
                     outcome_of(mistake->best_score, mistake->best_share).text);
        html_element(out, "small", "%s", mistake->position);
        fputs("</div>\n", out);
        position_close(&position);
    }
    variant_close(&variant);
    fputs("</div>\n", out);
}

void mistakes_write_script(FILE *out) {
    fprintf(out, "<style>\n%s%s</style>\n<script>\n%s%s</script>\n", BOARD_STYLE, STYLE,
            BOARD_SCRIPT, SCRIPT);
}

void mistakes_free(Mistakes *mistakes) {
    while (mistakes->count)
        drop_last(mistakes);
}
