#include "harness/command/flags.h"

const Flag FLAG_ENGINE = {.name = "engine",
                          .letter = 'e',
                          .value_name = "ENGINE",
                          .help =
                              "a name or your own file, then [:key=value,...]; repeat it for more",
                          .is_repeatable = true};
const Flag FLAG_SEED = {
    .name = "seed", .value_name = "N", .help = "the seed of all that is random", .fallback = "1"};
const Flag FLAG_CSV = {
    .name = "csv", .help = "print CSV instead of an aligned table", .is_incidental = true};
const Flag FLAG_OUT = {.name = "out",
                       .letter = 'o',
                       .value_name = "DIR",
                       .help = "a new folder, or one to go on with (default: one under runs/)",
                       .is_incidental = true};

const Flag FLAG_DEPTH = {
    .name = "depth", .letter = 'd', .value_name = "N", .help = "search N plies deep"};
const Flag FLAG_NODES = {.name = "nodes",
                         .letter = 'n',
                         .value_name = "N",
                         .help = "deepen until N nodes are spent, such as 50000 or 2M"};
const Flag FLAG_TIME = {.name = "time",
                        .letter = 't',
                        .value_name = "TIME",
                        .help = "deepen until the time is spent, such as 10ms or 1.5s"};

const Flag FLAG_POSITION = {.name = "position",
                            .letter = 'p',
                            .value_name = "TEXT",
                            .help = "a position; 'plymeter list' shows each notation"};
const Flag FLAG_MOVES = {.name = "moves",
                         .letter = 'm',
                         .value_name = "MOVES",
                         .help = "moves to play first, with spaces between them"};
const Flag FLAG_POSITIONS = {
    .name = "positions", .value_name = "FILE", .help = "one position a line; - is standard input"};
const Flag FLAG_SAMPLES = {
    .name = "samples", .value_name = "N", .help = "N seeded mid-game positions"};
const Flag FLAG_PLIES = {
    .name = "plies", .value_name = "N", .help = "random moves to each sample (default: by game)"};

const Flag FLAG_SPRT = {.name = "sprt",
                        .value_name = "ELO0,ELO1",
                        .help = "test whether the first engine leads by ELO0 or by ELO1; "
                                "alpha=A,beta=B may follow (default: 0.05)",
                        .takes_settings = true};
const Flag FLAG_SPRT_MODEL = {.name = "sprt-model",
                              .value_name = "MODEL",
                              .help = "logistic (the default) or normalized Elo"};
const Flag FLAG_ANCHOR = {.name = "anchor",
                          .value_name = "ENGINE",
                          .help = "rate this engine 0 (default: the average is 0)",
                          .may_change = true};
const Flag FLAG_QUESTION = {.name = "question",
                            .value_name = "TEXT",
                            .help = "what the run is to answer; it heads the page",
                            .may_change = true};
const Flag FLAG_EXTEND = {
    .name = "extend",
    .help = "let the run in --out go on to a larger --pairs, or a tournament to more engines",
    .is_incidental = true};
const Flag FLAG_GATE = {.name = "gate",
                        .help = "exit with 1 unless the run shows what it is to show, as for CI",
                        .is_incidental = true};
const Flag FLAG_LOG = {.name = "log",
                       .value_name = "FILE",
                       .help = "add to FILE all that other programs hear and say",
                       .is_incidental = true};
const Flag FLAG_TRUST = {.name = "trust",
                         .help = "run others' code with your own rights, where no sandbox holds it",
                         .is_incidental = true};

const Flag FLAG_TRACE = {.name = "trace",
                         .help = "show the search node by node, from the bottom up"};
const Flag FLAG_STEPS = {.name = "steps",
                         .help = "tell the trace as a story, a line for each step"};
const Flag FLAG_DRAW = {.name = "draw",
                        .value_name = "FILE",
                        .help = "draw the tree to a .svg, .png, .pdf or .dot file"};
const Flag FLAG_CUT = {.name = "cut",
                       .value_name = "RULE",
                       .help = "equal (the default) cuts at alpha >= beta, strict at alpha > beta"};
const Flag FLAG_LANG = {.name = "lang",
                        .value_name = "LANG",
                        .help = "label in en (the default) or fr",
                        .may_change = true};
const Flag FLAG_WORKERS = {.name = "workers",
                           .letter = 'j',
                           .value_name = "N",
                           .help =
                               "jobs at once (default: what fits the cores; one to measure time)",
                           .is_incidental = true};
const Flag FLAG_PROGRAM_TIMEOUT = {
    .name = "timeout",
    .value_name = "TIME",
    .help = "give up on a program that takes this much longer than any --time",
    .fallback = "60s"};
const Flag FLAG_CLOCK = {
    .name = "clock",
    .value_name = "TIME+INC",
    .help = "time for the game plus some a move, as in 10+0.1; 40/1:30 is for every 40 moves"};
const Flag FLAG_CONTEST = {.name = "contest",
                           .value_name = "PATH",
                           .help = "set by --bots: the folder whose bots stay in the sandbox",
                           .may_change = true};
