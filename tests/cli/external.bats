#!/usr/bin/env bats
# Other programs as players.
load helpers

bot() {
    echo "bot:cmd=python3 '$BATS_TEST_DIRNAME/../mocks/bot.py' $1,name=bot"
}

gtp() {
    echo "gtp:cmd=python3 '$BATS_TEST_DIRNAME/../mocks/gtp.py' $1,name=gtp"
}

all_normal() {
    same "$(columns reason out/games.csv | sort -u)" normal
}

@test "Stockfish plays whole games by UCI, and its counts are logged" {
    undrawn tournament chess -e uci:cmd=stockfish,option.Hash=1,name=sf -e ordered --nodes 1000 --pairs 2 -j 1 \
        --out out 2>notes.txt
    all_normal
    run -1 grep warning notes.txt
    same "$(columns engine,wins out/standings.csv | head -n 1)" 'sf 4'
    same "$(columns engine,value,depth,nodes out/moves.csv | awk '$1 == "sf" { print NF }' | uniq)" 4
}

@test "gtp-rhino plays whole games by GTP, with passes" {
    undrawn tournament othello -e 'gtp:cmd=gtp-rhino -b 0 -m 1 -e 1 -w 1,name=rhino' -e ordered -e random --gauntlet --depth 4 --pairs 6 --out out 2>notes.txt
    all_normal
    columns engine,move out/moves.csv | grep -x 'rhino pass'
    columns engine,move out/moves.csv | grep -x 'random pass'
    same "$(grep -c 'ignores depth and node limits' notes.txt)" 1
}

@test "a Go program is refused as an Othello engine, before any game" {
    fails 2 'it does not play Othello' tournament othello -e "$(gtp go)" -e random --depth 1 --out out
    [[ ! -e out/games.csv ]]
}

@test "an Othello program may take an illegal move on trust, or die of it" {
    for habit in trusting strict; do
        undrawn tournament othello -e "$(gtp $habit)" -e random --depth 1 --pairs 1 -j 1 --out $habit
        same "$(columns reason $habit/games.csv | sort -u)" normal
    done
}

@test "the example bot plays every game" {
    undrawn tournament tree tictactoe mnk nim connect4 othello chess kalah --depth 1 --pairs 1 -j 1 --out out \
        -e "bot:cmd='$BATS_TEST_DIRNAME/../../examples/bot.py'" -e random
    all_normal
    same "$(columns game out/games.csv | sort -u | wc -l)" 8
}

@test "a served engine plays by UGI the games that it plays built in" {
    for game in kalah othello nim; do
        undrawn tournament $game -e "ugi:cmd='$PLYMETER' serve $game -e ordered,name=a" -e minimax --depth 3 --pairs 2 --out $game
        undrawn tournament $game -e ordered:name=a -e minimax --depth 3 --pairs 2 --out own-$game
        diff <(sort $game/games.csv) <(sort own-$game/games.csv)
    done
}

@test "options, the position and the limit reach an engine, and its last full report is logged" {
    echo 'rnbqkbnr/ppp1pppp/8/8/3pP3/8/PPPP1PPP/RNBQKBNR b KQkq e3 id "four fields";' >book.epd
    undrawn tournament chess -e "$(mock chess none 'option.Skill Level=3,option.Path="a,b"')" -e random \
        --openings book.epd --depth 3 --move-cap 4 -j 1 --out out 2>notes.txt
    diff <(head -n 9 heard) - <<'END'
uci
setoption name OwnBook value false
setoption name Skill Level value 3
setoption name Path value a,b
isready
ucinewgame
isready
position fen rnbqkbnr/ppp1pppp/8/8/3pP3/8/PPPP1PPP/RNBQKBNR b KQkq e3 0 1
go depth 3
END
    same "$(grep warning notes.txt)" "plymeter: warning: mock offers no option 'Path', so it may ignore it"
    same "$(columns engine,value,depth,nodes out/moves.csv | grep mock | sort -u)" 'mock -999994 2 77'
    same "$(columns result,reason,plies out/games.csv | sort -u)" '0.5 move_cap 4'
}

