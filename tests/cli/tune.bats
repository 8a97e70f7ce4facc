#!/usr/bin/env bats
# tune. kinds.bats has its kills, MPI and edits, and unit/test_spsa.c how well it tunes.
load helpers

BOT="bot:cmd=python3 '$BATS_TEST_DIRNAME/../mocks/scripted_bot.py'"

@test "it mends a weight with the wrong sign, and the engine that it prints plays its match again" {
    run -0 plymeter tune othello -e ordered:eval.corner=-80,name=mine --param eval.corner=-100..100 --depth 1 \
        --pairs 300 --gate --out out
    same "$(columns key,start,effect out/tuned.csv)" 'eval.corner -80 seen'
    local tuned engine
    tuned=$(columns tuned out/tuned.csv)
    ((tuned > 20))
    same "$(columns games,verdict out/confirmation.csv)" '150 stronger'
    engine=$(grep -A 2 '^tuned is stronger than start' <<<"$output" | sed -n 's/^  -e //p')
    same "$engine" "ordered:name=mine,eval.corner=$tuned"
    grep -F "<pre>-e $engine</pre>" out/report.html
    [[ -s out/course.svg ]]

    tail -n 150 out/games.csv | cut -d , -f 3 | uniq >held
    undrawn tournament othello -e "$engine" -e ordered:eval.corner=-80 --depth 1 --openings held --out again
    same "$(columns moves again/games.csv)" "$(columns moves out/games.csv | tail -n 150)"
}

@test "the match has no opening that tuning saw, even from a book with repeats" {
    printf '%s\n' 1 2 3 4 1 2 3 4 12 >book
    run -0 undrawn tune connect4 -e ordered --param eval.threat=0..9 --depth 1 --pairs 20 --openings book --out out
    [[ $output == *'gets half of its openings: 2 pairs'* ]]
    same "$(columns first,opening out/games.csv | sed -E 's/plus|minus/trial/; s/tuned|start/match/' | sort -u | xargs)" \
        'match 12 match 3 trial 1 trial 2 trial 4'
    echo 4 >one
    fails 2 'too few openings' tune connect4 -e ordered --param eval.threat=0..9 --openings one --out none
}

@test "options and weights go together, in several games, and repeat on any number of workers" {
    local tune=(tune connect4 'connect4:width=6' -e puct:playouts=10 --param exploration=0.1..3 eval.centre=0..4
        --param lookahead=0..2 --pairs 30 --confirm 4)
    undrawn "${tune[@]}" -j 1 --out one
    undrawn "${tune[@]}" -j 3 --out three
    cmp {one,three}/values.csv
    cmp {one,three}/games.csv
    same "$(grep '^param' one/run.ini | xargs)" \
        'param = exploration=0.10..3.00 param = eval.centre=0.00..4.00 param = lookahead=0..2'
    same "$(columns game one/games.csv | head -n 6 | uniq | xargs)" 'connect4 connect4:width=6 connect4'
    undrawn verify one
}

@test "a bot's options are sent to it; one ends at the edge, and one is idle" {
    run -0 undrawn tune nim -e "$BOT,option.skill=0.2" --param option.skill=0..1 --param option.idle=0..100 \
        --pairs 400 --out out
    [[ $output == *'option.idle starts in the middle, at 50'* ]]
    [[ $output == *'option.skill '*'at the edge of'* && $output == *'option.idle seems not to matter'* ]]
    same "$(columns key,at_edge,effect out/tuned.csv | head -n 1)" 'option.skill high seen'

    # Without --trust the games are not played again, but the values must still follow from them.
    undrawn verify out
    sed -i '$s/option.idle=[0-9]*/option.idle=101/' out/values.csv
    fails 1 'is not what the results in games.csv give' verify out
}

@test "values at which the engine crashes lose, and the report says so" {
    run -0 undrawn tune nim -e "$BOT,option.crash=5" --param option.crash=0..20 --pairs 8 --confirm 1 --out out
    [[ $output == *'faults, such as crashes, decided'* ]]
    (($(columns tuned out/tuned.csv) <= 5))
}

@test "a parameter in Python that is written in whole numbers gets only those" {
    printf 'def evaluate(game, columns=2):\n    return len(range(columns))\n' >mine.py
    run -0 undrawn tune connect4 -e ordered:eval=mine.py --param eval.columns=0..6 --depth 1 --pairs 10 --confirm 1 --out out
    [[ $output == *'-e ordered:eval=out/sources/mine.py,eval.columns='* ]]
    prints_nothing tail -n +2 out/faults.csv
}

