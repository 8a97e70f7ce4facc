#!/usr/bin/env bats
load helpers

@test "quiescence sees the recapture" {
    best() { plymeter search chess --position '4k3/8/4p3/3p4/8/8/8/3QK3 w - -' --depth 1 -e "$1" --csv | columns best_move; }
    same "$(best alphabeta)" d1d5
    [[ $(best alphabeta:quiesce=1) != d1d5 ]]
    plymeter growth chess kalah --samples 2 --depth 3 -e ordered {alphabeta,pvs,mtdf,ybwc,rootsplit}:quiesce=1 --out out
}

@test "a mate that only quiescence sees does not end the deepening" {
    same "$(plymeter search chess --position '5kn1/2pR4/4r2p/p1N1Q2r/2pPBP1N/P3K3/5P2/1r4R1 w - - 9 51' \
        --depth 3 -e {ordered,pvs}:quiesce=1 --csv | columns best_move | xargs)" 'g1g8 g1g8'
}

@test "an engine that ignores the depth is not taken for the full tree" {
    fails 0 'does not search to a depth' growth connect4 --position start --depth 5 -e ordered,mcts:playouts=50 --out out
    same "$(columns branching out/theory.csv | sort -u)" 7.0000
    same "$(plymeter search connect4 -e mcts:playouts=10 --nodes 100k --csv | columns leaves)" 10
    same "$(plymeter search uniform -e mcts:playouts=10 --csv | columns leaves)" 10
}

@test "tree gives a Monte Carlo engine's move, and no value on the scale of the leaves" {
    same "$(plymeter tree '[[0.5,-1.25],[0.5,2]]' -e minimax,rave,puct --csv | columns value,best_move | xargs)" '0.5 1 1 1'
}

@test "a bot that crashes in a search has its last words shown" {
    printf 'input()\nraise ValueError("my bug")\n' >crash.py
    fails 1 'ValueError: my bug' search connect4 -e bot:file=crash.py --depth 3
    fails 1 'ValueError: my bug' accuracy connect4 -e bot:file=crash.py --samples 2 --out out
}

@test "growth draws no line of theory that has no point" {
    run -0 plymeter growth connect4 -e puct --depth 3 --samples 3 --out out
    [[ $output != *warning* ]]
    same "$(grep -c theory.csv out/depth.gp)" 1
    same "$(grep -c theory.csv out/nodes.gp)" 2
}

@test "mcts repeats with its seed, keeps to its memory, and beats random" {
    counts() { plymeter search connect4 -e mcts:memory=1 --nodes 1M "$@" --csv | columns nodes,leaves; }
    same "$(counts)" "$(counts)"
    [[ $(counts) != "$(counts --seed 2)" ]]
    same "$(plymeter search tictactoe --position 'XX./.O./... O' -e mcts --csv | columns best_move,leaves)" 'c1 10000'
    plymeter tournament connect4 kalah -e mcts,random --nodes 3000 --pairs 10 --out out
    same "$(columns engine,verdict out/matches.csv | sort -u | xargs)" 'mcts stronger random weaker'
}

@test "scaling compares with the serial equal, and warns of too many threads" {
    plymeter scaling connect4 -e ybwc:hash=1 -e rootsplit:prune=0 --depth 5 --samples 2 --threads 1,250 --out out 2>notes.txt
    grep -q 'outnumber the' notes.txt
    same "$(columns baseline,threads out/scaling.csv | xargs)" 'pvs 1 pvs 250 minimax 1 minimax 250'
    same "$(columns extra_nodes out/scaling.csv | tail -n 2 | xargs)" '0.0000 0.0000'
    [[ -s out/scaling.png ]]
    fails 2 'no threads to scale' scaling nim -e ordered
    fails 2 'must rise' scaling nim --threads 2,1
}

@test "scaling tells extra nodes from idle time" {
    mkdir out
    printf '%s\n' game,engine,baseline,threads,nodes,seconds,baseline_nodes,baseline_seconds \
        nim,ybwc,pvs,4,100,2,100,4 nim,ybwc,pvs,4,200,2,100,4 >out/searches.csv
    same "$(plymeter report out --csv | columns speedup,extra_nodes,idle,room)" '2.0000 0.5000 0.2500 2.6667'
}

