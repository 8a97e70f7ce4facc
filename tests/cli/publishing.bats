#!/usr/bin/env bats
# What others do with a result: repeat it from its page, put it in a paper, and read it in a program.
# shellcheck disable=SC2016  # the dollars are meant to stay as they are
load helpers

DOCS=$BATS_TEST_DIRNAME/../../docs

# printed PAGE: the commands under Reproduce.
printed() {
    sed -n '/<h2 id=reproduce>/,/<h2 id=terms>/s/^<pre>\(.*\)<\/pre>/\1/p' "$1" |
        sed 's/&lt;/</g; s/&gt;/>/g; s/&quot;/"/g; s/&amp;/\&/g'
}

# block LANGUAGE PAGE
block() {
    sed -n "/^\`\`\`$1\$/,/^\`\`\`\$/{/^\`\`\`/!p}" "$2"
}

typeset_in() {
    (cd "$1" && pdflatex -interaction=nonstopmode -halt-on-error "${2:-main}" >typeset.txt) || ! tail -n 20 "$1/typeset.txt"
}

# A checkout with nothing but its program.
clone() {
    mkdir -p clone/build
    cp "$PLYMETER" clone/build/plymeter
    PLYMETER=$PWD/clone/build/plymeter
}

@test "the commands of a study's pages work as printed, in the folder that they name" {
    clone
    echo 44 >book.txt
    printf '%s\n' '[tournament]' 'game = connect4' 'engine = random, ordered' 'depth = 2' 'openings = book.txt' >"it's.ini"
    printf '%s\n' '[accuracy]' 'game = nim' 'engine = ordered' 'samples = 3' >right.ini
    plymeter run "it's.ini" right.ini --out clone/runs/study
    rm book.txt
    for page in clone/runs/study/{*/report.html,index.html}; do
        printed "$page" >commands.sh
        has_lines commands.sh 3
        run -1 grep -E "(^|[ '=])/" commands.sh
        (cd "$(dirname "$page")" && bash -e "$OLDPWD/commands.sh")
    done
    same_games "clone/runs/study/it's"{,/by-command}
    grep 'href=../index.html' clone/runs/study/right/report.html
    run -1 grep 'href=../index.html' clone/runs/study/right/again/report.html
    grep -o 'href="\./[^"]*' clone/runs/study/right/report.html | sed 's/.*\///; s/%2E/./g' | some |
        while read -r file; do [[ -s clone/runs/study/right/$file ]]; done
}

@test "far from the checkout a page sets the PATH, and names no folder" {
    mkdir -p ada/course
    cd ada/course
    clone
    cd ../..
    undrawn tournament nim -e random,minimax --depth 2 --pairs 1 --out out
    printed out/report.html >commands.sh
    run -1 grep ada out/report.html
    (cd ada/course/clone && eval "$(head -n 1 "$OLDPWD/commands.sh")" && cd - && cd out && bash -e <(grep verify ../commands.sh))
    PATH=$(dirname "$PLYMETER") "$PLYMETER" report out
    same "$(printed out/report.html | cut -d ' ' -f 1 | sort -u)" plymeter
}

@test "the paper of the docs is typeset, its figures have no title, and a thesis can quote it" {
    "$DOCS/../scripts/lesson" "$PLYMETER" out "$DOCS/reference/paper.md"
    cd out/thesis
    gap=$(columns is_total,engine,opponent,elo ../league/matches.csv | awk '/^1 ordered alphabeta/ { printf "%+.0f", $4 }')
    pdftotext main.pdf - | tr -s ' \n' ' ' | grep -F -- "$gap Elo (95%:"
    pdfinfo ratings.pdf | grep 'Page size: *237'
    pdftotext ratings.pdf ratings.txt
    grep ordered ratings.txt
    run -1 grep -iE 'ratings|connect4' ratings.txt
    { echo '\documentclass{article}' && block latex "$DOCS/reference/paper.md"; } >own.tex
    typeset_in . own
    pdftotext own.pdf - | grep -F -- "worth $gap Elo"
}

@test "names and questions stay text in LaTeX" {
    local names=('\input{x} 5%_&#$' '[a]~^ --b <<c>>' '*Łé棋') name
    plymeter tournament nim -e "random:name=${names[0]}" -e "minimax:name=${names[1]}" -e "ordered:name=${names[2]}" \
        --depth 2 --pairs 3 --question '50% of {a} & \b?' --out out
    plymeter report out --paper paper
    typeset_in paper
    pdftotext paper/main.pdf text.txt
    for name in '5%_&#$' 'input{x}' '--b <<c>>' '<U+68CB>' '50% of {a} &'; do grep -F -- "$name" text.txt; done
}

@test "a paper overwrites nobody's files" {
    undrawn tournament nim -e random,minimax --depth 2 --pairs 1 --out out
    mkdir thesis && echo mine >thesis/main.tex
    fails 2 'holds other files' report out --paper thesis
    PATH=$(path_without_gnuplot) run -1 "$PLYMETER" report out --paper paper
    [[ $output == *'the figures need gnuplot'* ]]
    plymeter report out --paper paper
    echo '% mine' >>paper/main.tex
    plymeter report out --paper paper
    grep '% mine' paper/main.tex.saved-1
}

@test "the totals are marked, so pandas and R count each game once" {
    "$DOCS/../scripts/lesson" "$PLYMETER" out "$DOCS/reference/analysis.md"
    cd out
    for table in standings matches; do
        same "$(columns game,is_total league/$table.csv | sort -u | xargs)" 'all 1 connect4 0 kalah 0'
    done
    if ! /usr/bin/python3 -c 'import pandas' || ! command -v Rscript; then skip "needs python3-pandas and r-base-core"; fi
    same "$(block python "$DOCS/reference/analysis.md" | /usr/bin/python3 | head -n 1)" '40 40'
    same "$(block r "$DOCS/reference/analysis.md" | Rscript - | sed -n 1p | xargs)" '40 40'
}
