#!/usr/bin/env bats
# Installing, packing, linking and extending. These build plymeter again, so only .ci/run runs them.
# BUILD names a finished build.
load ../cli/helpers

# The examples lie outside the checkout, and so does the plymeter that has them. It is not
# optimised, since only its behaviour is tested.
setup_file() {
    export ROOT=$BATS_FILE_TMPDIR SOURCE=$BATS_FILE_TMPDIR/source PREFIX=$BATS_FILE_TMPDIR/usr
    cd "$BATS_TEST_DIRNAME/../.." || return
    cmake --install "$BUILD" --prefix "$PREFIX"
    mkdir "$SOURCE" && tar -c --exclude=node_modules CHANGELOG.md CMakeLists.txt LICENSE README.md apps base cmake docs engines examples \
        experiments games harness po results | tar -x -C "$SOURCE"
    cp -r examples/extension "$ROOT/my extension"
    cp -r examples/library "$ROOT/selfplay"
    mkdir -p "$ROOT/tuning/engines" && cp tests/mocks/{tuned,reducing,guessing}.c "$ROOT/tuning/engines"
    cd "$ROOT" || return
    git -C "$SOURCE" init -q -b main
    git -C "$SOURCE" add .
    git -C "$SOURCE" -c user.name=test -c user.email=test@example.invalid commit -q -m copy
    cmake -S selfplay -B fetched -DPLYMETER_URL="file://$SOURCE" \
        -DPLYMETER_EXTENSIONS="$ROOT/my extension;$ROOT/tuning" -DCMAKE_BUILD_TYPE=None -DPLYMETER_MPI=OFF \
        -DPLYMETER_GAMES=domineering,connect4,nim,othello,tictactoe
    cmake --build fetched --parallel "$(nproc)"
    export PLYMETER=$ROOT/fetched/_deps/plymeter-build/plymeter
}

@test "a program builds against the installed library by find_package" {
    cmake -S "$ROOT/selfplay" -B build -DCMAKE_PREFIX_PATH="$PREFIX"
    cmake --build build
    same "$(build/selfplay tictactoe | tail -n 1)" 'a draw'
}

@test "a program builds against it by pkg-config, in C and in C++" {
    export PKG_CONFIG_PATH=$PREFIX/lib/pkgconfig LD_LIBRARY_PATH=$PREFIX/lib
    local flags
    read -ra flags < <(pkg-config --cflags --libs plymeter)
    cc -std=c99 -Wall -Werror "$ROOT/selfplay/selfplay.c" "${flags[@]}" -o selfplay
    same "$(./selfplay nim | tail -n 1)" 'player 1 wins'
    printf '#include <plymeter.h>\n#include <cstdio>\nint main() { std::puts(plymeter_version()); }' >version.cpp
    c++ version.cpp "${flags[@]}" -o version
    same "plymeter $(./version)" "$("$PREFIX/bin/plymeter" --version)"
}

@test "the library offers the header's functions and no others, and cannot print or exit" {
    same "$(nm -D --defined-only "$PREFIX/lib/libplymeter.so" | awk '{ print $3 }' | sort)" \
        "$(grep -oE 'plymeter_[a-z_]+\(' "$PREFIX/include/plymeter.h" | tr -d '(' | sort)"
    run -1 grep -wE 'stdout|stderr|exit|_Exit|abort|printf|puts' <(nm -D --undefined-only "$PREFIX/lib/libplymeter.so" | some)
    run -1 grep -E 'gsl|csv|inih|libicu' <(ldd "$PREFIX/lib/libplymeter.so" | some)
}

@test "a program that fetches plymeter gets the library, with its own game and engine in it" {
    same "$("$ROOT/fetched/selfplay" domineering:size=4 sorted | tail -n 1)" 'player 1 wins'
}

@test "an extension that reduces the depth still counts the plies to a win" {
    # X wins in three plies, by making an open three.
    same "$(plymeter search connect4 --position 4455 -e reducing -e alphabeta --depth 6 --csv | columns value | xargs)" \
        '999997 999997'
    plymeter check connect4 tictactoe -e reducing
}

