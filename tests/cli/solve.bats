#!/usr/bin/env bats
load helpers

# all_right GAME FILE LINES
all_right() {
    data "$2"
    same "$(head -n "$3" "$DATA" | plymeter solve "$1" --positions - --csv | columns ok | uniq -c | xargs)" "$3 1"
}

@test "solve scores Pons's sets" {
    optimised_only
    for set in L3_R1 L2_R1 L2_R2 L1_R1; do
        all_right connect4 "connect4/Test_$set.txt" 1000
    done
    all_right connect4 connect4/Test_L1_R2.txt 20
    all_right connect4 connect4/Test_L1_R3.txt 2
}

@test "solve scores the FFO end games, and each of their moves" {
    optimised_only
    all_right othello othello/fforum-20-39.obf 10
    all_right othello othello/fforum-1-19.obf 19
    same "$(plymeter solve othello --positions "$DATA" --all-moves --csv | columns ok | sort -u)" 1
}

@test "solve finds mates" {
    optimised_only
    all_right chess chess/mate_1to4.epd 44
}

@test "solve gives every known value of a whole game" {
    optimised_only
    while read -r game outcome score; do
        found=$(plymeter solve "${game//;/,}" --csv | columns "outcome${score:+,score}")
        same "$game $found" "$game $outcome${score:+ $score}"
    done < <(columns game,outcome,score "$BATS_TEST_DIRNAME/../known/solved.csv" | tr -d '"' | some)
}

@test "all moves are scored from the mover's side" {
    same "$(plymeter solve connect4 --position 55466554422442623 --all-moves --csv | columns move,score | grep -v -- - | xargs)" '2 0 5 0'
    same "$(plymeter solve tictactoe --position 'XX./OO./... X' --all-moves --csv | columns move,value,best_move | xargs)" \
        'c1 999999 c1 c2 0 c1 a3 -999998 c1 b3 -999998 c1 c3 -999998 c1'
    for engine in solver minimax; do
        plymeter solve kalah:pits=3,seeds=2 -e "$engine" --all-moves --csv | columns move,score >"$engine.txt"
    done
    diff solver.txt minimax.txt
}

@test "a wrong answer fails, and what cannot be solved is refused" {
    echo '3,4,5; -100' >wrong.txt
    fails 1 '0 right, 1 wrong' solve nim --positions wrong.txt
    fails 2 'never ends' solve uniform
    fails 2 'proves nothing' solve nim -e mcts
    fails 2 'hash must be a whole number' solve nim -e solver:hash=999999999
}
