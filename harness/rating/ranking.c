#include "harness/rating/ranking.h"

#include <math.h>

#define PLACE_COLUMNS(COLUMN)                                                                      \
    COLUMN(INTEGER, rank, "equal results share it")                                                \
    COLUMN(TEXT, bot, "named after its file or folder", .is_foreign = true)                        \
    COLUMN(REAL, points, "1 for a win and 0.5 for a draw", .shown_decimals = 1)                    \
    COLUMN(INTEGER, games, "played, without repeats")                                              \
    COLUMN(INTEGER, wins, "games won")                                                             \
    COLUMN(INTEGER, draws, "games drawn")                                                          \
    COLUMN(INTEGER, losses, "games lost")
DECLARE_TABLE(Place, PLACES, NULL, PLACE_COLUMNS);

static Phrase show_points(double points) { return phrase("%g", points); }

static void write_winners(const Tally *tally, const Section *section, Topic *topic) {
    FILE *out = topic->lead.out;
    topic->evidence.unit = (Unit){.show = show_points, .axis = phrase("points"), .even = NAN};
    Names winners = {0};
    for (int place = 0; place < section->ranked; place++) {
        const int engine = section->ranking[place];
        const Standing *own = &section->standings[engine];
        evidence_add(&topic->evidence,
                     (Exhibit){.label = phrase("%s", tally->engines.items[engine]),
                               .estimate = {standing_points(own), NAN, NAN},
                               .engine = engine});
        if (own->rank == 1) names_add(&winners, tally->engines.items[engine]);
    }
    names_write(&winners, "bots", LANGUAGE_ENGLISH, out);
    if (winners.count > 1)
        fputs(" share the first place.", out);
    else
        fprintf(out, " comes first, with %s point%s.", evidence_quote(&topic->evidence, 0).text,
                topic->evidence.items[0].estimate.value == 1 ? "" : "s");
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
    write_winners(tally, section, topic);
}
