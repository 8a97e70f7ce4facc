#!/usr/bin/env bats
# GTP in Go and Hex, from both sides.
load helpers

GNUGO='gnugo --mode gtp --level 1 --chinese-rules --positional-superko --capture-all-dead'

# replies GAME COMMAND...
replies() {
    printf '%s\n' "${@:2}" | plymeter serve "$1" --depth 2 | sed '/^$/d; s/ $//' | paste -s -d '|'
}

@test "a served engine keeps to GTP" {
    same "$(replies go '1 protocol_version' 'known_command quit' 'boardsize 19' 'boardsize 3' 'komi 0.5' '7 play B b2 # centre' \
        'play w B2' final_score 'play black a1' undo 'komi 0.25' dance quit name)" \
        "=1 2|= true|? unacceptable size|=|=|=7|? illegal move|= B+8.5|=|=|? go: komi is whole or half, as 7 and 7.5 are, not 0.25|? unknown command|="
    same "$(replies hex 'boardsize 2 2' 'play b b1' 'play b a1' 'play w a2' 'genmove b' 'genmove w' final_score)" \
        '=|=|? illegal move|=|= b2|= resign|= B+'
    same "$(replies go 'play b c3' 'play b d3' undo undo undo 'play b c3')" '=|=|=|=|? cannot undo|='
    [[ $(replies go ugi) == *ugiok ]]
}

@test "through GTP an engine plays the games that it plays when built in" {
    for game in go:size=5,komi=0.5 hex:size=5; do
        rm -rf served own
        undrawn tournament $game -e "gtp:cmd='$PLYMETER' serve ${game%:*} -e ordered --depth 2,name=a" -e alphabeta:depth=1 --pairs 3 --out served
        undrawn tournament $game -e ordered:depth=2,name=a -e alphabeta:depth=1 --pairs 3 --out own
        diff {served,own}/games.csv
    done
}

@test "GNU Go plays whole games, and agrees on who won" {
    undrawn tournament go -e "gtp:cmd=$GNUGO --never-resign,name=gnugo" -e mcts:playouts=200 --pairs 1 --out out
    same "$(columns reason out/games.csv | xargs)" 'normal normal'
    csplit -sz out/games.sgf '/^(;/' '{*}'
    for record in xx*; do
        same "$(printf 'loadsgf %s\nfinal_score\n' "$record" | PATH=$PATH:/usr/games $GNUGO | grep -o '[BW]+')" \
            "$(grep -o 'RE\[[BW]+' "$record" | cut -c 4-)"
    done
    fails 2 'it does not play go' tournament go:size=8 -e gtp:cmd=gtp-rhino -e random --pairs 1
}

# stones GAME HABIT
stones() {
    echo "gtp:cmd=python3 '$BATS_TEST_DIRNAME/../mocks/stones.py' $1 $2,name=mock"
}

@test "GNU Go needs no options to capture dead stones, and wins the games that it has won" {
    undrawn tournament go:size=7 -e 'gtp:cmd=gnugo --mode gtp --level 1,name=gnugo' -e ordered:nodes=500 --pairs 2 --out out
    same "$(columns engine,wins out/standings.csv | head -n 1)" 'gnugo 4'
    run -1 grep disputes out/warnings.txt
}

@test "a result that a program disputes is named on the terminal and the page, and by report" {
    for game in go:size=4,komi=0.5 hex:size=4; do
        rm -rf out
        undrawn tournament $game -e "$(stones ${game%:*} contrary)" -e random --pairs 1 -j 1 --out out >said.txt
        same "$(grep -c '^mock disputes the result of game [12]: it scores [BW]+' said.txt)" 2
        rm out/report.html
        undrawn report out | grep 'mock disputes the result of game 2'
        grep 'mock disputes the result of game 2' out/report.html
    done
    undrawn tournament go:size=4 -e "$(stones go none)" -e random --pairs 3 -j 1 --out agreed
    run -1 grep disputes agreed/warnings.txt
}

@test "a program that dies of counting has lost nothing, and plays on" {
    undrawn tournament hex:size=4 -e "$(stones hex dies-counting)" -e random --pairs 1 -j 1 --out out
    same "$(columns reason out/games.csv | xargs)" 'normal normal'
    grep 'mock failed when it was asked for a final score' out/warnings.txt
}

@test "a program of another game is refused before the first game" {
    refused() {
        fails 2 "$1" tournament "${@:3}" -e "$2" -e random --pairs 1 -j 1 --out out
        [[ ! -e out/games.csv ]]
    }
    for size in 3 11; do
        refused 'does not play hex: it captures stones' "gtp:cmd=$GNUGO" hex:size=$size
    done
    refused 'does not play hex' "gtp:cmd=$GNUGO" hex:size=2
    refused 'does not play hex' "gtp:cmd=$GNUGO" go:size=5 hex:size=5
    refused 'does not play hex' "$(stones go none)" hex:size=5
    refused 'does not play hex' gtp:cmd=gtp-rhino hex:size=8
    refused 'does not play go' "$(stones hex any-komi)" go:size=5
    refused 'does not play Othello' "$(stones hex none)" othello
}

@test "a Go or Hex program may take an illegal move on trust" {
    for game in go hex; do
        undrawn tournament $game:size=4 -e "$(stones $game trusting)" -e random --pairs 1 -j 1 --out $game
        same "$(columns reason $game/games.csv | xargs)" 'normal normal'
    done
    plymeter search go:size=2 -e "gtp:cmd=$GNUGO" --depth 1
}

@test "no report names a limit that a GTP program was not given" {
    budget() {
        rm -rf out
        undrawn tournament hex:size=3 -e "$1" -e random "${@:2}" --pairs 1 -j 1 --out out |
            tr '\n' ' ' | grep -o 'The budget was .*, with'
    }
    same "$(budget "$(stones hex none)")" 'The budget was its own setting for mock and 10,000 nodes a move for the rest, with'
    run -1 grep 'at 10,000 nodes' out/report.html
    same "$(budget "$(stones hex none),depth=3" --time 1s)" 'The budget was its own setting for mock and 1 s a move for the rest, with'
    same "$(budget "$(stones hex timeless)" --time 1s)" 'The budget was its own setting for mock and 1 s a move for the rest, with'
    same "$(budget "$(stones hex none)" --time 0.2s --nodes 50)" \
        'The budget was 1 s a move for mock and 50 nodes or 200 ms a move for the rest, with'
    same "$(budget "$(stones hex none)" --time 2s)" 'The budget was 2 s a move, with'
    same "$(budget "$(stones hex none)" --clock 20)" 'The budget was a clock of 20, with'

    undrawn accuracy hex:size=3 -e "$(stones hex none)" --samples 2 --out asked | grep 'The budget was its own setting for mock,'
    undrawn sweep hex:size=3 -e ordered --vary depth=1,2 --against "$(stones hex none)" --nodes 99 --pairs 1 --out swept |
        tr '\n' ' ' | grep 'Its opponent had its own setting'
    for vary in nodes=100,200 depth=1,2 time=10ms,20ms; do
        fails 2 'gtp has no limit but a time in whole seconds' sweep hex -e "$(stones hex none)" --vary $vary
    done
}
