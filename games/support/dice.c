#include "games/support/dice.h"

#include "base/text.h"
#include "base/wording.h"

uint8_t dice_take_mover(const char **text) {
    if (text_take_word(text, "O")) return 1;
    text_take_word(text, "X");
    return 0;
}

bool dice_take_roll(const char **text, int count, int *dice, Error *error) {
    const char *start = text_skip_space(*text);
    const size_t length = strspn(start, "0123456789-");
    memset(dice, 0, (size_t)count * sizeof *dice);
    if (!is_digit(*start) || start[length] == '.') return true; /* a decimal is a file's answer */

    int found = 0;
    bool are_dice = true;
    for (const char *at = start; are_dice && at < start + length; at++) {
        if (*at == '-') continue;
        are_dice = found < count && *at >= '1' && *at <= '6';
        if (!are_dice) break;
        int place = found++;
        for (; place && dice[place - 1] < *at - '0'; place--)
            dice[place] = dice[place - 1];
        dice[place] = *at - '0';
    }
    if (!are_dice || found < count)
        return error_set(error, "'%.20s' is no roll: write %s", start,
                         count == 1 ? "one die, from 1 to 6" : "two dice, as in 31");
    *text = start + length;
    return true;
}

Piece dice_numbered(int number, Colour colour, char letter) {
    static const char *const NUMBERS[] = {"1", "2",  "3",  "4",  "5",  "6",  "7", "8",
                                          "9", "10", "11", "12", "13", "14", "15"};
    return (Piece){PIECE_DISC, colour, letter, NUMBERS[number - 1], .count = number};
}

void dice_add_to_view(BoardView *view, int x, int y, const int *dice, int count, int mover) {
    char roll[8] = "";
    for (int i = 0; i < count; i++) {
        const Piece die = {PIECE_DIE, COLOUR_WHITE, (char)('0' + dice[i]), .count = dice[i]};
        const Cell cell = {x + 2 * i, y, .shape = CELL_BARE, .piece = dice[i] ? die : (Piece){0}};
        view_add_cell(view, cell, "die %d", i + 1);
        snprintf(roll + strlen(roll), sizeof roll - strlen(roll), "%s%c", i ? "-" : "", die.letter);
    }
    if (*dice)
        snprintf(view->caption, sizeof view->caption, wording("%c has rolled %s"), "XO"[mover],
                 roll);
}
