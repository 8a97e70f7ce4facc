/* PGN as a chess book; and PGN, PDN, SGF and gogui-twogtp's table as the games that `rate` reads.
 */
#include <stdlib.h>

#include "harness/formats/book.h"
#include "harness/rating/game_rows.h"
#include "tests/fuzz/input.h"

enum { MOST_OPENINGS = 8 };

static bool take_row(void *context UNUSED, const GameRow *row UNUSED, Error *error UNUSED) {
    return true;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Error error = {0};
    Variant variant;
    if (!variant_open("chess", &variant, &error)) abort();
    Input input = input_open(data, size);

    Book book;
    const BookTerms terms = {MOST_OPENINGS, .plies = MAX_LISTED_MOVES};
    book_read(&variant, input.path, terms, &book, &error);
    for (int i = 0; i < book.count; i++) {
        Position position;
        book_get(&book, &variant, i, &position);
        position_close(&position);
    }
    book_free(&book);

    long unfinished = 0;
    for (SourceKind kind = SOURCE_PGN; kind <= SOURCE_TWOGTP; kind++)
        game_rows_read(input.path, kind, take_row, NULL, &unfinished, &error);
    input_close(&input);
    variant_close(&variant);
    return 0;
}
