#!/usr/bin/env bats
load helpers

play() {
    undrawn tournament -e minimax,random --depth 1 --balance "$@"
}

openings_of() {
    columns opening "$1/games.csv" | uniq
}

@test "no balanced opening of Connect Four is decided within 12 plies, though some random ones are" {
    optimised_only
    undecided() { openings_of "$1" | plymeter search connect4 --positions - -e tt --depth 12 --csv | columns outcome | grep -cx ''; }
    play connect4 --pairs 60 --out balanced
    undrawn tournament connect4 -e minimax,random --depth 1 --pairs 60 --out random
    same "$(undecided balanced)" 60
    (($(undecided random) < 60))
}

@test "balanced openings are the same with any workers, stay when the run is extended, and verify" {
    optimised_only
    play connect4 --pairs 3 -j 1 --out out
    play connect4 --pairs 6 -j 3 --out longer
    play connect4 --pairs 6 --extend --out out
    same_games out longer
    undrawn verify out
}

@test "a book keeps its balanced openings, and one that has none is refused" {
    optimised_only
    play connect4 --pairs 2 --out random
    printf '%s\n' 362662 441767 >decided.txt
    cat decided.txt <(openings_of random) >book.txt
    play connect4 --openings book.txt --out out
    same "$(openings_of out)" "$(openings_of random)"
    undrawn verify out
    fails 2 'decided.txt has no opening that is open and near level' tournament connect4 --balance --openings decided.txt
}

@test "a game without balanced openings is named and left out" {
    optimised_only
    play nim kalah tictactoe --pairs 2 --out out 2>notes.txt
    same "$(columns game out/games.csv | uniq)" kalah
    grep 'nim has no balanced openings' notes.txt
    grep 'Left out tictactoe: it has no balanced openings' out/report.html
    fails 2 'there are no balanced openings to play' tournament tictactoe --balance
}

@test "a report points to --balance when most pairs were split by side" {
    printf '%s\n' 4455 3344 >decided.txt
    undrawn tournament connect4 -e minimax,mcts --nodes 2000 --openings decided.txt --out out >said.txt
    grep -A 1 '^2 of the 2 pairs of games were split by side' said.txt | grep -F -- --balance
}
