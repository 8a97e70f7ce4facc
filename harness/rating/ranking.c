#include "harness/rating/ranking.h"

#include "base/text.h"

#define PLACE_COLUMNS(COLUMN)                                                                      \
    COLUMN(INTEGER, rank, "equal results share it")                                                \
    COLUMN(TEXT, bot, "named after its file or folder", .is_foreign = true)                        \
    COLUMN(REAL, points, "1 for a win and 0.5 for a draw", .shown_decimals = 1)                    \
    COLUMN(INTEGER, games, "played, without repeats")                                              \
    COLUMN(INTEGER, wins, "games won")                                                             \
    COLUMN(INTEGER, draws, "games drawn")                                                          \
    COLUMN(INTEGER, losses, "games lost")
DECLARE_TABLE(Place, PLACES, NULL, PLACE_COLUMNS);

static void write_winners(const Tally *tally, const Section *section, FILE *out) {
    Names winners = {0};
    for (int place = 0; place < section->ranked; place++)
        if (section->standings[section->ranking[place]].rank == 1)
            names_add(&winners, tally->engines.items[section->ranking[place]]);
    const Standing *best = &section->standings[section->ranking[0]];
    const long games = standing_games(best);
    names_write(&winners, "bots", LANGUAGE_ENGLISH, out);
    if (winners.count > 1)
        fputs(" share the first place.", out);
    else
        fprintf(out, " comes first, with %g point%s from %ld game%s.", standing_points(best),
                standing_points(best) == 1 ? "" : "s", games, text_plural(games));
    names_free(&winners);
}

void ranking_show(const Tally *tally, const Section *section, Topic *topic, bool is_main) {
    for (int i = 0; i < topic->shown_count; i++)
        topic->shown[i].is_for_page = true;
    Sheet *sheet = topic_table(topic, "Ranking", &PLACES, 0);
    sheet->is_answer = is_main;
    for (int place = 0; place < section->ranked; place++) {
        const Standing *own = &section->standings[section->ranking[place]];
        sheet_add(sheet, &(Place){own->rank, tally->engines.items[section->ranking[place]],
                                  standing_points(own), standing_games(own), own->wins, own->draws,
                                  own->losses});
    }
    write_winners(tally, section, topic->lead.out);
}
