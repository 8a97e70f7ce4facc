#!/usr/bin/env bats
# What result folders, check and the class do with users' own files.
# shellcheck disable=SC2030,SC2031  # a helper reads the output of its own run
load helpers
load own

MATCH=(tournament work/isolation.py:size=5 -e 'ordered:eval=work/outer.py' -e work/my_search.py --depth 2 --pairs 4)

make_work() {
    mkdir -p work/parts
    mv isolation.py my_search.py work
    mv mobility.py work/parts
    printf 'def evaluate(game):\n    from parts import mobility\n    return mobility.evaluate(game)\n' >work/outer.py
}

@test "the folder keeps the sources, and only --trust runs them" {
    make_work
    undrawn "${MATCH[@]}" --out run
    grep -F '"cells"' run/report.html
    same "$(cd run && find sources -type f | sort | xargs)" 'sources/isolation.py sources/my_search.py sources/outer.py sources/parts/mobility.py'
    rm -r work
    mv run 'else where:1'
    plymeter verify --trust 'else where:1'
    echo 'open("ran", "w")' | tee -a 'else where:1'/sources/*.py
    fails 2 'give --trust' verify 'else where:1'
    undrawn report 'else where:1'
    [[ ! -e ran ]]
    fails 1 'has changed' verify --trust 'else where:1'
}

@test "a run goes on with the same files, and with no others" {
    make_work
    undrawn "${MATCH[@]}" --out run
    undrawn "${MATCH[@]/%4/6}" --extend --out run
    has_lines run/games.csv 13
    echo '# a remark' >>work/parts/mobility.py
    fails 2 'mobility.py has changed' "${MATCH[@]/%4/8}" --extend --out run
}

@test "files of one name in two folders stay apart, and so do a file and a built-in of its name" {
    mkdir new
    sed 's/middle=3/middle=-3/' centre.py >new/centre.py
    cp my_search.py alphabeta.py
    undrawn tournament connect4 -e ordered:eval=centre.py -e ordered:eval=new/centre.py,name=new -e alphabeta.py -e alphabeta \
        --depth 2 --pairs 3 --out run
    same "$(columns engine run/engines.csv | xargs)" 'ordered:eval=centre.py new alphabeta.py alphabeta'
    cmp new/centre.py run/sources-2/centre.py
    plymeter verify --trust run
    undrawn sweep connect4 -e ordered --vary eval=none,new/centre.py,threes.py --depth 1 --pairs 3 --out swept
    plymeter verify --trust swept
}

@test "ranks get the sources from rank 0" {
    [[ -x $PLYMETER-mpi ]] || skip "built without MPI"
    make_work
    mkdir empty
    undrawn "${MATCH[@]}" --out alone
    mpirun --allow-run-as-root --oversubscribe --bind-to none --mca btl self,vader -n 1 "$PLYMETER-mpi" "${MATCH[@]}" --out ranks : \
        -n 1 --wdir empty "$PLYMETER-mpi" "${MATCH[@]}" --out ranks
    same_games alone ranks
}

@test "check passes the starters" {
    plymeter check isolation.py:size=5 --samples 4
    plymeter check connect4 -e ordered:eval=centre.py -e ordered:eval=threes.py -e my_search.py --samples 4
}

# finds TEXT ARGUMENT...
finds() {
    run -1 "$PLYMETER" check "${@:2}" --samples 4
    [[ $output == *"$1"* ]]
}

@test "check knows the usual mistakes" {
    sed 's/"XO" if .*/"XO"/' centre.py >fixed.py
    finds 'from the wrong side when player 1 is to move' connect4 -e ordered:eval=fixed.py
    sed 's/return score/return -score/' centre.py >turned.py
    finds 'from the wrong side:' connect4 -e ordered:eval=turned.py
    printf 'import random\ndef evaluate(game): return random.random()\n' >dice.py
    finds 'not repeatable' connect4 -e ordered:eval=dice.py
    sed 's/return prospects(cells, mover) - .*/return prospects(cells, 0) - prospects(cells, 1)/' tictactoe.py >sided.py
    finds 'from the wrong side' sided.py
    sed 's/frozenset(/set(/; s/return size, visited | {square(move)},/visited.add(square(move)); return size, visited,/' isolation.py >changing.py
    finds 'play changes the state' changing.py
    sed 's/visited | {square(move)}/visited/' isolation.py >endless.py
    finds 'never ends' endless.py
    sed 's/if alpha >= beta/if alpha >= beta - 3/' my_search.py >hasty.py
    finds 'the value is wrong' connect4 -e hasty.py
    sed 's/depth == 0 or game.outcome/depth == 0/' my_search.py >blind.py
    finds 'blind fails' tictactoe -e blind.py
}

@test "a class's engines are marked in a game" {
    mkdir class
    cp my_search.py 'class/ada lovelace.py'
    sed 's/if alpha >= beta/if False/' my_search.py >class/full.py
    sed 's/if alpha >= beta/if alpha >= beta - 3/' my_search.py >class/hasty.py
    sed 's/game.moves/game.legal_moves/' my_search.py >class/raises.py
    sed 's/game.evaluate()/len(game.moves)/' my_search.py >class/own.py
    sed 's/return None, game.evaluate()/return None, -1e9 if game.outcome == "loss" else game.evaluate()/' my_search.py >class/wins.py
    run -1 "$PLYMETER" check connect4 --submissions class --samples 5 --trust --out marks
    same "$(columns name,status,prunes marks/marks.csv)" $'ada lovelace right all\nfull right none\nhasty wrong \nown not marked \nraises wrong \nwins not marked '
    grep -E 'raises.py:[0-9]+: AttributeError' marks/raises.html
    grep -F 'plymeter search' marks/hasty.html
}

@test "new writes starters, and overwrites nothing" {
    plymeter new evaluation mine.py --game connect4
    cmp mine.py centre.py
    fails 2 'never overwritten' new game mine.py
    fails 2 'must end in .py or .c' new game mine.txt
    fails 2 "did you mean 'engine'" new engin other.py
}

@test "a bot gets its options and the moves so far, and can ask an engine" {
    cat >bot.py <<'P'
import json, sys
from plymeter import Game, search
for line in sys.stdin:
    turn = json.loads(line)
    assert turn["options"] == {"plies": 3, "Style": "calm"}
    game = Game(turn["rules"], turn["start"])
    for move in turn["history"]:
        game.play(move)
    assert game.position == turn["position"]
    print(json.dumps(search(game, "alphabeta", depth=turn["options"]["plies"])._asdict()))
P
    [[ -z ${SANITIZED:-} ]] || skip "Python cannot load a sanitized library"
    for game in connect4 isolation.py; do
        ANSWERS=value,best_move,nodes twins $game bot:file=bot.py,option.plies=3,option.Style=calm alphabeta --depth 3 --samples 2
    done
}
