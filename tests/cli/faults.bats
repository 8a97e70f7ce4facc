#!/usr/bin/env bats
# Engines that misbehave.
load helpers

# against_mock GAME HABIT [ARGUMENT...]
against_mock() {
    local game=$1 habit=$2
    shift 2
    rm -rf out struck
    undrawn tournament "$game" -e "$(mock "$game" "$habit")" -e random --pairs 2 -j 1 --out out "$@" 2>notes.txt
}

# loses_one_game HABIT REASON CAUSE [ARGUMENT...]
loses_one_game() {
    against_mock connect4 "$1" --depth 3 "${@:4}"
    same "$(columns reason out/games.csv | xargs)" "$2 normal normal normal"
    same "$(columns result,plies out/games.csv | head -n 1)" '0 4'
    same "$(columns id,engine,reason,ply out/faults.csv)" "1 mock $2 5"
    grep -F "$3" out/faults.csv
    grep -F "game 1 is forfeit: mock $3" notes.txt
    same "$(columns id out/moves.csv | uniq | xargs)" '1 2 3 4'
    are_gone pids
}

@test "a crash loses one game, its last words are saved as text, and logging goes on" {
    loses_one_game crash crash 'was killed by signal 11'
    same "$(columns stderr out/faults.csv)" "'=about to fail | for good"
}

@test "a hang at fixed depth loses one game" {
    loses_one_game hang timeout 'gave no answer in 2 s; it printed nothing' --timeout 2s
}

@test "an illegal move, or none, loses one game" {
    loses_one_game illegal illegal "played 'a1a1'"
    loses_one_game no-move illegal "played '(none)'"
}

@test "a flood loses one game, in little memory" {
    [[ -n $SANITIZED ]] || ulimit -v 400000
    loses_one_game flood illegal 'flooded its output'
    loses_one_game endless-line illegal 'flooded its output'
    loses_one_game stderr-flood timeout 'gave no answer' --timeout 2s
    (($(wc -c <out/faults.csv) < 1200))
}

@test "resigning loses, and is no fault" {
    against_mock connect4 resign --depth 3
    same "$(columns result,reason out/games.csv | head -n 1)" '0 resign'
    same "$(wc -l <out/faults.csv)" 1
}

@test "a flag that falls loses on time" {
    against_mock othello slow --clock 0.3 --margin 0
    same "$(columns engine,reason out/faults.csv | sort -u)" 'mock time'
    grep -m 1 '^go' heard | grep -x 'go p1time 300 p2time 300 p1inc 0 p2inc 0'
}

@test "line ends, a slow start and a deaf ear for quit cost nothing" {
    for habit in crlf slow-start ignores-quit; do
        against_mock connect4 $habit --clock 0.9+0.1 --timeout 0.5s
        same "$(columns reason out/games.csv | sort -u)" normal
        are_gone pids
    done
}

@test "an engine that cannot start stops the run with no game scored, and the folder stays free" {
    start() { fails 1 "$1" tournament connect4 -e random -e minimax -e "$2" --depth 1 --out out; }
    start 'cannot find my weights' "$(mock connect4 dies-at-start)"
    start 'raise its startup=' "$(mock connect4 mute startup=0.2s)"
    start "cannot run './missing': No such file" bot:cmd=./missing
    start 'exited with status 1' bot:cmd=false
    prints_nothing ls -A out
    are_gone pids
}

@test "a built-in engine that hangs loses its game" {
    undrawn tournament othello -e minimax:depth=30 -e random --timeout 0.2s --pairs 1 --out out
    same "$(columns engine,reason out/faults.csv | sort -u)" 'minimax:depth=30 timeout'
    same "$(columns id,result,plies out/games.csv | sort | xargs)" '1 0 0 2 1 1'
}

is_searching() {
    worker=$(pgrep -P "$1") && (($(awk '{ print $14 }' "/proc/$worker/stat") >= 20))
}

@test "a built-in engine that crashes loses its game, but a worker that is killed plays it again" {
    "$PLYMETER" tournament othello -e minimax:depth=30 -e random --pairs 1 -j 1 --out out 3>&- &
    for signal in KILL ABRT ABRT; do
        eventually is_searching $!
        kill -$signal "$worker"
        eventually test ! -e "/proc/$worker"
    done
    wait $!
    same "$(columns id,result,reason,plies out/games.csv | xargs)" '1 0 crash 0 2 1 crash 1'
    same "$(grep -c 'signal 6' out/faults.csv)" 2
}

@test "no engine outlives a harness that is killed, not even behind a wrapper" {
    printf '#!/bin/sh\n"%s" connect4 hangs-always\nexit\n' "$BATS_TEST_DIRNAME/../mocks/engine.py" >wrapper
    chmod +x wrapper
    "$PLYMETER" tournament connect4 -e ugi:cmd=./wrapper -e random -j 1 --out out 3>&- &
    eventually grep -qs '^go' heard
    kill -KILL $!
    eventually are_gone pids
}

@test "a run that was suspended forfeits nothing" {
    "$PLYMETER" tournament connect4 -e "$(mock connect4 slow)" -e random --depth 3 --timeout 1s --pairs 1 -j 1 \
        --out out 3>&- &
    eventually grep -qs '^go' heard
    harness=$!
    processes=("$harness" "$(pgrep -P $harness)" "$(cat pids)")
    kill -STOP "${processes[@]}"
    sleep 1.2
    kill -CONT "${processes[@]}" || true
    wait $harness
    same "$(columns reason out/games.csv | xargs)" 'normal normal'
}
