#!/usr/bin/env bats
# What an engine's author needs to test a patch: adjudication, clocks, logs, PGN and gates.
load helpers

BOT="bot:cmd=python3 '$BATS_TEST_DIRNAME/../mocks/scripted_bot.py'"

# ending GAME VALUES VALUES ARGUMENT...: result, reason and plies of a game between bots that report those.
ending() {
    rm -rf out
    undrawn tournament "$1" -e "$BOT,name=a,option.values=$2" -e "$BOT,name=b,option.values=$3" --pairs 1 \
        --move-cap 20 -j 1 "${@:4}" --out out &>said
    undrawn verify out &>said || fault "$(<said)"
    columns result,reason,plies out/games.csv | head -n 1
}

@test "--resign ends a game when the mover's own values have been low for so many moves in a row" {
    local rule=(--plies 0 --resign 'movecount=2,score=400')
    same "$(ending hex '0 -400' 0 "${rule[@]}")" '0 adjudication 5'
    same "$(ending hex 0 '-400 -399 -500 - -500' "${rule[@]}")" '1 adjudication 12'
    same "$(ending hex 900 0 "${rule[@]}")" '0.5 move_cap 20'
    same "$(ending hex -500 '0 0 500' "${rule[@]}" twosided=true)" '0 adjudication 9'
}

@test "--draw waits for its move number, and in chess starts again after a pawn's move or a capture" {
    same "$(ending hex 10 -10 --plies 0 --draw movenumber=0 movecount=2 score=10)" '0.5 adjudication 4'
    same "$(ending hex 10 -10 --plies 0 --draw movenumber=7,movecount=2,score=10)" '0.5 adjudication 14'
    same "$(ending hex '0 11 0' 0 --plies 0 --draw movecount=2,score=10)" '0.5 adjudication 7'
    echo '4k3/8/8/8/8/8/8/R3K3 w - - 0 39' >rook
    same "$(ending chess 0 0 --openings rook --draw movenumber=40,movecount=1,score=0)" '0.5 adjudication 4'
    # Only pawns can move.
    echo 'kb6/p1p4p/P1P5/8/8/p1p5/P1P4P/KB6 w - - 0 50' >pawns
    same "$(ending chess 0 0 --openings pawns --draw movecount=1,score=0 | cut -d ' ' -f 2)" normal
}

@test "verify refuses a ruling that the rules cannot give" {
    same "$(ending hex -500 0 --plies 0 --resign movecount=1,score=400)" '0 adjudication 1'
    sed -i '2s/,0,adjudication/,1,adjudication/' out/games.csv
    fails 1 'cannot give' verify out
}

@test "a bad rule is refused" {
    fails 2 '--resign: it needs a movecount and a score' tournament nim --resign movecount=3
    fails 2 "--draw: unknown option 'movenumbr'; did you mean" tournament nim --draw movenumbr=3,movecount=1,score=1
    fails 2 '--resign: score must be a number from 0' tournament nim --resign movecount=3,score=-400
}

@test "an engine's own clock replaces the command's limits, and the log has what each side heard and said" {
    run -0 undrawn tournament nim -e "$BOT,name=a,clock=50+1" -e "$BOT,name=b" --nodes 77 --pairs 1 --log said --out out
    [[ $output == *'a clock of 50+1 for a and 77 nodes a move for the rest'* ]]
    grep -E '^[0-9:.]{15} 1 a < .*"clock": 50.0, "increment": 1.0, "depth": null, "nodes": null' said
    grep -E '^[0-9:.]{15} 2 b < .*"clock": null, .*"nodes": 77' said
    grep -F ' a ! clock' said
    same "$(grep -c ' > {"move"' said)" "$(($(wc -l <out/moves.csv) - 1))"
    fails 2 'only tournament, sweep and tune keep a clock' search nim -e pvs:clock=5
    fails 2 '--log is for other programs' tournament nim --log said
}

@test "a log that cannot be written is told" {
    fails 2 'cannot write the log' tournament nim -e "$BOT" -e random --log none/said --out out
    run -0 undrawn tournament nim -e "$BOT" -e random --pairs 1 --log /dev/full --out out
    [[ $output == *'has gaps in its log'* ]]
}