@test "an edit of the evaluation during the run reaches neither side" {
    cat >mine.py <<'PYTHON'
import os
def evaluate(game, idle=2):
    if os.path.isdir("out"):
        with open("mine.py", "w") as file:
            file.write("def evaluate(game, idle=2): raise ValueError")
    return 0
PYTHON
    run -0 undrawn tune connect4 -e ordered:eval=mine.py --param eval.idle=0..6 --depth 1 --pairs 4 --confirm 2 -j 1 --out out
    grep ValueError mine.py
    prints_nothing tail -n +2 out/faults.csv
}

@test "Stockfish's options start at its defaults, and are held to its bounds" {
    local tune=(tune chess -e uci:cmd=stockfish --nodes 50 --pairs 2 --confirm 1 --move-cap 6 -j 1)
    undrawn "${tune[@]}" --param 'option.Skill Level=0..20' --param option.Hash=1..16 --log said --out out
    same "$(columns key,start out/tuned.csv | xargs)" 'option.Skill Level 20 option.Hash 16'
    same "$(sed -n 's/^[^ ]* 1 plus < setoption name \(.*\) value /option.\1=/p' said | paste -sd ';')" \
        "$(columns first out/values.csv | head -n 1 | tr -d '"')"
    undrawn "${tune[@]/%stockfish/stockfish,option.skill level=5}" --param 'option.Skill Level=0.0..20.0' --out lower
    same "$(columns key,start lower/tuned.csv)" 'option.skill level 5'
    grep -x 'param = option.skill level=0..20' lower/run.ini
    fails 2 'option.Skill Level must be a whole number from 0 to 20' "${tune[@]}" --param 'option.Skill Level=0..21' --out none
    fails 2 'offers no such option' "${tune[@]}" --param option.Skill=0..20 --out none
    fails 2 'it is no number' "${tune[@]}" --param option.Ponder=0..1 --out none
    [[ ! -e none ]]
}

@test "a bad --param is refused before anything is written" {
    refused() { fails 2 "$1" tune othello -e "${3:-pvs}" --param "$2" --log said --out out; }
    refused "did you mean 'corner'" eval.cornr=0..100
    refused 'write a key and its range' eval.corner
    refused 'write a key and its range' eval.corner=5
    refused 'from a lower number to a higher' eval.corner=100..0
    refused 'must be a number' eval.corner=a..b
    refused 'it starts at 80, outside its range' eval.corner=0..50
    refused 'is there twice' eval.corner=0..100,EVAL.corner=0..90
    refused 'a limit cannot be tuned' depth=1..5
    refused 'a limit cannot be tuned' playouts=5..50 mcts:playouts=10
    refused 'threads cannot be tuned' option.Threads=1..2 "$BOT"
    fails 2 'tune weights without it' tune othello -e pvs --param eval.corner=0..100 --resign movecount=1,score=9 --out out
    refused 'its values are words' eval=0..1
    refused 'threads cannot be tuned' threads=1..4 ybwc
    refused 'hash must be' hash=-1..64
    refused 'hash must be' hash=1.5..64
    refused 'takes no evaluation' eval.corner=0..100 random
    refused 'has no weights' eval.corner=0..100 pvs:eval=patterns
    refused 'are written option.x' x=0..1 "$BOT"
    fails 2 'needs one engine' tune othello -e pvs,tt --param hash=1..64 --out out
    [[ ! -e out && ! -e said && ! -e runs ]]
}

@test "where nothing can be gained it seldom claims a gain, and --gate fails" {
    optimised_only
    local seed claims=0
    for ((seed = 1; seed <= 20; seed++)); do
        undrawn tune connect4 -e mcts:playouts=5,seed=5 --param seed=0..99 --pairs 8 --confirm 30 --seed "$seed" --gate \
            --out "$seed" &>said && claims=$((claims + 1))
        has_lines "$seed/confirmation.csv" 2
    done
    ((claims <= 2))
}

@test "a run that has not reached its match has a page, and no finding" {
    undrawn tune connect4 -e ordered --param eval.threat=0..9 --depth 1 --pairs 20 --out out
    sed -i '20,$d' out/games.csv out/values.csv
    run -0 plymeter report out
    [[ $output == *'There is no finding yet'* && -s out/course.svg ]]
    blank tuned out/tuned.csv
}
