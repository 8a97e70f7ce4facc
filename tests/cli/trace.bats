#!/usr/bin/env bats
load helpers

LESSON='[[[3,5],[6,9]],[[1,2],[0,-1]]]'
ENDING=XOX/OX./..O

# The output, with single spaces between its columns.
traced() {
    plymeter "$@" --trace | tr -s ' '
}

@test "minimax's trace of the lesson goes up level by level" {
    same "$(traced tree "$LESSON" -e minimax | sed -n '4,12p')" 'LL MAX 3, 5 5
LR MAX 6, 9 9
RL MAX 1, 2 2
RR MAX 0, -1 0
L MIN 5, 9 5
R MIN 2, 0 0
root MAX 5, 0 5

Value 5, best move L.'
}

@test "alpha-beta's trace gives windows, bounds, reasons and the pruned leaves" {
    traced tree "$LESSON" -e alphabeta >trace.txt
    grep -qxF 'LR MAX [-∞, 5] 6, × ≥ 6 6 ≥ β = 5: prunes LRR' trace.txt
    grep -qxF 'R MIN [5, +∞] 2, × ≤ 2 2 ≤ α = 5: prunes RR' trace.txt
    grep -qxF 'Pruned leaves: 9, 0, -1' trace.txt
}

@test "values stay MAX's when MIN starts, and paths are indices unless the tree is binary" {
    same "$(plymeter tree '[[1,2.50],[7,[4,3],0]]' --min -e minimax --trace --csv | columns path,player,value)" \
        $'1.1 MIN 3\n0 MAX 2.50\n1 MAX 7\nroot MIN 2.50'
}

@test "with --csv a trace is CSV and nothing else, in any language" {
    plymeter tree "$LESSON" --trace --csv --lang fr --draw tree.dot -e alphabeta >trace.csv
    same "$(columns path,value,bound,pruned trace.csv)" \
        $'LL 5 exact \nLR 6 lower LRR\nL 5 exact \nRL 2 exact \nR 2 upper RR\nroot 5 exact '
}

@test "a wide node's values are all shown" {
    same "$(plymeter tree "[$(seq -s, 101 200)]" -e minimax --trace | grep -oE '\b1[0-9][0-9],' | wc -l)" 99
}

@test "--lang fr labels traces and drawings in French" {
    traced tree "$LESSON" --lang fr --draw arbre.dot >trace.txt
    grep -qxF 'racine MAX [-∞, +∞] 5, ≤ 2 5' trace.txt
    grep -qxF 'Feuilles élaguées : 9, 0, -1' trace.txt
    grep -qF 'meilleur coup L' arbre.dot
    fails 2 'must be en or fr' tree "$LESSON" --lang de
}

@test "a drawing marks exactly the pruned leaves, and the best line" {
    plymeter tree "$LESSON" --draw tree.dot
    same "$(sed -nE 's/.*label="([-0-9]+)".*dashed.*/\1/p' tree.dot | xargs)" '9 0 -1'
    same "$(grep -c -- '->.*penwidth' tree.dot)" 3
}

@test "the extension chooses the format" {
    for file in a.svg a.PNG ./-a.pdf; do plymeter tree "$LESSON" --draw "$file"; done
    grep -q '</svg>' a.svg
    same "$(head -c 4 a.PNG | tail -c 3)" PNG
    same "$(head -c 4 ./-a.pdf)" %PDF
    fails 2 'must end in .svg' tree "$LESSON" --draw a.txt
    fails 2 'No such file' tree "$LESSON" --draw nowhere/a.svg
}

@test "a tic-tac-toe ending has boards, and scores of 100, 0 and -100" {
    same "$(plymeter search tictactoe -p $ENDING -e minimax --trace --csv | columns value | sort -nu | xargs)" '-100 0 100'
    plymeter search tictactoe -p $ENDING -e minimax --draw ending.dot
    same "$(grep -c 'cellborder="1"' ending.dot)" 14
}