@test "an engine that does not count its guesses has no outcome reported from them" {
    local engines=(-e guessing -e guessing:hides=zeros -e guessing:hides=all -e guessing:hides=nonzero)
    for game in connect4 othello tictactoe; do
        for limit in --depth=2 --depth=3 --nodes=100; do
            plymeter search $game "${engines[@]}" $limit --csv | blank outcome,score
        done
    done
    plymeter search nim "${engines[@]}" --depth 2 --csv | blank outcome,score
    plymeter search connect4 -e guessing:hides=late --depth 7 --csv | blank outcome,score
    plymeter search connect4 -e guessing:hides=late --nodes 5k --csv | blank outcome,score
    same "$(plymeter search connect4 -p 4455 "${engines[@]}" --depth 4 --csv | columns outcome | xargs)" 'win win win win'
    undrawn growth connect4 -e guessing:hides=zeros --depth 1..3 --samples 2 --out growth
    same "$(columns complete growth/growth.csv | uniq)" 0
}

@test "nor has it in the library" {
    cat >outcome.c <<'END'
#include <plymeter.h>
int main(void) {
    PlymeterGame *game = plymeter_game_open("connect4", 0);
    PlymeterEngine *engine = plymeter_engine_open(game, "guessing", 0);
    PlymeterResult result;
    if (!plymeter_search(engine, (PlymeterLimits){.depth = 3}, &result, 0)) return 2;
    return result.outcome != PLYMETER_UNKNOWN || result.has_score;
}
END
    cc -I "$BATS_TEST_DIRNAME/../../apps/library/include" outcome.c -L "${PLYMETER%/*}" -lplymeter -o outcome
    LD_LIBRARY_PATH=${PLYMETER%/*} ./outcome
}

@test "it has no margin reported that the horizon may have cut short" {
    # Black can take every disc with c5, and other lines go on.
    local search=(search othello --moves 'e6 f4 e3 f6 g5 d6 e7 f5' --depth 2 --csv)
    same "$(plymeter "${search[@]}" -e guessing -e alphabeta | columns outcome,score | xargs)" 'win win'
}

@test "it deepens as far as one that counts them, which keeps its proofs" {
    same "$(plymeter search connect4 -e guessing --nodes 5k --csv | columns depth,value,nodes)" \
        "$(plymeter search connect4 -e guessing:hides=none --nodes 5k --csv | columns depth,value,nodes)"
    same "$(plymeter search tictactoe -e guessing:hides=none -e sorted --depth 9 --csv | columns outcome | xargs)" 'draw draw'
}

@test "check names the cause, also if only some guesses are hidden" {
    for hides in leaves zeros all nonzero late; do
        fails 1 'without counting them' check connect4 -e guessing:hides=$hides --csv
    done
    plymeter check connect4 othello tictactoe -e guessing:hides=none
}

@test "the example game and engine pass check, and work in the other commands" {
    plymeter check domineering -e sorted -e pvs
    plymeter check -e sorted
    plymeter tournament domineering connect4 -e sorted,alphabeta,mcts --nodes 300 --pairs 2 --out games
    same "$(columns reason games/games.csv | sort | uniq -c | xargs)" '24 normal'
    grep -E 'extensions = engines/sorted.c@[0-9a-f]{8} games/' games/machine.ini
    undrawn verify games
    undrawn growth domineering -e alphabeta,sorted,pvs --depth 3 --samples 2 --out growth
    same "$(plymeter perft domineering:size=3 --depth 2 --csv | columns leaves)" 20
    same "$(plymeter solve domineering:size=5 --csv | columns outcome)" loss
    plymeter search domineering:size=3 -e sorted --depth 2 --draw tree.dot
    echo a1 | plymeter play domineering -e sorted --depth 2
}

@test "the steps from an idea to a result run with the example engine" {
    "$BATS_TEST_DIRNAME/../../scripts/lesson" "$PLYMETER" out docs/idea-to-result.md
}

@test "an engine's decimals and words are listed, searched with, and reach it through the library" {
    same "$(plymeter list --csv | columns name,option,default | grep '^tuned [a-z]' | paste -sd ,)" \
        'tuned weight 1.4,tuned sign plus'
    same "$(plymeter search nim -e tuned -e tuned:weight=-0,25,sign=MINUS -d 1 --csv | columns value | xargs)" '1400 250'
    fails 2 'tuned: weight must be a number from -2.5 to 10' search nim -e tuned:weight=11 -d 1
    "$ROOT/fetched/selfplay" nim tuned:weight=.5,sign=minus
    run ! "$ROOT/fetched/selfplay" nim tuned:weight=1e-7
    [[ $output == *'at most six decimals'* ]]
}

@test "serve offers and sets decimals and words, and a bad value changes nothing" {
    printf '%s\n' ugi 'setoption name sign value Minus' 'go depth 1' 'setoption name weight value 2e-3' \
        'setoption name weight value 11' 'setoption name sign value plus,depth=1' 'go depth 1' ugi |
        plymeter serve nim -e tuned:weight=0.5 >out
    same "$(sed -n 's/^option name //p' out)" 'weight type string default 0.5
sign type combo default plus var plus var minus
weight type string default 0.002
sign type combo default minus var plus var minus'
    same "$(grep -oE 'cp -?[0-9]+' out | xargs)" 'cp -500 cp -2'
    same "$(grep -c '^info string setoption' out)" 2
}

# breaks FILE SED_SCRIPT TEXT: after that edit of the example, the build fails and says TEXT.
breaks() {
    local file="$ROOT/my extension/$1" status=0
    cp "$file" whole
    sed -i "$2" "$file"
    cmake --build "$ROOT/fetched" --target plymeter --parallel "$(nproc)" >log 2>&1 || status=$?
    cp whole "$file"
    cat log
    ((status)) && grep -qF -- "$3" log
}

@test "what a game or an engine lacks is named when it is built" {
    breaks engines/sorted.c 's/"sorted"/"pvs"/' 'engines/sorted.c: error: the name "pvs" is also that of engines/pvs.c'
    breaks games/domineering.c '/\.score =/d' 'games/domineering.c: error: GAME_INFO must set .score'
    breaks engines/sorted.c 's/"sorted"/"bot"/' 'the name "bot" is also that of a protocol'
    breaks engines/sorted.c 's/"sorted"/"my engine"/' 'the name "my engine" must be made of'
    breaks games/domineering.c 's/\.summary =/.alias = "reversi", &/' 'the name "reversi" is also that of games/othello.c'
    breaks games/domineering.c 's/"size", 6, 2, 7/"size", 2, 7, 6/' 'the option "size" has a default outside its range'
    breaks games/domineering.c 's/"size"/"Size"/' 'the name "Size" must be made of'
    breaks games/domineering.c 's/= print_board/= name_move/' 'incompatible'
    breaks games/domineering.h 's/game_evaluate/evaluate/' "a game's header must define game_evaluate"
}

@test "a decimal or a list of words that cannot work is named when it is built" {
    breaks ../tuning/engines/tuned.c 's/1.4, -2.5/-3, -2.5/' 'the option "weight" has a default outside its range'
    breaks ../tuning/engines/tuned.c 's/"weight"/"threads"/' 'cannot be a decimal'
    breaks ../tuning/engines/tuned.c 's/"minus"/"PLUS"/' 'the option "sign" has a word twice'
}

# subset GAMES ENGINES: builds ./quick, with its own copy of the example, for the rest of the test.
subset() {
    PLYMETER=$PWD/quick/plymeter
    [[ -d mine ]] || cp -r "$SOURCE/examples/extension" mine
    cmake -S "$SOURCE" -B quick -DCMAKE_BUILD_TYPE=None -DPLYMETER_EXTENSIONS="$PWD/mine" \
        -DPLYMETER_GAMES="$1" -DPLYMETER_ENGINES="$2" &&
        cmake --build quick --target plymeter --parallel "$(nproc)"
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
    sed -i '/is_traceable/d' mine/engines/sorted.c
    run -0 cmake --build quick --target plymeter
    [[ $output != *Configuring* ]]
    fails 2 'cannot be followed' search nim -e sorted -d 1 --trace

    subset connect4 solver,minimax
    same "$(built)" 'connect4 minimax pvs ybwc solver'
    same "$(plymeter check connect4 --samples 2 --csv | columns name,ok | head -n 1)" 'connect4 1'
    run ! subset nim,shogi ''
    [[ $(xargs <<<"$output") == *'PLYMETER_GAMES: unknown name shogi; the games are breakthrough, '*domineering* ]]
}

@test "an engine that was rebuilt to play otherwise is refused by name, also on one rank" {
    subset connect4 sorted,alphabeta
    cmake --build quick --target plymeter-mpi
    cp quick/plymeter-mpi before-mpi
    local match=(tournament connect4 -e 'sorted,alphabeta' --nodes 200)
    local growth=(growth connect4 -e sorted --depth 3 --samples 2)
    undrawn "${match[@]}" --pairs 2 --out games
    undrawn "${growth[@]}" --out growth
    cp -r games copy

    sed -i 's/guesses\[place - 1\] < score/guesses[place - 1] > score/' mine/engines/sorted.c
    cmake --build quick --target plymeter plymeter-mpi
    fails 2 "the engine 'sorted' has changed" "${match[@]}" --pairs 4 --extend --out games
    diff -r games copy
    fails 2 "the engine 'sorted' has changed" "${growth[@]}" --out growth
    fails 1 "the engine 'sorted' has changed" verify games
    run -2 mpirun --allow-run-as-root --oversubscribe --mca btl self,vader \
        -n 2 ./before-mpi "${match[@]}" --out ranks : -n 1 quick/plymeter-mpi "${match[@]}"
    [[ $output == *"rank 2"*"the engine 'sorted' has changed"* && ! -e ranks/games.csv ]]
}

@test "the installed program runs alone, in a folder with a space and an accent" {
    mkdir 'mes résultats' && cd 'mes résultats'
    "$PREFIX/bin/plymeter" tournament nim -e minimax,random --pairs 2 --out 'un tournoi'
    "$PREFIX/bin/plymeter" growth nim --depth 3 --samples 2 --out été
    [[ -s 'un tournoi/ratings.png' && -s été/nodes.svg && -s été/report.html ]]
}

@test "the man page is well formed, and has every command" {
    local page=$PREFIX/share/man/man1/plymeter.1
    mandoc -T lint -W warning "$page"
    same "$(sed -nE 's/^\.SS "([a-z]+).*/\1/p' "$page")" "$(plymeter --help | sed -nE 's/^  ([a-z]+)  .*/\1/p')"
}

# completes WORD...: what bash offers for the last word.
completes() {
    COMP_WORDS=("$PLYMETER" "$@") COMP_CWORD=$#
    _plymeter "$PLYMETER" "${COMP_WORDS[-1]}" "${COMP_WORDS[-2]}"
    echo "${COMPREPLY[*]}"
}

@test "bash completes commands, options, games and engines, and leaves files to itself" {
    # shellcheck source=apps/cli/completion.bash
    source "$PREFIX/share/bash-completion/completions/plymeter"
    same "$(completes t)" 'tree tournament'
    same "$(completes tournament --pa)" '--pairs'
    same "$(completes growth dom)" 'domineering'
    same "$(completes search nim -e so)" 'solver sorted'
    same "$(completes search nim --engine = pv)" 'pvs'
    same "$(completes search nim -e tt,pv)" 'tt,pvs'
    prints_nothing completes growth --out c
    prints_nothing completes report c
}
