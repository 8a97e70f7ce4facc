#!/usr/bin/env bats
# Installing, linking and extending. These build plymeter again, so only scripts/test-long runs them.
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
    mkdir -p "$ROOT/tuning/engines" && cp tests/mocks/{tuned,reducing,guessing,choosy,tabled,bouton.nim}.c "$ROOT/tuning/engines"
    sed 's/"reducing"/"boasting"/; s/is_selective/is_exact/' tests/mocks/reducing.c >"$ROOT/tuning/engines/boasting.c"
    cd "$ROOT" || return
    git -C "$SOURCE" init -q -b main
    git -C "$SOURCE" add .
    git -C "$SOURCE" -c user.name=test -c user.email=test@example.invalid commit -q -m copy
    cmake -S selfplay -B fetched -G 'Unix Makefiles' -DPLYMETER_URL="file://$SOURCE" \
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

@test "the library offers the header's functions and the Python module's entry, and cannot print or exit" {
    same "$(nm -D --defined-only "$PREFIX/lib/libplymeter.so" | awk '{ print $3 }' | sort)" \
        "$(grep -oE 'plymeter_[a-z_]+\(' "$PREFIX/include/plymeter.h" | tr -d '(' | cat - <(echo plymeter_python_attach) | sort)"
    run -1 grep -wE 'stdout|stderr|exit|_Exit|abort|printf|puts' <(nm -D --undefined-only "$PREFIX/lib/libplymeter.so" | some)
    run -1 grep -E 'gsl|csv|inih|libicu' <(ldd "$PREFIX/lib/libplymeter.so" | some)
}

@test "a program that fetches plymeter gets the library, with its own game and engine in it" {
    same "$("$ROOT/fetched/selfplay" domineering:size=4 sorted | tail -n 1)" 'player 1 wins'
}

@test "an extension that reduces or extends the depth still counts the plies to a win, whatever it promises" {
    # X wins in three plies, by making an open three.
    local search=(search connect4 --position 4455 --csv)
    same "$(plymeter "${search[@]}" -e reducing -e boasting -e alphabeta --depth 6 | columns value | xargs)" \
        '999997 999997 999997'
    same "$(plymeter "${search[@]}" -e reducing:extend=1 -e boasting:extend=1 --depth 2 | columns value | xargs)" \
        '999997 999997'
    plymeter "${search[@]}" -e alphabeta --depth 2 | blank outcome
    plymeter check connect4 tictactoe -e reducing -e reducing:extend=1
    run -1 plymeter check connect4 -e boasting
    [[ $output == *'the value is wrong'* ]]
}

@test "an engine that declines a game gives its reason, and check passes over that game" {
    local reason='choosy cannot play othello: it cannot count a margin'
    fails 2 "$reason" search othello -e choosy --depth 2
    fails 2 "$reason" tournament connect4 othello -e choosy,random --out games
    [[ ! -e games ]]
    fails 2 "$reason" check othello -e choosy
    run ! "$ROOT/fetched/selfplay" othello choosy
    [[ $output == *"$reason"* ]]
    # In Othello it would crash.
    same "$(plymeter check -e choosy --samples 2 --csv | columns name,ok)" 'choosy 1'
}

@test "an engine for one game reads its state, and is refused in the others" {
    # The only winning move, and not the first.
    same "$(plymeter search nim --position 3,4,5 -e bouton --csv | columns best_move)" a2
    undrawn tournament nim -e bouton,random --pairs 2 --out games
    grep -F 'engines/bouton.nim.c@' games/machine.ini
    undrawn verify games
    fails 2 'bouton cannot play connect4: it is written for nim' search connect4 -e bouton
    fails 2 'bouton cannot play tictactoe: it is written for nim' tournament nim tictactoe -e bouton,random
    same "$(plymeter check -e bouton --samples 2 --csv | columns name,ok)" 'bouton 1'
}

@test "an option that follows those of the table is no number of threads" {
    same "$(plymeter search nim -e tabled -e tabled:bonus=5 -d 1 --csv | columns value | xargs)" '103 105'
    fails 2 'has no threads to scale' scaling nim -e tabled:bonus=5
    run -0 undrawn tournament nim -e tabled:bonus=5 -e random --pairs 1 --out games
    [[ $output == *'every engine on one thread'* ]]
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
    same "$(completes t)" 'tree tournament tune'
    same "$(completes tournament --pa)" '--pairs'
    same "$(completes growth dom)" 'domineering'
    same "$(completes search nim -e so)" 'solver sorted'
    same "$(completes search nim --engine = pv)" 'pvs'
    same "$(completes search nim -e tt,pv)" 'tt,pvs'
    prints_nothing completes growth --out c
    prints_nothing completes report c
}
