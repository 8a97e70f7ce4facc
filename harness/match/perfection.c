#include "harness/match/perfection.h"
#include "harness/model/dice.h"

#include <stdlib.h>
#include <string.h>

#include "harness/os/folder.h"
#include "harness/players/player.h"
#include "harness/rating/game_tables.h"

#define SOLVED_COLUMNS(COLUMN)                                                                     \
    COLUMN(TEXT, game, "one that is solved at this budget")                                        \
    COLUMN(INTEGER, games, "that were looked at; it says nothing of a longer run")
DECLARE_TABLE(Solved, SOLVED, "solved.csv", SOLVED_COLUMNS);

/* In a game that is too large, the first search shows it. */
static const uint64_t NODES_FOR_ONE = 1000000, NODES_FOR_ALL = 20000000;

typedef struct {
    const Variant *variant;
    Player reference;
    uint64_t nodes;
} Judge;

/* Solves the position: `outcome` is 1, 0 or -1 for mover 0. False if the nodes do not suffice. */
static bool find_outcome(Judge *judge, const Position *position, int *outcome) {
    const SearchResult result =
        player_think(&judge->reference, position, (Turn){.limits = {.nodes = NODES_FOR_ONE}})
            .result;
    judge->nodes += counters_nodes(&result.counters);
    *outcome = score_sign(result.value) * (position_mover(position) ? -1 : 1);
    return judge->nodes < NODES_FOR_ALL &&
           search_has_proved(position->variant->game->scoring, &result);
}

/* False, which ends the reading, unless it is proved that no move changed the outcome. */
static bool judge_game(void *context, const GameRow *row, Error *error) {
    Judge *judge = context;
    if (!row->game || strcmp(row->game, judge->variant->label) != 0) return true;
    if (!row->opening || !row->moves || row->reason != REASON_NORMAL) return false;
    Position position;
    const char *moves = row->moves;
    int first = 0, outcome = 0;
    bool is_perfect = position_parse(judge->variant, row->opening, &position, NULL, error) &&
                      find_outcome(judge, &position, &first);
    const int opening_plies = position.plies;
    is_perfect =
        is_perfect && position_play_text(&position, &moves, error) && position_is_over(&position);
    while (is_perfect && position.plies > opening_plies) {
        is_perfect = find_outcome(judge, &position, &outcome) && outcome == first;
        position_undo(&position);
    }
    position_close(&position);
    return is_perfect;
}

static const Variant *variant_named(const Setup *setup, const char *label) {
    for (int i = 0; i < setup->game_count; i++)
        if (strcmp(setup->variants[i].label, label) == 0) return &setup->variants[i];
    return NULL;
}

static bool is_solved(const Setup *setup, const char *games_path, const Section *section) {
    if (!section->ranked || section->level_pairs < section->pairs) return false;
    Judge judge = {.variant = variant_named(setup, section->name)};
    Error ignored;
    long unfinished = 0;
    bool is_perfect = judge.variant && judge.variant->game->scoring != SCORING_RAW &&
                      !variant_has_chance(judge.variant) &&
                      player_open_named("tt:hash=4", judge.variant, &judge.reference, &ignored);
    if (is_perfect)
        is_perfect = game_rows_read(games_path, SOURCE_TOURNAMENT, judge_game, &judge, &unfinished,
                                    &ignored);
    player_close(&judge.reference);
    return is_perfect;
}

bool perfection_save(const Plan *plan, const char *folder, Error *error) {
    char *path = folder_path(folder, RAW_GAMES.file);
    Tally tally = {0};
    Draft draft;
    Table table = schema_begin(&SOLVED, draft_begin(&draft), TABLE_CSV);
    bool is_any = false;
    const bool is_read =
        tally_read(path, SOURCE_TOURNAMENT, &(TallyOptions){0}, &tally, &(Error){0});
    for (int game = 0; is_read && game < tally.games.count; game++) {
        const Section *section = &tally.sections[game];
        if (!is_solved(&plan->setup, path, section)) continue;
        schema_write(&SOLVED, &(Solved){section->name, section->games_played}, &table);
        is_any = true;
    }
    tally_free(&tally);
    free(path);
    if (is_any) return draft_save(&draft, folder, SOLVED.file, error);
    draft_discard(&draft);
    return true;
}

static bool take_solved(void *context, const void *row, Error *error UNUSED) {
    Tally *tally = context;
    const Solved *solved = row;
    const int game = names_find(&tally->games, solved->game);
    if (game < 0) return true;
    Section *section = &tally->sections[game];
    if (section->games_played == solved->games)
        section->is_solved = section->level_pairs == section->pairs;
    return true;
}

void perfection_read(const char *folder, Tally *tally) {
    schema_read(&SOLVED, folder, take_solved, tally, &(Error){0});
}
