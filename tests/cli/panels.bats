#!/usr/bin/env bats
# The plots inside report.html.
load helpers

# count PATTERN FILE...
count() {
    cat "${@:2}" | grep -o -- "$1" | wc -l
}

@test "the page has every shape and word of the plots, and a picture for each game" {
    plymeter growth nim kalah tictactoe -e minimax,alphabeta --depth 3 --samples 2 --out out
    local figures element
    figures=$(count '<svg' out/*.svg)
    for element in path use polygon; do
        same "$(count "<$element " out/report.html)" "$(count "<$element " out/*.svg)"
    done
    same "$(($(count '<text' out/report.html) + figures))" "$(count '<text' out/*.svg)" # titles are captions
    same "$(count '<svg ' out/report.html)" $((3 * (figures - 1) + 1)) # the answer has one panel
    grep -o "href='#[^']*" out/report.html | cut -d '#' -f 2 | sort -u >targets
    has_lines targets 1
    prints_nothing comm -23 targets <(grep -o " id='[^']*" out/report.html | cut -d "'" -f 2 | sort)
}

@test "a name that looks like gnuplot's markup is shown as it is" {
    local name="<g id='a' d='M9 url(#b)"
    plymeter growth nim kalah -e minimax -e "alphabeta:name=$name" --depth 3 --samples 2 --out out
    same "$(count "<text>&lt;${name#<}" out/report.html)" "$(count "<text>&lt;${name#<}" out/*.svg)"
    grep -qF "<text>&lt;${name#<}" out/report.html
}
