#!/usr/bin/env bats
# What other programs are given, what they say, and how long they are waited for.
load helpers

# valuing VALUE: a bot that gives every move that value.
valuing() {
    printf '%s\n' 'import json, sys' 'for line in sys.stdin:' \
        "    print('{\"move\": \"%s\", \"value\": %s}' % (json.loads(line)['moves'][0], sys.argv[1]))" >valuing.py
    echo "bot:cmd=python3 valuing.py $1,name=bot"
}

@test "Stockfish is refused a rating below its range, before any game" {
    fails 2 "option.UCI_Elo must be a whole number from 1350 to 2850, not '800'" \
        tournament chess -e uci:cmd=stockfish,option.UCI_Elo=800 -e random --pairs 1 --out out
    [[ ! -e out/games.csv ]]
    plymeter search chess -e uci:cmd=stockfish,option.UCI_Elo=1500 --depth 1 2>&1 | grep 'plays at full strength'
    plymeter search chess -e uci:cmd=stockfish,option.UCI_Elo=1500,option.UCI_LimitStrength=true --depth 1 2>notes.txt
    run -1 grep warning notes.txt
}

@test "a value that does not fit its option is refused, by UCI and by UGI" {
    for game in chess nim; do
        for value in 10 -1 high 2.5 3x ''; do
            fails 2 "must be a whole number from 0 to 9, not '$value'" search $game -e "$(mock $game none "option.skill level=$value")" --depth 1
        done
        fails 2 "must be true or false, not 'maybe'" search $game -e "$(mock $game none option.OwnBook=maybe)" --depth 1
        fails 2 "must be one of 'Default', 'Very Solid', 'Risky', not 'Solid'" search $game -e "$(mock $game none option.Style=Solid)" --depth 1
    done
    fails 2 'from 0 to 9' sweep nim -e "$(mock nim none)" --vary 'option.Skill Level=8..10' --depth 1 --out out
    [[ ! -e out/games.csv ]]
}

@test "a value that fits is sent as the engine spells it" {
    plymeter search nim -e "$(mock nim none 'option.Skill Level=9,option.OwnBook=Yes,option.Style=very solid')" --depth 1
    same "$(grep setoption heard | tail -n 3 | cut -d ' ' -f 3- | paste -s -d '|')" \
        'Skill Level value 9|OwnBook value true|Style value Very Solid'
}

@test "a value is logged as it was given" {
    for value in 0.4 -0.123456789 0 -3 5000000000 2.5e-07 0.30000000000000004; do
        same "$(plymeter search nim -e "$(valuing $value)" --depth 1 --csv | columns value)" $value
    done
    echo 'info depth 1 score cp -12.5' >says
    same "$(plymeter search nim -e "$(mock nim says)" --depth 1 --csv | columns value)" -12.5

    undrawn tournament tictactoe -e "$(valuing -0.4)" -e random --pairs 1 -j 1 --out out
    same "$(columns engine,value out/moves.csv | grep '^bot' | sort -u)" 'bot -0.4'
    undrawn report out
    grep -qF ',-0.4,' out/report.html
}

@test "--timeout ends the wait for a silent program in every command" {
    local silent="bot:cmd=python3 -c 'import sys; sys.stdin.read()',name=silent"
    gives_up() {
        run -1 timeout 20 "$PLYMETER" "$@" -e "$silent" --timeout 0.3s </dev/null
        [[ $output == *'gave no answer in 0.3 s'* ]]
    }
    gives_up accuracy tictactoe --samples 2 --out out
    gives_up search tictactoe --depth 1
    gives_up play tictactoe --side second --depth 1
    gives_up check tictactoe
    undrawn sweep tictactoe -e "$silent" --vary depth=1,2 --timeout 0.3s --pairs 1 --out swept
    same "$(columns reason swept/games.csv | xargs)" 'timeout timeout'
}
