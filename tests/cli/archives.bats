#!/usr/bin/env bats
# Games, books, suites and time controls, as other programs write them.
load helpers

FILES=$BATS_TEST_DIRNAME/../files
MATE='6k1/5ppp/8/8/8/8/8/R3K3 w - -'

# rated FILE: each player's games and points, by name. The notes go to notes.txt.
rated() {
    plymeter rate "$1" --csv 2>notes.txt | columns engine,games,points | LC_ALL=C sort | paste -s -d '|'
}

# game WHITE BLACK RESULT MOVES [TAG]
game() {
    printf '[White "%s"]\n[Black "%s"]\n[Result "%s"]\n%s\n%s\n\n' "$1" "$2" "$3" "${5:-}" "$4"
}

# openings GAME FILE: the moves of each opening that is played. The notes go to notes.txt.
openings() {
    rm -rf out
    undrawn tournament "$1" -e random,minimax --depth 1 --move-cap 2 -j 1 --openings "$2" --out out \
        >/dev/null 2>notes.txt
    sed 's/.* moves //' out/openings.txt | paste -s -d '|'
}

# reached GAME ARGUMENT...: the distinct positions that the arguments name.
reached() {
    plymeter perft "$@" --depth 1 --csv | columns position | uniq
}

# The gap with its interval, the normalized Elo and the LOS, which a file and bare counts word differently.
interval() {
    local said
    said=$(plymeter rate "$@" 2>&1 | tr -s ' \n' ' ')
    grep -oE '[-+0-9]+ Elo \(95[^)]*\)' <<<"$said"
    grep -oP 'normalized (Elo )?\K[-+0-9.]*[0-9]' <<<"$said"
    grep -oP 'LOS(\) is)? \K[^%]+%' <<<"$said"
}

@test "games that share their book moves are a pair" {
    local pairs comment
    pairs=$(interval --pentanomial 0,0,6,2,0)
    same "$(wc -l <<<"$pairs")" 3
    for comment in '{book}' '{book, mb=+0+0+0+0+0,}' '{ Book }' '{\nbook}' '{[%clk 0:01:00]} {book}'; do
        sed "s/{book}/$comment/g" "$FILES/book-pairs.pgn" >pairs.pgn
        same "$comment $(interval pairs.pgn)" "$comment $pairs"
    done
    sed 's/{book}//' "$FILES/book-pairs.pgn" >last-marked.pgn
    same "$(interval last-marked.pgn)" "$pairs"
    sed 's/ h6/ h6 {book}/' "$FILES/book-pairs.pgn" >own-book.pgn
    same "$(interval own-book.pgn)" "$pairs"
    sed 's/{book}/{bookish}/g' "$FILES/book-pairs.pgn" >singles.pgn
    [[ $(interval singles.pgn) != "$pairs" ]]
}

@test "games that cannot be rated are left out, and counted with the first one's line" {
    same "$(rated "$FILES/unratable.pgn")" 'Ash 3 1.5|Birch 3 1.5'
    grep 'left out 3 games without a result or with unknown players, the first at line 22' notes.txt
    same "$(rated "$FILES/result-disagrees.pgn")" 'Ash 3 1.5|Birch 3 1.5'
    grep 'left out 1 game whose Result tag and closing marker disagree, at line 22' notes.txt

    { game a b 1-0 'e4 1-0' && game a a 1-0 d4 && game a '?' 0-1 c4 && game a b 2-0 'f4 2-0'; } >odd.pgn
    same "$(rated - <odd.pgn)" 'a 1 1.0|b 1 0.0'
    grep 'same name, at line 7' notes.txt
    grep 'unknown players, at line 13' notes.txt
    grep 'whose result is not .*, at line 19' notes.txt
    fails 2 'no finished game' rate "$FILES/othello-book.pgn"
    grep 'whose result is not' stderr.txt
}

@test "a tag may end in a backslash" {
    same "$(rated "$FILES/backslash.pgn")" 'Ash 3 1.5|Birch 3 1.5'
    printf '%s\n' '[Site "D:\"] [White "a\"] [Black "b"] 1-0' >line.pgn
    same "$(rated line.pgn)" 'a\ 1 1.0|b 1 0.0'
}

