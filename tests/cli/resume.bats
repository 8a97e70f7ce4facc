#!/usr/bin/env bats
# Runs that are broken off, and go on.
load helpers

MATCH=(tournament connect4 othello -e 'random,alphabeta,pvs:hash=1' --nodes 300)

# unsync FOLDER: as if its run had never synced. Otherwise a file that was cut is refused.
unsync() {
    rm "$1/run.marks"
}

play() {
    undrawn "${MATCH[@]}" --pairs 10 "$@"
}

@test "after a full disk the run fails, says so, and goes on later" {
    play --out whole
    for blocks in 0 1 9 30; do
        # clang's OpenMP runtime cannot start without writing a small file of its own.
        if ((blocks == 0)) && ldd "$PLYMETER" | grep -q libomp; then continue; fi
        fill() { ulimit -f "$blocks" && play --out out; }
        run -1 fill
        [[ $output == *'cannot write out/'* ]]
    done
    play --out out
    same_games whole out
}

@test "a torn last line in any file is played again" {
    play --out whole
    for tear in games.csv:-1 games.csv:-300 moves.csv:-1 moves.csv:-4000 games.csv:5 moves.csv:0; do
        rm -rf out && cp -r whole out && unsync out
        truncate -s "${tear#*:}" "out/${tear%:*}"
        printf '120,random,crash,1,torn' >>out/faults.csv
        play --out out
        same_games whole out
        diff whole/faults.csv out/faults.csv
    done
}

@test "a finished run is left as it is" {
    play --out out
    cp -r out copy
    play --out out -j 1 2>notes.txt
    grep 'this run is complete' notes.txt
    diff -r out copy
}

@test "another experiment, or edited files, are refused and nothing is lost" {
    play --out out
    cp -r out copy
    fails 2 'its seed is 1, not 2' "${MATCH[@]}" --pairs 10 --seed 2 --out out
    fails 2 '--extend would add' "${MATCH[@]}" --pairs 11 --out out
    fails 2 'its engine is unset, not tt' "${MATCH[@]}" -e tt --pairs 10 --out out
    fails 2 'its gauntlet is unset' "${MATCH[@]}" --pairs 10 --gauntlet --out out
    diff -r out copy
    sed -i 3d out/games.csv copy/games.csv
    fails 2 'games.csv:3: this row does not fit' "${MATCH[@]}" --pairs 10 --out out
    diff -r out copy

    echo 44 >book.txt
    undrawn tournament connect4 -e random,minimax --depth 1 --openings book.txt --out booked
    echo 45 >book.txt
    fails 2 'its openings differ' tournament connect4 -e random,minimax --depth 1 --openings book.txt --out booked

    cp "$BATS_TEST_DIRNAME/../../examples/bot.py" .
    bots=(tournament nim -e 'bot:cmd=python3 bot.py' -e random --pairs 1 --out bots)
    plymeter "${bots[@]}"
    echo '# improved' >>bot.py
    fails 2 'program has changed' "${bots[@]}"
}

@test "an extended run has the games of one that was long from the start" {
    printf '%s\n' {1..7} >book.txt
    for source in --plies=4 --openings=book.txt; do
        rm -rf whole out
        match=(tournament connect4 -e 'random,minimax' --depth 2 "$source")
        undrawn "${match[@]}" --pairs 9 --out whole
        undrawn "${match[@]}" --pairs 3 --out out
        undrawn "${match[@]}" --pairs 9 --extend --out out
        same_games whole out
        diff whole/run.ini <(grep -vx 'stages = 2x3' out/run.ini)
        fails 2 'its pairs is 9, not 5' "${match[@]}" --pairs 5 --extend --out out
    done
}

@test "a second run is refused, and Ctrl-C prints the standings so far" {
    "$PLYMETER" "${MATCH[@]}" --pairs 50000 --out out >standings.txt 2>notes.txt 3>&- &
    eventually has_lines out/games.csv 30
    fails 2 'another run is using' "${MATCH[@]}" --pairs 50000 --out out
    pgrep -P $! >pids
    kill -INT $!
    status=0 && wait $! || status=$?
    same $status 130
    grep alphabeta standings.txt
    grep 'goes on from here' notes.txt
    are_gone pids
    [[ ! -e out/run.lock ]]
}

@test "Ctrl-C saves the games that waited for a slower one" {
    "$PLYMETER" tournament connect4 -e "$(mock connect4 hangs-always)" -e random,alphabeta --depth 2 \
        --pairs 2 -j 5 --out out >standings.txt 2>notes.txt 3>&- &
    # The fifth worker plays games 5 and 6, and then hangs like the other four.
    eventually grep -q 'results go to' notes.txt
    sleep 3
    kill -INT $!
    wait $! || true
    same "$(columns id out/games.csv | xargs)" '5 6'
}

@test "a sequential test ends on the same game with any workers, and after a break" {
    test_it() { undrawn tournament connect4 -e ordered:depth=3,name=new -e ordered:depth=2 --sprt 0,30 "$@"; }
    test_it -j 1 --out whole
    test_it -j 3 --out out
    diff whole/games.csv out/games.csv
    (($(wc -l <whole/games.csv) < 1000))
    columns engine,llr whole/matches.csv | awk '$1 == "new" && $2 < 2.944 { exit 1 }'
    unsync out
    truncate -s -300 out/games.csv
    test_it --out out
    test_it --out out
    diff whole/games.csv out/games.csv
}

@test "growth and scaling go on where they stopped" {
    grow() { undrawn growth nim connect4 -e minimax:depth=3 -e ordered --samples 3 --depth 1..4 "$@"; }
    grow --out whole
    cp -r whole out
    unsync out
    truncate -s -1000 out/growth.csv
    kept=$(wc -l <out/growth.csv)
    grow --out out
    diff <(head -n "$kept" whole/growth.csv) <(head -n "$kept" out/growth.csv)
    diff <(columns game,engine,sample,depth,value,nodes whole/growth.csv) <(columns game,engine,sample,depth,value,nodes out/growth.csv)

    scale() { undrawn scaling connect4 -e rootsplit --samples 4 --depth 3 --threads 1,2 --out scaled; }
    scale
    unsync scaled
    truncate -s -5 scaled/searches.csv
    scale
    same "$(columns sample,threads scaled/searches.csv | xargs)" '1 1 1 2 2 1 2 2 3 1 3 2 4 1 4 2'
}

@test "Ctrl-C ends a long search of growth, which is not logged" {
    "$PLYMETER" growth othello -e minimax --samples 1 --depth 1..30 --timeout 1h --out out 2>notes.txt 3>&- &
    eventually has_lines out/growth.csv 5
    kill -INT $!
    status=0 && wait $! || status=$?
    same $status 130
    same "$(columns status out/growth.csv | sort -u)" 'done'
}

@test "Ctrl-C ends scaling with a report of the whole positions" {
    "$PLYMETER" scaling connect4 -e rootsplit --samples 10000 --depth 9 --threads 1,2 --out out >report.txt 2>notes.txt 3>&- &
    eventually has_lines out/searches.csv 3
    kill -INT $!
    status=0 && wait $! || status=$?
    same $status 130
    grep rootsplit report.txt
    grep 'goes on from here' notes.txt
    same "$(columns threads out/searches.csv | grep -c 1)" "$(columns threads out/searches.csv | grep -c 2)"
}