@test "dir= is where a program starts and is found, and a change to it there is noticed" {
    mkdir 'my engine'
    cp "$BATS_TEST_DIRNAME/../mocks/scripted_bot.py" 'my engine/bot.py'
    local match=(tournament nim -e 'bot:cmd=python3 bot.py,dir=my engine' -e random --out out)
    undrawn "${match[@]}" --pairs 1
    same "$(columns reason out/games.csv | uniq)" normal
    echo '# changed' >>'my engine/bot.py'
    fails 2 'bot.py' "${match[@]}" --pairs 2 --extend
    fails 1 "cannot start in the folder 'none'" tournament nim -e bot:cmd=./x,dir=none -e random --out other
}

@test "--shuffle draws from the whole book, and the run can be extended, repeated and verified" {
    printf '%s\n' {1..7}{1..7} >book
    local match=(tournament connect4 -e 'random,alphabeta' --depth 1 --openings book --shuffle)
    undrawn "${match[@]}" --pairs 5 --out out
    (($(columns opening out/games.csv | cut -c 1 | sort -u | wc -l) > 1))
    undrawn "${match[@]}" --pairs 49 --extend --out out
    same "$(columns opening out/games.csv | sort -u | wc -l)" 49
    undrawn verify out
    undrawn "${match[@]}" --pairs 49 --seed 2 --out other
    run -1 cmp -s {out,other}/openings.txt
    fails 2 '--shuffle needs a book' tournament nim --shuffle
}

@test "alpha and beta set the test's limits" {
    local test=(rate --pentanomial '3,10,25,24,18' --sprt)
    run -0 plymeter "${test[@]}" 0,20,alpha=0.01,beta=0.2
    [[ $output == *'(limits -1.60 and 4.38)'* ]]
    undrawn tournament connect4 -e 'ordered,random' --depth 2 --sprt 0,50 alpha=0.3 --out loose
    undrawn tournament connect4 -e 'ordered,random' --depth 2 --sprt 0,50 --out usual
    (($(wc -l <loose/games.csv) < $(wc -l <usual/games.csv)))
    fails 2 'alpha and beta must be' "${test[@]}" 0,5,alpha=0.5
    fails 2 'as in 0,5,alpha=0.05' "${test[@]}" elo0=0 elo1=5
}

@test "PGN has each move's value, depth and time, the time controls and the date" {
    echo '7k/8/5K2/8/8/8/8/6R1 w - - 0 1' >mate
    undrawn tournament chess -e pvs:clock=40/90+0.5,depth=4 -e ordered:depth=2 --openings mate --move-cap 9 --out out
    grep -E '^1\. Kf7 \{\+M3/[0-9] [0-9.]+s\} 1\.\.\. Kh7 \{-M2/2 ' out/games.pgn
    same "$(grep TimeControl out/games.pgn | head -n 2 | xargs)" '[BlackTimeControl -] [WhiteTimeControl 40/90+0.5]'
    grep -F "[Date \"$(sed -n 's/^date = \(.*\)T.*/\1/p' out/machine.ini | tr - .)\"]" out/games.pgn
    same "$(PATH=$PATH:/usr/games pgn-extract -s out/games.pgn 2>&1 | grep -c '^\[Event')" 2
}

@test "the progress line has the score, the Elo and the ratio" {
    script -qec "'$PLYMETER' tournament connect4 -e alphabeta,ordered --time 1ms --sprt 0,10 --pairs 20 -j 1 --out out" shown
    grep -aE 'games, \+[0-9]+ =[0-9]+ -[0-9]+, (Elo [-+0-9.]+ \(.* to .*\), )?LLR [-+][0-9.]+ \(-2.94, 2.94\)' shown
}

@test "a flag or a key of fastchess gets a pointer to ours, and writes nothing" {
    fails 2 'write -e uci:cmd=' -engine cmd=a -engine cmd=b
    fails 2 'write --openings FILE' tournament chess -openings file=book.epd
    fails 2 'write -j N' tournament chess --concurrency 4
    fails 2 'write --draw' sweep chess -draw movenumber=1
    fails 2 'write clock=' tournament chess -e uci:cmd=a,tc=10+0.1 -e pvs
    fails 2 'write --openings FILE' tournament chess --openings file=book.epd format=epd
    fails 2 'write -e uci:cmd=' tournament chess -e uci:cmd=a name=b
    fails 2 'write --clock' tournament chess --tc 10+0.1
    same "$(echo *)" 'stderr.txt stdout.txt'
}

