#!/usr/bin/env bats
load helpers

# repeated TEXT COUNT
repeated() {
    yes -- "$1" | head -n "$2" | tr -d '\n'
}

# chain DEPTH: a tree worth 1, whose first children run that deep.
chain() {
    repeated '[' "$1" && echo 1 && repeated ',1]' "$1"
}

endless_line() {
    tr '\0' 1 </dev/zero
}

# under OPTION LIMIT ARGUMENT...: plymeter after `ulimit OPTION LIMIT`.
under() (
    ulimit "$1" "$2" || exit
    shift 2
    plymeter "$@"
)

@test "the deepest tree is solved on any stack, by one thread or several" {
    optimised_only
    chain 500 >deep.txt
    local stack engines=(-e minimax -e ordered -e pvs -e mtdf)
    engines+=(-e rootsplit:threads=2 -e ybwc:threads=2 -e lazysmp:threads=2)
    for stack in 256 1024 "$(ulimit -H -s)"; do
        same "$(under -s "$stack" tree deep.txt "${engines[@]}" --csv | columns value | xargs)" '1 1 1 1 1 1 1'
    done
}

@test "a tournament's workers search the deepest tree on a small stack" {
    optimised_only
    echo "[$(chain 499 | tr -d '\n'),2]" >deep.txt
    PATH=$(path_without_gnuplot) under -s 256 tournament tree --openings deep.txt -e ordered \
        -e ybwc:threads=2 --depth 500 -j 2 --out run
    same "$(columns reason run/games.csv | xargs)" 'normal normal'
}

@test "threads that cannot have their stacks are refused" {
    optimised_only
    OMP_STACKSIZE=16M plymeter search nim -e ybwc:threads=2
    run -2 under -v 1048576 search nim -e ybwc:threads=256
    [[ $output == *"the stacks of 256 threads need 2048 MB, but 'ulimit -v' allows 1024 MB"* ]]
}

@test "a tree of a million leaves is solved in 100 MB" {
    optimised_only
    echo "[$(repeated "[$(repeated 7, 1000)]," 1000)]" >wide.txt
    same "$(under -v 102400 tree wide.txt -e minimax --csv | columns value,leaves)" '7 1000000'
}

@test "a tree past a limit is refused" {
    chain 501 >deep.txt
    fails 2 'nested more than 500 deep' tree deep.txt
    chain 1000000 >deep.txt
    fails 2 'nested more than 500 deep' tree deep.txt
    fails 2 'more than 1000 items' tree "[$(repeated 1, 1001)]"
    echo '[1,2]' >large.txt && truncate -s 1G large.txt
    fails 2 'large.txt: the file is larger than 200 MB' tree large.txt
}

@test "a list of moves has an end, even where the game has none" {
    same "$(plymeter perft uniform --moves "$(repeated '0 ' 40000)" --depth 1 --csv | columns leaves)" 4
    fails 2 'more than 40000 moves' perft uniform --moves "$(repeated '0 ' 40001)" --depth 1
}

@test "an endless line is refused by every reader" {
    local said='standard input:1: the line is longer than 16 MB'
    fails 2 "$said" solve connect4 --positions - < <(endless_line)
    fails 2 "$said" tournament chess --openings - --out never < <(endless_line)
    fails 2 "$said" run - --out never < <(endless_line)
    fails 2 "$said" rate - < <(endless_line)
    optimised_only
    fails 2 'the line is longer than 200 MB' tree - < <(endless_line)
}

@test "a number past its limit is refused, and docs/reference/limits.md states the same limit" {
    local row limit command docs
    docs=$(tr -d , <"$BATS_TEST_DIRNAME/../../docs/reference/limits.md")
    while IFS='|' read -r row command; do
        limit=$(grep -F -m 1 "| $row" <<<"$docs" | cut -d '|' -f 3 | grep -Eo '[0-9]+' | head -n 1)
        read -ra command <<<"$command$((limit + 1))"
        fails 2 "to $limit, not" "${command[@]}"
    done <<'END'
Depth|search nim --depth=
`hash=`|search nim -e tt:hash=
Threads|search nim -e ybwc:threads=
Threads|tournament nim --out never --workers=
`--pairs`|tournament nim --out never --pairs=
`--samples`|growth nim --out never --samples=
`--move-cap`|tournament nim --out never --move-cap=
Exercises|exercise --out never --count=
`uniform`|search uniform:branching=
`kalah`|search kalah:pits=
END
    [[ ! -e never ]]
}

@test "OpenMP settings that would shrink a team or its stacks are ignored, with a note" {
    for setting in OMP_DYNAMIC=true OMP_MAX_ACTIVE_LEVELS=0 OMP_PROC_BIND=master OMP_STACKSIZE=1M GOMP_STACKSIZE=64; do
        run -0 env "$setting" "$PLYMETER" search nim -e ybwc:threads=3
        [[ $output == *"${setting%=*} is ignored"* ]]
    done
}

@test "a limit on OpenMP's threads lowers the default, and more are refused" {
    OMP_THREAD_LIMIT=1 undrawn scaling nim -e rootsplit --samples 1 --out out
    grep -x 'threads = 1' out/run.ini
    OMP_THREAD_LIMIT=2 fails 2 'OMP_THREAD_LIMIT may keep 3 threads' search nim -e ybwc:threads=3
    OMP_THREAD_LIMIT=3 OMP_NUM_THREADS=1 plymeter search nim -e ybwc:threads=3
}

@test "OpenMP's binding does not put an external engine on one core" {
    printf '#!/bin/sh\nnproc >cores\nread -r turn\necho a1\n' >bot
    chmod +x bot
    OMP_PROC_BIND=true plymeter search nim -e bot:cmd=./bot --depth 1
    same "$(cat cores)" "$(nproc)"
}

@test "a position file without end is refused before it fills the memory" {
    optimised_only
    ulimit -v 1000000
    yes 4 | fails 2 'standard input:1000001: more than 1000000 positions' solve connect4 --positions -
    yes 'start moves 1 2 3 4 5 6 7 1 2 3' |
        fails 2 'standard input:300001: more than 3000000 moves' solve connect4 --positions -
}
