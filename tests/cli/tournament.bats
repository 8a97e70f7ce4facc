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
    run -1 diff -q one/games.csv other/games.csv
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

@test "in a gauntlet only the first engine meets the others, all on the same openings" {
    undrawn tournament connect4 -e ordered,random,minimax,alphabeta --gauntlet --depth 2 --pairs 3 --out out
    same "$(columns first,second out/games.csv | grep -c ordered) $(columns id out/games.csv | wc -l)" '18 18'
    same "$(columns opening out/games.csv | sort | uniq -c | awk '{ print $1 }' | xargs)" '6 6 6'
}

@test "a book is checked whole before the first game, with or without a byte-order mark" {
    printf '\357\273\277e2e4 e7e5\r\n1. d4 d5\r\n' >book.txt
    undrawn tournament chess -e random,minimax --depth 1 --move-cap 2 --openings book.txt --out out
    same "$(columns opening out/games.csv | sort -u | wc -l) $(columns id out/games.csv | wc -l)" '2 4'
    echo '8/8/8/8/8/8/8/8 w - -' >>book.txt
    fails 2 'book.txt:3:' tournament chess --openings book.txt --pairs 1 --out other
    fails 2 'belongs to one game' tournament chess nim --openings book.txt
    [[ ! -e other && ! -e runs ]]
}

@test "deterministic engines on a short book repeat, and the repeats count once" {
    echo start >book.txt
    undrawn tournament connect4 -e ordered:depth=3 -e minimax:depth=1 --openings book.txt --pairs 20 --out out &>said.txt
    same "$(columns pairs,distinct_pairs out/matches.csv | sort -u)" '20 1'
    same "$(columns verdict out/matches.csv | sort -u)" 'not yet known'
    grep 38 said.txt
}

@test "built-in engines manage a clock, and one with its own limit has none" {
    undrawn tournament connect4 -e pvs:hash=1 -e ordered:depth=2 --clock 0.05+0.001 --margin 5s --pairs 1 --out out
    same "$(columns reason out/games.csv | sort -u)" normal
    same "$(columns engine,depth out/moves.csv | awk '$1 != "pvs:hash=1" { print $2 }' | sort -u)" 2
    fails 2 '--clock must be' tournament nim --clock 40/
}

@test "too many workers draw a warning, and a test needs one match" {
    undrawn tournament nim -e random,minimax --depth 1 --pairs 1 -j $(($(nproc) + 1)) --out out 2>notes.txt
    grep 'warning: .* workers' notes.txt
    fails 2 'tests one match' tournament nim --sprt 0,5
}
