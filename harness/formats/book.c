#include "harness/formats/book.h"

#include <stdlib.h>

#include "base/draft.h"
#include "base/memory.h"
#include "base/text.h"
#include "harness/formats/answers.h"
#include "harness/formats/pgn_file.h"
#include "harness/formats/sgf_moves.h"
#include "harness/formats/stones.h"

/* After a line's moves: so many of them only place stones that were set up, and are never cut. */
#define SET_UP_MARK "; setup "

typedef struct {
    const Variant *variant;
    BookTerms terms;
    bool has_opening;
    Book *book;
    FILE *out; /* writes its text */
} Collector;

static bool collect(Collector *collector, Position *position, long set_up_plies, long line) {
    Book *book = collector->book;
    while (position->plies - set_up_plies > collector->terms.plies)
        position_undo(position);
    if (position_is_over(position)) return left_out_add(&book->finished, line);
    collector->has_opening = true;
    if (book->count >= collector->terms.most) return true;
    book->starts = memory_grow(book->starts, (size_t)book->count, sizeof *book->starts);
    book->starts[book->count++] = (size_t)ftell(collector->out);
    position_print_history(position, collector->out);
    /* A result folder's copy of the book is cut to the same plies again. */
    if (position->plies > collector->terms.plies)
        fprintf(collector->out, SET_UP_MARK "%ld", set_up_plies);
    fputc('\n', collector->out);
    return true;
}

static bool leave_out_refused(Book *book, const Error *refusal, long line) {
    return damaged_add(&book->damaged, line,
                       &(Damage){.line = line, .cause = phrase("%s", refusal->message)});
}

/* True if the value of a Variant tag means the game's own rules. */
static bool names_own_rules(const GameInfo *info, const char *tag) {
    const char *const names[] = {"",
                                 "standard",
                                 "normal",
                                 "classical",
                                 "from position",
                                 "fromposition",
                                 info->name,
                                 info->alias ? info->alias : ""};
    return text_find(tag, names, LENGTH(names)) >= 0;
}

/* The moves that are wanted, so that a slip in a later one does no harm. The caller frees them. */
static char *first_moves(const Collector *collector, const char *moves) {
    const char *end = moves;
    for (int ply = 0; ply < collector->terms.plies && *end; ply++)
        end = text_skip_space(end + strcspn(end, " "));
    return memory_printf("%.*s", (int)(end - moves), moves);
}

static bool leave_out_foreign(Book *book, Phrase why, long line) {
    const bool is_another = book->foreign.count && strcmp(why.text, book->foreign_cause.text) != 0;
    book->foreign_cause = is_another ? phrase("of various other rules") : why;
    return left_out_add(&book->foreign, line);
}

static bool is_set_up(const Position *position) {
    const Position first = position_at_ply(position, 0);
    const Stones stones = stones_of(&first);
    const Stones none = {0};
    return stones.mover || memcmp(stones.colours, none.colours, sizeof none.colours) != 0;
}

static bool collect_sgf_game(void *context, const SgfGame *game, Error *error UNUSED) {
    Collector *collector = context;
    const Variant *variant = collector->variant;
    Book *book = collector->book;
    if (game->damage.line) return damaged_add(&book->damaged, game->line, &game->damage);
    const char *difference = sgf_difference(variant, game);
    if (difference)
        return leave_out_foreign(book, phrase("of other rules (%s)", difference), game->line);
    Position position;
    Error refusal;
    int set_up_plies;
    bool ok = sgf_play(variant, game, collector->terms.plies, &position, &set_up_plies, &refusal);
    if (ok && position_is_over(&position) && game->book_moves >= 0) {
        position_close(&position);
        ok = sgf_play(variant, game, game->book_moves, &position, &set_up_plies, &refusal);
    }
    if (!ok)
        leave_out_refused(book, &refusal, game->line);
    else if (collector->terms.needs_moves && is_set_up(&position))
        leave_out_foreign(book, phrase("that no moves lead to, as a GTP engine needs"), game->line);
    else
        collect(collector, &position, set_up_plies, game->line);
    position_close(&position);
    return true;
}

/* The result of a game that both sides forfeited reads like a move, and in chess may be one. */
static bool ends_in_double_forfeit(const Collector *collector, const PgnGame *game,
                                   const char *wanted) {
    const char *space = strrchr(wanted, ' ');
    if (strcmp(space ? space + 1 : wanted, "0-0") != 0 || *game->marker) return false;
    return !game_has_format(collector->variant->game, GAME_FORMAT_PGN) ||
           strcmp(game->result, "0-0") == 0;
}

