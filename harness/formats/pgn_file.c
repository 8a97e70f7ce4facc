#include "harness/formats/pgn_file.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/draft.h"
#include "base/limits.h"
#include "base/memory.h"
#include "base/text.h"

enum { EVENT, WHITE, BLACK, RESULT, FEN, VARIANT, GAME_TYPE, TAG_COUNT };
static const char *const TAG_NAMES[TAG_COUNT] = {"Event", "White",   "Black",   "Result",
                                                 "FEN",   "Variant", "GameType"};

typedef struct {
    TextFile *file;
    PgnVisitor *visit;
    void *context;
    long comment_line;   /* where the open comment began; 0 if none is open */
    bool is_comment_new; /* it has had no text yet */
    char *open_tag;      /* the start of a tag that goes on in the next line; or NULL */
    long tag_line;       /* its latest line */
    char last_marker;    /* the first character of the one that ended the game before; or 0 */

    /* The game being read. */
    long first_line; /* 0 between games */
    char *tags[TAG_COUNT];
    Draft moves; /* begun once the tags have ended */
    size_t written;
    size_t book_end, first_searched; /* what was written up to those moves; or 0 */
    long open_variations;
    Damage damage;
} Reader;

static bool blame(const Reader *reader, long line, Error *error) {
    return error_prefix(error, "%s:%ld", reader->file->name, line);
}

static void begin_game(Reader *reader) {
    if (!reader->first_line) reader->first_line = reader->file->line_number;
}

static void begin_moves(Reader *reader) {
    begin_game(reader);
    if (!reader->moves.out) draft_begin(&reader->moves);
}

static void mark_damaged(Reader *reader, long line, const char *cause) {
    if (!reader->first_line) reader->first_line = line;
    damage_note(&reader->damage, line, cause);
}

static void forget_game(Reader *reader) {
    if (reader->moves.out) draft_discard(&reader->moves);
    for (int tag = 0; tag < TAG_COUNT; tag++)
        free(reader->tags[tag]);
    *reader = (Reader){.file = reader->file, .visit = reader->visit, .context = reader->context};
}

static const char *or_else(const char *text, const char *other) {
    return text && *text ? text : other;
}

static bool end_game(Reader *reader, const char *marker, Error *error) {
    if (reader->open_variations)
        mark_damaged(reader, reader->first_line, "a variation's '(' is never closed");
    const PgnGame game = {.white = or_else(reader->tags[WHITE], ""),
                          .black = or_else(reader->tags[BLACK], ""),
                          .fen = or_else(reader->tags[FEN], ""),
                          .variant = or_else(reader->tags[VARIANT], ""),
                          .game_type = or_else(reader->tags[GAME_TYPE], ""),
                          .marker = marker,
                          .result = or_else(reader->tags[RESULT], marker),
                          .book_length = reader->book_end ? (int)reader->book_end - 1 : 0,
                          .is_own = strcmp(or_else(reader->tags[EVENT], ""), OWN_EVENT) == 0,
                          .line = reader->first_line,
                          .damage = reader->damage,
                          .moves = reader->moves.out ? draft_text(&reader->moves) : ""};
    const bool ok = reader->visit(reader->context, &game, error);
    if (!ok) blame(reader, reader->first_line, error);
    forget_game(reader);
    reader->last_marker = *marker;
    return ok;
}

static const char *skip_name(const char *text) {
    while (is_letter(*text) || is_digit(*text) || (*text && strchr("_-+#=:", *text)))
        text++;
    return text_skip_space(text);
}

/* The opening quote of the tag that the text starts with, or NULL. */
static const char *find_tag_value(const char *text) {
    if (*text != '[') return NULL;
    text = text_skip_space(text + 1);
    if (!is_letter(*text)) return NULL;
    text = skip_name(text);
    return *text == '"' ? text : NULL;
}

bool pgn_starts_with_tag(const char *text) {
    const char *quote = find_tag_value(text_skip_space(text));
    /* In a cell of a CSV file, its quotes are doubled. */
    return quote && (quote[1] != '"' || !quote[2] || strchr("] \t", quote[2]));
}

