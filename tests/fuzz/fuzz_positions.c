/* Position files and opening books. The first line names the game, and the rest is the file. */
#include <stdlib.h>

#include "harness/formats/book.h"
#include "harness/formats/problems.h"
#include "tests/fuzz/input.h"

enum { MOST_OPENINGS = 8 };

/* The rules must cope with any position that the notation lets through. */
static void play_each_move(Position *position) {
    Move moves[MAX_MOVES];
    for (int i = position_moves(position, moves) - 1; i >= 0; i--) {
        Score score;
        position_name_move(position, moves[i]);
        position_play(position, moves[i]);
        position_finished(position, &score);
        position_undo(position);
    }
}

/* A result folder keeps its positions in this way, and `verify` reads them back. */
static void check_reads_back(const Position *position) {
    char *history, *label = position_label(position);
    size_t length;
    FILE *out = open_memstream(&history, &length);
    position_print_history(position, out);
    fclose(out);

    Position again;
    Error error = {0};
    if (!position_parse(position->variant, history, &again, NULL, &error)) abort();
    char *label_again = position_label(&again);
    if (strcmp(label, label_again) != 0) abort();
    position_close(&again);
    free(label_again);
    free(label);
    free(history);
}

static void read_both_ways(const Variant *variant, const char *path) {
    Error error = {0};
    Problems problems = {0};
    const bool is_read = problems_add_file(&problems, variant, path, &error);
    for (int i = 0; is_read && i < problems.count; i++) {
        check_reads_back(&problems.items[i].position);
        play_each_move(&problems.items[i].position);
    }
    problems_free(&problems);

    Book book;
    book_read(variant, path, (BookTerms){MOST_OPENINGS, .plies = MAX_LISTED_MOVES}, &book, &error);
    for (int i = 0; i < book.count; i++) {
        Position position;
        book_get(&book, variant, i, &position);
        position_close(&position);
    }
    book_free(&book);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    const uint8_t *line_end = memchr(data, '\n', size);
    if (!line_end) return -1;
    const size_t length = (size_t)(line_end - data);
    char *game = input_text(data, length);
    Input input = input_open(line_end + 1, size - length - 1);
    Variant variant;
    Error error = {0};
    if (variant_open(game, &variant, &error)) read_both_ways(&variant, input.path);
    variant_close(&variant);
    input_close(&input);
    free(game);
    return 0;
}
