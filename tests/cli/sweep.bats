#!/usr/bin/env bats
# plymeter sweep. kinds.bats has what every kind does, and test_sweep.c how well the intervals hold.
load helpers

matches() {
    columns first,second "$1/games.csv" | sort -u | wc -l
}

@test "neighbours meet, and so do the engines at each value" {
    run -0 plymeter sweep connect4 -e alphabeta,ordered --vary 'nodes=100..6400*4' --pairs 60 --out out
    [[ $output =~ 'To play as well as ordered, alphabeta needs '[0-9.]+' times the nodes' ]]
    same "$(matches out)" $((2 * (2 * 3 + 4)))
    same "$(columns game,engine,key,value,games out/sweep.csv | head -n 2 | xargs)" \
        'connect4 alphabeta nodes 100 240 connect4 alphabeta nodes 400 360'
    same "$(columns elo out/sweep.csv | head -n 1)" 0.0000
    # With four even steps of two doublings, least squares weighs the ratings -3, -1, 1 and 3.
    columns elo out/sweep.csv | head -n 4 | awk -v slope="$(columns elo_per_doubling out/slopes.csv | head -n 1)" '
        { sum += (2 * NR - 5) * $1 / 20 } END { exit !(slope > 20 && (sum - slope) ^ 2 < 1e-6) }'
}

@test "with --against each setting meets that engine, as in a tournament" {
    undrawn sweep othello -e ordered --vary depth=1..3 --against ordered:depth=2,name=two --pairs 20 --out out
    same "$(matches out)" 6
    undrawn tournament othello -e ordered:depth=3,name=three -e ordered:depth=2,name=two --pairs 20 --out match
    same "$(columns value,elo out/sweep.csv | sed -n '2,3p' | xargs printf '%s %.1f ')" \
        "2 0.0 3 $(columns elo match/matches.csv | head -n 1 | xargs printf %.1f) "
}

@test "for an option it names the best value, or says that it cannot" {
    run -0 undrawn sweep connect4 -e mcts --vary exploration=70,10000 --nodes 3000 --pairs 40 --out out
    [[ $output == *'mcts exploration=70 is stronger than'* && ! -e out/slopes.csv ]]
    run -0 undrawn sweep connect4 -e ordered --vary killers=0,1 --depth 3 --pairs 10
    [[ $output == *'It is not yet known which is stronger'* ]]
}

@test "a time is stored in seconds, and more pairs may be added" {
    undrawn sweep kalah -e ordered --vary time=0.1ms,0.2ms --pairs 2 --out out
    undrawn sweep kalah -e ordered --vary time=0.1ms,0.2ms --pairs 3 --out out --extend
    same "$(columns value out/sweep.csv | head -n 2 | xargs)" '0.0001 0.0002'
    same "$(wc -l <out/games.csv)" 7
}

@test "a bad --vary is refused before anything is written" {
    for kind in sweep accuracy; do
        while IFS='|' read -r vary message; do
            fails 2 "$message" "$kind" connect4 -e ordered --vary "$vary" --out out
            [[ ! -e out ]]
        done <<'END'
colour=1,2|colour
depth=5..2|is empty
nodes=1..1000000000|more than 64 values
nodes=1k..64k*1|a factor above 1
depth=400,600|depth
depth=0..2|depth
killers=0,1,2|killers
time=-1,1|time
depth=1,,2|a value is missing
depth=1,3,2|rise or fall
depth=2,2|twice
depth|write a key and its values
name=a,b|write a key and its values
END
    done
    fails 2 'two values or more' sweep connect4 -e ordered --vary depth=3
    fails 2 'sweep needs --vary' sweep connect4 -e ordered
}

@test "what the games cannot measure gets no figure, and an unspent budget a doubt" {
    run -0 undrawn sweep connect4 -e ordered -e random --vary depth=4..6 --plies 2 --pairs 6 --out out
    same "$(columns engine,elo_low out/sweep.csv | grep random | sort -u)" 'random '
    [[ $output == *'random searched about as many nodes'* && $output != *'ordered searched'* ]]
    run -0 undrawn sweep connect4 -e ordered --vary nodes=1k,4k --against random --pairs 10 --out swept
    [[ $output == *'cannot be measured'* ]]
    blank elo_per_doubling swept/slopes.csv
    undrawn compare swept swept
    fails 2 'no fixed opponent' compare out out
}

@test "a sweep that was kept without its moves still verifies, but for their costs" {
    undrawn sweep connect4 -e ordered --vary depth=1..3 --pairs 4 --out out
    rm out/moves.csv
    run -0 plymeter verify out
    grep 'not compared: nodes_per_move' <<<"$output"
    sed -i '2s/,[0-9]*,/,77,/' out/sweep.csv
    fails 1 'sweep.csv:2:' verify out
}

@test "a value below a surely weaker one is surely weaker than the best" {
    run -0 undrawn sweep othello -e pvs --vary eval=none,default,patterns --depth 2 --pairs 8 --seed 5 --out out
    [[ $output == *'pvs eval=patterns is the strongest'* ]]
}
