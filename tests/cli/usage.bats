#!/usr/bin/env bats
load helpers

@test "every command has help with an example that runs" {
    optimised_only
    for command in $(plymeter --help | awk '/^  [a-z]+  / { print $1 }' | some); do
        example=$(plymeter "$command" --help | tail -n 1)
        [[ $example == "  plymeter $command"* ]]
        eval "$example" </dev/null
    done
    [[ -s runs/growth/nodes.png ]]
}

@test "list shows games and engines with their options" {
    plymeter list >list.txt
    grep -q 'connect4 .*puissance4' list.txt
    grep -q 'threads=cores' list.txt
    plymeter list --csv | grep -qx 'game,othello,size,8,.*'
}

@test "a slip in a name gets a suggestion" {
    fails 2 "did you mean 'alphabeta'" search nim -e alphabta
    fails 2 "did you mean 'connect4'" search conect4
    fails 2 "did you mean 'width'" search connect4:widht=5
    fails 2 "did you mean '--depth'" search nim --dpeth 3
    fails 2 "did you mean 'search'" serach nim
}

@test "values out of range are refused" {
    fails 2 '--depth must be a whole number from 1 to 500' search nim --depth 0
    fails 2 '--nodes must be a whole number' search nim --nodes 1.5
    fails 2 '--time must be a time above zero' search nim --time soon
    fails 2 'threads must be a whole number from 1 to 256' search nim -e rootsplit:threads=0
    fails 2 '72 bits' search connect4:width=8,height=8
    fails 2 'size is 4, 6 or 8' search othello:size=5
    fails 2 'rising range' growth nim --depth 5..2
    fails 2 'needs a value' search nim --depth
    fails 2 'given twice' search nim --depth 1 --depth 2
    [[ ! -e runs ]]
}

@test "engines can be repeated, listed or separated by commas" {
    for engines in '-e minimax -e ordered' '-e minimax ordered' '-e minimax,ordered'; do
        read -ra words <<<"$engines"
        same "$(plymeter search "${words[@]}" nim --depth 1 --csv | columns engine | xargs)" 'minimax ordered'
    done
}

@test "an engine's own limit replaces the command's" {
    same "$(plymeter search connect4 -e minimax:depth=2,name=short -e minimax --depth 3 --csv |
        columns engine,nodes | xargs)" 'short 57 minimax 400'
}

@test "output that cannot be written fails the run" {
    list_to_full_disk() { plymeter list >/dev/full; }
    run -1 list_to_full_disk
    [[ $output == *'cannot write to standard output'* ]]
}

@test "a terminal gets a progress line with the time left" {
    script -qec "'$PLYMETER' search othello --samples 8 -e minimax --time 50ms" typescript.txt </dev/null
    grep -q 'of 8 searches, about .* left' typescript.txt
}
