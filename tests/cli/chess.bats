#!/usr/bin/env bats
load helpers

PATH=$PATH:/usr/games

@test "perft matches the standard suite" {
    data chess/perft_standard.epd
    plymeter perft chess --positions "$DATA" --depth $((${#SANITIZED} ? 4 : 5)) --csv >counts.csv
    same "$(columns ok counts.csv | sort -u)" 1
}

@test "search finds the exact distance to mate" {
    optimised_only
    data chess/mate_1to4.epd
    same "$(plymeter search chess --positions "$DATA" -e ordered --csv | columns ok | uniq -c | xargs)" '111 1'
}

@test "perft agrees with Stockfish on 1000 positions from random games" {
    command -v stockfish || skip 'needs stockfish'
    for plies in 10 25 40 70 100 130 160 200 240 280; do
        plymeter perft chess --samples 100 --plies "$plies" --depth 3 --csv | columns position,leaves
    done >ours.txt
    same "$(wc -l <ours.txt)" 1000
    diff <(cut -d ' ' -f 7 ours.txt) \
        <(sed -E 's/(.*) [0-9]+$/position fen \1\ngo perft 3/' ours.txt | stockfish | sed -n 's/^Nodes searched: //p')
}

@test "pgn-extract reads a tournament's PGN, and finds the same moves" {
    command -v pgn-extract || skip 'needs pgn-extract'
    for plies in 4 5; do
        plymeter tournament chess nim -e ordered -e 'random:name=a "b" \c' -e random --depth 2 --pairs 4 \
            --plies "$plies" --out "out$plies"
        pgn-extract -s -Wuci --notags --noresults -w 100000 "out$plies/games.pgn" 2>complaints.txt >moves.txt
        prints_nothing cat complaints.txt
        diff <(grep . moves.txt | tr 'QRBN' 'qrbn' | sed 's/ *$//') <(grep ',chess,' "out$plies/games.csv" | sed 's/.*,//')
        same "$(grep -c '^\[White "ordered"' "out$plies/games.pgn")" 8
    done
}

@test "EPD's best moves, clocks and comments are read" {
    echo '7k/8/6K1/8/8/8/8/R7 w - - bm Ra8#; id "a;b"; c0 "note"; hmvc 12; fmvn 40;' >suite.epd
    same "$(plymeter search chess --positions suite.epd -e ordered --csv | columns position,score,expected,ok)" \
        '7k/8/6K1/8/8/8/8/R7 w - - 12 40 1 a1a8 1'
    same "$(plymeter search chess --moves '1. f3 e5 2.g4 Qh4#' -e minimax --csv | columns outcome,score)" 'loss 0'
}

@test "impossible positions are refused by cause" {
    refused() { fails 2 "$1" search chess --depth 1 --position "$2"; }
    refused 'Black has 0 kings' '8/8/8/8/8/8/8/K7 w - -'
    refused 'first or last rank' 'P6k/8/8/8/8/8/8/K7 w - -'
    refused 'Black is in check, but White is to move' 'R6k/8/8/8/8/8/8/K7 w - -'
    refused 'White may castle short' '7k/8/8/8/8/8/8/4K3 w K -'
    refused 'en passant square e6' '7k/8/8/8/8/8/8/4K3 w - e6'
    refused 'missing pawns' '7k/8/8/8/8/8/PPPPPPPP/KQQ5 w - -'
    refused 'all 2 checks' '7k/5N2/6N1/8/8/8/8/K7 b - -'
    refused 'rank 8 has more than 8 squares' '8k/8/8/8/8/8/8/K7 w - -'
    refused 'has 7 of its 8 ranks' '7k/8/8/8/8/8/K7 w - -'
    refused 'side to move' '7k/8/8/8/8/8/8/K7'
}

@test "EPD operations are read as operations, not found in comments" {
    read_as() { plymeter search chess --position "7k/8/6K1/8/8/8/8/R7 w - - $1" -e ordered --csv | columns "$2"; }
    same "$(read_as 'bm #1; id "x";' expected,ok)" '1 1'
    same "$(read_as 'am Ra8;' ok)" 0
    same "$(read_as 'c0 "see; hmvc 100 here"; noop; # was hmvc 100' score)" 1
    same "$(read_as 'id "x";hmvc 100;fmvn 70;' outcome)" draw
    fails 2 'double step' search chess --position '4k3/8/8/3pP3/8/8/8/r3K3 w - d6'
}