/* True if a quote after a backslash ends its tag all the same, as in [Site "D:\chess\"]. */
static bool ends_path(const char *quote) {
    const char *bracket = text_skip_space(quote + 1);
    return *bracket == ']' && (!strchr(bracket, '"') || pgn_starts_with_tag(bracket + 1));
}

/* Takes the escapes out of a value, in place, and returns what follows its tag, or NULL. Not every
 * program escapes quotes, so only one before the bracket ends the value. */
static char *unescape_value(char *value) {
    char *out = value;
    for (char *at = value; *at; at++) {
        if (*at == '"' && *text_skip_space(at + 1) == ']') {
            char *rest = strchr(at, ']') + 1;
            *out = '\0';
            return rest;
        }
        const bool is_escape =
            *at == '\\' && ((at[1] == '"' && !ends_path(at + 1)) || at[1] == '\\');
        if (is_escape) at++;
        *out++ = *at;
    }
    return NULL;
}

/* A line may end between any two of a tag's four tokens. */
static bool is_open_tag(const char *text) {
    text = skip_name(text_skip_space(text + 1));
    if (*text != '"') return !*text;
    for (text++; *text && *text != '"'; text++)
        if (*text == '\\' && text[1]) text++;
    return *text && !*text_skip_space(text + 1);
}

/* A tag after moves belongs to the next game. */
static bool note_bad_tag(Reader *reader, long line, Error *error) {
    if (reader->moves.out && !end_game(reader, "", error)) return false;
    mark_damaged(reader, line, "a tag must be written as [Name \"value\"]");
    return true;
}

/* The index of the name in TAG_NAMES, or TAG_COUNT if it is not there. */
static int find_tag(const char *name) {
    const size_t length = strcspn(name, " \t\"");
    for (int tag = 0; tag < TAG_COUNT; tag++)
        if (strlen(TAG_NAMES[tag]) == length && strncasecmp(name, TAG_NAMES[tag], length) == 0)
            return tag;
    return TAG_COUNT;
}

static bool read_tag(Reader *reader, char **text, Error *error) {
    const char *name = text_skip_space(*text + 1);
    const char *quote = find_tag_value(*text);
    char *value = quote ? *text + (quote - *text) + 1 : NULL;
    char *rest = value ? unescape_value(value) : NULL;
    if (!rest) {
        *text += strlen(*text);
        return note_bad_tag(reader, reader->file->line_number, error);
    }
    *text = rest;

    const int tag = find_tag(name);
    /* The game before may lack its result, or even its moves. */
    const bool is_next_game = reader->moves.out || (tag < VARIANT && reader->tags[tag]);
    if (is_next_game && !end_game(reader, "", error)) return false;
    begin_game(reader);
    if (tag < TAG_COUNT && !reader->tags[tag])
        reader->tags[tag] = memory_printf("%s", text_trim(value));
    return true;
}

int pgn_half_points(const char *result) {
    static const struct {
        const char *text;
        int half_points;
    } FORMS[] = {{"1", 2},   {"0", 0},       {"0.5", 1},     {"1-0", 2},           {"0-1", 0},
                 {"1/2", 1}, {"1/2-1/2", 1}, {"0.5-0.5", 1}, {"\u00bd-\u00bd", 1}, {"\u00bd", 1},
                 {"=", 1},   {"draw", 1},    {"Draw", 1}};
    char plain[16] = "";
    for (size_t length = 0; *result && length < sizeof plain - 1; result++) {
        char letter = *result;
        if (letter == ':') letter = '-';
        if (letter == ',') letter = '.';
        if (letter != ' ') plain[length++] = letter;
    }
    for (int i = 0; i < LENGTH(FORMS); i++)
        if (*plain == *FORMS[i].text && strcmp(plain, FORMS[i].text) == 0)
            return FORMS[i].half_points;
    return -1;
}

/* Other scores look like moves of checkers. They count if the tag has them too, or if they are
 * PDN's own or Othello's 64 discs. */
