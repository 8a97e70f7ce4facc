#!/usr/bin/env bats
# Hex, Go, Breakthrough and checkers. tests/known has their perft counts.
load helpers

outcome() {
    plymeter solve "$@" --csv | columns outcome | xargs
}

legal() {
    plymeter perft "$@" --depth 1 --divide --csv | columns move | LC_ALL=C sort | xargs
}

@test "small boards have their known outcomes" {
    optimised_only
    same "$(outcome hex:size=5)" win
    # On 4 by 4 only the short diagonal wins.
    same "$(plymeter solve hex:size=4 --all-moves --csv | columns move,outcome | sed -n 's/ win//p' | sort | xargs)" 'a4 b3 c2 d1'
    same "$(for size in 2,height=6 3,height=5 3,height=6 4,height=4 2,height=8; do outcome "breakthrough:width=$size"; done | xargs)" 'win loss win loss win'
    same "$(for komi in 0.5 1 1.5; do outcome "go:size=2,komi=$komi"; done | xargs)" 'win draw loss'
}

@test "in Hex b1 touches a2, and X joins the top to the bottom" {
    same "$(outcome hex:size=2 --position '.X/XO O')" loss
    same "$(legal hex:size=2 --position 'XO/.X O')" a2
    fails 2 'O has played after X won' search hex:size=2 --position 'XO/XO X' -d 1
}

@test "Go refuses suicide and ko, and counts area with komi" {
    fails 2 'a1 is suicide' search go --position 'a2 e5 b1 a1' -d 1
    fails 2 'move 9: c2 would repeat an earlier board' search go:size=5 --position 'b1c1a2d2b3c3c2b2c2' -d 1
    fails 2 'there is no column i' search go --moves i5 -d 1
    # In half points: nine for Black, less the komi.
    same "$(plymeter solve go:size=3,komi=2.5 --position b2passpass --csv | columns outcome,score)" 'loss -13'
    plymeter play go:size=3,komi=2.5 --position b2pass --side black <<<pass | grep 'You win by 6.5!'
}

@test "a capture in checkers has its whole path, and may be short if that is clear" {
    local fen='B:W10,11,18,19,K29,32:B1,K7'
    same "$(legal checkers --position $fen)" '7x14x23x16x7 7x16x23x14x7'
    fails 2 '7x7 could be 2 captures' search checkers --position $fen --moves 7x7 -d 1
    same "$(plymeter perft draughts --position 'B:W14,23:B9' --moves 9x27 -d 1 --csv | columns position)" W:W:B27
    same "$(plymeter perft checkers --position 'B:B1-12:W21-32.' -d 2 --csv | columns leaves)" 49
    fails 2 'is not a whole capture' search checkers --moves '11-15 22-18 12-16' -d 1
    fails 2 'must be a king' search checkers --position B:W1:B9 -d 1
}

@test "checkers is drawn at the third occurrence" {
    local cycle='1-5 32-28 5-1 28-32'
    plymeter search checkers --position B:WK32:BK1 --moves "$cycle" -e minimax -d 1 --csv | blank outcome
    same "$(plymeter search checkers --position B:WK32:BK1 --moves "$cycle $cycle" -e minimax -d 1 --csv | columns outcome,nodes)" 'draw 1'
}

@test "in each of them depth 3 is stronger than depth 1" {
    optimised_only
    for match in hex:size=7/60 go:size=7/60 breakthrough/15 checkers/10; do
        game=${match%/*}
        undrawn tournament "$game" -e pvs:depth=3,hash=1,name=three -e pvs:depth=1,hash=1 --pairs "${match#*/}" --out "out-$game" >stdout.txt
        same "$game $(columns engine,verdict "out-$game/matches.csv" | head -n 1)" "$game three stronger"
    done
}

@test "all is every game that suits the command, and no game the games of release 1.0" {
    undrawn tournament all -e random,minimax -d 1 --pairs 1 --move-cap 2 --out all
    same "$(columns game all/games.csv | uniq | xargs)" 'breakthrough checkers chess connect4 go hex kalah mnk nim othello pearl tictactoe'
    undrawn tournament -e random,minimax -d 1 --pairs 1 --move-cap 2 --out none
    same "$(columns game none/games.csv | uniq | xargs)" 'chess connect4 kalah mnk nim othello tictactoe'
}

openings() {
    rm -rf book
    undrawn tournament "$1" -e random,minimax --depth 1 --move-cap 2 -j 1 --openings "$2" "${@:3}" --out book >stdout.txt 2>notes.txt
    sed 's/.* moves //' book/openings.txt | paste -s -d '|'
}

@test "SGF books give their main lines, and leave out other rules" {
    cat >go.sgf <<'END'
(;GM[1]FF[4]SZ[9]C[a comment with \] and (;B[aa\])
over two lines];B[ee];W[ia](;B[];W[tt]C[over])(;B[cc]))
(;SZ[9]
;Black[ai](;W[bh];B[tt])(;W[cc]))
(;GM[1];B[pd])
(;SZ[9]HA[2]AB[cc][gg];W[ee])
END
    same "$(openings go go.sgf)" 'a1 b2 pass|c7 pass g3 e5'
    grep 'left out 1 game of other rules (another size), at line 5' notes.txt
    echo '(;FF[4]GM[11]SZ[11];B[f6];W[ik];B[resign])(;SZ[11];B[a2];W[swap-pieces])' >hex.sgf
    same "$(openings hex hex.sgf)" "f6 i11|.O.........$(printf '/...........%.0s' {1..10}) X"
    echo '(;SZ[9];B[ee];W[ee])' >bad.sgf
    fails 2 'bad.sgf:1: move 2: e5 is taken' tournament go --openings bad.sgf
    same "$(openings go bad.sgf --plies 1)" e5
    undrawn verify book
    fails 2 'this is SGF' tournament chess --openings go.sgf
}

@test "PDN books are read, and rated with Black's result first" {
    printf '%s\n' '[Black "A"]' '[White "B"]' '[Result "*"]' '1. 11-15 22-18 {Single Corner} 2. 15x22 25x18 *' \
        '[Black "A"]' '[White "B"]' '[Result "1-0"]' '1. 9-13 24-20 1-0' >book.pdn
    same "$(openings checkers book.pdn)" '11-15 22-18 15x22 25x18|9-13 24-20'
    same "$(openings checkers book.pdn --plies 1)" '11-15|9-13'
    echo '[GameType "22"] [FEN "W:W21-32:B1-12"] 1. 22-18 *' >italian.pdn
    fails 2 'left out 1 game of another GameType (22)' tournament checkers --openings italian.pdn
    same "$(plymeter rate book.pdn --csv | columns engine,points | xargs)" 'A 1.0 B 0.0'
}

@test "a tournament's SGF and PDN hold its games" {
    undrawn tournament go:size=5 hex:size=5 checkers -e 'ordered:name=a]b,depth=3' -e random --pairs 2 --move-cap 12 --out out
    same "$(grep -cF 'PB[a\]b]' out/games.sgf)" 4
    same "$(openings go:size=5 out/games.sgf | tr '|' '\n' | cut -d ' ' -f 3-)" "$(grep ,go: out/games.csv | sed 's/.*,//' | grep -v 'pass pass$')"
    same "$(openings checkers out/games.pdn)" "$(grep ,checkers, out/games.csv | sed 's/.*,//' | paste -s -d '|')"
    undrawn tournament checkers -e ordered:depth=4,name=good -e random --pairs 2 --out whole
    same "$(plymeter rate whole/games.pdn --csv | columns engine,points | head -n 1)" 'good 4.0'
}
