#!/usr/bin/env bats
load helpers

@test "minimax grows by the number of moves, and speed-ups follow from the rows" {
    plymeter growth connect4 --position '' -e alphabeta,minimax --depth 1..5 --out out
    same "$(columns engine,branching out/fit.csv | tail -n 1)" 'minimax 7.0000'
    pruned=$(columns engine,depth,nodes out/growth.csv | awk '/alphabeta 5/ { print $3 }')
    same "$(columns engine,baseline,depth,node_ratio out/speedup.csv | tail -n 1)" \
        "alphabeta minimax 5 $(awk -v pruned="$pruned" 'BEGIN { printf "%.4f", 19608 / pruned }')"
    same "$(cat out/positions.txt)" start
    for plot in nodes time speedup depth; do
        [[ -s out/$plot.gp && -s out/$plot.svg && -s out/$plot.png ]]
    done
}

@test "a search past its cap is logged as a timeout, with unknown counts" {
    plymeter growth othello --samples 2 -e minimax --depth 20..21 --timeout 5ms --out out
    same "$(columns depth,status,nodes,value out/growth.csv | xargs)" '20 timeout 21 timeout 20 timeout 21 timeout'
    blank branching out/fit.csv
}

@test "ratios use only positions that both engines finished" {
    mkdir out
    cat >out/growth.csv <<'END'
game,engine,position,depth,value,best_move,nodes,leaves,seconds,status
nim,minimax,easy,1,0,a1,100,90,4,done
nim,ordered,easy,1,0,a1,10,9,1,done
nim,minimax,hard,1,,,,,9,timeout
nim,ordered,hard,1,0,a1,5000,4000,5,done
END
    plymeter report out
    same "$(columns node_ratio,time_ratio,positions out/speedup.csv)" '10.0000 4.0000 1'
    same "$(columns nodes out/means.csv | xargs)" '2505.000'
}

@test "an engine stops at its own depth, and samples repeat with the seed" {
    for folder in one two; do
        plymeter growth tree nim --samples 3 -e minimax:depth=2 -e ordered --depth 3 --out "$folder"
    done
    same "$(columns engine,depth one/growth.csv | sort -u | wc -l)" 5
    diff <(columns position,value,nodes one/growth.csv) <(columns position,value,nodes two/growth.csv)
}

@test "a fit ends where the game does" {
    plymeter growth tictactoe --samples 3 -e ordered,rootsplit --depth 12 --out out
    same "$(columns last_depth out/fit.csv | xargs)" '7 7'
}

@test "report leaves out the position that a run was cut in, and refuses a repeated row" {
    plymeter growth connect4 --samples 3 -e random,alphabeta,ordered --depth 4 --out out
    same "$(columns baseline out/speedup.csv | sort -u)" alphabeta
    cp out/growth.csv whole.csv
    head -n -7 whole.csv >out/growth.csv
    fails 0 'left out 1 position' report out
    same "$(columns positions out/means.csv | sort -u)" 2
    sed 2p whole.csv >out/growth.csv
    fails 2 'growth.csv:3: this search is listed twice' report out
}

@test "a perfectly ordered tree sits on the minimal tree" {
    plymeter growth uniform:branching=3,order=best -e minimax,alphabeta --samples 2 --depth 6 --out out
    same "$(columns exponent,over_minimal,first_move_cuts out/fit.csv | head -n 1)" '1.0000 13.7547 '
    same "$(columns over_minimal,first_move_cuts out/fit.csv | tail -n 1)" '1.0000 1.0000'
    same "$(columns tree,depth,nodes,leaves out/theory.csv | grep ' 6 ' | head -n 2 | xargs)" \
        'full 6 1093.000000 729.000000 minimal 6 125.000000 53.000000'
    same "$(columns tree,depth,leaves out/theory.csv | tail -n 1)" 'random 6 248.561855'
    same "$(columns position out/growth.csv | sort -u | wc -l)" 2
    for plot in nodes leaves time speedup depth; do
        grep -q 'minimal tree' "out/$plot.svg"
        grep -qF 'b^d, with b = 3.00' "out/$plot.svg"
    done
}

@test "without minimax, theory takes the positions' own moves per ply" {
    plymeter growth connect4 --position '' -e ordered --depth 3 --out out
    same "$(columns tree,branching out/theory.csv | uniq | xargs)" 'full 7.0000 minimal 7.0000'
}

@test "the full tree follows minimax in a game that narrows" {
    plymeter growth tictactoe --position start -e minimax --depth 4 --out out
    same "$(columns tree,leaves out/theory.csv | sed -n '4p; 8p' | xargs)" 'full 3024.000000 minimal 110.000000'
}

@test "the baseline is minimax under any name, and no other engine under that name" {
    undrawn growth nim -e ordered -e minimax:name=naive --depth 3 --samples 2 --out named
    same "$(columns engine,baseline named/speedup.csv | sort -u)" 'ordered naive'
    undrawn growth nim -e alphabeta -e ordered:name=minimax --depth 3 --samples 2 --out posing
    same "$(columns engine,baseline posing/speedup.csv | sort -u)" 'minimax alphabeta'
}

