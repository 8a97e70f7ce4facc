#!/usr/bin/env bats
# report.html, and names that must stay text wherever they are shown.
# shellcheck disable=SC2016  # the backquotes and dollars are meant to stay as they are
load helpers

MATCH=(tournament connect4 -e 'alphabeta,pvs' --depth 3 --plies 2 --pairs 2 -j 1)
NAMES=('<b>"x"&_{y}' '`touch ran`' '</script><img src=x>' "it's \$(touch ran) 5%s\\")

needs_chromium() {
    [[ -z ${SANITIZED:-} ]] || skip "the page is the same without sanitizers"
    command -v chromium >/dev/null || skip "needs chromium"
}

visit() {
    python3 -B "$BATS_TEST_DIRNAME/../browser/visit.py" "$@"
}

# replayed FOLDER FILTER: jq's answer about the games in the page.
replayed() {
    sed -n '/^{"id":/s/,$//; /^{"id":/p' "$1/report.html" | jq -rs "$2"
}

named_engines() {
    local name
    ENGINES=()
    for name in "${NAMES[@]}"; do ENGINES+=(-e "$1:name=$name"); done
}

@test "a reader steps through a game in Chromium, and a console error would be found" {
    needs_chromium
    undrawn "${MATCH[@]}" --out out
    cp -r out broken
    echo '<script>missing()</script>' >>broken/report.html
    visit steps out
    run ! visit steps broken
    [[ $output == *'broken: the console'*'missing is not defined'* ]]
}

@test "the replay filters, links to a move, follows the Back button, and shows a fault" {
    needs_chromium
    undrawn tournament connect4 -e "$(mock connect4 crash)" -e random,ordered --depth 3 --pairs 3 --out out
    visit browsing out
}

@test "a reader on a phone finds terms, faults, turns and the worst mistakes" {
    needs_chromium
    undrawn tournament connect4 -e "$(mock connect4 crash)" -e mcts:playouts=20,name=mcts -e ordered --depth 3 --pairs 1 --out out
    visit reading out
    undrawn accuracy connect4 -e random --plies 26 --samples 20 --out right
    visit mistakes right
}

@test "plots are shown one game at a time, are saved, and keep their colours in the dark" {
    needs_chromium
    plymeter tournament connect4 kalah -e minimax,ordered --nodes 300 --pairs 6 --out out
    visit panels out
}

@test "the replay of every game ends on the board that its moves give" {
    needs_chromium
    undrawn tournament -e alphabeta,random --depth 2 --pairs 1 -j 1 --out out
    visit boards out >boards.txt
    same "$(cut -d ' ' -f 1 boards.txt | xargs)" 'chess connect4 kalah mnk nim othello tictactoe'
    last_position() {
        local row
        row=$(grep -m 1 "^[0-9]*,$1," out/games.csv)
        plymeter perft "$1" --position "$(cut -d , -f 3 <<<"$row")" --moves "${row##*,}" --depth 1 --csv |
            columns position | tail -n 1 | cut -d ' ' -f 1
    }
    board() { sed -n "s/^$1 //p" boards.txt | tr -d ' /'; }
    same "$(board othello)" "$(last_position othello)"
    same "$(board tictactoe)" "$(last_position tictactoe | tr -d /)"
    same "$(board chess | tr -d .)" "$(last_position chess | tr -d '/1-8')"
}

@test "a game that has no board is replayed as text" {
    echo '[[[3,5],[6,9]],[[1,2],[0,-1]]]' >book.txt
    undrawn tournament tree -e minimax,alphabeta --depth 3 --openings book.txt -j 1 --out out
    same "$(replayed out '.[0] | [.kind, .sides[], .moves[][0]] | join(" ")')" 'text MAX MIN 0 0 1'
}

@test "odd names stay text in every page, plot, PGN and CSV file, and nothing runs" {
    named_engines alphabeta
    plymeter tournament chess "${ENGINES[@]}" --depth 1 --pairs 1 --move-cap 4 -j 1 --out round
    plymeter tournament nim "${ENGINES[@]:0:4}" --depth 1 --pairs 2 --sprt 0,50 -j 1 --out test
    plymeter growth nim "${ENGINES[@]}" --depth 3 --samples 2 --out growth
    named_engines rootsplit
    plymeter scaling nim "${ENGINES[@]}" --depth 2 --samples 1 --threads 1 --out scaling
    python3 -B "$BATS_TEST_DIRNAME/../browser/names_in_files.py" "${NAMES[@]}"
    prints_nothing find . -name ran
    needs_chromium
    visit names round test growth scaling
}

