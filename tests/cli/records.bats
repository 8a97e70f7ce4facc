#!/usr/bin/env bats
# PDN, SGF and other records: as books, as results, and as a tournament writes them.
load helpers

FILES=$BATS_TEST_DIRNAME/../files

# rated FILE: each player's games and points, by name. The notes go to notes.txt.
rated() {
    plymeter rate "$1" --csv >rated.csv 2>notes.txt
    columns engine,games,points rated.csv | LC_ALL=C sort | paste -s -d '|'
}

# book GAME FILE [OPTION...]: plays it in the folder book. The notes go to notes.txt.
book() {
    rm -rf book
    undrawn tournament "$1" -e random,minimax --depth 1 --move-cap 2 -j 1 --openings "${@:2}" --out book \
        >/dev/null 2>notes.txt
}

# openings GAME FILE [OPTION...]: each opening's moves, or its board if it has none.
openings() {
    book "$@" || return
    sed 's/.* moves //; s/; setup.*//' book/openings.txt | paste -s -d '|'
}

# draughts RESULT MOVES [TAG]: a game of Ash, who has Black, against Birch.
draughts() {
    printf '[Black "Ash"]\n[White "Birch"]\n[Result "%s"]\n%s\n%s %s\n\n' "$1" "${3:-}" "$2" "$1"
}

@test "in English checkers 1-0 is Black's win, in every game of the file" {
    same "$(rated "$FILES/pdn-first-move-x.pdn")" 'Ash 3 3.0|Birch 3 0.0'
    same "$(rated "$FILES/pdn-from-fen.pdn")" 'Ash 2 2.0|Birch 2 0.0'
    { draughts 1-0 '' && draughts 1-0 '1. 18-14' '[FEN "W:W18:B5"]' && draughts 1-0 '1. 09-13'; } >late.txt
    same "$(rated - <late.txt)" 'Ash 3 3.0|Birch 3 0.0'
    draughts 1-0 '1. 11-15' '[FEN "B:B9,10,11,12,1-8:W21-32."]' >start.pdn
    same "$(rated start.pdn)" 'Ash 1 1.0|Birch 1 0.0'
}

@test "in the other kinds of draughts 1-0 and 2-0 are White's wins" {
    local first
    for first in 32-28 21-18 c3-d4 cd4 11-14; do
        { draughts 1-0 "1. $first" && draughts 2-0 '' && draughts 1-1 ''; } >other.pdn
        same "$first $(rated other.pdn)" "$first Ash 3 0.5|Birch 3 2.5"
    done
    draughts 1-0 '1. c3-d4' '[FEN "W:W29-32,21-28:B9-12,1-8."]' >russian.pdn
    same "$(rated russian.pdn)" 'Ash 1 0.0|Birch 1 1.0'
    { draughts 1-0 '1. 9-13' '[GameType "24"]' && draughts 0-1 '1. 9-14' '[GameType "21"]'; } >typed.pdn
    same "$(rated typed.pdn)" 'Ash 2 0.0|Birch 2 2.0'
}

@test "PDN is refused where nothing tells whose win 1-0 is" {
    draughts 1-0 '1. 5-9' '[FEN "B:W18:B5"]' >ending.pdn
    fails 2 'standard input:1: cannot tell whose win 1-0 is' rate - <ending.pdn
    draughts 1-0 '' >bare.pdn
    fails 2 'bare.pdn:1: cannot tell whose win 1-0 is' rate bare.pdn
    { draughts 1-0 '1. 11-15' && draughts 1-0 '1. 32-28'; } >mixed.pdn
    fails 2 'Black begins the game at line 1, and White that at line 7' rate mixed.pdn
}

