#include "harness/match/openings.h"

#include "base/text.h"
#include "harness/match/balance.h"
#include "harness/model/quantity.h"
#include "harness/players/external/external.h"
#include "harness/players/external/protocol.h"

enum { DEFAULT_PAIRS = 50, DEFAULT_TEST_PAIRS = 20000, DEFAULT_BALANCED_TEST_PAIRS = 2000 };

/* About one random opening in four is balanced. */
enum { CANDIDATES_EACH = 12, SPARE_CANDIDATES = 200 };

const Flag FLAG_PAIRS = {
    "pairs", 0, "N",
    .help = "openings a pairing plays from both sides (default: 50, or the whole book, or up to "
            "20000 with --sprt, and 2000 if balanced)",
    .may_grow = true};
const Flag FLAG_OPENINGS = {"openings", 0, "FILE",
                            .help = "a book: positions, move lists, EPD, PGN, PDN or SGF"};
/* The folder's copy of the book is in the new order, so run.ini needs no word of it. */
const Flag FLAG_SHUFFLE = {"shuffle",
                           .help = "take the book's openings in an order that --seed gives",
                           .is_incidental = true};
const Flag FLAG_OPENING_PLIES = {
    "plies", 0, "N",
    .help = "random moves in an opening (default: by game); of a book, its first N"};
const Flag FLAG_BALANCE = {
    "balance", .help = "only openings that a reference search finds open and near level"};

static bool check_playable(const Setup *setup, const Openings *openings, Error *error) {
    bool has_external = false;
    for (int i = 0; i < setup->entrant_count; i++)
        has_external |= setup->entrants[i].protocol != NULL;
    if (!has_external) return true;
    for (int i = 0; i < openings->count; i++) {
        Position position;
        openings_get(openings, i, &position);
        bool ok = true;
        for (int j = 0; ok && j < setup->entrant_count; j++)
            ok = external_check_position(&setup->entrants[j], &position, error);
        position_close(&position);
        if (!ok) return error_prefix(error, "opening %d", i + 1);
    }
    return true;
}

static bool needs_moves(const Setup *setup) {
    for (int i = 0; i < setup->entrant_count; i++)
        if (setup->entrants[i].protocol && setup->entrants[i].protocol->needs_moves) return true;
    return false;
}

static bool balance(const Arguments *arguments, int wanted, Openings *openings, Error *error) {
    int64_t workers = quantity_cores();
    if (!arguments_has(arguments, &FLAG_BALANCE)) return true;
    if (!arguments_number(arguments, &FLAG_WORKERS, 1, MAX_THREADS, &workers, error)) return false;
    return balance_openings(openings, wanted, (int)workers, error);
}

/* `pairs` is 0 for the whole book. */
static bool read_book(const Arguments *arguments, const Setup *setup, int pairs, Openings *openings,
                      Error *error) {
    const char *path = arguments_value(arguments, &FLAG_OPENINGS);
    if (setup->game_count > 1)
        return error_set(error, "--openings belongs to one game: name just that one");
    int64_t plies = MAX_LISTED_MOVES;
    if (!arguments_number(arguments, &FLAG_OPENING_PLIES, 0, MAX_DEPTH, &plies, error))
        return false;
    const bool is_balanced = arguments_has(arguments, &FLAG_BALANCE);
    Book *book = &openings->book;
    const bool is_shuffled = arguments_has(arguments, &FLAG_SHUFFLE);
    const int most = pairs && !is_balanced ? pairs : MAX_PAIRS;
    const BookTerms terms = {.most = is_shuffled ? INT32_MAX : most,
                             .plies = (int)plies,
                             .needs_moves = needs_moves(setup)};
    if (!book_read(openings->variant, path, terms, book, error)) return false;
    if (is_shuffled) book_shuffle(book, setup->seed, most);
    Phrase notes[BOOK_MOST_NOTES];
    const int note_count = book_notes(book, notes);
    for (int i = 0; i < note_count; i++)
        setup_note(setup, "%s: %s", path, notes[i].text);
    openings->count = book->count;
    if (!balance(arguments, pairs ? pairs : book->count, openings, error)) return false;
    if (!check_playable(setup, openings, error)) return error_prefix(error, "%s", path);
    if (!openings->count)
        return error_set(
            error, "%s has no opening that is open and near level; leave out --balance", path);
    if (openings->count < pairs)
        setup_note(setup,
                   "%s has only %d %sopening%s for %d pairs, so it is used again; a game that "
                   "repeats counts once",
                   path, openings->count, is_balanced ? "balanced " : "",
                   text_plural(openings->count), pairs);
    if (pairs) openings->count = pairs;
    return true;
}