@test "Graphviz draws every game without a warning" {
    for game in tictactoe mnk nim connect4 othello chess kalah uniform tree; do
        plymeter search $game --depth 1 --draw $game.svg 2>errors.txt
        prints_nothing cat errors.txt
        grep -q '</svg>' $game.svg
    done
}

@test "an engine's name stays text in a drawing" {
    # shellcheck disable=SC2016
    for name in '<b>"x"&_{y}' '`touch ran`' 'a\N\G&amp;>];'; do
        plymeter tree "$LESSON" -e "alphabeta:name=$name" --draw tree.svg
        python3 -c 'import sys, xml.etree.ElementTree as x; print(*x.parse(sys.argv[1]).getroot().itertext())' tree.svg |
            grep -qF -- "$name, cutting"
    done
    [[ ! -e ran ]]
    fails 2 'formula' tree "$LESSON" -e 'alphabeta:name==1+1' --draw tree.svg
}

@test "without Graphviz the message says what to do, and the old picture stays" {
    echo old >tree.svg
    run -1 env PATH=/nowhere "$PLYMETER" tree "$LESSON" --draw tree.svg
    [[ $output == *'apt install graphviz'* ]]
    same "$(<tree.svg)" old
    PATH=/nowhere "$PLYMETER" tree "$LESSON" --draw tree.dot
}

@test "a drawing never overwrites its own tree" {
    echo "$LESSON" >tree.dot
    fails 2 'overwrite the tree' tree tree.dot --draw ./tree.dot
    same "$(<tree.dot)" "$LESSON"
}

@test "too large a tree is refused with advice" {
    fails 2 'smaller --depth' search connect4 --depth 5 --draw large.svg
    fails 2 'give a small --depth' search chess --trace
    fails 2 '200 leaves wide' tree "[$(seq -s, 200)]" --draw large.svg
    [[ ! -e large.svg ]]
}

@test "what cannot be traced is refused by cause" {
    fails 2 'several threads' tree "$LESSON" --trace -e minimax -e rootsplit
    prints_nothing cat stdout.txt
    fails 2 'one depth-first pass' tree "$LESSON" --trace -e mtdf
    fails 2 'quiescence' search kalah --depth 2 --trace -e alphabeta:quiesce=1
    fails 2 'not --nodes or --time' search nim --nodes 100 --trace
    fails 2 'one position' search connect4 --samples 2 --depth 1 --trace
    fails 2 "one engine's search" tree "$LESSON" --draw a.svg -e minimax -e alphabeta
}

@test "--steps tells every step of the search, with the windows as they change" {
    plymeter tree '[[3,5],[2,9],[4,1]]' -e alphabeta --trace --steps | sed -E 's/^ *[0-9]+ +//' >story.txt
    same "$(sed -n '8,11p' story.txt)" "Go down to #1, where MIN chooses, with α = 3 and β = +∞.
The leaf #1.0 is worth 2. That is MIN's best so far at #1, and β falls to 2.
Cut, since 2 ≤ α = 3: MAX has as good a choice higher up, and need not come to #1. #1.1 is pruned.
Back up: #1 is worth at most 2. That is no better for MAX than 3."
    grep 'But nothing is left to prune' story.txt
    same "$(plymeter search tictactoe --position XOX/OX./..O -e minimax --steps --lang fr | grep -c 'La feuille')" 6
    fails 2 'give --trace alone' tree '[1,2]' --steps --csv
}

@test "room for a tie at the root reads as no other bound, and a strict cut needs none" {
    local tree='[[4,2,7],[9,5]]'
    run -0 plymeter tree "$tree" -e ordered --trace
    [[ $output == *'[5⁻, +∞]'*'≤ α = 5⁻'*'an earlier move wins a tie'* ]]
    run -0 plymeter tree '[[6,8,3],[1,5]]' --min -e ordered --trace
    [[ $output == *'[-∞, 5⁺]'* ]]
    same "$(plymeter tree "$tree" -e ordered --trace --csv | columns alpha | xargs)" 5
    run -0 plymeter tree '[[4,4,7],[9,5]]' -e ordered --trace --cut strict
    [[ $output == *'4 < α = 5: prunes'* ]]
}
