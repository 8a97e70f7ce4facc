#!/usr/bin/env bats
load helpers

MATCH=(tournament connect4 nim -e 'random,alphabeta,ordered' --nodes 300)
RANKS=(mpirun --allow-run-as-root --oversubscribe --bind-to none --mca btl 'self,vader' -n 3 "$PLYMETER-mpi")

setup() {
    [[ -x $PLYMETER-mpi ]] || skip "built without MPI"
    cd "$BATS_TEST_TMPDIR" || return
}

@test "the plain program does not link MPI" {
    ldd "$PLYMETER-mpi" | grep libmpi
    run -1 grep libmpi <(ldd "$PLYMETER" | some)
}

@test "three ranks play the games of one process" {
    undrawn "${MATCH[@]}" --pairs 20 --csv --out alone >alone.csv
    "${RANKS[@]}" "${MATCH[@]}" --pairs 20 --csv --out ranks >ranks.csv
    same_games alone ranks
    diff alone/run.ini ranks/run.ini
    diff alone.csv ranks.csv
}

@test "the leader alone reads the book, and stops the others when a test is decided" {
    test_it=(tournament connect4 -e ordered:depth=4 -e random --sprt '0,50' --pairs 5000 --openings -)
    printf '%s\n' {1..7}{1..7} >book.txt
    undrawn "${test_it[@]}" --out alone <book.txt
    "${RANKS[@]}" "${test_it[@]}" --out ranks <book.txt
    diff alone/games.csv ranks/games.csv
}

@test "after a rank is killed, the same command completes the run" {
    undrawn "${MATCH[@]}" --pairs 1500 --out alone
    "${RANKS[@]}" "${MATCH[@]}" --pairs 1500 --out ranks 3>&- &
    eventually has_lines ranks/games.csv 20
    kill -KILL "$(pgrep -P $! | tail -n 1)"
    status=0 && wait $! || status=$?
    ((status != 0 && $(wc -l <ranks/games.csv) < $(wc -l <alone/games.csv)))
    "${RANKS[@]}" "${MATCH[@]}" --pairs 1500 --out ranks
    same_games alone ranks
}

@test "an error is told once, and ends every rank" {
    run -2 "${RANKS[@]}" tournament chees
    same "$(grep -c 'unknown game' <<<"$output")" 1
    run -1 "${RANKS[@]}" tournament nim -e random -e bot:cmd=./missing --out out
    same "$(grep -c 'cannot run' <<<"$output")" 1
}

@test "no rank relies on MPI to buffer a message" {
    optimised_only
    mpicc -shared -fPIC "$BATS_TEST_DIRNAME/../mocks/unbuffered_mpi.c" -o unbuffered.so
    unbuffered=(timeout 60 env "LD_PRELOAD=$PWD/unbuffered.so" "${RANKS[@]}")
    "${unbuffered[@]}" --version
    "${unbuffered[@]}" tournament connect4 -e ordered:depth=4 -e random --sprt 0,50 --pairs 5000 --out out
    run -1 "${unbuffered[@]}" tournament nim -e random -e bot:cmd=./missing --out failed
    # The last rank fails on its arguments, before it has taken the book.
    run -2 "${unbuffered[@]}" "${MATCH[@]}" --out mixed : -n 1 "$PLYMETER-mpi" tournament --nonsense
    [[ $output == *'rank 3'* ]]
}
