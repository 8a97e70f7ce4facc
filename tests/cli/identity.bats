#!/usr/bin/env bats
# One name stands for one program, and a page tells nothing of where it is kept.
load helpers

# bot FILE [STATEMENT]: it runs the statement once, and then plays its first moves.
bot() {
    mkdir -p "$(dirname "$1")"
    printf 'import json, sys\n%s\nfor line in sys.stdin:\n    print(json.loads(line)["moves"][0], flush=True)\n' "${2:-}" >"$1"
}

# play ENGINE PAIRS [OPTION...]
play() {
    undrawn tournament tictactoe -e random -e "$1" --depth 1 --out run --pairs "${@:2}" >stdout.txt
}

# is_part_of ENGINE FILE: the run goes on until that file changes.
is_part_of() {
    rm -rf run
    play "$1" 1
    play "$1" 2 --extend
    echo '# better' >>"$2"
    run -2 play "$1" 3 --extend
    [[ $output == *"program has changed"*"$(basename "$2")"* ]]
}

@test "a script is part of its engine wherever the command names it" {
    bot my.py
    is_part_of 'bot:cmd=python3 -u my.py' my.py
    is_part_of 'bot:cmd=python3 -B -m my' my.py
    is_part_of "bot:cmd=/bin/sh -c 'python3 my.py'" my.py
    printf '#!/bin/sh\nexec python3 "%s"\n' "\${0%/*}/my.py" >start
    chmod +x start
    is_part_of bot:cmd=./start my.py
}

@test "so is what it imports or reads, however deep" {
    bot mine/my.py 'sys.path.append(__file__[:-6] + "/lib"); import search, far; open(__file__[:-5] + "my weights.txt")'
    mkdir mine/{brain,lib}
    echo 'from brain.values import *' >mine/search.py
    echo 'CENTRE = 3' | tee mine/brain/values.py mine/lib/far.py mine/unused.py >'mine/my weights.txt'
    for file in search.py brain/values.py lib/far.py 'my weights.txt'; do
        is_part_of 'bot:cmd=python3 -B mine/my.py' "mine/$file"
    done
    is_part_of bot:file=mine/my.py mine/brain/values.py
    rm -r run
    play bot:file=mine/my.py 1
    echo 'CENTRE = 4' >mine/unused.py
    play bot:file=mine/my.py 2 --extend
}

@test "so are files in a folder that it enters or joins to a name, and libraries beside a program" {
    bot in/my.py 'import os; os.path.join("data", "w.txt"), f"book_{1}.txt"'
    mkdir in/data && echo 1 | tee in/data/w.txt in/book_1.txt >in/libmine.so
    for file in my.py data/w.txt book_1.txt; do
        is_part_of "bot:cmd=/bin/sh -c 'cd in && python3 my.py'" "in/$file"
    done
    cp /usr/bin/env in/env
    is_part_of 'bot:cmd=in/env python3 in/my.py' in/libmine.so
}

@test "rows that cannot be repeated are not adopted" {
    bot my.py
    play bot:file=my.py 1
    rm run/run.marks
    run -2 play bot:file=my.py 2 --extend
    [[ $output == *'none of the stored games can be repeated'* ]]
}

@test "a sweep goes on against a bot whose name is not UTF-8" {
    bot $'b\xe9.py'
    for pairs in 1 2; do
        undrawn sweep tictactoe -e ordered --vary depth=1..2 --against $'bot:file=b\xe9.py' --pairs $pairs --extend --out run
    done
    undrawn verify run --trust
}

@test "a bot's own log is no part of it" {
    bot my.py 'print("started", file=open("log.txt", "a"))'
    echo earlier >log.txt
    for pairs in 1 2 3; do play 'bot:cmd=python3 my.py' $pairs --extend; done
    same "$(wc -l <run/games.csv)" 7
}

@test "a signature that could not be taken matches no other build" {
    play minimax 1
    sed -i -E 's/^(tictactoe,minimax,.*,)x[0-9a-f]+$/\1/' run/engines.csv
    run -2 play minimax 2 --extend
    [[ $output == *"'minimax' may have changed"* ]]
    undrawn verify run
}

@test "no page, plot or record of a contest holds an absolute path" {
    local folder="$PWD/Secret Course (2026)"
    bot "$folder/bots/alice.py"
    bot "$folder/bots/bob/bot.py" 'import helper'
    printf 'def f():\n    1 / 0\nf()\n' >"$folder/bots/bob/helper.py"
    bot "$folder/bots/carol.py" 'open(__file__ + ".book")'
    bot "$folder/old/my.py"
    bot "$folder/new/my.py"
    plymeter tournament chess hex:size=4 --bots "$folder/bots" --depth 1 --pairs 1 --out run \
        -e "bot:cmd=python3 '$folder/old/my.py' -I$PWD/Secret/inc" -e "bot:cmd=python3 '$folder/new/my.py'"
    grep -q 'Secret Course' run/run.ini
    grep -q 'alice' run/report.html
    run -1 grep -rlE "Secret|Course|$(basename "$(dirname "$PWD")")/|bats-run" run \
        --include '*.html' --include '*.svg' --include '*.pgn' --include '*.sgf'
    same "$(sed -n 's/^.White "\(.*my.py.*\)".$/\1/p' run/games.pgn | sort -u | wc -l)" 2
}

@test "a contest with file names that are not UTF-8 goes on and verifies" {
    bot $'bots/Ren\xe9.py'
    bot $'bots/Ren\xe8.py'
    undrawn tournament tictactoe --bots bots --depth 1 --pairs 1 --out run
    undrawn tournament tictactoe --bots bots --depth 1 --pairs 2 --out run --extend
    undrawn verify run --trust
    undrawn run run/run.ini --out again
    same "$(columns reason again/games.csv | uniq -c | xargs)" '4 normal'
    rm -r run
    play $'bot:cmd=python3 bots/Ren\xe9.py' 1
    play $'bot:cmd=python3 bots/Ren\xe9.py' 2 --extend
}

@test "another build goes on only if it repeats the stored games" {
    { cat "$PLYMETER" && echo; } >rebuilt
    chmod +x rebuilt
    local match=(tournament connect4 -e ordered -e alphabeta)
    undrawn "${match[@]}" --nodes 300 --pairs 2 --out same
    PLYMETER=./rebuilt undrawn "${match[@]}" --nodes 300 --pairs 3 --out same --extend
    run -1 grep 'another build' same/report.html

    undrawn "${match[@]}" --time 1ms --pairs 2 --out timed
    PLYMETER=./rebuilt undrawn "${match[@]}" --time 1ms --pairs 3 --out timed --extend
    grep 'the first 4 games are from another build' timed/report.html

    # As if the earlier build had searched otherwise, beyond what a signature sees.
    undrawn "${match[@]}" --nodes 900 --pairs 2 --out deeper
    sed -i 's/^nodes = .*/nodes = 300/' deeper/run.ini
    sed -i -E '2,$ s/,[0-9a-f]+(,[0-9a-f]+)$/,\1/' deeper/run.marks
    PLYMETER=./rebuilt fails 2 'or an engine has changed' "${match[@]}" --nodes 300 --pairs 3 --out deeper --extend
}
