#include "harness/match/perfection.h"

#include <stdlib.h>
#include <string.h>

#include "harness/match/perfect_play.h"
#include "harness/os/folder.h"
#include "harness/rating/game_tables.h"

#define SOLVED_COLUMNS(COLUMN)                                                                     \
    COLUMN(TEXT, game, "one that is solved at this budget")                                        \
    COLUMN(INTEGER, games, "that were looked at; it says nothing of a longer run")
DECLARE_TABLE(Solved, SOLVED, "solved.csv", SOLVED_COLUMNS);

/* False ends the reading. */
static bool judge_game(void *context, const GameRow *row, Error *error UNUSED) {
    Judge *judge = context;
    if (!row->game || strcmp(row->game, judge->variant->label) != 0) return true;
    return row->opening && row->moves && row->reason == REASON_NORMAL &&
           judge_finds_perfect(judge, row->opening, row->moves);
}

static const Variant *variant_named(const Setup *setup, const char *label) {
    for (int i = 0; i < setup->game_count; i++)
        if (strcmp(setup->variants[i].label, label) == 0) return &setup->variants[i];
    return NULL;
}

static bool is_solved(const Setup *setup, const char *games_path, const Section *section) {
    const Variant *variant = variant_named(setup, section->name);
    if (!variant || !section->ranked || section->level_pairs < section->pairs) return false;
    Judge judge;
    long unfinished = 0;
    const bool is_perfect =
        judge_open(&judge, variant) &&
        game_rows_read(games_path, SOURCE_TOURNAMENT, judge_game, &judge, &unfinished, &(Error){0});
    judge_close(&judge);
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