@test "a table of results may have White and Black, line breaks, and forfeits" {
    same "$(rated "$FILES/white-black.csv")" '#1 seed 2 0.5|Ash 2 1.5|Birch 2 1.0'
    printf '%s\n' '"Round' 'no.";White;Result;Black' '1;a;1 - 0;"b' 'c"' '2;b c;½:½;a' '3;a;+/-;d' '4;a;;d' >list.csv
    same "$(rated list.csv)" 'a 2 1.5|b c 2 0.5'
    grep 'left out 2 games without a result .* line 6' notes.txt
    printf '%s\n' white,black,result,pgn 'a,b,1-0,"[Event ""x""]' '[Site ""y""]' '' '1. e4 1-0"' >export.csv
    same "$(rated export.csv)" 'a 1 1.0|b 1 0.0'
    same "$(rated - <<<$'Black,White,Result\na,b,1-0')" 'a 1 0.0|b 1 1.0'
    grep "read as White's wins" notes.txt
    fails 2 'standard input:3: a quotation mark' rate - <<<$'white,black,result\na,b,1\n"a,b,1\nb,a,1'
    fails 2 'standard input:2: result must be' rate - <<<$'white,black,result,note\na,b,7,"x\ny"'
    fails 2 "a column 'first' or 'white'" rate - <<<'a,b,result'
}

@test "a row that starts with # is a comment only if it does not name a player" {
    printf '%s\n' first,second,result '#a,b,1' '# c,b,1' '#note' '#first,second,result' '#tag,a,1' a,b,0 >marked.csv
    same "$(rated marked.csv)" '#tag 1 1.0|a 2 0.0|b 1 1.0'
    grep 'left out 1 game that a # makes a comment, at line 2' notes.txt
}

@test "a book's games of another variant are never played" {
    fails 2 "another variant ('Atomic'), at line 1" tournament chess --openings "$FILES/variant.pgn" --out never
    { game a b '*' e4 '[Variant "Standard"]' && game a b '*' d4 '[Variant "Chess960"]' &&
        game a b '*' c4 '[Variant "From Position"]'; } >mixed.pgn
    same "$(openings chess mixed.pgn)" 'e2e4|c2c4'
    grep "mixed.pgn: left out 1 game of another variant ('Chess960'), at line 7" notes.txt
}

@test "a book's finished lines are left out" {
    same "$(openings chess "$FILES/finished-line.pgn")" 'e2e4 e7e5|d2d4 d7d5'
    grep 'left out 1 opening in which the game is already over, at line 8' notes.txt
    printf '%s\n' 1212121 44 2323232 >lines.txt
    same "$(openings connect4 lines.txt)" '4 4'
    grep 'left out 2 openings .* the first at line 1' notes.txt
}

@test "EPD operations need no operand, and moves may have numbers and commas" {
    judged() { plymeter search chess -e pvs --depth 2 --csv "$@" | columns ok | xargs; }
    same "$(judged --positions "$FILES/loose.epd")" '1 1 1'
    local answer
    for answer in 'bm 1. Ra8# !' 'resign; bm 23...Rd1,Ra8' 'bm; am Rd1, 1.Rb1' 'bm Ra8 % mate; bm Rd1'; do
        same "$answer: $(judged --position "$MATE $answer")" "$answer: 1"
    done
    fails 2 "'Rd1' is not a score" search chess --position "$MATE bm Ra8; Rd1"
    fails 2 "'Qh5' is not a score" search chess --position "$MATE bm Ra8; Qh5"
}

@test "a move that the file scores is judged without a proof" {
    printf 'start; %s\n' '1:-2; 4:+1' '1:+1; 4:-2' '1:1; 4:1' '1:+1; 2:0' 1 >scored.txt
    same "$(plymeter search connect4 -e pvs --depth 1 --positions scored.txt --csv |
        columns best_move,ok | paste -s -d '|')" '4 1|4 0|4 1|4 |4 '
}

@test "a king may castle by taking its rook" {
    same "$(reached chess --moves 'e2e4 e7e5 g1f3 g8f6 f1c4 f8c5 e1h1')" \
        "$(reached chess --moves 'e4 e5 Nf3 Nf6 Bc4 Bc5 O-O')"
    echo 'r3k2r/8/8/8/8/8/8/R3K2R w KQkq - moves e1h1 e8a8' >castles.txt
    same "$(openings chess castles.txt)" 'e1g1 e8c8'
    fails 2 'not a legal move' perft chess --position '4k3/8/8/8/8/8/8/R3K2R w Q -' --moves e1h1
}

