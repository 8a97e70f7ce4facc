#!/usr/bin/env bats
load helpers

@test "at equal depth every match among the classic four is exactly even" {
    plymeter tournament --depth 2 --pairs 3 --out out
    same "$(columns score out/matches.csv | sort -u)" 0.500000
    same "$(columns elo out/standings.csv | sort -u)" 0.0000
    columns elo_low,elo_high out/standings.csv | awk '!($1 < 0 && $2 > 0) { exit 1 }'
}

@test "at equal nodes each engine beats the one before it" {
    optimised_only
    plymeter tournament connect4 othello -e random,minimax,alphabeta,ordered --nodes 3000 --pairs 100 --out out
    same "$(columns engine out/standings.csv | xargs -n 4 | sort -u)" 'ordered alphabeta minimax random'
    same "$(columns rank,opponent_rank,verdict out/matches.csv | awk '$1 < $2 { print $3 }' | sort -u)" stronger
}

@test "a deeper search plays better in every game" {
    optimised_only
    plymeter tournament -e ordered:depth=4 -e ordered:depth=1 --pairs 72 --out out
    same "$(columns engine,verdict out/matches.csv | sort -u | xargs)" 'ordered:depth=1 weaker ordered:depth=4 stronger'
}

@test "a seed gives the same games with any number of workers" {
    play() { plymeter tournament connect4 nim -e random,minimax,ordered --nodes 300 --pairs 6 "$@"; }
    play -j 1 --out one
    play -j 3 --out three
    play -j 1 --seed 2 --out other
    diff <(sort one/games.csv) <(sort three/games.csv)
    diff <(columns id,ply,move,value,nodes one/moves.csv | sort) <(columns id,ply,move,value,nodes three/moves.csv | sort)
    diff one/standings.csv three/standings.csv
    run ! diff -q one/games.csv other/games.csv
}

@test "every pairing plays the same openings from both sides, and games replay to their result" {
    plymeter tournament connect4 -e random,minimax,ordered --depth 2 --pairs 4 --out out
    same "$(columns opening out/games.csv | sort | uniq -c | awk '{ print $1 }' | xargs)" '6 6 6 6'
    same "$(columns opening,first,second out/games.csv | sort -u | wc -l)" 24
    columns opening,moves out/games.csv | sed 's/ / moves /' >ends.txt
    diff <(plymeter search connect4 --positions ends.txt -e minimax --csv | columns outcome) \
        <(columns result,plies out/games.csv | awk '{ print $1 == 0.5 ? "draw" : $1 == $2 % 2 ? "loss" : "win" }')
    same "$(columns plies out/games.csv | awk '{ sum += $1 } END { print sum + 1 }')" "$(wc -l <out/moves.csv)"
}

@test "a game with too few openings says so and plays them all" {
    plymeter tournament tictactoe -e minimax,random --depth 1 --pairs 1000 --out out 2>notes.txt
    grep -q 'only 72 distinct openings' notes.txt
    same "$(columns pairs out/matches.csv | sort -u)" 72
}

@test "a timed tournament deepens and logs each move" {
    plymeter tournament connect4 -e minimax -e rootsplit:threads=2 --time 1ms --pairs 1 --out out
    same "$(columns reason out/games.csv | xargs)" 'normal normal'
    grep -qx 'time = 1ms' out/run.ini
    (($(columns depth out/moves.csv | sort -n | tail -n 1) > 1))
}

@test "bad requests are refused before a folder is made" {
    fails 2 'two engines or more' tournament nim -e minimax
    fails 2 "two engines are called 'minimax'" tournament nim -e minimax -e minimax
    fails 2 'given twice' tournament tictactoe morpion
    fails 2 'formula' tournament nim -e minimax -e 'random:name==1+1'
    fails 2 'found no opening' tournament tictactoe --plies 9
    [[ ! -e runs ]]
}