@test "SGF is read in the encoding that CA names" {
    same "$(openings go "$FILES/shift-jis.sgf")" 'e5 c7 g7 c4 f3 d3'
    # Each text has a character whose second byte is a backslash or a bracket.
    local sample encoding text
    for sample in 'Shift_JIS 評能' 'Big5 也功' 'GBK 乚乗' 'ISO-2022-JP 毅' 'KOI8-R Щ'; do
        read -r encoding text <<<"$sample"
        echo "(;PB[$text]PW[b]RE[B+R]CA[$encoding]SZ[9];B[ee]C[$text];W[cc]C[$text];B[gc])" |
            iconv -f UTF-8 -t "$encoding" >named.sgf
        same "$encoding $(openings go named.sgf)" "$encoding e5 c7 g7"
        same "$(rated - <named.sgf)" "b 1 0.0|$text 1 1.0"
    done
    printf '\xef\xbb\xbf(;CA[UTF-16]PB[é]PW[b]RE[B+]SZ[9];B[ee])' | iconv -f UTF-8 -t UTF-16LE >wide.sgf
    same "$(openings go wide.sgf) $(rated wide.sgf)" 'e5 b 1 0.0|é 1 1.0'
    same "$(rated - <wide.sgf)" 'b 1 0.0|é 1 1.0'
}

@test "each game of an SGF file may name another encoding, on one line or after a title" {
    local game='(;CA[%s]SZ[9]PB[%b]PW[b]RE[B+];B[%s])'
    # shellcheck disable=SC2059
    { echo '# leçon' && printf "$game" UTF-8 'é' aa KOI8-R '\xfd' bb ISO-8859-1 '\xc3\xa9' cc; } >many.sgf
    same "$(openings go many.sgf)" 'a9|b8|c7'
    same "$(rated many.sgf | tr '|' '\n' | LC_ALL=C sort | xargs)" 'b 3 0.0 Ã© 1 1.0 é 1 1.0 Щ 1 1.0'
}

@test "games of SGF that name no encoding must share one" {
    printf '(;PB[%b]PW[b]RE[B+])\n' 'Ren\xe9' 'Ren\xc3\xa9' >mixed.sgf
    same "$(rated mixed.sgf)" 'René 1 1.0|b 1 0.0'
    grep 'left out 1 game that cannot be read, at line 2: the file mixes encodings' notes.txt
}

@test "SGF that does not name its encoding loses no move in silence" {
    { LC_ALL=C sed 's/CA\[Shift_JIS\]//' "$FILES/shift-jis.sgf" && echo '(;SZ[9];B[cc])'; } >unnamed.sgf
    same "$(openings go unnamed.sgf)" c7
    grep 'left out 1 game that cannot be read, at line 1: .*CA must name its encoding' notes.txt
}

@test "stones that are set up make an opening, which --plies does not cut" {
    same "$(openings go "$FILES/setup-stones.sgf")" 'd6 f6 g4 c4|e5 e7 c3 g3'
    echo '(;SZ[9];AB[aa:ba][ee]AW[cc];AE[ee];W[gg];B[hh])(;SZ[9]HA[2]AB[cc][gg])' >more.sgf
    same "$(openings go more.sgf --plies 1)" 'a9 c7 b9 g3|c7 pass g3'
    undrawn verify book
    echo '(;GM[11]SZ[3]AB[a1][b1]AW[c3])(;GM[11]SZ[3]AW[c3]PL[B])' >hex.sgf
    same "$(openings hex:size=3 hex.sgf)" 'a1 c3 b1|.../.../..O X'
}

@test "a swap in Hex mirrors the stone, or leaves it if the sides are swapped" {
    book hex "$FILES/hex-swap.sgf"
    grep -F 'AB[f6]AW[b3][e7]PL[B]' book/games/1.sgf
    echo '(;GM[11]SZ[3];B[c2];W[swap-sides];W[a1])(;GM[11]SZ[3];B[c2];W[swap-pieces];W[a2])' >sides.sgf
    same "$(openings hex:size=3 sides.sgf)" 'c2 a1|c2 a2'
}

