/* An engine with an option of its own after those of the table. Its value shows what it was given:
 * a hundred for each thread, plus that option. */
#include "engines/support/workspace.h"

enum { OPTION_BONUS = OPTION_HASH + 1 };
static const Option OPTIONS[] = {
    TABLE_OPTIONS(1), [OPTION_BONUS] = {"bonus", 3, 0, 99, "added to the value"}, {0}};

static SearchResult search(const SearchRequest *request) {
    const Workspace *workspace = request->memory;
    Root root;
    root_open(&root, game_rules(request->rules), request->state);
    const Score value = 100 * workspace->threads + (Score)request->options[OPTION_BONUS];
    return (SearchResult){.move = root.moves[0], .value = value, .has_value = true};
}

const Engine ENGINE = {.name = "tabled",
                       .summary = "Reports its threads and its option",
                       .options = OPTIONS,
                       .only_plays = true,
                       .search = search,
                       WORKSPACE_FUNCTIONS};
