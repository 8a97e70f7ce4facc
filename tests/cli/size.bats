#!/usr/bin/env bats
# Many engines, and long rating lists.
load helpers

# list PLAYERS GAMES: seeded games, in which a higher number is stronger.
list() {
    awk -v players="$1" -v games="$2" 'BEGIN {
        srand(1); print "first,second,result"
        while (games--) {
            a = int(rand() * players); b = (a + 1 + int(rand() * (players - 1))) % players
            print "p" a ",p" b "," (rand() < 1 / (1 + 10 ^ ((b - a) / players)))
        } }'
}

engines() {
    for ((i = 1; i <= $1; i++)); do ENGINES+=(-e "$2:name=entrant number $i"); done
}

widest() {
    awk '{ most = length > most ? length : most } END { print most }' "$1"
}

@test "256 engines play, and the report has every match" {
    optimised_only
    engines 256 random
    plymeter tournament tictactoe "${ENGINES[@]}" --pairs 1 --out out >said.txt
    same "$(columns id out/games.csv | wc -l) $(grep -c ^tictactoe out/matches.csv)" '65280 65280'
    same "$(grep -c '^entrant number.*  ' said.txt)" 256
    [[ -s out/ratings.png ]]
    fails 2 'more than 256 engines' tournament nim "${ENGINES[@]}" -e minimax
    fails 2 'a run may have 2000000000' tournament connect4 "${ENGINES[@]}" --plies 10 --pairs 40000
}

@test "engines that are not all kept running play as they do among few" {
    engines 34 tt
    ENGINES=("${ENGINES[@]/tt:/tt:hash=1,}")
    undrawn tournament connect4 "${ENGINES[@]}" --nodes 100 --pairs 1 --out many
    undrawn tournament connect4 "${ENGINES[@]:0:4}" --nodes 100 --pairs 1 --out few
    same "$(columns moves many/games.csv | sort -u)" "$(columns moves few/games.csv | sort -u)"
}

@test "what is printed stays narrow, however many play" {
    for players in 12 30 300; do
        list $players $((players * 200)) | plymeter rate - >said.txt
        (($(widest said.txt) <= 160))
        (($(grep -v '[a-z] [a-z]' said.txt | widest -) <= 100))
    done
    grep 'The 100 highest ratings; --csv prints all' said.txt
    (($(wc -l <said.txt) < 120))
}

@test "a rating list gives each player the points that it took, whatever odd players it has" {
    { list 500 40000 && printf '%s\n' x,y,1 y,x,1 @unbeaten,p1,1; } >games.csv
    plymeter rate games.csv --csv >rated.csv 2>notes.txt
    grep '^2 players have no rating' notes.txt
    same "$(columns engine,elo rated.csv | tail -n 2 | xargs)" 'x y'
    same "$(columns engine,elo_high rated.csv | grep unbeaten)" "'@unbeaten "
    columns engine,elo rated.csv | awk 'NR == FNR { elo[$1] = $2; next }
        /^p/ { split($0, game, ","); lead = game[3] - 1 / (1 + 10 ^ ((elo[game[2]] - elo[game[1]]) / 400))
               surplus[game[1]] += lead; surplus[game[2]] -= lead }
        END { for (player in surplus) count += surplus[player] ^ 2 < 1e-8; exit count != 500 }' - games.csv
}

@test "a name may hold a comma, in quotes" {
    undrawn tournament nim -e 'minimax:name="a,b",depth=1' -e 'random:name="c"' --pairs 2 --anchor a,b --out out
    grep -F 'all,"a,b",' out/standings.csv
    grep -F 'all,"""c""",' out/standings.csv
    undrawn verify out
}

@test "a gnuplot without cairo draws SVG alone" {
    mkdir fake
    # shellcheck disable=SC2016  # the script's own argument
    printf '#!/bin/sh\nsed "s/pngcairo/absent/" "$2" | exec %s\n' "$(command -v gnuplot)" >fake/gnuplot
    chmod +x fake/gnuplot
    PATH=$PWD/fake:$PATH plymeter growth nim --depth 3 --samples 2 --out out 2>notes.txt
    grep 'SVG alone' notes.txt
    [[ ! -e out/nodes.png ]]
    grep -q '<svg' out/report.html
}
