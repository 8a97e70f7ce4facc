#include "harness/command/flags.h"

const Flag FLAG_ENGINE = {"engine", 'e', "ENGINE",
                          .help = "name[:key=value,...]; repeat it for more engines",
                          .is_repeatable = true};
const Flag FLAG_SEED = {"seed", 0, "N", .help = "the seed of all that is random", .fallback = "1"};
const Flag FLAG_CSV = {"csv", .help = "print CSV instead of an aligned table",
                       .is_incidental = true};
const Flag FLAG_OUT = {"out", 'o', "DIR",
                       .help = "a new folder, or one to go on with (default: one under runs/)",
                       .is_incidental = true};

const Flag FLAG_DEPTH = {"depth", 'd', "N", .help = "search N plies deep"};
const Flag FLAG_NODES = {"nodes", 'n', "N",
                         .help = "deepen until N nodes are spent, such as 50000 or 2M"};
const Flag FLAG_TIME = {"time", 't', "TIME",
                        .help = "deepen until the time is spent, such as 10ms or 1.5s"};

const Flag FLAG_POSITION = {"position", 'p', "TEXT",
                            .help = "a position; 'plymeter list' shows each notation"};
const Flag FLAG_MOVES = {"moves", 'm', "MOVES",
                         .help = "moves to play first, with spaces between them"};
const Flag FLAG_POSITIONS = {"positions", 0, "FILE",
                             .help = "one position a line; - is standard input"};
const Flag FLAG_SAMPLES = {"samples", 0, "N", .help = "N seeded mid-game positions"};
const Flag FLAG_PLIES = {"plies", 0, "N", .help = "random moves to each sample (default: by game)"};

const Flag FLAG_SPRT = {"sprt", 0, "ELO0,ELO1",
                        .help = "test whether the first engine leads by ELO0 or by ELO1"};
const Flag FLAG_SPRT_MODEL = {"sprt-model", 0, "MODEL",
                              .help = "logistic (the default) or normalized Elo"};
const Flag FLAG_ANCHOR = {"anchor", 0, "ENGINE",
                          .help = "rate this engine 0 (default: the average is 0)",
                          .may_change = true};
const Flag FLAG_QUESTION = {"question", 0, "TEXT",
                            .help = "what the run is to answer; it heads the page",
                            .may_change = true};
const Flag FLAG_EXTEND = {
    "extend",
    .help = "let the run in --out go on to a larger --pairs, or a tournament to more engines",
    .is_incidental = true};
const Flag FLAG_TRUST = {"trust",
                         .help = "run others' code with your own rights, where no sandbox holds it",
                         .is_incidental = true};

const Flag FLAG_TRACE = {"trace", .help = "show the search node by node, from the bottom up"};
const Flag FLAG_STEPS = {"steps", .help = "tell the trace as a story, a line for each step"};
const Flag FLAG_DRAW = {"draw", 0, "FILE",
                        .help = "draw the tree to a .svg, .png, .pdf or .dot file"};
const Flag FLAG_CUT = {"cut", 0, "RULE",
                       .help = "equal (the default) cuts at alpha >= beta, strict at alpha > beta"};
const Flag FLAG_LANG = {"lang", 0, "LANG", .help = "label in en (the default) or fr",
                        .may_change = true};
const Flag FLAG_WORKERS = {
    "workers", 'j', "N", .help = "jobs at once (default: what fits the cores; one to measure time)",
    .is_incidental = true};
const Flag FLAG_PROGRAM_TIMEOUT = {
    "timeout", 0, "TIME",
    .help = "give up on a program that takes this much longer than any --time", .fallback = "60s"};
const Flag FLAG_CLOCK = {
    "clock", 0, "TIME+INC",
    .help = "time for the game plus some a move, as in 10+0.1; 40/1:30 is for every 40 moves"};
const Flag FLAG_CONTEST = {"contest", 0, "PATH",
                           .help = "set by --bots: the folder whose bots stay in the sandbox",
                           .may_change = true};