/* A game of plymeter's own that is over gives the opening from which it was played. */
static bool play_game(const Collector *collector, const PgnGame *game, Position *position,
                      Error *error) {
    if (!position_parse(collector->variant, game->fen, position, NULL, error))
        return error_prefix(error, "the FEN tag");
    char *wanted = first_moves(collector, game->moves);
    const char *moves = wanted;
    const bool ok = ends_in_double_forfeit(collector, game, wanted)
                        ? error_set(error, "its result, 0-0, says that both sides forfeited it")
                        : position_play_text(position, &moves, error);
    free(wanted);
    if (ok && game->is_own && position_is_over(position))
        while (position->plies)
            position_undo(position);
    return ok;
}

static bool collect_game(void *context, const PgnGame *game, Error *error UNUSED) {
    Collector *collector = context;
    if (game->damage.line) return damaged_add(&collector->book->damaged, game->line, &game->damage);
    if (!names_own_rules(collector->variant->game->info, game->variant))
        return leave_out_foreign(collector->book,
                                 phrase("of another variant ('%.40s')", game->variant), game->line);
    if (*game->game_type && strtol(game->game_type, NULL, 10) != PDN_ENGLISH &&
        game_has_format(collector->variant->game, GAME_FORMAT_PDN))
        return leave_out_foreign(
            collector->book, phrase("of another GameType (%.40s)", game->game_type), game->line);
    Position position;
    Error refusal;
    if (play_game(collector, game, &position, &refusal))
        collect(collector, &position, 0, game->line);
    else
        leave_out_refused(collector->book, &refusal, game->line);
    position_close(&position);
    return true;
}

/* The number before the first move, as in "1. e4"; 0 if there is none. */
static int64_t first_move_number(const Variant *variant, const char *line) {
    int64_t number;
    if (!position_reads_pgn(variant) || !text_take_integer(&line, &number)) return 0;
    return *line == '.' ? number : 0;
}

static bool read_as_moves(const Variant *variant, const char *line, Position *position,
                          Error *error) {
    position_start(variant, position);
    if (first_move_number(variant, line) > 1)
        return error_set(error, "an opening starts at move 1; only PGN with tags may run over "
                                "several lines");
    if (!position_play_text(position, &line, error)) return false;
    if (!position->plies) return error_set(error, "the line has no moves");
    return true;
}

/* Answers are read only so that nothing else, such as further moves, passes for them. */
static bool read_as_position(const Variant *variant, const char *line, Position *position,
                             Error *error) {
    const char *rest;
    Answers answers = {0};
    const bool ok = position_parse(variant, line, position, &rest, error) &&
                    answers_parse(position, rest + (*rest == ','), &answers, error);
    answers_free(&answers);
    if (ok) position_spell_out(position, line);
    return ok;
}

/* For a line that reads in neither way: true if it is more like a list of moves. `played` is how
 * far it got as one. */
static bool resembles_moves(const char *line, const Position *played) {
    if (strstr(line, "moves ")) return false;
    if (played->plies || first_move_number(played->variant, line)) return true;
    Move moves[MAX_MOVES];
    for (int i = position_moves(played, moves) - 1; i >= 0; i--)
        if ((size_t)text_word_length(line) <= strlen(position_name_move(played, moves[i]).text))
            return true;
    return false;
}

static long marked_set_up(const char *line) {
    const char *mark = strstr(line, SET_UP_MARK);
    const long plies = mark ? strtol(mark + strlen(SET_UP_MARK), NULL, 10) : 0;
    return plies > 0 ? plies : 0;
}

static bool collect_line(Collector *collector, const char *line, long number, Error *error) {
    if (!position_check_unrounded(line, error)) return false;
    Position played;
    Position set_up = {0};
    Error as_position;
    const bool is_moves = read_as_moves(collector->variant, line, &played, error);
    /* On a wide board 12 may be a column, but alone it is a position, as in any other file. */
    const bool is_position = (!is_moves || played.plies == 1) &&
                             read_as_position(collector->variant, line, &set_up, &as_position);
    bool ok = false;
    if (is_moves || is_position)
        ok = collect(collector, is_position ? &set_up : &played, marked_set_up(line), number);
    else if (!resembles_moves(line, &played))
        *error = as_position;
    position_close(&played);
    position_close(&set_up);
    return ok;
}

