#!/usr/bin/env bats
# The weights of the games' own evaluations.
load helpers
load own

# weights GAME FACTOR: every weight times the factor, as options.
weights() {
    plymeter list "$1" --csv | columns option,default | awk -v factor="$2" '/^eval\./ { print $1 "=" $2 * factor }' | some | paste -sd,
}

@test "list explains a game's weights" {
    plymeter list othello | grep -E 'eval.mobility=8 +a legal move'
    plymeter list nim | grep 'no weights'
}

@test "weights in proportion give values in proportion, and the same search" {
    for game in connect4 othello mnk tictactoe kalah checkers breakthrough chess; do
        twins $game "pvs:$(weights $game 1)" pvs --depth 4 --samples 3
        for factor in 0.001 100000; do
            ANSWERS=outcome,best_move,nodes twins $game "ordered:$(weights $game $factor)" ordered --depth 3 --samples 3
        done
    done
    same "$(ANSWERS=value answers kalah "minimax:$(weights kalah 0.25)" --depth 1)" 0.75
}

@test "one weight counts its term" {
    # After any first move, each side has 3 moves, and the mover has 1 disc on the frontier against 4.
    same "$(ANSWERS=value answers othello minimax:eval.mobility=0,eval.frontier=0.5 --depth 1)" 1.5
    same "$(ANSWERS=value answers chess minimax:eval.placement=0,eval.QUEEN=7 --depth 1 --position '4k3/8/8/8/8/8/8/Q3K3 w - - 0 1')" 7
}

@test "a weight that cannot be set is refused" {
    fails 2 "did you mean 'mobility'" search othello -e ordered:eval.mobilty=1
    fails 2 'nim has no weights' search nim -e ordered:eval.heap=1
    fails 2 'eval=none has no weights' search othello -e ordered:eval=none,eval.corner=1
    fails 2 'takes no eval=' search othello -e mcts:eval.corner=1
    fails 2 'must be a number' search othello -e ordered:eval.corner=much
}

@test "a sweep varies a weight, and verifies" {
    undrawn sweep othello -e ordered --vary eval.corner=0,80 --depth 2 --pairs 10 --out run
    grep -F 'eval.corner=0' run/engines.csv
    plymeter verify run
}

@test "scaling gives the baseline the same weights" {
    undrawn scaling othello -e ybwc:eval.corner=0.5 --depth 4 --samples 2 --threads 1,2 --out run
}