static bool draw(const Arguments *arguments, const Setup *setup, int pairs, Openings *openings,
                 Error *error) {
    const Variant *variant = openings->variant;
    const uint64_t seed = setup->seed;
    const bool is_balanced = arguments_has(arguments, &FLAG_BALANCE);
    const int wanted = is_balanced ? CANDIDATES_EACH * pairs + SPARE_CANDIDATES : pairs;
    int64_t plies = -1;
    if (!arguments_number(arguments, &FLAG_OPENING_PLIES, 0, MAX_DEPTH, &plies, error))
        return false;
    openings->samples =
        plies < 0 ? samples_by_play_within(variant, wanted, variant->defaults.opening_plies, seed)
                  : samples_of_openings(variant, wanted, (int)plies, seed);
    const int candidates = openings->samples.count;
    openings->count = candidates;
    if (!is_balanced || !candidates)
        return setup_check_samples(setup, &openings->samples, pairs, "opening", error);
    if (!balance(arguments, pairs, openings, error)) return false;
    if (!openings->count)
        setup_note(setup,
                   "%s has no balanced openings: each of %d is decided or far from level, so it is "
                   "not played",
                   variant->label, candidates);
    else if (openings->count < pairs)
        setup_note(setup, "%s has only %d balanced opening%s among %d, so it plays those",
                   variant->label, openings->count, text_plural(openings->count), candidates);
    return true;
}

/* 0 stands for the whole book. */
static int default_pairs(const Arguments *arguments, bool has_book) {
    if (has_book) return 0;
    if (!arguments_value(arguments, &FLAG_SPRT)) return DEFAULT_PAIRS;
    return arguments_has(arguments, &FLAG_BALANCE) ? DEFAULT_BALANCED_TEST_PAIRS
                                                   : DEFAULT_TEST_PAIRS;
}

bool openings_choose(Arguments *arguments, const Setup *setup, int spare, Openings *openings,
                     Error *error) {
    const bool has_book = arguments_value(arguments, &FLAG_OPENINGS);
    if (!has_book && arguments_has(arguments, &FLAG_SHUFFLE))
        return error_set(error, "--shuffle needs a book: --openings FILE");
    int64_t pairs = default_pairs(arguments, has_book);
    bool has_any = false;
    if (!arguments_number(arguments, &FLAG_PAIRS, 1, MAX_PAIRS, &pairs, error)) return false;
    for (int i = 0; i < setup->game_count; i++) {
        const Variant *variant = &setup->variants[i];
        openings[i].variant = variant;
        if (variant->game->info->is_endless)
            return error_set(error, "%s never ends, so it has no tournaments; try growth",
                             variant->label);
        const bool ok = has_book
                            ? read_book(arguments, setup, (int)pairs + spare, &openings[i], error)
                            : draw(arguments, setup, (int)pairs + spare, &openings[i], error);
        if (!ok) return false;
        has_any |= openings[i].count > 0;
    }
    if (!has_any)
        return error_set(error, "there are no balanced openings to play; leave out --balance");
    char text[16];
    snprintf(text, sizeof text, "%d", pairs ? (int)pairs : openings[0].count);
    arguments_default(arguments, &FLAG_PAIRS, text);
    return true;
}
