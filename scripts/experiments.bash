# The main job: growth runs and three tournaments.

# main_job FOLDER PAIRS SAMPLES
main_job() {
    local out=$1 pairs=$2 samples=$3

    say "Growth with depth"
    build/plymeter growth --samples "$samples" --out "$out/growth"
    build/plymeter growth uniform:order={best,random,worst} uniform:branching=8 -e minimax,alphabeta \
        --samples "$samples" --out "$out/growth-theory"

    say "Equal depth, the control: exact engines play the same moves, so every match is even"
    build/plymeter tournament --depth 3 --pairs $((pairs / 5)) --out "$out/equal-depth"

    say "Equal nodes, on one thread, so that the games repeat"
    build/plymeter tournament -e random,minimax,alphabeta,ordered --nodes 10000 --pairs "$pairs" \
        --out "$out/equal-nodes"

    say "Equal time"
    build/plymeter tournament -e random,minimax,alphabeta,ordered,rootsplit --time 1ms \
        --pairs $((pairs / 3)) --out "$out/equal-time"
}
