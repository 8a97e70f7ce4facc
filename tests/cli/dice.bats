#!/usr/bin/env bats
load helpers

OWN=$BATS_TEST_DIRNAME/../../examples/own
BOOK_TREE='[chance([[2,2],[3,3]],[0.9,0.1]), chance([[1,1],[4,4]],[0.9,0.1])]'

value_of() {
    plymeter tree "$@" --csv | columns value,best_move | uniq
}

@test "backgammon's plays are those of GNU Backgammon" {
    optimised_only
    HOME=$PWD "$BATS_TEST_DIRNAME/../mocks/gnubg.py" "$PLYMETER" "$(PATH=$PATH:/usr/games command -v gnubg)" 200
}

@test "a chance node is the mean of its children, however its weights are written" {
    same "$(value_of "$BOOK_TREE")" '2.1 0'
    same "$(value_of '[chance([[20,20],[30,30]],[9,1]), chance([[1,1],[400,400]],[9/10,1/10])]')" '40.9 1'
    same "$(value_of '[chance([0.5,-1.25]), -1]')" '-0.375 0'
    same "$(value_of 'chance([[1,7],chance([2,[3,4]],(1,2))])')" '5.166667 '
    same "$(value_of "$BOOK_TREE" --min)" '1.3 1'
    printf 'p = [0.25, 0.75]\r\nleft = chance([4, 8], weights=p)\r\ntree = {"L": left, "R": 6}\r\nprint(tree)\r\n' >tree.py
    same "$(value_of tree.py)" '7 0'
    same "$(plymeter search tree --position "$BOOK_TREE" --csv | columns value,score | uniq)" '2.1 '
}

@test "thirds that tie are a tie" {
    same "$(value_of '[chance([chance([0,0,1]), chance([0,0,1]), chance([0,0,4])]), chance([0,1,1])]')" '0.666667 0'
}

@test "a chance node that makes no sense is refused with its place" {
    fails 2 'column 16: there are 2 outcomes, but 3 weights' tree '[chance([1,2], [1,2,3])]'
    fails 2 'add up to 1.1' tree '[chance([1,2], [0.9,0.2])]'
    fails 2 'above 0' tree '[chance([1,2], [1,0])]'
    fails 2 'write a chance node as' tree '[chance(1,2)]'
    fails 2 'infinite leaf has no mean' tree '[chance([1,inf])]'
    fails 2 'pns cannot play tree' tree "$BOOK_TREE" -e pns
    fails 2 'dice leave only chances' search einstein -e pns
}

@test "a trace shows Star1's windows and its cut" {
    plymeter tree "$BOOK_TREE" -e alphabeta --trace --csv | columns path,player,value,bound,alpha,cut | tail -n 3 >rows
    same "$(cat rows)" $'RL MIN 1 exact 1.889 alpha\nR CHANCE 1.3 upper 2.1 alpha\nroot MAX 2.1 exact  '
    plymeter tree "$BOOK_TREE" -e alphabeta --steps | grep -F 'Its chance is 0.9, so the mean lies between 1.9 and 2.2.'
    same "$(plymeter tree '[2,chance([0,4])]' -e alphabeta --csv | columns leaves)" 2
    same "$(plymeter tree '[2,chance([0,4])]' -e alphabeta --cut strict --csv | columns leaves)" 3
}

