#!/usr/bin/env bats
# rave, puct, selective and pns as the commands show them.
load helpers

@test "each says when it has proved an outcome, and gives no score that it does not know" {
    # X wins by making an open three.
    same "$(plymeter search connect4 -p 4455 -e rave,puct,selective,pns --nodes 200k --csv | columns outcome,score | xargs)" \
        'win win win win'
    same "$(plymeter search tictactoe -m 'b2 a1 a2 c2 b1 b3' -e rave,puct,pns --nodes 1M --csv | columns outcome,score | xargs)" 'draw 0 draw 0 draw 0'
    plymeter search connect4 -e rave,puct,selective,pns --nodes 2k --csv | blank outcome
}

@test "solve takes pns, and holds it to the outcomes of a file" {
    same "$(plymeter solve hex:size=4 -e pns --all-moves --csv | columns move,outcome | grep win | cut -c 1-2 | xargs)" 'd1 c2 b3 a4'
    echo '4455 18' >right.txt
    plymeter solve connect4 -e pns --positions right.txt
    echo '4455 -18' >wrong.txt
    fails 1 '1 wrong' solve connect4 -e pns --positions wrong.txt
    fails 2 'rave may never come to a proof' solve nim -e rave
}

@test "eval=none leaves alpha-beta only the ends of games" {
    same "$(plymeter search othello -e alphabeta:eval=none -e pvs:eval=none -d 3 --csv | columns value | xargs)" '0 0'
    same "$(plymeter search connect4 -p 4455 -e pvs:eval=none -d 3 --csv | columns value)" 999997
}

@test "a report names the playouts that replaced the common budget" {
    undrawn tournament nim -e rave:playouts=50,name=few -e puct --nodes 100 --pairs 1 --out out | tr '\n' ' ' >said
    grep -F 'The budget was 50 playouts a move for few and 100 nodes a move for the rest' said
}

@test "accuracy samples other trees of a game that is made of them" {
    undrawn accuracy pearl -e alphabeta --depth 6 --samples 30 --out out
    same "$(columns positions,best out/accuracy.csv)" '30 1.000000'
}

@test "a report says who had no use for a depth, and what was varied in place of a budget" {
    undrawn tournament nim -e rave -e pvs -e pns -d 2 --pairs 1 --out out | tr '\n' ' ' >said
    grep -F 'A depth does not limit rave, which had 10,000 playouts a move, or pns, which had 100,000 nodes a move' said
    undrawn sweep nim -e rave --vary playouts=10,20 --pairs 1 --out swept | tr '\n' ' ' >said
    grep -F 'Each engine was tried from playouts=10 to playouts=20, with' said
    run -1 grep -F 'nodes a move' said
}

@test "what is only an outcome is not taken for more" {
    same "$(plymeter search connect4 -p 4455 -e selective -d 5 --csv | columns value)" 1000000
    printf 'position fen k7/8/1K6/8/8/8/8/7R w - - 0 1\ngo depth 3\n' | plymeter serve chess -e selective >said
    tail -n 2 said | grep -F 'score mate 1 '
    # The file names a move that is not the one that pns proves.
    echo 'k7/8/1K6/8/8/8/8/7R w - - bm Rh7;' >slower.epd
    plymeter solve chess -e pns --positions slower.epd
    fails 2 'pns proves wins and losses, and tree has only numbers' solve tree -p '[[1,2],[3,4]]' -e pns
}

@test "puct has no value if its first leaf was cut short" {
    plymeter search chess -e puct:lookahead=6 --nodes 1000 --csv | blank value
}
