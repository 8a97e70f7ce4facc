/* Every limit on what users may ask for. docs/reference/limits.md lists them. */
#pragma once

#ifndef TRACE_NODES
#define TRACE_NODES 200000
#endif

enum {
    MAX_DEPTH = 500, /* plies in one search, and so the nesting of a tree */
    MAX_ROLLS = 256, /* different ones in a position */
    MAX_TREE_CHILDREN = 1000,
    MAX_TREE_LEAF = 2000000000,
    MAX_TREE_DECIMALS = 9,
    MAX_TRACE_NODES = TRACE_NODES, /* pruned ones included */
    MAX_DRAWN_LEAVES = 150,
    MAX_DRAWN_PLIES = 20,
    MAX_THREADS = 256, /* also the most workers */
    MAX_TABLE_MEGABYTES = 262144,
    MAX_ENGINES = 256,   /* in one run */
    MAX_PLAYERS = 20000, /* in a file to be rated */
    MAX_GAMES = 32,      /* in one run */
    MAX_PAIRS = 500000,
    MAX_GAME_PLIES = 20000,                /* the highest move cap */
    MAX_LISTED_MOVES = 2 * MAX_GAME_PLIES, /* room for an opening and the game after it */
    MAX_POSITIONS = 1000000,               /* in one file */
    MAX_POSITION_MOVES = 3000000,          /* in all its move lists */
    MAX_SAMPLES = 100000,
    MAX_EXERCISES = 999,
    MAX_EXERCISE_LEAF = 9999,
    MAX_NAME_BYTES = 100,
    MAX_SOURCE_BYTES = 16 << 20, /* of a user's file */
    MAX_SOURCE_FILES = 200,      /* that one such file needs */
    MAX_LINE_BYTES = 16 << 20,
    MAX_TREE_FILE_BYTES = 200 << 20,
};
