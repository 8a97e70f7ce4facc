#!/usr/bin/env bats
load helpers

FOLDERS=$BATS_TEST_DIRNAME/../format-1
NO_BREAK=$'\302\240' MINUS=$'\342\210\222'
WAYS=(crlf old_mac bom utf16_little utf16_big windows_1252 commented upper_case tabs typeset unended)

# saved WAY: standard input as it is saved in that way.
saved() {
    case $1 in
    crlf) sed 's/$/\r/' ;;
    old_mac) tr '\n' '\r' ;;
    bom) printf '\357\273\277' && cat ;;
    utf16_little) saved bom | saved crlf | iconv -f UTF-8 -t UTF-16LE ;;
    utf16_big) saved bom | iconv -f UTF-8 -t UTF-16BE ;;
    windows_1252) sed "s/ /$NO_BREAK/g" | iconv -f UTF-8 -t CP1252 ;;
    commented) sed 's/^/\n# id,first,second,result\n \t\n  # more\n/' ;;
    upper_case) LC_ALL=C tr '[:lower:]' '[:upper:]' ;;
    tabs) tr ' ' '\t' ;;
    typeset) sed "s/ /$NO_BREAK/g; s/-/$MINUS/g" ;;
    unended) head -c -1 ;;
    esac
}

# reads_alike TEXT EXPECTED READER...: however TEXT is saved, `READER... FILE` prints EXPECTED.
reads_alike() {
    local text=$1 expected=$2 way
    shift 2
    for way in "${WAYS[@]}"; do
        saved "$way" <<<"$text" >"$way.txt"
        same "$way: $("$@" "$way.txt" | paste -s -d '|')" "$way: $expected"
    done
}

tree_value() {
    plymeter tree "$1" -e alphabeta --csv | columns value
}

searched() {
    plymeter search "$1" -e ordered --depth 2 --csv --positions "$3" 2>/dev/null | columns "$2"
}

openings() {
    undrawn tournament "$1" -e random -e ordered --depth 1 --move-cap 2 -j 1 --openings "$2" \
        --out "$2.out" &>/dev/null
    cat "$2.out/openings.txt"
}

points() {
    plymeter rate "$1" --csv 2>/dev/null | columns engine,points
}

leaves_of_run() {
    undrawn run "$1" --out "$1.out" &>/dev/null
    columns engine,leaves "$1.out/growth.csv"
}

@test "a tree reads alike however it was saved" {
    reads_alike $'t = [[3, -5],\n [-2, 9]] max' -2 tree_value
}

@test "a position file reads alike however it was saved" {
    reads_alike $'4453 -2\n44 moves 1; 3' '4453 -2|441 3' searched connect4 position,expected
    reads_alike '4, 4, 4 / 0 / 4, 4, 4 / 0 n; -6' '-6' searched kalah:pits=3 expected
}

@test "EPD reads alike however it was saved" {
    reads_alike '7k/1R6/8/8/8/8/8/R3K3 w - - bm Ra8#; noop; c0 "x"; dm 1' 'a1a8 1' mate
}

# A board's letter case tells the sides apart, so it is put back.
mate() {
    [[ $1 != upper_case.txt ]] || sed -i 's/^7K/7k/' "$1"
    searched chess best_move,ok "$1"
}

@test "OBF reads alike however it was saved" {
    reads_alike '-----ox--xo----- x; b1:-8;' '.....OX..XO..... X -8' \
        searched othello:size=4 position,expected
}

@test "a book reads alike however it was saved" {
    reads_alike $'4 4\n12 moves 3' 'start moves 4 4|start moves 1 2 3' openings connect4
}

@test "PGN reads alike however it was saved" {
    local game=$'[White "Aé"]\n[Black "B"]\n[Result "1-0"]\n1. e4 {x} e5\n2. Nf3 1-0'
    reads_alike "$game" 'Aé 1.0|B 0.0' points
    reads_alike "$game" "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1 moves e2e4 e7e5 g1f3" \
        openings chess
}

@test "an experiment reads alike however it was saved" {
    reads_alike $'[growth]\ngame = tree\nposition = [[3, -5], [-7, 9]]\nengine = alphabeta:name=Aé\ndepth = 2..2' \
        'Aé 3' leaves_of_run
}

@test "CSV reads alike however it was saved" {
    reads_alike $'first, second, result\nAé, B, 1-0\nB, Aé, 0.5' 'Aé 1.5|B 0.5' points
}

@test "a short file is read in its encoding, whatever language its letters suggest" {
    local name encoding
    for name in é René Muñoz Søren João Šaric "d’Arc" Ægir; do
        for encoding in UTF-8 CP1252 UTF-16; do
            printf 'result,first,second\n0,b,%s' "$name" | iconv -f UTF-8 -t "$encoding" >short.csv
            same "$encoding $(points short.csv | head -n 1)" "$encoding $name 1.0"
        done
    done
}

@test "a long file may show its encoding late, and no character is cut between two reads" {
    local encoding name
    for encoding in CP1252 UTF-8 UTF-16; do
        name=é$(printf '€%.0s' {1..20})
        [[ $encoding == CP1252 ]] || name+=𝄞
        { echo first,second,result && yes a,b,1 | head -n 20000 && yes "$name,b,1" | head -n 5000; } |
            iconv -f UTF-8 -t "$encoding" >long.csv
        same "$(points long.csv | sort | xargs)" "$(printf '%s\n' 'a 20000.0' 'b 0.0' "$name 5000.0" | sort | xargs)"
        same "$(points - <long.csv)" "$(points long.csv)"
    done
}

