#!/usr/bin/env bats
# Builds of a few games and engines, and builds that must fail.
load ../cli/helpers
load subset

setup() {
    cd "$BATS_TEST_TMPDIR" || return
    PLYMETER=$SUBSET/plymeter MINE="$BATS_FILE_TMPDIR/my extension"
    rm -rf "$MINE"
    cp -r "$CHECKOUT/examples/extension" "$MINE"
    cp "$CHECKOUT"/tests/mocks/{tuned,bouton.nim}.c "$MINE/engines"
}

# subset GAMES ENGINES [CMAKE_ARGUMENT...]: builds plymeter with the test's own copy of the example.
subset() {
    configure_subset "$1" "$2" -DPLYMETER_EXTENSIONS="$MINE" "${@:3}" && rebuild plymeter
}

# breaks FILE SED_SCRIPT TEXT: after that edit of the example, the build fails and says TEXT.
breaks() {
    local file=$MINE/$1 status=0
    cp "$file" whole
    sed -i "$2" "$file"
    rebuild plymeter >log 2>&1 || status=$?
    cp whole "$file"
    cat log
    ((status)) && grep -qF -- "$3" log
}

@test "what an engine lacks, or an option that cannot work, is named when it is built" {
    subset nim random,tuned
    breaks engines/tuned.c 's/"tuned"/"random"/' 'engines/tuned.c: error: the name "random" is also that of engines/random.c'
    breaks engines/tuned.c 's/"tuned"/"bot"/' 'the name "bot" is also that of a protocol'
    breaks engines/tuned.c 's/"tuned"/"my engine"/' 'the name "my engine" must be made of'
    breaks engines/tuned.c 's/1.4, -2.5/-3, -2.5/' 'the option "weight" has a default outside its range'
    breaks engines/tuned.c 's/"weight"/"quiesce"/' 'the option "quiesce" must be QUIESCE_OPTION'
    breaks engines/tuned.c 's/"weight"/"threads"/' 'the option "threads" must be THREADS_OPTION'
    breaks engines/tuned.c 's/"minus"/"PLUS"/' 'the option "sign" has a word twice'
}

@test "what a game lacks is named when it is built" {
    subset othello,domineering random
    breaks games/domineering.c '/\.score =/d' 'games/domineering.c: error: GAME_INFO must set .score'
    breaks games/domineering.c 's/\.summary =/.alias = "reversi", &/' 'the name "reversi" is also that of games/othello.c'
    breaks games/domineering.c 's/"size", 6, 2, 7/"size", 2, 7, 6/' 'the option "size" has a default outside its range'
    breaks games/domineering.c 's/"size"/"Size"/' 'the name "Size" must be made of'
    breaks games/domineering.c 's/= print_board/= name_move/' 'incompatible'
    breaks games/domineering.h 's/game_evaluate/evaluate/' "a game's header must define game_evaluate"
}

@test "the steps from an idea to a result run with the starter engine" {
    subset othello minimax,alphabeta
    # The page quotes no figures, so a few games will do.
    sed -E 's/--pairs [0-9]+/--pairs 10/' "$CHECKOUT/docs/idea-to-result.md" >page.md
    "$CHECKOUT/scripts/lesson" "$PLYMETER" out "$PWD/page.md"
    plymeter compare out/saves out/saves-2 --csv >changes.csv
    same "$(columns engine,measure,verdict changes.csv | grep nodes | xargs)" 'alphabeta nodes same sorted nodes same'
}

built() {
    plymeter list --csv | columns kind,name | sed -nE 's/^(game|engine) //p' | uniq | xargs
}

@test "a subset has what was chosen, says what it lacks, and rebuilds an engine without configuring" {
    subset 'Domineering, NIM' 'sorted;mtdf'
    same "$(built)" 'nim domineering tt mtdf sorted'
    undrawn tournament -e sorted,mtdf --depth 2 --pairs 1 --out games
    undrawn verify games
    fails 2 "needs the game 'tree', which this build lacks" tree '[1,2]'
    fails 2 "needs the game 'tree', which this build lacks" exercise --out sheets
    fails 2 "needs the engine 'solver', which this build lacks" solve nim
    fails 2 "needs the engine 'pvs', which this build lacks" serve nim
    fails 2 "needs the engine 'pvs', which this build lacks" play nim -e sorted
    fails 2 'which this build lacks' check nim
    fails 2 "unknown game 'shogi'" perft shogi

    plymeter search nim -e sorted -d 1 --trace
    sed -i '/is_traceable/d' "$MINE/engines/sorted.c"
    run -0 rebuild plymeter
    [[ $output != *Configuring* ]]
    fails 2 'cannot be followed' search nim -e sorted -d 1 --trace

    subset connect4 solver,minimax
    same "$(built)" 'connect4 minimax pvs ybwc solver'
    same "$(plymeter check connect4 --samples 2 --csv | columns name,ok | head -n 1)" 'connect4 1'
    run ! subset nim,shogi ''
    [[ $(xargs <<<"$output") == *'PLYMETER_GAMES: unknown name shogi; the games are backgammon, '*domineering* ]]
}

@test "an engine for one game may be a subset's only one, does not stop check elsewhere, and needs its game" {
    subset nim,domineering bouton
    fails 2 'it is written for nim' search domineering -e bouton
    subset nim,domineering bouton,minimax
    plymeter check domineering --samples 2
    touch "$MINE/engines/lost.shogi.c"
    run ! rebuild plymeter
    [[ $(xargs <<<"$output") == *'lost.shogi.c is for the game shogi, but there is no games/shogi.c'* ]]
}

@test "an engine that was rebuilt to play otherwise is refused by name, also on one rank" {
    subset connect4 sorted,alphabeta -DPLYMETER_MPI=ON
    rebuild plymeter-mpi
    cp "$SUBSET/plymeter-mpi" before-mpi
    local match=(tournament connect4 -e 'sorted,alphabeta' --nodes 200)
    local growth=(growth connect4 -e sorted --depth 3 --samples 2)
    undrawn "${match[@]}" --pairs 2 --out games
    undrawn "${growth[@]}" --out growth
    cp -r games copy

    sed -i 's/guesses\[place - 1\] < score/guesses[place - 1] > score/' "$MINE/engines/sorted.c"
    rebuild plymeter plymeter-mpi
    fails 2 "the engine 'sorted' has changed" "${match[@]}" --pairs 4 --extend --out games
    diff -r games copy
    fails 2 "the engine 'sorted' has changed" "${growth[@]}" --out growth
    fails 1 "the engine 'sorted' has changed" verify games
    run -2 mpirun --allow-run-as-root --oversubscribe --mca btl self,vader \
        -n 2 ./before-mpi "${match[@]}" --out ranks : -n 1 "$SUBSET/plymeter-mpi" "${match[@]}"
    [[ $output == *"rank 2"*"the engine 'sorted' has changed"* && ! -e ranks/games.csv ]]
}