@test "an exercise with chance has the answer that its tree has" {
    plymeter exercise --chance --count 2 --format dot --out sheets
    grep -q 'Every leaf lies between' sheets/sheet-01.dot
    local tree value
    while read -r tree value; do
        same "$(plymeter tree "${tree//;/,}" -e minimax --csv | columns value)" "$value"
    done < <(columns tree,value sheets/answers.csv | tr -d '"' | some)
}

@test "expected is the exact share, and a file may give it" {
    same "$(plymeter solve einstein --position '...../...../c...4/...6./..... O' --csv | columns expected,outcome,best_move)" '0.666667  '
    plymeter search einstein --depth 2 -e alphabeta --csv | blank expected
    printf 'OAAAMAMAAAAAAA; 0.7851\nOAAAMAMAAAAAAA X 66; 1\nJQAAUBoAAAAAAA 0.2\n' >shares
    same "$(plymeter solve backgammon --positions shares --csv | columns answer,ok)" $'0.7851 1\n1 1\n0.2 0'
}

@test "a position that is none is refused" {
    fails 2 '14 characters' search backgammon --position 4HPwATDgc/ABM
    fails 2 'more than 15 checkers' search backgammon --position /////////////w
    fails 2 "'71' is no roll" search backgammon --position '4HPwATDgc/ABMA 71'
    fails 2 'the cube 1 is there twice' search einstein --position '11.../...../...../...../....a X'
    fails 2 'a roll comes first' search einstein --moves a1b2
}

rolls_of() {
    awk -F, -v id="$2" '$1 == id { count = split($NF, steps, " "); for (i = 2; i <= count && i <= 10; i += 2) printf "%s ", steps[i] }' "$1/games.csv"
}

@test "both games of a pair have the same dice, in any order of the engines, and verify checks them" {
    undrawn tournament backgammon -e random -e ordered:depth=1 --pairs 2 --out one
    undrawn tournament backgammon -e random:seed=1 -e ordered:depth=1 -e random --pairs 2 --out other
    same "$(rolls_of one 1)" "$(rolls_of one 2)"
    same "$(rolls_of one 3)" "$(rolls_of other 12)"
    [[ $(rolls_of one 1) != "$(rolls_of one 3)" ]]
    undrawn verify one

    undrawn tournament einstein -e random -e alphabeta:time=1ms --pairs 1 --out timed
    undrawn verify timed
    awk -F, -v OFS=, 'NR == 2 { split($NF, steps, " "); sub(/ [1-6] /, " " steps[2] % 6 + 1 " ", $NF) } 1' timed/games.csv >edited
    mv edited timed/games.csv
    run -1 undrawn verify timed
    [[ $output == *"but the run's dice give"* ]]
}

@test "a program starts afresh for each game with dice, and a contest's seed is its own" {
    mkdir bots
    cat >bots/a.py <<'BOT'
import json, sys
seen = 0
for line in sys.stdin:
    turn = json.loads(line)
    assert len(turn["history"]) > seen, "it remembers another game"
    seen = len(turn["history"])
    print(turn["moves"][0], flush=True)
BOT
    cp bots/a.py bots/b.py
    undrawn tournament einstein --bots bots --pairs 2 --workers 1 --out first
    undrawn tournament einstein --bots bots --pairs 1 --out second
    same "$(columns reason first/games.csv | uniq)" normal
    [[ $(grep ^seed first/run.ini) != "$(grep ^seed second/run.ini)" ]]
    undrawn tournament einstein --bots bots --pairs 2 --workers 1 --out first 2>&1 | grep 'this run is complete'
}

@test "accuracy gives the chance that a move gave away" {
    local position='...../.f.../.4.b./....2/..a.. O 1' shares
    shares=$(plymeter solve einstein --position "$position" --all-moves --csv | columns move,expected)
    undrawn accuracy einstein --position "$position" -e random --vary seed=1..4 --out run
    columns move,expected run/choices.csv | sort -u | some | while read -r row; do grep -qx "$row" <<<"$shares"; done
    same "$(columns given_away run/accuracy.csv)" "$(columns best_expected,expected run/choices.csv | awk '{ printf "%.6f\n", $1 - $2 }')"
    undrawn verify run
    fails 2 'awaits a roll' accuracy einstein --position start -e random --out none
}

write_gamble() {
    cat >gamble.py <<PYTHON
def start(): return "choose"
def player(state): return 0
def moves(state): return ["safe", "bold"] if state == "choose" else ["win", "draw", "loss"]
def chances(state): return {"safe": [0, 1, 0], "bold": $1}.get(state)
def play(state, move): return move
def outcome(state): return state if state in ("win", "draw", "loss") else None
PYTHON
}

@test "a game in Python has its chances, for our engines and for one in Python" {
    write_gamble '[1/2, 1/3, 1/6]'
    same "$(plymeter search gamble.py -e "minimax,star2,solver,$OWN/my_search.py" --csv | columns best_move,expected | uniq)" 'bold 0.666667'
    write_gamble '[1, 1]'
    fails 1 'gamble.py:4: chances returned [1, 1], but must return None, or a weight' search gamble.py
    plymeter check "$OWN/pig.py:goal=12" einstein -e star2 -e "$OWN/my_search.py" --samples 3
}

@test "an evaluation keeps its own scale in the means" {
    printf 'def evaluate(game):\n    return 30 if "a" in "".join(game.board[4]) else -6\n' >corner.py
    same "$(plymeter search einstein --position '1..../...../...../b.c.d/.efa. X 1' -d 1 -e minimax:eval=corner.py --csv | columns value)" -30
    # One of O's six rolls must take the cube a off the last row.
    same "$(plymeter search einstein --position '1..../...../..f../.bcde/a.... X 1' -d 2 -e minimax:eval=corner.py -e star2:eval=corner.py --csv | columns value | uniq)" 24
}

@test "an engine that would choose its own dice is stopped, and check catches a wrong mean" {
    sed '/if game.chances/,+2d' "$OWN/my_search.py" >blind.py
    fails 1 'the dice decide here' search einstein -e blind.py -d 2
    sed 's|sum(chance \*|sum(1 / len(game.moves) *|' "$OWN/my_search.py" >even.py
    run -1 plymeter check backgammon -e even.py --samples 4
    [[ $output == *'the value is wrong'* ]]
}

@test "a person rolls, and plays in the usual notation" {
    printf '8/5 6/5\nundo\nquit\n' | plymeter play backgammon --position 'moves 31' -e ordered:depth=1 --seed 4 >said
    grep -F 'X has rolled 3-1. Pips: X 167, O 167' said
    grep -F 'You play 8/5+6/5.' said
    grep -F 'The engine rolls ' said
    grep -F 'You take back 8/5+6/5.' said
}

@test "a rare huge number leaves an evaluation's small ones as they are" {
    cat >big.py <<'END'
def evaluate(game, sure=1e6):
    result = game.evaluate()
    return sure if result > 0.8 else round(result, 1) / 2
END
    run -0 plymeter tournament einstein -e star2:eval=big.py,name=huge -e star2:eval=big.py,eval.sure=1,name=one \
        -d 1 --pairs 20 --out run
    [[ $output == *"identical moves"* ]]
}

@test "an evaluation in Python starts afresh for each game with dice" {
    cat >memory.py <<'END'
lengths = []


def evaluate(game):
    lengths.append(len(game.history))
    print(lengths[-1] + 2 < max(lengths), file=open("remembers", "a"))
    return 0
END
    plymeter tournament einstein -e star2:depth=1,eval=memory.py -e random --pairs 2 -j1 --out run
    same "$(tail -n "$(columns engine run/moves.csv | grep -c star2)" remembers | sort -u)" False
}

@test "from the start position, every pair is played with dice of its own" {
    plymeter tournament einstein -e star2 -e random -d 1 --pairs 30 --plies 0 --out run
    same "$(columns id run/games.csv | wc -l)" 60
    plymeter verify run
}

@test "an engine that gave nothing away may still lose as much as was never seen" {
    plymeter accuracy einstein -e solver --samples 5 --out run
    same "$(columns given_away,given_away_high run/accuracy.csv)" "0.000000 0.737776"
}

@test "the starters of an evaluation give the game's own values" {
    plymeter new evaluation mine.py --game einstein
    plymeter new evaluation mine.c --game einstein
    plymeter search einstein --samples 1 -d 2 -e star2 -e star2:eval=mine.py -e star2:eval=mine.c --csv >found.csv
    same "$(columns value,best_move found.csv | sort -u | wc -l)" 1
}

@test "another program's score is adjudicated as it is sent" {
    plymeter tournament einstein -e "ugi:cmd=$PLYMETER serve einstein -e star2" -e random -d 2 --pairs 3 \
        --resign movecount=1,score=1 --out run
    columns reason run/games.csv | grep -q adjudication
    [[ $(columns value run/moves.csv | sort -n | tail -1) -le 1000 ]]
}

@test "the deepest search of backgammon fits its stack" {
    run -124 timeout 0.5 "$PLYMETER" search backgammon -p "4HPwATDgc/ABMA X 31" -d 500 -e star2
    run -1 plymeter solve backgammon --samples 1
    [[ $output == *"1 search gave up, since a line of play found no end"* ]]
}