@test "Little Golem's Hex calls the first player's moves White's" {
    same "$(openings hex "$FILES/hex-white-first.sgf")" 'f6 d7 d5 g4'
    grep -q ' X moves' book/openings.txt
    same "$(rated "$FILES/hex-white-first.sgf")" 'one 1 1.0|two 1 0.0'
    echo '(;FF[4]SZ[3];W[cb];B[swap];W[aa])' >swap.sgf
    echo '(;GM[11]SZ[3];W[c2];B[a1])' >>swap.sgf
    book hex:size=3 swap.sgf
    same "$(paste -s -d '|' book/openings.txt)" '.../.../.O. X moves a1|.../.../... O moves c2 a1'
}

# one_bad GAME FIRST LAST BAD...: each BAD is left out with a note, between two good records.
one_bad() {
    local bad
    for bad in "${@:4}"; do
        printf '%s\n' "$2" "$bad" "$3" >archive
        book "$1" archive
        same "$bad: $(wc -l <book/openings.txt)" "$bad: 2"
        grep 'archive: left out 1 game that cannot be read, at line 2: ' notes.txt
    done
}

@test "one bad record of a book gets a note, and the rest is read" {
    same "$(openings checkers "$FILES/pdn-one-bad-fen.pdn")" 'W:W18,K22:B5,K9|B:W27,31:B6,K15'
    grep 'left out 1 game that cannot be read, at line 5: the FEN tag' notes.txt
    local tag='[Event "x"]'
    one_bad checkers "$tag 1. 11-15 *" "$tag 1. 9-13 *" "$tag 1. 11-20 *" "$tag [Result \"0-0\"] 1. 10-14 0-0" \
        "$tag 1. 10-14 0-0" "$tag 1. 10-14 {oh" "$tag [Round 1]"
    one_bad chess "$tag 1. e4 *" "$tag 1. d4 *" "$tag 1. e5 *" "$tag [FEN \"8/8 w\"] *" "$tag 1. c4 (1. b4 *" \
        "$tag [Result \"0-0\"] 1. e4 e5 2. Nf3 Nf6 3. Bc4 Bc5 0-0" "$tag 1. c4 ) *"
    one_bad othello "$tag 1. f5 *" "$tag 1. d3 *" "$tag 1. a1 *" "$tag 1. c4 0-0"
    one_bad go '(;SZ[9];B[ee])' '(;SZ[9];B[cc])' '(;SZ[9];B[ee];W[ee])' '(;SZ[9]AB[zz])' '(;SZ[9];B[dd];W[' '(;SZ[9];B[dd]'
    one_bad hex '(;SZ[11];B[f6])' '(;SZ[11];B[c3])' '(;SZ[11];B[z9])'
}

