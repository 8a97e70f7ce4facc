#!/usr/bin/env bats
# Folders that people have changed: nothing of theirs is lost, and nothing foreign is taken for ours.
load helpers

STORED=$BATS_TEST_DIRNAME/../format-1
MATCH=(tournament connect4 -e minimax -e ordered)

# play FOLDER PAIRS [OPTION...]
play() {
    undrawn "${MATCH[@]}" --nodes 300 --out "$1" --pairs "${@:2}" >stdout.txt
}

@test "a line added to a raw file is saved aside when the run goes on" {
    play run 2
    echo 'checked by Ada' >>run/moves.csv
    play run 4 --extend 2>notes.txt
    same "$(cat run/moves.csv.saved-1)" 'checked by Ada'
    grep -q 'moves.csv.saved-1' notes.txt
    undrawn verify run
}

@test "every file that a report makes anew is saved aside if it was changed, and only then" {
    plymeter tournament hex:size=5 chess -e random -e minimax --depth 1 --pairs 1 --out run
    cp -r run untouched
    plymeter tournament hex:size=5 chess -e random -e minimax --depth 1 --pairs 2 --out untouched --extend
    plymeter report untouched
    prints_nothing find untouched -name '*.saved-*'

    local file files=(gaps.gp gaps.svg gaps.png report.html standings.csv games.pgn games.sgf games/1.sgf)
    for file in "${files[@]}"; do echo '# mine' >>"run/$file"; done
    plymeter report run 2>notes.txt
    plymeter report run
    for file in "${files[@]}"; do
        grep -aq '# mine' "run/$file.saved-1"
        run -1 grep -a '# mine' "run/$file"
    done
    same "$(find run -name '*.saved-*' | wc -l)" ${#files[@]}
    grep -q gaps.gp.saved-1 notes.txt
}

@test "a comment in run.ini outlives an extension, and a second edit gets a second copy" {
    play run 2
    echo '# for the thesis' >>run/run.ini
    play run 3 --extend
    echo '# chapter 2' >>run/run.ini
    play run 4 --extend
    grep -q thesis run/run.ini.saved-1
    grep -q chapter run/run.ini.saved-2
    [[ ! -e run/warnings.txt ]]
}

@test "an earlier release's folder keeps an edited table too" {
    cp -r "$STORED/1.1-tournament" run
    echo '# mine' >>run/matches.csv
    undrawn report run
    grep -q '# mine' run/matches.csv.saved-1
}

@test "another run's rows are refused, with or without its marks" {
    local other copied
    for other in '--nodes 400' '--nodes 300 --seed 2'; do
        rm -rf other
        # shellcheck disable=SC2086
        undrawn "${MATCH[@]}" $other --pairs 3 --out other
        for copied in '' other/run.marks; do
            rm -rf run before
            play run 3
            rm run/run.marks
            cp other/{games,moves}.csv ${copied:+"$copied"} run
            cp -r run before
            fails 2 'these rows are not of this experiment' "${MATCH[@]}" --nodes 300 --pairs 5 --out run --extend
            diff -r before run
        done
    done
}

@test "rows added after a run has ended are refused, and so is a run.ini with another budget" {
    play longer 4
    play run 2
    cp -r run edited
    cp longer/{games,moves}.csv run
    fails 2 'run/' "${MATCH[@]}" --nodes 300 --pairs 5 --out run --extend
    sed -i 's/^nodes = .*/nodes = 900/; s/^pairs = .*/pairs = 4/' edited/run.ini
    fails 2 'these rows are not of this experiment' run edited/run.ini --out edited --extend
}

@test "a run's own rows go on without marks, and the page says how they were checked" {
    play whole 4
    play run 2
    rm run/run.marks
    play run 4 --extend
    cmp whole/games.csv run/games.csv
    grep -q 'run.marks was missing, so the first 4 games were taken on a spot check' run/report.html
}

@test "the page of an edited folder says so" {
    play run 3
    run -1 grep -q 'edited' run/report.html
    sed -i '$d' run/games.csv
    undrawn report run 2>&1 | grep 'games.csv was edited'
    grep -q 'games.csv was edited after the run wrote it' run/report.html
    rm run/run.marks
    undrawn report run
    grep -q 'run.marks is missing' run/report.html
}

@test "swapped verdicts fail verify, whatever else is removed or claimed" {
    undrawn tournament connect4 -e random -e ordered --depth 4 --pairs 12 --out run
    sed -i 's/,stronger,/,was,/; s/,weaker,/,stronger,/; s/,was,/,weaker,/' run/matches.csv
    rm run/engines.csv run/run.marks
    fails 1 'verdict is' verify run
    rm -f run/files.marks
    sed -i 's/^version = .*/version = 1.0.0/' run/machine.ini
    fails 1 'verdict is' verify run
    rm run/machine.ini
    fails 1 'verdict is' verify run
}

@test "verify starts no program that a folder names, checks the rest, and says what it skipped" {
    printf '#!/bin/sh\n: >"%s/started"\nexec python3 "%s"\n' "$PWD" "$BATS_TEST_DIRNAME/../../examples/bot.py" >bot
    chmod +x bot
    undrawn tournament tictactoe -e random -e minimax -e bot:cmd=./bot,name=theirs --depth 2 --pairs 2 --out games
    undrawn accuracy tictactoe -e random -e bot:cmd=./bot,name=theirs --depth 2 --samples 3 --plies 3 --out moves
    mkdir bots && cp bot bots/one
    cp -r games named && echo "bots = $PWD/bots" >>named/run.ini
    rm started
    for folder in games moves named; do
        run -0 undrawn verify $folder
        [[ $output == *'skipping the searches of theirs'*'--trust'* && ! -e started ]]
    done
    echo 'trust = yes' >>named/run.ini
    run undrawn verify named
    [[ ! -e started ]]
    undrawn verify games --trust
    [[ -e started ]]
    sed -i -E '2s/,normal,/,resign,/' games/games.csv
    fails 1 'games.csv:2' verify games
}