static bool is_marker(const char *word, const char *tag) {
    enum { OTHELLO_DISCS = 64 };
    static const char *const OF_PDN[] = {"2-0", "0-2", "1-1"};
    if (is_letter(*word) || !strpbrk(word, "-:/*")) return false;
    if (*word == '*' || pgn_half_points(word) >= 0 || text_find(word, OF_PDN, LENGTH(OF_PDN)) >= 0)
        return true;
    const char *rest = word;
    int64_t first, second;
    if (!text_take_integer(&rest, &first) || *rest != '-') return false;
    if (!text_to_integer(rest + 1, &second)) return false;
    if (!tag || (first == 0 && second == 0)) return false;
    if (strcmp(word, tag) == 0) return true;
    return *tag == '*' && first >= 0 && second == OTHELLO_DISCS - first;
}

/* Makes one word, in place, of a marker such as 0 - 1. */
static void close_up_marker(char *word) {
    char *gap = word + strspn(word, "012/");
    if (gap > word && strncmp(gap, " - ", 3) == 0 && is_digit(gap[3])) {
        *gap = '-';
        memmove(gap + 1, gap + 3, strlen(gap + 3) + 1);
    }
}

/* False for marks such as +- and e.p. A null move, --, is kept for the rules to refuse. */
static bool is_move(const char *word) {
    if (strcmp(word, "e.p.") == 0) return false;
    for (const char *at = word; *at; at++)
        if (is_letter(*at) || is_digit(*at)) return true;
    return strcmp(word, "--") == 0;
}

static bool read_word(Reader *reader, char *word, Error *error) {
    if (reader->open_variations) return true;
    if (is_marker(word, reader->tags[RESULT])) {
        begin_game(reader);
        return end_game(reader, word, error);
    }
    char *after_number = word + strspn(word, "0123456789");
    if (*after_number == '.' || !*after_number) word = after_number + strspn(after_number, ".");
    if (!is_move(word)) return true;

    begin_moves(reader);
    if (reader->written) fputc(' ', reader->moves.out);
    fputs(word, reader->moves.out);
    reader->written += strlen(word) + 1;
    if (reader->written <= MAX_LINE_BYTES) return true;
    error_write(error, ERROR_INPUT, "the game is longer than %d MB", MAX_LINE_BYTES >> 20);
    return blame(reader, reader->first_line, error);
}

/* Reads the tag, bracket or word that the text starts with, and steps over it. */
static bool read_token(Reader *reader, char **text, Error *error) {
    const char first = **text;
    if (first == '[') return read_tag(reader, text, error);
    char *word = (*text)++;
    if (first == '}' || (first == ')' && !reader->open_variations)) {
        begin_moves(reader);
        mark_damaged(reader, reader->file->line_number, phrase("'%c' closes nothing", first).text);
        return true;
    }
    if (first == '{') {
        reader->comment_line = reader->file->line_number;
        reader->is_comment_new = true;
    }
    if (first == '(') {
        begin_moves(reader);
        reader->open_variations++;
    }
    if (first == ')') reader->open_variations--;
    if (first == '$') *text += strspn(*text, "0123456789");
    if (strchr("{()$!?#", first) || is_space(first)) return true;

    close_up_marker(word);
    if (first != '*') *text += strcspn(*text, " \t\v\f{}()[;$!?*");
    const char following = **text;
    **text = '\0';
    const bool ok = read_word(reader, word, error);
    **text = following;
    return ok;
}

static bool end_in_comment(Reader *reader, Error *error) {
    mark_damaged(reader, reader->comment_line, "a comment's '{' is never closed");
    return end_game(reader, "", error);
}

/* Tournament managers write {book} or {book, ...} after the opening's moves, and a search's figures
 * after the others. What an engine takes from its own book later on is no part of the opening. */