# cut_off GAME FIRST LAST: wherever LAST is cut, FIRST is still a book and still rated.
cut_off() {
    local length
    for ((length = 3; length < ${#3}; length += 4)); do
        printf '%s\n%s' "$2" "${3:0:length}" >archive
        book "$1" archive
        same "$length: $(wc -l <book/openings.txt)" "$length: 1"
        grep 'left out 1 game that cannot be read, at line 2' notes.txt
        same "$length: $(rated archive)" "$length: a 1 1.0|b 1 0.0"
        grep 'left out 1 game that cannot be read, at line 2' notes.txt
    done
}

@test "a last game that is cut off gets a note" {
    local tags='[White "a"] [Black "b"]'
    cut_off chess "$tags 1. e4 1-0" "$tags [Result \"0-1\"] 1. d4 {so} d5 0-1"
    cut_off checkers "$tags 1. 11-15 0-1" "$tags 1. 9-13 22-18 1-0"
    cut_off go '(;SZ[9]PB[a]PW[b]RE[B+];B[ee])' '(;SZ[9]PB[a]PW[b]RE[W+];B[cc];W[dd])'
}

@test "rate leaves out a bad record, and reads on" {
    { draughts 1-0 '1. 11-15' && draughts 1-0 '1. 9-13 )' && draughts 0-1 '1. 9-14' && draughts 0-0 ''; } >bad.pdn
    same "$(rated bad.pdn)" 'Ash 2 1.0|Birch 2 1.0'
    grep "left out 1 game that cannot be read, at line 7: in line 11, ')' closes nothing" notes.txt
    grep 'left out 1 game without a result .* line 19' notes.txt
}

@test "rate reads SGF" {
    same "$(rated "$FILES/go-results.sgf")" 'Ash 3 2.0|Birch 3 1.0'
    printf '(;PB[a]PW[b]RE[%s])\n' 0 Draw W+ 'B+Resign' Void '?' 3.5 >results.sgf
    echo '(;GM[11]PB[a]PW[b]RE[B+];B[a1];W[swap-sides];W[b2])' >>results.sgf
    same "$(rated results.sgf)" 'a 4 2.0|b 4 2.0'
    grep 'left out 2 games without a result .* line 5' notes.txt
    grep 'left out 1 game whose result is not B+, W+ or a draw, at line 7' notes.txt
    grep 'left out 1 game in which the players swapped colours.* line 8' notes.txt
}

@test "rate reads gogui-twogtp's table" {
    same "$(rated "$FILES/twogtp.dat")" 'Ash 4 3.0|Birch 4 1.0'
    # B is the program that began as Black, also where ALT says that it had White.
    printf '%s\t%s\t%s\t%s\t%s\t%s\t9\t1\t1\t0\t0\t%s\t\n' \
        4 B+R B+R '?' 1 - 0 \
        5 'W+1.5 (estimate)' '?' '?' 0 - 0 \
        6 B+1 W+1 B+1 1 - 0 \
        7 B+1 W+1 '?' 0 - 0 \
        8 B+R B+R B+R 0 0 0 \
        9 '?' '?' '?' 0 - 1 | cat "$FILES/twogtp.dat" - >more.dat
    printf '10\tB+R\tB' >>more.dat
    same "$(rated more.dat)" 'Ash 7 5.0|Birch 7 2.0'
    grep 'left out 1 game whose winner the two programs dispute, at line 17' notes.txt
    grep 'left out 1 game without a result .* line 19' notes.txt
    grep 'at line 20: the row is cut off' notes.txt
}

@test "an accent may be part of its letter or follow it, and letter case gets a note" {
    same "$(rated "$FILES/name-two-spellings.csv")" 'Ash 3 0.5|René 3 2.5'
    plymeter rate "$FILES/name-two-spellings.csv" --anchor $'Rene\xcc\x81' --csv >anchored.csv
    same "$(columns engine,elo anchored.csv | head -n 1)" 'René 0.0000'
    printf '(;PB[%s]PW[a]RE[B+])' $'\xed\x95\x9c' $'\xe1\x84\x92\xe1\x85\xa1\xe1\x86\xab' >hangul.sgf
    same "$(rated hangul.sgf)" 'a 2 0.0|한 2 2.0'
    printf '%s\n' first,second,result Émile,b,1 éMILE,b,0 >case.csv
    same "$(rated case.csv)" 'b 2 1.0|Émile 1 1.0|éMILE 1 0.0'
    grep "'Émile' and 'éMILE' differ only in letter case" notes.txt
}

@test "a compressed file is named as one" {
    fails 2 'it is compressed (zip); unpack it' tournament chess --openings "$FILES/book.epd.zip" --out never
    gzip <"$FILES/go-results.sgf" >packed
    fails 2 'packed: it is compressed (gzip); unpack it' rate packed
    fails 2 'standard input: it is compressed (gzip)' rate - <packed
    fails 2 'it is compressed (gzip)' perft chess --positions packed
    fails 2 'it is compressed (gzip)' tree packed
    local packer
    for packer in bz2:bzip2 lzma:xz; do
        python3 -c "import sys, ${packer%:*} as packer; sys.stdout.buffer.write(packer.compress(b'44'))" >packed
        fails 2 "it is compressed (${packer#*:})" tournament connect4 --openings packed --out never
    done
}

@test "Chess960 is refused by its name" {
    fails 2 'Chess960' tournament chess --openings "$FILES/chess960.epd" --out never
    sed s/GBgb/KQkq/ "$FILES/chess960.epd" >x-fen.txt
    fails 2 'Chess960' perft chess --positions x-fen.txt
    echo "[FEN \"$(cat "$FILES/chess960.epd")\"] *" >game.pgn
    fails 2 'Chess960' tournament chess --openings game.pgn --out never
}

@test "a board of Connect Four is not taken for moves" {
    fails 2 'this is a board, cell by cell, where moves are needed' perft connect4 --positions "$FILES/connect4-cells.data"
    local board
    for board in "$(printf '0,%.0s' {1..40})1,-1" "$(printf '0 %.0s' {1..40})1 2" '.......' '. . X O . . .'; do
        echo "$board" >board.txt
        fails 2 'this is a board' perft connect4 --positions board.txt
    done
    fails 2 'there is no column 0' perft connect4 --position 0011220
}

@test "a tree with labels in its lists is shown the forms that are read" {
    local tree
    for tree in "$(cat "$FILES/tree-labelled.txt")" "tree = ('R', [('a', 4), ('b', 9)])"; do
        fails 2 "or with names as {'R'" tree "$tree"
    done
    plymeter tree "$(sed 's/.*with names as //' stderr.txt)" --csv >tree.csv
    same "$(columns value tree.csv | uniq)" 4
}

@test "each game of Go and Hex has a file of its own, with its opening as moves" {
    undrawn tournament go:size=5 hex:size=5 -e ordered:depth=2 -e random --pairs 2 --plies 3 --out out
    same "$(cat out/games/{1..8}.sgf)" "$(cat out/games.sgf)"
    same "$(grep -c '^(;' out/games/*.sgf | cut -d : -f 2 | xargs)" '1 1 1 1 1 1 1 1'
    grep -F 'RO[5]' out/games/5.sgf
    same "$(grep -cE '^;B\[\w*\] ;W\[\w*\] ;B\[\w*\]C\[book\]' out/games.sgf)" 8
    run -1 grep -E 'A[BW]\[' out/games.sgf
    rm out/games/8.sgf
    undrawn report out
    same "$(cat out/games/{1..8}.sgf)" "$(cat out/games.sgf)"
}

@test "games.pdn follows the rules of PDN 3.0 for writing" {
    # The king takes four men by either of two paths, and the man takes two by one.
    printf '%s\n' 'B:W14,15,22,23,32:BK10' 'B:W6,15,32:B1' 'B:W6,7,14,15,32:B2' >captures.txt
    undrawn tournament checkers -e ordered:depth=2 -e random --openings captures.txt --out out
    same "$(grep -c '^\[GameType "21"\]$' out/games.pdn)" 6
    same "$(grep -c '\*$' out/games.pdn)" 6
    same "$(grep -c '^1\. 1x19 ' out/games.pdn)" 2
    same "$(grep -cE '^1\. 2x(9|11)x18' out/games.pdn)" 2
    grep -v '^\[' out/games.pdn | tr ' ' '\n' >words.txt
    run -1 grep -vE '^([0-9]+\.(\.\.)?|[1-9][0-9]?(-[1-9][0-9]?|(x[1-9][0-9]?)+)|\*|)$' words.txt
}

@test "what a tournament writes is a book of its openings, and rates as it did" {
    local pair game file plies
    for pair in chess:pgn checkers:pdn go:size=5:sgf hex:size=5:sgf; do
        game=${pair%:*}
        file=out/games.${pair##*:}
        for plies in 2 3; do
            rm -rf out
            undrawn tournament "$game" -e 'random:name=a]"\b' -e ordered:depth=1 -e alphabeta:depth=2 \
                --pairs 6 --plies $plies --out out
            plymeter rate "$file" --csv >rated.csv
            same "$(grep ^all, rated.csv)" "$(grep ^all, out/standings.csv)"
            has_lines rated.csv 4
            book "$game" "$file"
            same "$(columns opening book/games.csv | sort -u)" "$(columns opening out/games.csv | sort -u)"
        done
    done
}
