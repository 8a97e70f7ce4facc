/* An engine that declines games with a margin, and would crash if it were given one. */
#include <stdlib.h>

#include "engines/support/root.h"

static const char *declines(const GameTraits *traits) {
    return traits->scoring == SCORING_MARGIN ? "it cannot count a margin" : NULL;
}

static SearchResult search(const SearchRequest *request) {
    const Scoring scoring = GAME_SCORING;
    if (scoring == SCORING_MARGIN) abort();
    Root root;
    root_open(&root, game_rules(request->rules), request->state);
    return (SearchResult){.move = root.moves[0]};
}

const Engine ENGINE = {.name = "choosy",
                       .summary = "Plays the first move, in games that it likes",
                       .only_plays = true,
                       .declines = declines,
                       .search = search};
