#!/usr/bin/env bats
# plymeter compare
load helpers

grow() {
    undrawn growth connect4 --depth 6 --samples 20 --out "$@" >stdout.txt
}

verdict() {
    plymeter compare "$1" "$2" --csv | columns measure,verdict | sed -n "s/^$3 //p" | xargs
}

# scale FOLDER COLUMN FACTOR: each row by a factor within 2% of that.
scale() {
    awk -F, -v OFS=, -v name="$2" -v factor="$3" '
        NR == 1 { for (i = 1; i <= NF; i++) if ($i == name) place = i }
        NR > 1 { $place = sprintf(name == "nodes" ? "%d" : "%.9f", $place * factor * (0.98 + NR % 5 / 100) + (name == "nodes") / 2) } 1
    ' "$1/growth.csv" >scaled.csv
    mv scaled.csv "$1/growth.csv"
}

# set_column FOLDER COLUMN VALUE
set_column() {
    awk -F, -v OFS=, -v name="$2" -v value="$3" '
        NR == 1 { for (i = 1; i <= NF; i++) if ($i == name) place = i }
        NR > 1 { $place = value } 1' "$1/growth.csv" >set.csv
    mv set.csv "$1/growth.csv"
}

@test "a run and its repeat are the same in nodes" {
    grow before -e alphabeta,ordered
    grow after -e alphabeta,ordered
    same "$(verdict before after nodes)" 'same same'
    run -0 plymeter compare before after --fail-above 1000
    [[ $output == *'The plans are the same.'* ]]
}

@test "a rise of 5% in nodes is found, and fails a guard below that" {
    grow before -e ordered
    cp -r before after
    scale after nodes 1.05
    same "$(verdict before after nodes) $(verdict after before nodes)" 'worse better'
    same "$(plymeter compare before after --csv | columns change | head -n 1 | xargs printf %.2f)" 1.05
    fails 1 'ordered in connect4: nodes +' compare before after --fail-above 2
    plymeter compare before after --fail-above 6%
    plymeter compare after before --fail-above 0
}

@test "it names what differs between the plans" {
    grow before -e ordered:name=mine
    grow after -e ordered:hint=0,name=mine
    run -0 plymeter compare before after
    [[ $output == *'The plans differ in engine: ordered:name=mine before, and ordered:hint=0,name=mine after.'* ]]
    same "$(verdict before after nodes)" worse
}

@test "times are judged on one machine, and not across two" {
    grow before -e ordered
    cp -r before after
    scale after seconds 2
    same "$(verdict before after seconds)" worse
    sed -i 's/^processor = .*/processor = another/' after/machine.ini
    same "$(verdict before after seconds)" 'not yet known'
    run -0 plymeter compare before after --fail-above 1
    [[ $output == *'differ in processor'*'Times are not judged'* ]]
}

@test "tournaments are compared in Elo, and accuracy runs in kept outcomes" {
    for depth in 1 7; do
        undrawn tournament connect4 -e "ordered:depth=$depth,name=mine" -e ordered:depth=3 --pairs 40 --out "games-$depth"
        undrawn accuracy connect4 -e "ordered:depth=$depth,name=mine" --samples 300 --plies 22 --out "moves-$depth"
    done
    same "$(verdict games-1 games-7 elo) / $(verdict games-1 games-1 elo)" 'better worse / same same'
    same "$(plymeter compare games-1 games-7 --csv | columns before | head -n 1 | xargs printf %.1f)" \
        "$(columns engine,elo games-1/matches.csv | sed -n 's/^mine //p' | head -n 1 | xargs printf %.1f)"
    same "$(verdict moves-1 moves-7 kept) $(verdict moves-1 moves-7 nodes)" 'better worse'
    fails 2 'is a run of tournament, but moves-1' compare games-1 moves-1
}

@test "runs without a row in common, and a bad guard, are refused" {
    grow before -e ordered
    grow after -e alphabeta
    fails 2 'no row in common' compare before after
    fails 2 'must be a percentage' compare before before --fail-above much
    fails 2 missing compare before missing
}

@test "the guard fails on new timeouts and on one position's rise, and refuses runs without costs" {
    undrawn growth connect4 -e ordered:name=x --depth 9..9 --samples 2 --out quick
    undrawn growth connect4 -e minimax:name=x --depth 9..9 --samples 2 --timeout 1ms --out slow
    fails 1 'x in connect4: searches that finished before now time out' compare quick slow --fail-above 2
    undrawn growth connect4 -e pvs -e ordered:name=x --depth 9..9 --samples 2 --out second
    run -1 plymeter compare second slow --fail-above 2
    for engine in ordered minimax; do undrawn growth connect4 -e $engine:name=x --depth 4 --samples 1 --out $engine; done
    fails 1 'x in connect4: nodes +' compare ordered minimax --fail-above 2
    undrawn tournament nim -e random,minimax --depth 1 --pairs 2 --out games
    fails 2 'guards nodes and seconds' compare games games --fail-above 2
}

@test "the guard fails if a game, an engine or a depth is missing, or a run is not finished" {
    local all=(growth connect4 nim -e 'alphabeta,ordered' --depth 3 --samples 3)
    undrawn "${all[@]}" --out all
    undrawn growth connect4 -e alphabeta,ordered --depth 3 --samples 3 --out game
    undrawn growth connect4 nim -e ordered --depth 3 --samples 3 --out engine
    undrawn growth connect4 nim -e alphabeta,ordered --depth 2 --samples 3 --out depth
    for after in game engine depth; do fails 1 'the later run lacks' compare all $after --fail-above 1000; done
    plymeter compare game all --fail-above 1000
    cp -r all stopped
    sed -i '$d' stopped/growth.csv
    fails 1 'stopped is not finished' compare all stopped --fail-above 1000
    fails 1 'stopped is not finished' compare stopped all --fail-above 1000
    undrawn growth nim -e ordered --budget 200 --samples 3 --out budget
    plymeter compare budget budget --fail-above 0
    sed -i '$d' budget/growth.csv
    fails 1 'budget is not finished' compare budget budget --fail-above 0
}

@test "it says when values or moves differ" {
    grow before -e ordered:name=mine
    grow after -e ordered:name=mine,eval=none
    run -0 plymeter compare before after
    [[ $output == *'In connect4, the answers of mine differ: its value in '[1-9]*' and its move in '[1-9]*' of 120 searches.'* ]]
    run -0 plymeter compare before before
    [[ $output != *answers* ]]
}

@test "a slowdown of a quarter is the engine's, unless the reference search is slower too" {
    grow before -e ordered
    set_column before waited 0
    set_column before reference_seconds 0.0001
    cp -r before after
    scale after seconds 1.25
    fails 1 'ordered in connect4: seconds +2' compare before after --fail-above 10
    scale after reference_seconds 1.25
    same "$(verdict before after seconds)" 'not yet known'
    set_column after reference_seconds ''
    run -0 plymeter compare before after --fail-above 10
    [[ $output == *'no reference search in common'*'a smaller change cannot be judged'* ]]
}

@test "a pace that swings within the runs widens the interval of times" {
    grow before -e ordered
    set_column before waited 0
    set_column before reference_seconds 0.0001
    awk -F, -v OFS=, 'NR == 1 { for (i = 1; i <= NF; i++) if ($i == "reference_seconds") place = i }
        NR > 1 && NR % 4 < 2 { $place = 0.0003 } 1' before/growth.csv >swinging.csv
    mv swinging.csv before/growth.csv
    cp -r before after
    scale after seconds 1.15
    run -0 plymeter compare before after --fail-above 1
    [[ $output == *'a smaller change cannot be judged'* ]]
}
