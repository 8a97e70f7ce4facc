#!/usr/bin/env bats
# A user's evaluation, engine or game in C, with no build step.
load helpers
load own

SOURCES=$BATS_TEST_DIRNAME/../..

@test "an engine's file searches as it does built in, with the engines that it builds on" {
    cp "$SOURCES/engines/mtdf.c" mine.c
    twins nim mine.c:hash=1 mtdf:hash=1 --depth 5
}

@test "a game is the same in C and in Python, and its options and a file's evaluation are read" {
    same "$(answers isolation.c:size=5 alphabeta --depth 5 --samples 3)" "$(answers isolation.py:size=5 alphabeta --depth 5 --samples 3)"
    same "$(answers isolation.c alphabeta:eval=mobility.c,eval.mobility=0.25 --depth 3)" \
        "$(answers isolation.c alphabeta:eval=mobility.py,eval.mobility=0.25 --depth 3)"
}

@test "a game may play in place as it reads a position, in two files or in one" {
    cp -r "$EXAMPLES/extension/games" .
    expected=$(answers games/domineering.c minimax --depth 2 --position a1c3b1)
    # This game_play reads the state after it has written the next one.
    sed -i 's/    \*next = \*state;/    *next = (State){0};\n    next->covered[0] = state->covered[0];\n    next->covered[1] = state->covered[1];/' games/domineering.h
    same "$(answers games/domineering.c minimax --depth 2 --position a1c3b1)" "$expected"
    { grep -v pragma games/domineering.h && grep -v domineering.h games/domineering.c; } >single.c
    same "$(answers single.c minimax --depth 2 --position a1c3b1)" "$expected"
}

@test "a table that configure or start fills is filled for the engines too, and for each variant" {
    sed 's/^struct Rules {/static int size, one;\n&/; s/^    rules->size = .*/&\n    size = rules->size;/; s/^static void start(.*/&\n    one = 1;/
        s/return count_jumps(rules, state, state->mover) - /return size * one + 0 * /' isolation.c >tables.c
    plymeter growth tables.c:size=4 tables.c:size=6 -e minimax --depth 2..2 --plies 0 --samples 1 --out out
    same "$(columns value out/growth.csv | xargs)" '4 6'
}

@test "a game that breaks its own limits, or crashes in a match, stops the run" {
    sed 's/^#define GAME_MOVE_RANGE .*/#define GAME_MOVE_RANGE 3/' isolation.c >narrow.c
    fails 1 'but GAME_MOVE_RANGE is 3' tournament narrow.c -e minimax -e random
    optimised_only
    sed -i 's/return count_jumps(rules, state, state->mover) - /return 1000 \/ count_jumps(rules, state, !state->mover) - /' isolation.c
    fails 1 'isolation.c: a division by zero' tournament isolation.c -e minimax -e random --depth 4 --out out
    [[ ! -e out/games.csv ]]
}

@test "a compiler's error, a crash and a missing compiler are named" {
    sed -i 's/const int lead =/const int lead = nonsense +/' threats.c
    fails 2 "threats.c:$(grep -n nonsense threats.c | cut -d : -f 1):" tournament connect4 -e ordered:eval=threats.c -e random --out run
    [[ ! -e run ]]
    sed -i 's/return game_evaluate(rules, state) + /return *(volatile int *)(intptr_t)parameters[0] + /' mobility.c
    run -1 "$PLYMETER" search nim -e ordered:eval=mobility.c
    [[ -n ${SANITIZED:-} || $output == *'mobility.c: a crash'* ]]
    PATH=/nowhere run -1 "$PLYMETER" search isolation.c
    [[ $output == *'needs the compiler'* ]]
}

@test "two runs share the cache, and a damaged one is made again" {
    export XDG_CACHE_HOME=$PWD/cache
    answers isolation.c random >first &
    answers isolation.c random >second
    wait $!
    diff first second
    modules=(cache/plymeter/*)
    same "${#modules[@]}" 2
    truncate -s 5000 "${modules[0]}"
    printf damage | dd of="${modules[1]}" bs=1 seek=4200 conv=notrunc
    same "$(answers isolation.c random)" "$(cat first)"
    before=$(stat -c %i%y "${modules[@]}")
    answers isolation.c random
    same "$(stat -c %i%y "${modules[@]}")" "$before"
}
