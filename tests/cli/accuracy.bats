#!/usr/bin/env bats
# plymeter accuracy. kinds.bats has what every kind does.
load helpers

@test "on Pons's and the FFO positions the best scores are the files', and the solver is always right" {
    optimised_only
    for suite in connect4/Test_L3_R1.txt connect4/Test_L2_R1.txt othello/fforum-1-19.obf; do
        data "$suite"
        head -n 300 "$DATA" >positions.txt
        rm -rf out
        undrawn accuracy "${suite%/*}" --positions positions.txt -e solver --out out
        diff <(columns best_score out/choices.csv) <(plymeter solve "${suite%/*}" --positions positions.txt --csv | columns expected)
        same "$(columns best,kept out/accuracy.csv)" '1.000000 1.000000'
    done
}

@test "every move's score is the one that solve gives, and chance comes from counting them" {
    undrawn accuracy tictactoe --moves b2 -e ordered --depth 1 --out out
    # Only the four corners draw.
    same "$(columns moves,best_moves,keeping_moves out/truths.csv)" '8 4 4'
    same "$(columns best_by_chance out/accuracy.csv)" 0.500000
    undrawn accuracy connect4 --samples 20 -e random --out samples
    while read -r position move score; do
        plymeter solve connect4 --position "$position" --all-moves --csv | columns move,score | grep -x "$move $score"
    done < <(columns position,move,score samples/choices.csv | some)
}

@test "random gets what counting the moves predicts, and samples can all tell moves apart" {
    undrawn accuracy connect4 --samples 1000 --plies 24 -e random,solver --out out
    read -r positions low chance high kept_low kept_chance kept_high < <(
        columns positions,best_low,best_by_chance,best_high,kept_low,kept_by_chance,kept_high out/accuracy.csv)
    same "$positions" 1000
    printf '%s\n' "$low" "$chance" "$high" | sort -c -g
    printf '%s\n' "$kept_low" "$kept_chance" "$kept_high" | sort -c -g
    same "$(columns best out/accuracy.csv | tail -n 1)" 1.000000
    columns status,moves,best_moves out/truths.csv | awk '($1 == "trivial") != ($2 == $3) { exit 1 }'
}

@test "a position that the solver cannot finish is counted and left out" {
    printf '%s\n' start 2252576253462244111563365343671351441 >positions.txt
    run -0 undrawn accuracy connect4 --positions positions.txt -e ordered --timeout 20ms --out out
    [[ $output == *'left out 1 position that the solver did not finish'* ]]
    same "$(columns positions out/accuracy.csv)" 1
    fails 1 'take later ones with --plies' accuracy connect4 --plies 2 --samples 9 -e ordered --timeout 1ms
}

@test "a file's best moves stand in for the solver, and a wrong score stops the run" {
    echo '6k1/5ppp/8/8/8/8/8/R3K3 w - - bm Ra8#;' >mate.epd
    undrawn accuracy chess --positions mate.epd -e ordered --depth 2 --out out
    same "$(columns best,kept out/accuracy.csv)" '1.000000 '
    fails 2 'give --positions' accuracy chess -e ordered
    echo '2252576253462244111563365343671351441 1' >wrong.txt
    fails 1 'the file gives the score 1, but the solver finds -1' accuracy connect4 --positions wrong.txt -e ordered
}

@test "the page has a curve, and the worst mistakes with their boards" {
    plymeter accuracy connect4 --samples 40 -e ordered --vary depth=1..3 --out out
    same "$(columns key,value out/accuracy.csv | xargs)" 'depth 1 depth 2 depth 3'
    same "$(grep -c '<div data-board=' out/report.html)" 3
    [[ -s out/best.svg && -s out/kept.svg ]]
}

@test "in chess the quickest mate is the best move" {
    echo '7k/8/5K2/8/8/8/8/6R1 w - - dm 2;' >mate.epd
    undrawn accuracy chess --positions mate.epd -e pvs:depth=3 -e ordered:depth=1 --out out
    same "$(columns best_move out/truths.csv) $(columns best out/accuracy.csv | head -n 1)" 'f6f7 1.000000'
    sed -i 's/dm 2/dm 1/' mate.epd
    fails 1 'the file gives the score 1' accuracy chess --positions mate.epd -e pvs
}

@test "a bot gets another seed for each position" {
    printf '2252576253462244111563365343671351441%.0s\n' {1..8} >same.txt
    run -0 undrawn accuracy connect4 --positions same.txt -e "bot:cmd=$BATS_TEST_DIRNAME/../../examples/bot.py" --out out
    [[ $output == *'7 repeat an earlier one'* ]]
    same "$(columns move out/choices.csv | sort -u | xargs)" '6 7'
}