@test "a name that a spreadsheet would run is refused, also in a file" {
    fails 2 "cannot start with '=': spreadsheets" growth nim -e 'minimax:name==1+1'
    fails 2 "cannot start with '=': spreadsheets" scaling nim -e 'ybwc:name= =1+1'
    undrawn "${MATCH[@]}" --out out
    sed -i 's/,pvs,/,=1+1,/' out/games.csv
    fails 2 'like a spreadsheet formula' report out
}

@test "the page's plain command repeats the run, whatever the names" {
    named_engines alphabeta
    printf '44\n45\n' >book.txt
    undrawn tournament connect4 "${ENGINES[@]}" --depth 2 --gauntlet --openings book.txt -j 1 --out DIR
    command=$(sed -n 's/^<pre>[^ ]* \(tournament.*\)<\/pre>/\1/p' DIR/report.html |
        sed 's/&lt;/</g; s/&gt;/>/g; s/&quot;/"/g; s/&amp;/\&/g')
    (cd DIR && eval "undrawn $command")
    diff DIR/{,by-command/}run.ini
    same_games DIR{,/by-command}
    prints_nothing find . -name ran
}

@test "a page holds every game that fits 8 MB, and beyond that a stated sample with the faults" {
    optimised_only
    undrawn tournament connect4 -e alphabeta,minimax --depth 2 --pairs 1500 --out class
    same "$(replayed class length)" 3000
    undrawn tournament connect4 -e alphabeta,minimax --depth 2 --pairs 10000 -j 2 --out out
    sed -i '/^1[0-9]000,/s/,normal,/,crash,/' out/games.csv
    undrawn report out
    (($(wc -c <out/report.html) < 8000000))
    same "$(replayed out 'map(select(.fault)) | length')" 10
    grep -F "A sample of $(replayed out length) of the 20000 games" out/report.html
    replayed out '.[] | .id as $id | .moves[] | "\($id) \(.[0]) \(.[5])"' >shown.txt
    columns id,move,nodes out/moves.csv | sort -s -n -k 1,1 |
        awk 'NR == FNR { wanted[$1]; next } $1 in wanted' shown.txt - | diff - shown.txt
}

@test "the page says what a folder lacks: gnuplot, games, moves.csv, legal moves" {
    undrawn "${MATCH[@]}" --out out
    grep -F 'since gnuplot was missing' out/report.html
    run -1 grep -F 'cut short' out/report.html
    sed -i '$d; 2s/$/ 9/' out/games.csv
    rm out/moves.csv out/machine.ini
    undrawn report out
    grep -F 'rests on 3 of the 4 games asked for' out/report.html
    grep -F 'no moves.csv' out/report.html
    grep -F 'machine.ini is missing' out/report.html
    grep -F '1 of them cannot be replayed, such as game 1' out/report.html
    same "$(replayed out 'map(.id) | join(" ")')" '2 3'
}

@test "report makes the same page anywhere, also from files that a spreadsheet has saved" {
    undrawn "${MATCH[@]}" --out out
    cp -r out elsewhere
    rm elsewhere/report.html
    sed -i 's/,/;/g; s/$/\r/' elsewhere/moves.csv
    LC_ALL=fr_FR.UTF-8 TZ=Asia/Tokyo undrawn report elsewhere
    diff out/report.html <(grep -v 'moves.csv was edited' elsewhere/report.html)
}

@test "a name that opens with an apostrophe, or has two running, is drawn" {
    plymeter tournament nim -e "random:name='tis" -e "minimax:name=f''" --depth 1 --pairs 1 --out league
    plymeter growth nim -e "alphabeta:name='tis" -e "minimax:name=f''" --depth 1..3 --out grown
    for plot in league/ratings.svg grown/nodes.svg; do
        grep ">'tis[ <]" "$plot"
        grep ">f''[ <]" "$plot"
    done
}
