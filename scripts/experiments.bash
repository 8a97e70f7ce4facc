# The experiments that scripts/run and scripts/reproduce make.

# main_job FOLDER PAIRS SAMPLES
main_job() {
    local out=$1 pairs=$2 samples=$3

    say "Growth with depth"
    build/plymeter growth -e minimax,alphabeta,ordered,rootsplit,pvs --samples "$samples" --out "$out/growth"
    build/plymeter growth uniform:order={best,random,worst} uniform:branching=8 -e minimax,alphabeta \
        --samples "$samples" --out "$out/growth-theory"

    say "Equal depth, the control: exact engines play the same moves, so every match is even"
    build/plymeter tournament --depth 3 --pairs $((pairs / 5)) --out "$out/equal-depth"

    say "Equal nodes, on one thread, so that the games repeat"
    build/plymeter tournament -e random,minimax,alphabeta,ordered,pvs --nodes 10000 --pairs "$pairs" \
        --out "$out/equal-nodes"

    say "Equal time"
    build/plymeter tournament -e minimax,alphabeta,ordered,rootsplit,pvs,mcts --time 1ms \
        --pairs $((pairs / 4)) --out "$out/equal-time"
}

# Each engine adds one technique to the one before. Plain alpha-beta cannot follow to depth 8 in chess.
ablation() {
    say "What each technique saves"
    build/plymeter growth chess othello connect4 kalah mnk nim tictactoe --depth 6..8 --samples 16 \
        -e alphabeta:depth=6,name=alphabeta \
        -e 'ordered:killers=0,history=0,name=with hint' \
        -e 'ordered:history=0,name=with killers' \
        -e 'ordered:name=with history' \
        -e 'tt:name=with table' \
        -e 'pvs:name=with null windows' --out "$1/ablation"
}

scaling() {
    say "What more threads give"
    build/plymeter scaling othello --depth 11 --samples 12 --out "$1/scaling"
}