@test "--gate passes a test only if it accepts H1, also from a file and in a study" {
    local match=(tournament connect4 --depth 2 --sprt '0,50' --gate)
    undrawn "${match[@]}" -e ordered,random --out better
    fails 1 'random did not pass: the test accepted H0' "${match[@]}" -e random,ordered --out worse
    fails 1 'undecided' "${match[@]}" -e ordered,random --pairs 2 --out short
    undrawn run worse/run.ini --out worse
    fails 1 'accepted H0' run worse/run.ini --gate --out worse
    fails 1 'worse: --gate' run better/run.ini worse/run.ini --gate --out study
    fails 2 '--gate needs a test' tournament connect4 --gate
    printf '%s\n' '[growth]' 'game = nim' | tee a.ini >b.ini
    fails 2 '--gate does not go with any' run a.ini b.ini --gate
}

@test "--gate is not passed by beating a baseline that crashes" {
    fails 1 'base lost' tournament connect4 -e random -e "$BOT,name=base,option.crash=9" --sprt '0,200 beta=0.1' --gate --out out
}

@test "an engine that never resigns, since its values are smaller, is named" {
    local match=(tournament connect4 -e ordered --depth 3 --pairs 50 --resign 'movecount=3,score=10')
    run -0 undrawn "${match[@]}" -e ordered:name=small,eval.threat=0.04,eval.parity=0.04,eval.centre=0.01 --out small
    [[ $output == *'That may favour small'* ]]
    run -0 undrawn "${match[@]}" -e ordered:name=other,eval.centre=2 --out other
    [[ $output == *'Adjudication ended'* && $output != *'may favour'* ]]
}

@test "compare --gate refuses a lower accuracy, more nodes and missing rows" {
    local accuracy=(accuracy connect4 --depth 8 --plies 26 --samples 80)
    undrawn "${accuracy[@]}" -e ordered:name=mine --out before
    undrawn "${accuracy[@]}" -e random:name=mine --out after
    undrawn "${accuracy[@]}" -e ordered:name=other --out other
    plymeter compare before before --gate
    plymeter compare before after
    fails 1 'mine in connect4 is worse in kept' compare before after --gate
    fails 1 'the later run lacks' compare before other --gate
    undrawn growth connect4 -e ordered:name=mine --depth 4 --out few
    undrawn growth connect4 -e minimax:name=mine --depth 4 --out many
    fails 1 'is worse in nodes' compare few many --gate
}

@test "search keeps an EPD's id, and --gate names the first position that failed" {
    printf '%s\n' '7k/8/6K1/8/8/8/8/R7 w - - bm Ra8#; id "=mate, in one";' >suite.epd
    same "$(plymeter search chess --positions suite.epd -e pvs -d 2 --gate --csv | columns ok,id)" "1 \"'=mate; in one\""
    printf '%s\n' '7k/8/6K1/8/8/8/8/R7 w - - bm Ra2; id "WAC.002";' >>suite.epd
    plymeter search chess --positions suite.epd -e pvs -d 2
    fails 1 'pvs in WAC.002' search chess --positions suite.epd -e pvs -d 2 --gate
    fails 2 '--gate needs --positions with answers' search chess -e pvs -d 2 --gate
    echo '2rr3k/pp3pp1/1nnqbN1p/3pN3/2pP4/2P3Q1/PPB4P/R4RK1 w - - bm Qg6; dm 2;' >too-deep.epd
    fails 1 'the first wrong one' search chess --positions too-deep.epd -e ordered -d 1 --gate
    echo '7k/8/6K1/8/8/8/8/R7 w - - dm 1;' >mate.epd
    fails 1 'no search by random' search chess --positions mate.epd -e ordered,random -d 2 --gate
    echo '4 ; +1' >unproved
    fails 1 'far enough' search connect4 --positions unproved -e pvs -d 2 --gate
}