static bool collect_file(Collector *collector, TextFile *file, Error *error) {
    const Game *game = collector->variant->game;
    const bool has_pgn = position_reads_pgn(collector->variant);
    while (sgf_or_text_next(file, error)) {
        const char *line = text_trim(file->line);
        if (line_is_empty(line) || strchr("#%;", *line)) continue;
        const bool is_sgf = sgf_starts(line) && (game->info->sgf_game || line[1] == ';');
        const bool is_wrong_format =
            is_sgf ? !game->info->sgf_game : (pgn_starts_with_tag(line) && !has_pgn);
        if (is_wrong_format) {
            error_write(error, ERROR_INPUT, "this is %s, which cannot hold openings of %s",
                        is_sgf ? "SGF" : "PGN", game->info->name);
            return text_file_blame(file, error);
        }
        if (is_sgf) {
            text_file_put_back(file);
            return sgf_file_read_rest(file, collect_sgf_game, collector, error);
        }
        if (pgn_starts_with_tag(line) || (*line == '{' && has_pgn)) {
            text_file_put_back(file);
            return pgn_file_read_rest(file, collect_game, collector, error);
        }
        if (!collect_line(collector, line, file->line_number, error))
            return text_file_blame(file, error);
    }
    return !file->failed;
}

int book_notes(const Book *book, Phrase notes[BOOK_MOST_NOTES]) {
    int count = 0;
    if (book->damaged.records.count) notes[count++] = damaged_describe(&book->damaged);
    if (book->foreign.count)
        notes[count++] = left_out_describe(&book->foreign, "game", book->foreign_cause.text);
    if (book->finished.count)
        notes[count++] =
            left_out_describe(&book->finished, "opening", "in which the game is already over");
    return count;
}

static bool refuse_empty(const Book *book, const char *name, Error *error) {
    Phrase notes[BOOK_MOST_NOTES];
    const Damage *damage = &book->damaged.first;
    if (damage->line)
        error_write(error, ERROR_INPUT, "%s:%ld: %s; the book has no other opening", name,
                    damage->line, damage->cause.text);
    else
        error_write(error, ERROR_INPUT, "%s: no openings", name);
    const int count = book_notes(book, notes);
    const int first = damage->line ? 1 : 0; /* the note on damage would repeat the message */
    for (int i = first; i < count; i++)
        error_write_after(error, "; %s", notes[i].text);
    if (book->finished.count) error_write_after(error, "; --plies N takes only the first moves");
    return false;
}

bool book_read(const Variant *variant, const char *path, BookTerms terms, Book *book,
               Error *error) {
    *book = (Book){0};
    Draft text;
    Collector collector = {
        .variant = variant, .terms = terms, .book = book, .out = draft_begin(&text)};
    TextFile file;
    bool ok = text_file_open(path, &file, error) && collect_file(&collector, &file, error);
    if (ok && !collector.has_opening) ok = refuse_empty(book, file.name, error);
    if (ok && ferror(collector.out))
        ok = error_fail(error, "%s: not enough memory to read it", file.name);
    text_file_close(&file);
    book->text = draft_take(&text);
    return ok;
}

void book_shuffle(Book *book, uint64_t seed, int most) {
    const int kept = book->count < most ? book->count : most;
    Random random = {seed};
    Draft text;
    FILE *out = draft_begin(&text);
    for (int i = 0; i < kept; i++) {
        const int drawn = i + random_below(&random, book->count - i);
        const char *line = book->text + book->starts[drawn];
        book->starts[drawn] = book->starts[i];
        book->starts[i] = (size_t)ftell(out);
        fwrite(line, 1, strcspn(line, "\n") + 1, out);
    }
    free(book->text);
    book->text = draft_take(&text);
    book->count = kept;
}

void book_get(const Book *book, const Variant *variant, int index, Position *position) {
    const char *start = book->text + book->starts[index];
    char *line = memory_printf("%.*s", (int)strcspn(start, "\n"), start);
    Error error;
    const char *mark;
    if (!position_parse(variant, line, position, &mark, &error)) abort(); /* book_read wrote it */
    free(line);
}

void book_free(Book *book) {
    free(book->text);
    free(book->starts);
    *book = (Book){0};
}