@test "scaling gives a Monte Carlo engine the same playouts on any number of threads" {
    plymeter scaling hex:size=7 -e mcts:playouts=300 -e rave:playouts=200 --depth 3 --samples 1 --threads 1,3 --out out >report.txt
    same "$(columns baseline,threads,playouts out/searches.csv | xargs)" 'mcts 1 300 mcts 3 300 rave 1 200 rave 3 200'
    [[ $(tr '\n' ' ' <report.txt) != *'depth 3'* ]]
    undrawn verify out
}

@test "a sweep of threads does not say that every setting had the most" {
    undrawn sweep nim -e rave:playouts=20,name=r --vary threads=1,2 --pairs 1 --out out | tr '\n' ' ' >report.txt
    grep -q 'with r on each number of threads' report.txt
}

@test "a Monte Carlo tree is full when it was in release 1.1" {
    same "$(plymeter search go -e rave:memory=1 -e puct:memory=1 --nodes 60k --samples 2 --csv | columns nodes | xargs)" '60022 60000 60044 60001'
    same "$(plymeter search connect4 -e mcts:memory=1,playouts=200000 --csv | columns nodes)" 4625492
}

@test "steps are paired geometric means" {
    mkdir out
    printf '%s\n' game,engine,position,depth,nodes,leaves,seconds,status \
        nim,ordered,a,1,200,9,1,done nim,tt,a,1,100,9,1,done nim,ordered,b,1,80,9,1,done nim,tt,b,1,10,9,1,done >out/growth.csv
    plymeter report out
    same "$(columns engine,baseline,node_ratio,time_ratio out/steps.csv)" 'tt ordered 4.0000 1.0000'
    [[ -s out/steps.png ]]
}

@test "the counts are those of release 1.0" {
    local game depth counts
    while read -r game depth counts; do
        same "$(plymeter search "$game" --depth "$depth" --samples 10 -e ordered -e pvs -e mcts:playouts=2000 --csv |
            columns nodes | awk '{ sum[NR % 3] += $1 } END { print sum[1], sum[2], sum[0] }')" "$counts"
    done <<'END'
connect4 10 285227 132406 257295
connect4:width=5,height=9 9 24840 27400 263468
chess 4 32867 45446 3786676
othello:size=6 7 41000 51528 470180
othello 6 52853 66060 828642
END
}

@test "under a node limit, the nodes and leaves of every family are those of release 1.1" {
    local game sum engines=(mcts rave puct puct:lookahead=1 {selective,mtdf,tt}:hash=1 alphabeta:quiesce=1
        'rootsplit:threads=1' 'rootsplit:threads=1,prune=0' {ybwc,lazysmp}':threads=1,hash=1')
    while read -r game sum; do
        same "$(plymeter search "$game" --nodes 3000 --samples 2 "${engines[@]/#/--engine=}" --csv |
            columns nodes,leaves | awk '{ sum += $1 + $2 } END { print sum }')" "$sum"
    done <<'END'
connect4 107457
othello 111030
chess 111038
kalah 99731
checkers 108644
breakthrough 114983
hex 121231
go 121906
mnk 115525
nim 47316
END
}

@test "with eval=patterns the exact engines agree, and guess the final margin" {
    plymeter search othello --samples 40 --plies 46 --depth 2 -e {alphabeta,pvs,mtdf,ybwc}:eval=patterns --csv |
        columns value | paste - - - - >guesses
    same "$(awk 'NF == 4 && $1 == $2 && $1 == $3 && $1 == $4' guesses | wc -l)" 40
    # Sixteenths of a disc. Guessing a draw would miss by over 20 discs.
    plymeter solve othello --samples 40 --plies 46 --csv | columns score | paste - guesses |
        awk '{ missed += ($1 - $2 / 16) ^ 2 } END { exit !(NR == 40 && missed / NR < 10 ^ 2) }'
}

@test "the trained evaluation does not flatter the side to move" {
    mean() { plymeter search othello --samples 100 --plies 6 --depth "$1" -e pvs:eval=patterns --csv | columns value | awk '{ sum += $1 } END { print int(sum / NR) }'; }
    local swing=$(($(mean 2) - $(mean 3)))
    ((${swing#-} < 5 * 16))
}

@test "eval=patterns is refused before any work, in a game that has none" {
    fails 2 'has no trained evaluation' search othello:size=6 -e pvs:eval=patterns --depth 2
    fails 2 'chess has no trained evaluation' tournament othello chess -e pvs:eval=patterns -e pvs --out out
    [[ ! -e out ]]
}
