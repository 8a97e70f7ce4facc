#include "harness/formats/sgf_file.h"

#include <stdlib.h>
#include <strings.h>

#include "base/draft.h"
#include "base/text.h"
#include "harness/formats/sgf_text.h"

/* Those before KOMI belong to a game's first node. */
enum { FORMAT, GAME, SIZE, KOMI, BLACK, WHITE, RESULT, MOVER, OPENING, PROPERTY_COUNT };
static const char *const PROPERTIES[PROPERTY_COUNT] = {"FF", "GM", "SZ", "KM", "PB",
                                                       "PW", "RE", "PL", "ON"};

/* The state of reading one game. */
typedef struct {
    SgfText *text;
    SgfGame game;
    long depth;
    bool is_past_main_line; /* which ends at the first ')' */
    bool has_resigned;
    SgfPlace tree; /* the "(;" that began this node, or that a value of it holds; else zero */
    char name[4];
    bool has_value;
    char *values[PROPERTY_COUNT];
    Draft set_up, moves;
    int move_count;
} Reader;

bool sgf_starts(const char *line) {
    return *line == '(' && strchr(";", *text_skip_space(line + 1));
}

bool sgf_or_text_next(TextFile *file, Error *error) {
    if (!text_file_next_bytes(file, error)) return false;
    if (sgf_starts(text_skip_space(file->line))) return true;
    return text_file_decode(file, error);
}

int sgf_half_points(const char *result) {
    static const char *const DRAWS[] = {"0", "Draw", "Jigo"};
    static const char *const WINNERS[] = {"W", "B", "White", "Black"};
    if (text_find(result, DRAWS, LENGTH(DRAWS)) >= 0) return 1;
    Phrase winner = phrase("%.*s", (int)strcspn(result, "+"), result);
    const int found = text_find(text_trim(winner.text), WINNERS, LENGTH(WINNERS));
    if (found < 0) return -1;
    const bool black_wins = found % 2 == 1;
    return black_wins ? 2 : 0;
}

static void write_word(Draft *list, char colour, const char *value) {
    fputc(colour, list->out);
    for (; *value; value++)
        if (*value != ' ') fputc(*value, list->out);
    fputc(' ', list->out);
}

static void take_move(Reader *reader, size_t length) {
    char *point = sgf_text_value(reader->text, length, &reader->game.damage);
    reader->has_resigned |= !strcasecmp(point, "resign") || !strcasecmp(point, "forfeit");
    if (!reader->has_resigned) {
        write_word(&reader->moves, *reader->name, point);
        reader->move_count++;
    }
    free(point);
}

static void take_stones(Reader *reader, size_t length) {
    char *points = sgf_text_value(reader->text, length, &reader->game.damage);
    if (*points && reader->move_count)
        reader->game.has_late_set_up = true;
    else if (*points)
        write_word(&reader->set_up, reader->name[1], points);
    free(points);
}

static void take_comment(Reader *reader, size_t length) {
    /* Other comments are not decoded, so their encoding cannot spoil a game. */
    if (length != strlen("book") || to_lower(sgf_text_peek(reader->text, 0)) != 'b') return;
    char *comment = sgf_text_value(reader->text, length, &reader->game.damage);
    if (strcasecmp(comment, "book") == 0) reader->game.book_moves = reader->move_count;
    free(comment);
}

static bool is_in_move(const Reader *reader) {
    return strcmp(reader->name, "B") == 0 || strcmp(reader->name, "W") == 0;
}

static void take_value(Reader *reader, size_t length) {
    static const char *const SET_UP[] = {"AB", "AW", "AE"};
    const char *name = reader->name;
    if (is_in_move(reader)) take_move(reader, length);
    if (!strcmp(name, "C")) take_comment(reader, length);
    if (text_find(name, SET_UP, LENGTH(SET_UP)) >= 0) take_stones(reader, length);
    const int property = text_find(name, PROPERTIES, PROPERTY_COUNT);
    if (property < 0 || (property == MOVER && reader->move_count)) return;
    free(reader->values[property]);
    reader->values[property] = sgf_text_value(reader->text, length, &reader->game.damage);
}

