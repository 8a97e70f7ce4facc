#include "harness/formats/sgf_moves.h"

#include <stdlib.h>
#include <strings.h>

#include "base/phrase.h"
#include "base/text.h"
#include "harness/formats/stones.h"

static int size_of(const Variant *variant) { return (int)variant_option(variant, "size"); }

MoveName sgf_name_move(const Position *position, Move move) {
    const Variant *variant = position->variant;
    if (variant->game->info->sgf_game != SGF_GO) return position_name_move(position, move);
    TouchedCells touched = {0};
    variant->game->info->touch(variant->rules, position_state(position), move, &touched);
    const int size = size_of(variant);
    if (!touched.count) return (MoveName){""}; /* a pass */
    const char column = (char)('a' + touched.cells[0] % size);
    const char row = (char)('a' + touched.cells[0] / size);
    return (MoveName){{column, row}};
}

static bool is_hex(const Variant *variant) { return variant->game->info->sgf_game == SGF_HEX; }

/* What follows the colour, in a word from a list of moves or stones. */
static Phrase point_of(const char *word) {
    return phrase("%.*s", (int)strcspn(word + 1, " "), word + 1);
}

static bool is_swap(const char *move) { return strncasecmp(move + 1, "swap", strlen("swap")) == 0; }

/* Programs differ on the names, but after a swap of sides the same colour moves again. */
static bool is_swap_of_sides(const char *move) {
    if (!is_swap(move)) return false;
    return *sgf_next_word(move) == *move || strcasestr(point_of(move).text, "sides");
}

bool sgf_swaps_sides(const SgfGame *game) {
    return *game->moves && *sgf_next_word(game->moves) &&
           is_swap_of_sides(sgf_next_word(game->moves));
}

static const char *difference_in_moves(const Variant *variant, const SgfGame *game) {
    const bool may_white_begin = *game->set_up || is_hex(variant);
    char colour = may_white_begin && *game->moves == 'W' ? 'W' : 'B';
    int ply = 0;
    for (const char *move = game->moves; *move; move = sgf_next_word(move)) {
        if (*move != colour) return "a move out of turn";
        if (is_swap(move) && (!is_hex(variant) || ply != 1 || *game->set_up)) return "a swap";
        if (!is_swap_of_sides(move)) colour = colour == 'B' ? 'W' : 'B';
        ply++;
    }
    return NULL;
}

const char *sgf_difference(const Variant *variant, const SgfGame *game) {
    const int own = variant->game->info->sgf_game;
    const long default_size = own == SGF_GO ? 19 : 11;
    const long size = *game->size ? strtol(game->size, NULL, 10) : default_size;
    const char *height = strchr(game->size, ':');
    if (*game->game && strtol(game->game, NULL, 10) != own) return "another game";
    if (size != size_of(variant) || (height && strtol(height + 1, NULL, 10) != size))
        return "another size";
    if (game->has_late_set_up) return "stones that are set up after a move";
    return difference_in_moves(variant, game);
}

/* Two letters are a place, in any game; anything else must be a cell's name. Else -1. */
static int find_cell(const BoardView *view, int size, const char *point) {
    const int column = point[0] - 'a';
    const int row = *point ? point[1] - 'a' : 0;
    if (column >= 0 && column < size && row >= 0 && row < size && !point[2])
        return row * size + column;
    for (int cell = 0; cell < view->cell_count; cell++)
        if (strcasecmp(point, view->cells[cell].name) == 0) return cell;
    return -1;
}

/* A point, or a rectangle such as aa:cd. */
static bool place_stones(const BoardView *view, int size, const char *word, Stones *stones,
                         Error *error) {
    Phrase corner = point_of(word);
    char *colon = strchr(corner.text, ':');
    if (colon) *colon = '\0';
    const int first = find_cell(view, size, corner.text);
    const int last = colon ? find_cell(view, size, colon + 1) : first;
    if (first < 0 || last < first || last % size < first % size)
        return error_set(error, "A%c[%.20s] is not on the board", *word, point_of(word).text);
    for (int row = first / size; row <= last / size; row++)
        for (int column = first % size; column <= last % size; column++)
            stones->colours[row * size + column] = (char)(*word == 'E' ? 0 : *word);
    return true;
}

/* Little Golem writes Hex with Go's two letters, and calls the first player's moves W. */
static bool has_colours_reversed(const Variant *variant, const SgfGame *game) {
    return is_hex(variant) && !*game->set_up && *game->moves == 'W' && is_letter(game->moves[1]) &&
           is_letter(game->moves[2]);
}

static int first_mover(const Variant *variant, const SgfGame *game, const Stones *stones) {
    if (*game->moves) return *game->moves == 'W' && !has_colours_reversed(variant, game);
    if (*game->mover) return to_lower(*game->mover) == 'w' || *game->mover == '2';
    int black = 0, white = 0;
    for (int cell = 0; cell < LENGTH(stones->colours); cell++) {
        black += stones->colours[cell] == 'B';
        white += stones->colours[cell] == 'W';
    }
    const bool is_handicap = black && !white;
    return is_hex(variant) ? black > white : is_handicap;
}

static bool set_up(const Variant *variant, const SgfGame *game, const BoardView *view,
                   Position *position, Error *error) {
    Stones stones = {0};
    for (const char *word = game->set_up; *word; word = sgf_next_word(word))
        if (!place_stones(view, size_of(variant), word, &stones, error)) return false;
    stones.mover = first_mover(variant, game, &stones);
    position_close(position);
    return stones_set_up(variant, &stones, position, error);
}

/* The one stone changes colour, and is mirrored in the long diagonal. */
static bool swap_pieces(Position *position, Error *error) {
    const Variant *variant = position->variant;
    const int size = size_of(variant);
    const Stones before = stones_of(position);
    Stones after = {.mover = !before.mover};
    for (int cell = 0; cell < size * size; cell++) {
        if (!before.colours[cell]) continue;
        const int row = cell / size;
        const int column = cell % size;
        after.colours[column * size + row] = before.colours[cell] == 'B' ? 'W' : 'B';
    }
    position_close(position);
    return stones_set_up(variant, &after, position, error);
}

/* A pass is an empty value, or tt in older files. */
static bool play_point(Position *position, const BoardView *view, const char *point, Error *error) {
    const int cell = find_cell(view, size_of(position->variant), point);
    const char *name = cell >= 0 ? view->cells[cell].name : point;
    if (!*point || !strcmp(point, "tt")) name = "pass";
    Move move;
    if (!position_parse_move(position, name, &move, error)) return false;
    position_play(position, move);
    return true;
}

bool sgf_play(const Variant *variant, const SgfGame *game, int plies, Position *position,
              int *set_up_plies, Error *error) {
    position_start(variant, position);
    BoardView view = {0};
    variant->game->info->view(variant->rules, position_state(position), &view);
    if (!set_up(variant, game, &view, position, error)) return false;
    *set_up_plies = position->plies;

    /* What follows the end of the game, such as a third pass, is no move. */
    const char *move = game->moves;
    for (int ply = 0; ply < plies && *move && !position_is_over(position); ply++) {
        bool ok = true;
        if (!is_swap(move))
            ok = play_point(position, &view, point_of(move).text, error);
        else if (!is_swap_of_sides(move))
            ok = swap_pieces(position, error);
        if (!ok) return error_prefix(error, "move %d", ply + 1);
        move = sgf_next_word(move);
    }
    if (position->plies && position->plies == *set_up_plies &&
        strcmp(position_name_played(position, position->plies - 1).text, "pass") == 0)
        return error_set(error, "only a pass gives the move to this side, and a second pass would "
                                "end the game");
    return true;
}
