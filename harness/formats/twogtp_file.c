#include "harness/formats/twogtp_file.h"

#include <stdlib.h>

#include "base/memory.h"
#include "base/text.h"
#include "harness/formats/sgf_file.h"

enum { NUMBER, BY_BLACK, BY_WHITE, BY_REFEREE, ALTERNATED, DUPLICATE, FAILED, COLUMN_COUNT };
static const char *const COLUMNS[COLUMN_COUNT] = {"#GAME", "RES_B", "RES_W", "RES_R",
                                                  "ALT",   "DUP",   "ERR"};

enum { MOST_CELLS = 32 };

/* Files may be joined end to end, so any of this may be given again. */
typedef struct {
    char *names[2], *labels[2]; /* of the programs that began as Black and as White */
    int places[COLUMN_COUNT];   /* or -1 */
    long header_line;
} Match;

bool twogtp_is_header(const char *line) {
    return text_take_word(&line, COLUMNS[NUMBER]) && text_take_word(&line, COLUMNS[BY_BLACK]);
}

/* In place. Between tabs a cell may be empty or hold spaces; an editor may have replaced them. */
static int split(char *line, const char *cells[MOST_CELLS]) {
    const bool has_tabs = strchr(line, '\t');
    int count = 0;
    while (line && count < MOST_CELLS) {
        char *cell = strsep(&line, has_tabs ? "\t" : " ");
        if (*cell || has_tabs) cells[count++] = text_trim(cell);
    }
    return count;
}

static void replace(char **text, const char *value) {
    free(*text);
    *text = value ? memory_printf("%s", text_skip_space(value)) : NULL;
}

static void read_comment(Match *match, const char *text) {
    static const char *const NAMES[] = {"Black:", "White:"};
    static const char *const LABELS[] = {"BlackLabel:", "WhiteLabel:"};
    for (int side = 0; side < 2; side++) {
        if (text_take_word(&text, NAMES[side])) {
            replace(&match->names[side], text);
            replace(&match->labels[side], NULL);
        } else if (text_take_word(&text, LABELS[side])) {
            replace(&match->labels[side], text);
        }
    }
}

static void read_header(Match *match, char *line) {
    const char *cells[MOST_CELLS];
    const int count = split(line, cells);
    for (int column = 0; column < COLUMN_COUNT; column++)
        match->places[column] = text_find(COLUMNS[column], cells, count);
}

static const char *program(const Match *match, int side) {
    if (match->labels[side] && *match->labels[side]) return match->labels[side];
    return match->names[side] ? match->names[side] : "";
}

/* In the table, B is the program that began as Black, whatever its colour in the game. */
static void judge(const Match *match, const char *const *row, TwogtpGame *game) {
    const int by_black = sgf_half_points(row[BY_BLACK]);
    const int by_white = sgf_half_points(row[BY_WHITE]);
    int half_points = sgf_half_points(row[BY_REFEREE]);
    game->is_disputed = half_points < 0 && by_black >= 0 && by_white >= 0 && by_black != by_white;
    if (half_points < 0) half_points = by_black >= 0 ? by_black : by_white;
    if (game->is_disputed || strcmp(row[FAILED], "1") == 0) half_points = -1;

    const bool is_alternated = strcmp(row[ALTERNATED], "1") == 0;
    game->black = program(match, is_alternated);
    game->white = program(match, !is_alternated);
    game->half_points = is_alternated && half_points >= 0 ? 2 - half_points : half_points;
}

static bool read_row(const Match *match, char *line, long number, TwogtpVisitor *visit,
                     void *context, Error *error) {
    TwogtpGame game = {.line = number};
    const char *cells[MOST_CELLS];
    const char *row[COLUMN_COUNT];
    const int count = split(line, cells);
    for (int column = 0; column < COLUMN_COUNT; column++) {
        const int place = match->places[column];
        row[column] = place >= 0 && place < count ? cells[place] : "";
        if (place >= count) damage_note(&game.damage, number, "the row is cut off");
    }
    judge(match, row, &game);
    int64_t original;
    const int column = text_to_integer(row[DUPLICATE], &original) ? DUPLICATE : NUMBER;
    const Phrase identity = phrase("%ld %s", match->header_line, row[column]);
    game.identity = identity.text;
    return visit(context, &game, error);
}

bool twogtp_file_read(const char *path, TwogtpVisitor *visit, void *context, Error *error) {
    Match match = {0};
    TextFile file;
    bool ok = text_file_open(path, &file, error);
    while (ok && text_file_next(&file, error)) {
        char *line = text_trim(file.line);
        if (twogtp_is_header(line)) {
            read_header(&match, line);
            match.header_line = file.line_number;
        } else if (*line == '#') {
            read_comment(&match, line + 1);
        } else if (match.header_line && *line) {
            ok = read_row(&match, line, file.line_number, visit, context, error);
            if (!ok) text_file_blame(&file, error);
        }
    }
    ok = ok && !file.failed;
    text_file_close(&file);
    for (int side = 0; side < 2; side++) {
        free(match.names[side]);
        free(match.labels[side]);
    }
    return ok;
}
