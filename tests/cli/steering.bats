#!/usr/bin/env bats
# A kind whose jobs depend on earlier rows. kinds.bats holds it to all else.
load helpers

@test "each job is sent what the batches before it found, on any number of workers" {
    for workers in 1 3; do
        PLYMETER=$PLYMETER-leaves undrawn climb connect4 --samples 14 -j $workers --out "run$workers"
        same "$(columns sent "run$workers/climb.csv" | xargs)" "$(columns leaves "run$workers/climb.csv" |
            awk '{ print whole + 0; sum += $1 } NR % 4 == 0 { whole = sum }' | xargs)"
    done
    same "$(columns sent run1/climb.csv)" "$(columns sent run3/climb.csv)"
}