@test "a byte-order mark may come through a pipe in pieces" {
    same "$({ printf '\377' && sleep 0.2 && printf '\376[\0007\000]\000'; } | tree_value -)" 7
}

@test "a file that mixes encodings is refused, with both lines" {
    printf 'first,second,result\nRen\303\251,b,1\na,b,1\nRen\351,b,0\n' >mixed.csv
    fails 2 'mixed.csv:4: the file mixes encodings: it is UTF-8 from line 2' rate mixed.csv
    printf '# le\347on\n44\n# le\303\247on\n' >book.txt
    fails 2 'book.txt:3: the file mixes encodings: it is Windows-1252 from line 1' \
        tournament connect4 --openings book.txt --out never
}

@test "a folder that a spreadsheet saved again gives the same report, and verifies" {
    local raw summary
    for raw in tournament/games.csv:standings growth/growth.csv:means scaling/searches.csv:scaling; do
        summary=${raw#*:}.csv raw=${raw%:*}
        cp -r "$FOLDERS/${raw%/*}" .
        {
            printf 'sep=;\nMy results;;\n;;\n'
            sed -E '1s/_/ /g; 1s/\b./\u&/g; s/,/";"/g; s/^|$/"/g; s/([0-9])\.([0-9])/\1,\2/g' "$FOLDERS/$raw"
        } | saved utf16_little >"$raw"
        plymeter verify "${raw%/*}"
        undrawn report "${raw%/*}"
        rm -rf clean && cp -r "$FOLDERS/${raw%/*}" clean && undrawn report clean
        diff "clean/$summary" "${raw%/*}/$summary"
    done
}

@test "a comment or an empty row is not the start position" {
    printf '; two of them\n44\n;;\n,,\n;\n45\n' >rows.txt
    same "$(searched connect4 position rows.txt | xargs)" '44 45'
    same "$(plymeter perft connect4 --positions - --csv <<<';D1 7' | columns leaves,ok)" '7 1'
    fails 2 'not a depth and a count' perft connect4 --positions - <<<';D1 7; D2 x'
}

@test "moves may be pasted from a PDF" {
    same "$(plymeter perft nim --moves "a1${NO_BREAK}b2" --depth 1 --csv | columns leaves)" 9
}

@test "a position that a spreadsheet rounded is named wherever it is read" {
    local number said='a spreadsheet has rounded'
    for number in 2.25E+36 2,25E+36 2.252576253462244e+36 4E+12; do
        fails 2 "$said this position to the number $number" search connect4 --position "$number"
        printf '44\n"%s";-1\n' "$number" >quoted.txt
        fails 2 "quoted.txt:2: $said" solve connect4 --positions quoted.txt
        printf '44\n%s\n' "$number" >book.txt
        fails 2 "book.txt:2: $said" tournament connect4 --openings book.txt --out never
    done
    cp -r "$FOLDERS/growth" "$FOLDERS/tournament" .
    sed -i '2s/,44,/,"2,25E+36",/' growth/growth.csv tournament/games.csv
    fails 2 "growth.csv:2: $said this position" verify growth
    fails 2 "games.csv:2: $said this opening" report tournament
    fails 2 "games.csv:2: $said this opening" rate tournament/games.csv
}

@test "an empty file is refused by every reader" {
    : >empty
    fails 2 'empty:1: column 1: there is no tree' tree empty
    fails 2 'empty: no positions' solve nim --positions empty
    fails 2 'empty: no openings' tournament nim --openings empty --out never
    fails 2 'empty: no experiment' run empty --out never
    fails 2 'empty: no header' rate empty
}

@test "messages, tables and pictures are the same in every locale" {
    [[ -f /usr/share/i18n/locales/tr_TR ]] || skip "needs the locales package"
    localedef -i tr_TR -f ISO-8859-9 "$PWD/tr_TR" # with decimal commas, and no i for I
    same "$(env LOCPATH="$PWD" LC_ALL=tr_TR locale decimal_point)" ,
    local locale
    for locale in C tr_TR; do
        cp -r "$FOLDERS/scaling" "in-$locale"
        env -C "in-$locale" LOCPATH="$PWD" LC_ALL="$locale" "$PLYMETER" report . &>"$locale.txt"
        env LOCPATH="$PWD" LC_ALL="$locale" "$PLYMETER" tree '[[1.5,2],[0.25]] MIN' -e MINIMAX \
            --draw "in-$locale/tree.svg" >>"$locale.txt"
    done
    diff C.txt tr_TR.txt
    diff -r in-C in-tr_TR
}

@test "a time may have a decimal comma" {
    printf '[tournament]\ngame = nim\nengines = minimax:depth=1\nengine = ordered:time=0,001s,name=b\n' >e.ini
    printf 'time = 0,5s\nmargin = 0,0\npairs = 1\n' >>e.ini
    undrawn run e.ini --out file
    same "$(columns second file/games.csv | sort | xargs)" 'b minimax:depth=1'
    undrawn tournament tictactoe -e minimax -e ordered --clock 10,5+0,1 --pairs 1 --out clock
    same "$(columns reason clock/games.csv | xargs)" 'normal normal'
}

@test "a comma in a time that may part thousands is refused" {
    fails 2 "--time: the comma in '1,500ms' may mark decimals or thousands" search nim --time 1,500ms
    fails 2 "time: the comma in '2,000'" search nim -e ordered:time=2,000
    fails 2 '--time must be a time' search nim --time 1,2,3
    fails 2 '--clock must be' tournament nim --clock 1,000+1 --out never
}