/* After a game that is cut off, the next would pass for one of its variations. */
static bool is_in_next_game(const Reader *reader) {
    const int property = text_find(reader->name, PROPERTIES, KOMI);
    return reader->tree.line && property >= 0 && (reader->values[property] || reader->move_count);
}

static void step(Reader *reader) {
    SgfText *text = reader->text;
    if (sgf_text_opens_tree(text, 0)) reader->tree = text->place;
    sgf_text_skip(text, 1);
}

/* False if it is a move that is cut off, and runs into the next game. */
static bool read_value(Reader *reader) {
    const size_t start = reader->text->place.offset;
    sgf_text_skip(reader->text, 1);
    const size_t length = sgf_text_value_length(reader->text, &reader->game.damage);
    if (!reader->is_past_main_line) take_value(reader, length);
    for (size_t i = 0; i <= length; i++)
        step(reader);
    reader->has_value = true;
    return !is_in_move(reader) || reader->tree.offset <= start;
}

/* Old files write names such as SiZe, whose small letters do not count. */
static void read_letter(Reader *reader, char letter) {
    if (reader->has_value) memset(reader->name, 0, sizeof reader->name);
    reader->has_value = false;
    const size_t length = strlen(reader->name);
    if (length + 1 < sizeof reader->name) reader->name[length] = letter;
}

static void read_tree(Reader *reader) {
    SgfText *text = reader->text;
    sgf_text_skip(text, 1);
    char previous = '(';
    reader->depth = 1;
    while (reader->depth) {
        const char letter = sgf_text_peek(text, 0);
        if (!letter) return;
        if (letter != '[') {
            step(reader);
        } else if (is_in_next_game(reader) || !read_value(reader)) {
            text->place = reader->tree;
            return;
        }
        if (letter >= 'A' && letter <= 'Z') read_letter(reader, letter);
        if (letter == ';') {
            if (previous != '(') reader->tree = (SgfPlace){0};
            reader->has_value = true; /* so a new name begins */
        } else if (letter == '(') {
            reader->depth++;
        } else if (letter == ')') {
            reader->depth--;
            reader->is_past_main_line = true;
        }
        if (!is_space(letter)) previous = letter;
    }
}

static const char *value_of(const Reader *reader, int property) {
    return reader->values[property] ? reader->values[property] : "";
}

static bool read_game(SgfText *text, SgfVisitor *visit, void *context, Error *error) {
    Reader reader = {.text = text, .game = {.book_moves = -1, .line = text->place.line}};
    SgfGame *game = &reader.game;
    draft_begin(&reader.set_up);
    draft_begin(&reader.moves);
    read_tree(&reader);
    if (reader.depth) damage_note(&game->damage, game->line, "the game is cut off before its ')'");
    game->game = value_of(&reader, GAME);
    game->size = value_of(&reader, SIZE);
    game->komi = value_of(&reader, KOMI);
    game->black = value_of(&reader, BLACK);
    game->white = value_of(&reader, WHITE);
    game->result = value_of(&reader, RESULT);
    game->opening = value_of(&reader, OPENING);
    game->mover = value_of(&reader, MOVER);
    game->set_up = draft_text(&reader.set_up);
    game->moves = draft_text(&reader.moves);
    bool ok = !text->failed;
    if (ok && !visit(context, game, error))
        ok = error_prefix(error, "%s:%ld", text->file->name, game->line);
    draft_discard(&reader.set_up);
    draft_discard(&reader.moves);
    for (int property = 0; property < PROPERTY_COUNT; property++)
        free(reader.values[property]);
    return ok;
}

bool sgf_file_read_rest(TextFile *file, SgfVisitor *visit, void *context, Error *error) {
    SgfText text = {.file = file, .error = error};
    bool ok = true;
    while (ok && sgf_text_find_game(&text))
        ok = read_game(&text, visit, context, error);
    sgf_text_close(&text);
    return ok && !text.failed;
}

bool sgf_file_read(const char *path, SgfVisitor *visit, void *context, Error *error) {
    TextFile file;
    const bool ok =
        text_file_open(path, &file, error) && sgf_file_read_rest(&file, visit, context, error);
    text_file_close(&file);
    return ok;
}