@test "info lines are read in any order and spacing, and a bound is not taken for a value" {
    logged() {
        printf 'info %b\n' "$@" >says
        plymeter search connect4 -e "$(mock connect4 says)" --depth 5 --csv | columns depth,value,nodes
    }
    same "$(logged 'pv 4 4 score cp 7 nodes 90 depth 2')" '2 7 90'
    same "$(logged 'depth 1 score cp 1' 'depth 2' 'score  cp\t7 nodes 90' 'depth 3')" '2 7 90'
    same "$(logged 'depth 2 score cp 7 nodes 90\tstring\tnodes 5')" '2 7 90'
    same "$(logged 'depth 2 multipv 1 score cp 7 nodes 50' 'depth 1 nodes 90 multipv 2 score cp 3')" '2 7 90'
    same "$(logged 'depth 2 score cp 7 nodes 50' 'depth 3 score mate -2 lowerbound nodes 90')" '2 7 90'
}

@test "a GTP engine is never told that its clock holds more than it does" {
    printf '#!/bin/sh\n%s heard | /usr/games/gtp-rhino -b 0 -m 1 -e 1 -w 1\n' "$(command -v tee)" >rhino
    chmod +x rhino
    undrawn tournament othello -e gtp:cmd=./rhino,name=rhino -e random --clock 0.9+0.01 --margin 30s \
        --move-cap 4 --pairs 1 -j 1 --out out
    same "$(grep time_left heard | cut -d ' ' -f 3- | sort -u)" '0 0'
    grep 'rhino is not told of the increment' out/warnings.txt
    undrawn tournament othello -e gtp:cmd=./rhino,name=rhino -e random --time 1.5s --move-cap 2 --pairs 1 -j 1 --out timed
    grep 'rhino is told 1 s and not 1.5 s' timed/warnings.txt
}

@test "an engine that does not say how deep it went draws a warning" {
    undrawn tournament connect4 -e "bot:cmd=python3 '$BATS_TEST_DIRNAME/../../examples/bot.py',name=bot" -e random \
        --depth 3 --pairs 1 -j 1 --out out
    grep 'bot reports no depth' out/warnings.txt
}

@test "warnings that cannot be read are neither taken for none nor written over" {
    local match=(tournament connect4 -e "bot:cmd=python3 '$BATS_TEST_DIRNAME/../../examples/bot.py',name=bot" -e random
        --depth 3 -j 1 --out out)
    undrawn "${match[@]}" --pairs 1
    printf 'caf\303\251\ncaf\351\n' >>out/warnings.txt
    cp out/warnings.txt kept
    run -0 undrawn report out
    [[ $output == *'warnings.txt cannot be read'* ]]
    run ! undrawn "${match[@]}" --pairs 2 --extend
    [[ $output == *warnings.txt:* ]]
    cmp kept out/warnings.txt
}

@test "an engine that ignores its limit is stopped, and draws one warning" {
    warns() {
        rm -rf out
        undrawn tournament othello -e "$(mock othello "$1")" -e random "$2" "$3" --move-cap 10 --pairs 2 --out out 2>notes.txt
        same "$(grep -c "mock ignores the $4" notes.txt) $(wc -l <out/faults.csv)" '1 1'
    }
    warns ignores-limit --nodes 1000 'node limit and searches more'
    warns ignores-limit --depth 3 'depth limit'
    warns idle --nodes 1000 'node limit and searches far less'
    warns slow --time 1ms 'time limit'
    undrawn report out | grep -A 1 'may not be fair' | grep 'mock ignores the time limit'
}

@test "an engine that uses a small part of its time draws a warning, unless it has a reason" {
    warnings() {
        rm -rf out
        undrawn tournament "$@" -e random --move-cap 14 --pairs 1 -j 1 --out out 2>&1 | grep -c 'warning.*small part of its time'
    }
    same "$(warnings othello -e "$(gtp trusting)" --time 20s)" 1
    same "$(warnings othello -e "$(bot json)" --clock 400)" 1
    same "$(warnings othello -e "$(bot json),depth=2" --time 20s)" 0
    same "$(warnings tictactoe -e "$(bot json)" --time 20s)" 0
    same "$(warnings othello -e "$(mock othello slow)" --time 0.1s)" 0
}

