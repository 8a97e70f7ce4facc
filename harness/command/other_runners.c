#include "harness/command/other_runners.h"

#include <string.h>

#include "base/compiler.h"

static const struct {
    const char *theirs, *advice;
} FLAGS[] = {
    {"engine", "write -e uci:cmd=PROGRAM,name=NAME for each engine"},
    {"each", "write limits as --clock, --nodes, --depth or --time, and the rest in each -e"},
    {"tc", "write --clock, as in --clock 10+0.1"},
    {"st", "write --time"},
    {"rounds", "write --pairs N"},
    {"games", "write --pairs N: each opening is played from both sides"},
    {"repeat", "leave it out: each opening is played from both sides"},
    {"noswap", "each opening is always played from both sides"},
    {"concurrency", "write -j N"},
    {"openings", "write --openings FILE, with --shuffle for order=random, and --plies N"},
    {"sprt", "write --sprt ELO0,ELO1,alpha=A,beta=B, and --sprt-model normalized if you need it"},
    {"alpha", "write --sprt ELO0,ELO1,alpha=A,beta=B"},
    {"beta", "write --sprt ELO0,ELO1,alpha=A,beta=B"},
    {"resign", "write --resign movecount=N,score=S"},
    {"draw", "write --draw movenumber=M,movecount=N,score=S"},
    {"maxmoves", "write --move-cap N, which counts plies"},
    {"tournament", "a round robin is the default, and --gauntlet the other choice"},
    {"pgnout", "leave it out: games.pgn is written to the folder of --out"},
    {"epdout", "games.csv in the folder of --out has each opening and its moves"},
    {"log", "write --log FILE"},
    {"debug", "write --log FILE"},
    {"srand", "write --seed N"},
    {"event", "write --question TEXT"},
    {"config", "the same command with the same --out goes on, and 'plymeter run' reads a run.ini"},
    {"recover", "leave it out: an engine that fails is always started again"},
    {"autosaveinterval", "leave it out: each game is saved as it ends"},
    {"ratinginterval", "leave it out: the progress line has the Elo"},
    {"scoreinterval", "leave it out: the progress line has the score"},
    {"report", "leave it out: results always go by pairs"},
    {"output", "write --csv, or read the files in the folder of --out"},
    {"tb", "plymeter reads no tablebases"},
    {"variant", "name the game, as in 'tournament chess'; 'plymeter list' shows them"},
};

/* A setting belongs after a flag of theirs. */
static const struct {
    const char *key, *flag;
} SETTINGS[] = {{"cmd=", "-engine"},    {"name=", "-engine"},     {"dir=", "-engine"},
                {"proto=", "-engine"},  {"option.", "-engine"},   {"tc=", "-each"},
                {"file=", "-openings"}, {"format=", "-openings"}, {"order=", "-openings"}};

static bool explain(const char *word, const char *flag, Error *error) {
    const size_t dashes = strspn(flag, "-");
    for (int i = 0; dashes && i < LENGTH(FLAGS); i++) {
        if (strcmp(flag + dashes, FLAGS[i].theirs) != 0) continue;
        error_write(error, ERROR_INPUT,
                    "'%.80s' is as in fastchess or Cute Chess; in 'plymeter tournament', %s (see "
                    "docs/reference/from-fastchess.md)",
                    word, FLAGS[i].advice);
        return true;
    }
    return false;
}

bool other_runners_explain_setting(const char *word, Error *error) {
    for (int i = 0; strchr(word, '=') && i < LENGTH(SETTINGS); i++)
        if (strncmp(word, SETTINGS[i].key, strlen(SETTINGS[i].key)) == 0)
            return explain(word, SETTINGS[i].flag, error);
    return false;
}

bool other_runners_explain_flag(const char *word, Error *error) {
    return explain(word, word, error);
}
