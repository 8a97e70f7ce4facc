#!/usr/bin/env bats
# Timed games on a machine that has other work. Each test keeps to one core, which it crowds itself.
load helpers

bot() {
    echo "bot:cmd=python3 '$BATS_TEST_DIRNAME/../mocks/worker_bot.py' $1 $2,name=bot"
}

keep_to_one_core() {
    [[ -r /proc/self/schedstat ]] || skip "this kernel does not tell waits"
    taskset -cp "$(taskset -cp $BASHPID | grep -o '[0-9]*$')" $BASHPID
}

# crowd COUNT: processes that compute until the test ends.
crowd() {
    local i
    keep_to_one_core
    for ((i = 0; i < $1; i++)); do
        bash -c 'while ((SECONDS < 60)); do :; done' 3>&- &
        echo $! >>crowd
    done
}

teardown() {
    [[ ! -f crowd ]] || xargs kill <crowd
    no_faults
}

# duel ENGINE ARGUMENT...: two games of PLIES moves.
duel() {
    rm -rf out
    undrawn tournament connect4 -e "$1" -e random --pairs 1 --move-cap "${PLIES:-4}" -j 1 --out out "${@:2}" >said.txt 2>&1
}

reasons() {
    columns reason out/games.csv | xargs
}

# some_move_has_over COLUMN SECONDS
some_move_has_over() {
    columns "$1" out/moves.csv | awk -v least="$2" '$1 > least { found = 1 } END { exit !found }'
}

@test "a bot that waits for a processor forfeits nothing, wherever it computes, and the run says so" {
    crowd 1
    for how in here thread child; do
        duel "$(bot $how 0.03)" --time 100ms --enforce-time
        same "$(reasons)" 'move_cap move_cap'
        some_move_has_over seconds 0.12
        some_move_has_over waited 0.09
        [[ ! -e out/overruns.csv ]]
        run -1 grep 'ignores the time limit' said.txt
        grep 'the machine was busy' said.txt
    done
    undrawn report out | grep 'the machine was busy'
    grep 'the machine was busy' out/report.html
}

@test "a wait is not taken off a clock, nor counted towards a timeout" {
    crowd 1
    duel "$(bot here 0.03)" --clock 0.2 --margin 0
    same "$(reasons)" 'move_cap move_cap'
    some_move_has_over seconds 0.1
    PLIES=2 duel "$(bot here 0.12)" --depth 1 --timeout 0.5s
    same "$(reasons)" 'move_cap move_cap'
    some_move_has_over seconds 0.5
}

@test "a built-in engine that waits for a processor forfeits nothing" {
    crowd 1
    renice -n 19 $BASHPID
    for engine in alphabeta rootsplit:threads=2; do
        PLIES=12 duel $engine --time 10ms --enforce-time --margin 5ms
        same "$(wc -l <out/faults.csv)" 1
        some_move_has_over waited 0.005
        grep 'the machine was busy' said.txt
    done
}

@test "a built-in engine is not stopped for a timeout while it waits" {
    PLIES=2 duel minimax:depth=8
    local alone
    alone=$(columns seconds out/moves.csv | sort -g | awk 'END { print $1 }')
    crowd 1
    renice -n 8 $BASHPID
    PLIES=2 duel minimax:depth=8 --timeout "$(awk -v alone="$alone" 'BEGIN { print 3 * alone }')"
    same "$(reasons)" 'move_cap move_cap'
}

@test "on a busy machine a bot that sleeps or computes too long still loses" {
    crowd 1
    for how in sleeps here thread child; do
        duel "$(bot $how 0.25)" --time 50ms --enforce-time
        same "$(reasons)" 'time time'
    done
}

@test "a bot gains no time by crowding its own core" {
    keep_to_one_core
    duel "$(bot crowd 0.4)" --time 100ms --enforce-time
    same "$(reasons)" 'time time'
}

@test "accuracy and search say that the machine was busy, but only if time is a limit" {
    crowd 1
    undrawn accuracy tictactoe -e "$(bot here 0.02)" --samples 2 --time 1s -j 1 --out timed | grep 'the machine was busy'
    plymeter search tictactoe -e "$(bot here 0.03)" --time 1s 2>&1 | grep 'the machine was busy'
    duel "$(bot here 0.02)" --depth 1
    run -1 grep busy said.txt
    same "$(columns ply,waited out/moves.csv | xargs)" '1 2 3 4 1 2 3 4'
}

@test "a sweep lists overruns, each against its own setting's time" {
    undrawn sweep connect4 -e "$(bot sleeps 0.15)" --vary time=10ms,5s --pairs 1 --move-cap 2 -j 1 --out out >said.txt
    same "$(columns engine,limit out/overruns.csv | uniq -c | xargs)" '2 bot time=0.01 0.010000'
    grep 'bot time=0.01 overran its 10 ms on 2 of 2 moves' said.txt
    grep 'overruns.csv lists those moves' out/report.html
}