@test "a bot is told the position, board, moves and time" {
    echo 4453 >book.txt
    undrawn tournament connect4 -e "$(bot json)" -e random --openings book.txt --time 2s -j 1 --out out
    same "$(head -n 1 heard | jq -c 'del(.seed)')" \
        '{"game":"connect4","position":"4453","board":[".......",".......",".......",".......","...O...","..OXX.."],"player":0,"moves":["1","2","3","4","5","6","7"],"time":2,"clock":null,"increment":null,"depth":null,"nodes":null,"rules":"connect4","start":"","history":["4","4","5","3"],"options":{}}'
    same "$(columns engine,value,depth,nodes out/moves.csv | grep bot | sort -u)" 'bot -7.2 2 40'
}

@test "a bot's start is not on its clock, and its debug prints do no harm" {
    for habit in slow-start chatty; do
        rm -rf out
        undrawn tournament connect4 -e "$(bot $habit)" -e random --clock 0.8 --pairs 2 -j 1 --out out
        all_normal
    done
}

@test "a bot's second move in a turn is not taken for the next" {
    undrawn tournament mnk -e "$(bot twice)" -e minimax --depth 3 --pairs 1 -j 1 --out out 2>notes.txt
    all_normal
    grep 'bot printed two moves' notes.txt
}

@test "a bot that says a word and thinks on, behind a wrapper, is waited for" {
    optimised_only
    undrawn tournament nim -e "bot:cmd=$(command -v timeout) --foreground 60 python3 '$BATS_TEST_DIRNAME/../mocks/bot.py' ponders" \
        -e random --depth 1 --pairs 1 -j 1 --out out
    all_normal
}

@test "a bot's wrong answer or exception loses the game without a wait for the timeout" {
    for case in "9:illegal,3,\"played '9'" "None:illegal,3,\"played 'None'" 'raises:ValueError: no idea'; do
        rm -rf out
        undrawn tournament connect4 -e "$(bot "${case%%:*}")" -e random --depth 1 --pairs 1 --move-cap 3 -j 1 --out out
        grep -F "${case#*:}" out/faults.csv
    done
}

@test "on a short clock a bot's wrong answer is illegal, and its debug print is not" {
    for case in 99:illegal dozes:time; do
        rm -rf out
        undrawn tournament connect4 -e "$(bot "${case%:*}")" -e random --clock 1 --pairs 1 --move-cap 4 -j 1 --out out
        same "$(columns reason out/faults.csv | sort -u)" "${case#*:}"
    done
}

@test "a command is split into words, and no shell sees it" {
    cat >'my engine' <<'END'
#!/bin/sh
printf '[%s]' "$@" >words
END
    chmod +x 'my engine'
    # shellcheck disable=SC2016
    fails 1 'exited with status 0' tournament nim -e random -e 'bot:cmd="./my engine" '\''a, b'\'' c\ d $(touch ran); `touch ran` >ran'
    # shellcheck disable=SC2016
    same "$(cat words)" '[a, b][c d][$(touch][ran);][`touch][ran`][>ran]'
    [[ ! -e ran ]]
}

@test "search asks another program too" {
    same "$(plymeter search chess -m 'f3 e5 g4' -e uci:cmd=stockfish --depth 3 --csv | columns best_move,outcome,score)" 'd8h4 win 1'
}

@test "what a protocol cannot do is refused before any game" {
    fails 2 'uci plays only chess' tournament chess nim -e uci:cmd=stockfish -e random
    fails 2 'name the program' tournament nim -e bot -e random
    fails 2 'a quote is not closed' tournament nim -e 'bot:cmd="a' -e random
    fails 2 'needs quotes' tournament nim -e 'bot:cmd=a b,c' -e random
    fails 2 'only built-in engines' growth chess -e uci:cmd=stockfish
    fails 2 'needs --depth' search chess -e uci:cmd=stockfish
    plymeter search othello -m f5 --depth 1 -e minimax --csv | columns position >book.txt
    fails 2 'book.txt: opening 1: gtp:cmd=a: gtp cannot set up a board' tournament othello -e gtp:cmd=a -e random --openings book.txt
    [[ ! -e runs ]]
}

@test "an engine's warning is kept when its name is the end of another's" {
    local bot="bot:cmd=python3 '$BATS_TEST_DIRNAME/../../examples/bot.py'"
    undrawn tournament connect4 -e "$bot,name=robot" -e "$bot,name=bot" --depth 3 --pairs 1 -j 1 --out out
    same "$(cut -d ' ' -f 1 out/warnings.txt | sort | xargs)" 'bot robot'
}