@test "the searches below a timeout are logged alike with any number of workers" {
    for workers in 1 3; do
        undrawn growth othello -e minimax --depth 20..23 --samples 2 --timeout 20ms -j $workers --out $workers
        same "$(columns status,seconds $workers/growth.csv | sed 's/ [0-9.]*[0-9]$/+/' | xargs)" \
            'timeout+ timeout timeout timeout timeout+ timeout timeout timeout'
    done
}

@test "with a budget each engine goes as deep as its mean nodes stay within it" {
    undrawn growth connect4 --samples 4 -e minimax,ordered --budget 5k --out out >said.txt
    undrawn growth connect4 --samples 4 -e minimax:depth=6,name=minimax -e ordered --depth 12 --out plain
    within() { columns engine,depth,nodes "$1/means.csv" | awk '$3 <= 5000'; }
    same "$(columns engine,depth,nodes out/means.csv)" "$(within plain)"
    grep "^Within 5,000 nodes, ordered looks $(within plain | grep -c ordered) plies ahead and minimax 4\b" said.txt
    fails 2 'cannot measure it' growth connect4 -e mcts --budget 5k
    fails 2 '--budget must be' growth connect4 --budget 0
}

@test "a run with a budget has the same rows with any workers and after a stop anywhere, and verifies" {
    grow() { undrawn growth nim connect4 --samples 3 -e minimax,ordered,pvs --budget 3k "$@"; }
    rows() { columns game,engine,sample,depth,nodes "$1/growth.csv"; }
    grow --out whole
    grow -j 3 --out workers
    same "$(rows workers)" "$(rows whole)"
    for ((lines = 2; lines < $(wc -l <whole/growth.csv); lines += 13)); do
        rm -rf out && cp -r whole out && rm out/run.marks
        head -n $lines whole/growth.csv >out/growth.csv
        undrawn report out
        grow --out out
        same "$(rows out)" "$(rows whole)"
    done
    undrawn verify whole
    sed -i '$d' whole/growth.csv
    fails 1 'lacks a row' verify whole
}

@test "positions that an engine has proved are counted, and left out of the steps" {
    mkdir out
    cat >out/growth.csv <<'END'
game,engine,position,depth,value,best_move,nodes,leaves,seconds,status
connect4,ordered,open,8,5,4,1000,900,1,done
connect4,tt,open,8,5,4,500,400,1,done
END
    won=$(plymeter search connect4 -p 4455 -e ordered -d 8 --csv | columns value)
    printf 'connect4,%s,won,8,%s,3,%s,9,1,done\n' ordered "$won" 1000 tt "$won" 10 >>out/growth.csv
    undrawn report out
    same "$(columns positions,decided,node_ratio out/steps.csv)" '2 1 2.0000'
    same "$(columns decided out/means.csv | xargs)" '1 1'
    same "$(columns node_ratio out/speedup.csv)" 3.9216
}

@test "growth that bends, or that ignores the depth, has no branching factor" {
    plymeter growth nim tictactoe -e minimax,mcts --samples 4 --out out >said.txt
    blank branching out/fit.csv
    same "$(grep -c "^minimax's growth bends" said.txt) $(grep -c '^mcts does the same work at any depth' said.txt)" '2 2'
    run -1 grep -F 'b^d' out/nodes.svg
}

@test "a budget's headline compares equal work on unproved positions, and a cap is no reach" {
    mkdir out
    printf '[growth]\nbudget = 1500\n' >out/run.ini
    {
        echo game,engine,position,depth,nodes,leaves,seconds,status,complete
        for game in chess nim; do
            for depth in 1 2 3 4; do printf "$game,minimax,%s,$depth,$((10 ** depth)),1,1,done,0\n" open won; done
            for depth in 1 2 3 4 5; do
                echo "$game,tt,open,$depth,$((4 ** depth)),1,1,done,0" && echo "$game,tt,won,$depth,4,1,1,done,1"
            done
        done
    } >out/growth.csv
    undrawn report out | tr '\n' ' ' >said.txt
    grep -F 'tt looks at least 5 plies ahead and minimax 3.' said.txt
    grep -F 'By depth 5 it had proved 1 of 2 positions' said.txt
    grep -E 'In chess, tt looks 5(\.0)? plies ahead for the work that takes minimax to 3.' said.txt
}

@test "a time is quoted with its interval, and only if the searches are long enough" {
    undrawn growth connect4 -e alphabeta:name=A -e alphabeta:name=B --depth 1..2 --out run >found.txt
    # The figures are set here, since no test may rest on the machine's speed.
    with_seconds() {
        awk -F, -v OFS=, -v a="$1" -v b="$2" 'NR > 1 { $9 = ($2 == "A" ? a : b) * (1 + NR % 7 / 100) } 1' run/growth.csv >timed.csv
        mv timed.csv run/growth.csv
        undrawn report run | xargs -d '\n'
    }
    [[ $(with_seconds 0.000004 0.000003) == *'needs as many nodes as A;'* ]]
    blank time_ratio,time_low run/steps.csv
    [[ $(with_seconds 0.0103 0.01) == *'is not surely faster or slower, at 1.0'?' (95%: 0.9'* ]]
    [[ $(with_seconds 0.02 0.01) =~ 'and is '[12]\...' (95%: 1.'..' to 2.'..') times faster' ]]
}