static void read_comment(Reader *reader, const char *text) {
    text = text_skip_space(text);
    reader->is_comment_new = !*text;
    if (!*text || reader->open_variations || reader->written == reader->book_end) return;
    const bool has_left_book = reader->first_searched && reader->first_searched < reader->written;
    if (has_left_book) return;
    const bool is_book = strncasecmp(text, "book", 4) == 0 && !is_letter(text[4]);
    reader->first_searched = is_book ? 0 : reader->written;
    if (is_book) reader->book_end = reader->written;
}

/* Among moves, a # before a number starts no comment. */
static bool starts_line_comment(const Reader *reader, const char *text) {
    if (*text == ';') return true;
    if (*text != '#') return false;
    return !reader->written || !is_digit(*text_skip_space(text + 1));
}

static bool read_line(Reader *reader, char *text, Error *error) {
    if (*text == '%' && !reader->comment_line) return true;
    /* A new game ends an open comment, which would otherwise swallow games up to the next '}'. */
    const bool starts_game = strncmp(text, "[Event \"", strlen("[Event \"")) == 0;
    if (reader->comment_line && starts_game && !end_in_comment(reader, error)) return false;
    while (*text) {
        if (reader->comment_line) {
            if (reader->is_comment_new) read_comment(reader, text);
            text = strchr(text, '}');
            if (!text) break;
            text++;
            reader->comment_line = 0;
        } else if (starts_line_comment(reader, text)) {
            break;
        } else if (*text == '[' && is_open_tag(text)) {
            reader->open_tag = memory_printf("%s", text);
            reader->tag_line = reader->file->line_number;
            break;
        } else if (!read_token(reader, &text, error)) {
            return false;
        }
    }
    return true;
}

static bool continue_tag(Reader *reader, char *line, Error *error) {
    if (!*text_skip_space(line) || *line == '%') return true;
    /* A tag that lacks its bracket is dropped, so that it does not swallow the next. */
    const char next = *text_skip_space(line);
    const bool is_cut_off = next == '[' || (strchr(reader->open_tag, '"') && next != ']');
    char *joined = memory_printf("%s %s", is_cut_off ? "" : reader->open_tag, line);
    free(reader->open_tag);
    reader->open_tag = NULL;
    bool ok = true;
    if (is_cut_off) ok = note_bad_tag(reader, reader->tag_line, error);
    if (ok) ok = read_line(reader, joined, error);
    free(joined);
    return ok;
}

/* Some files close no game with a marker. In PDN 3.0, * need only stand between games. The marker
 * 0-0 is read as a move. */
static bool end_file(Reader *reader, bool is_line_ended, Error *error) {
    if (reader->comment_line) return end_in_comment(reader, error);
    if (reader->open_tag) {
        free(reader->open_tag);
        reader->open_tag = NULL;
        if (!note_bad_tag(reader, reader->tag_line, error)) return false;
    }
    if (!reader->first_line) return true;
    const bool may_omit = reader->last_marker == '*' && reader->tags[GAME_TYPE] && is_line_ended;
    const bool is_forfeited = strcmp(or_else(reader->tags[RESULT], ""), "0-0") == 0;
    if (reader->last_marker && !may_omit && !is_forfeited)
        mark_damaged(reader, reader->first_line, "the game is cut off before its result");
    return end_game(reader, "", error);
}

bool pgn_file_read_rest(TextFile *file, PgnVisitor *visit, void *context, Error *error) {
    Reader reader = {.file = file, .visit = visit, .context = context};
    bool ok = true;
    bool is_line_ended = true;
    while (ok && text_file_next(file, error)) {
        is_line_ended = file->is_line_ended;
        ok = reader.open_tag ? continue_tag(&reader, file->line, error)
                             : read_line(&reader, file->line, error);
    }
    ok = ok && !file->failed && end_file(&reader, is_line_ended, error);
    free(reader.open_tag);
    forget_game(&reader);
    return ok;
}

bool pgn_file_read(const char *path, PgnVisitor *visit, void *context, Error *error) {
    TextFile file;
    const bool ok =
        text_file_open(path, &file, error) && pgn_file_read_rest(&file, visit, context, error);
    text_file_close(&file);
    return ok;
}