@test "Othello passes as Edax writes them" {
    local position
    position=$(reached othello --position d3c3b3b2f5a3a1c1e3)
    same "$(reached othello --positions "$FILES/othello-pass.txt")" "$position"
    same "$(reached othello --moves '1. d3 c3 2. b3 b2 3. f5 a3 4. a1 c1 5. PA e3')" "$position"
    same "$(reached othello --position 'd3 c3 b3 b2 f5 a3 a1 c1 pass e3 % a note')" "$position"
    same "$(openings othello "$FILES/othello-pass.txt" | tr '|' '\n' | uniq)" 'd3 c3 b3 b2 f5 a3 a1 c1 pass e3'
    fails 2 'cannot pass' perft othello --position 'f5 ps d6'
}

@test "an Othello board may have spaces and a comment" {
    same "$(reached othello --positions "$FILES/othello-spaced.obf")" "$(reached othello)"
    same "$(reached othello:size=4 --position '- - - -  - O * -  - * O -  - - - -  Black % x')" "$(reached othello:size=4)"
    fails 2 'has 15 squares' perft othello:size=4 --position '---- -OX- -XO- --- X'
}

@test "an Othello book may be PGN" {
    same "$(openings othello "$FILES/othello-book.pgn")" 'f5 d6 c3 d3 c4 f4'
    { game a b 33-31 '1. D3 C3 2. B3 B2 3. F5 A3 4. A1 C1 5. E3 33-31' && game a b 1-0 '1. F5 {x} 1-0'; } >two.pgn
    same "$(openings othello two.pgn)" 'd3 c3 b3 b2 f5 a3 a1 c1 pass e3|f5'
    [[ ! -f out/games.pgn ]]
}

@test "a clock may have periods, and minutes and seconds" {
    asked() {
        rm -rf out heard
        undrawn tournament chess -e "$(mock chess plain)" -e random --clock "$1" --pairs 1 --move-cap 6 -j 1 --out out >/dev/null
        grep '^go' heard | head -n 3
    }
    same "$(asked 1:30+1 | head -n 1)" 'go wtime 90000 btime 90000 winc 1000 binc 1000'
    same "$(asked 40/1:30+0.5 | head -n 1)" 'go wtime 90000 btime 90000 winc 500 binc 500 movestogo 40'
    same "$(asked 2/10:00 | awk '{ print int($3 / 600000 + 0.5), $NF }' | xargs)" '1 2 1 1 2 2'
    local clock
    for clock in 0/10 /10 1: 0:00 1:60 40/7200:3600 1:2:3 4/4/4; do
        fails 2 '--clock must be' tournament nim --clock "$clock" --out never
    done
}

@test "numbers under Game and Moves are no names and no moves, and words for no result are counted" {
    printf '%s\n' Game,White,Black,Result,Moves {1..40},A,B,1-0,40 41,A,B,draw,40 42,A,B,NA, 43,A,B,1F-0F,0 >list.csv
    same "$(rated list.csv)" 'A 41 40.5|B 41 0.5'
    grep 'left out 2 games without a result.* line 43' notes.txt
    printf '%s\n' first,second,result '#1 seed,B,1' '#1 seed,B,1-O' >seeds.csv
    same "$(rated seeds.csv)" '#1 seed 1 1.0|B 1 0.0'
    grep 'line 3' notes.txt
}

@test "a closing marker is seen in any spelling" {
    for marker in '0 - 1' 1/2 0:1 '# 0-1'; do
        { game 'A ' B 1-0 '1. e4 1 - 0' '[White+Elo "1"]' && game A B 1-0 "1. d4 $marker"; } >games.pgn
        same "$(rated games.pgn)" 'A 1 1.0|B 1 0.0'
        grep 'closing marker disagree' notes.txt
    done
}

@test "an EPD operation cannot hide a best move" {
    echo "$MATE id \"x\" bm Ra8;" >suite.epd
    fails 2 "a semicolon is missing before 'bm" search chess --positions suite.epd -d 1
    echo "$MATE c0 \"open; bm Ra8;" >suite.epd
    fails 2 'a quote is not closed' search chess --positions suite.epd -d 1
}
