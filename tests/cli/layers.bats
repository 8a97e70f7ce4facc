#!/usr/bin/env bats
# scripts/layers, which scripts/lint runs on the checkout.
load helpers

# including FILE HEADER: checks a tree whose only file includes that header.
including() {
    rm -rf tree
    mkdir -p tree/harness/model "tree/$(dirname "$1")"
    echo "#include \"$2\"" >"tree/$1"
    "$BATS_TEST_DIRNAME/../../scripts/layers" tree
}

@test "an include may point down the layers or stay in its own" {
    including harness/run/a.c harness/run/workers/cluster.h
    including harness/players/external/a.c harness/players/turn.h
}

@test "an include that points up the layers is named" {
    run -1 including harness/formats/table/a.c harness/players/turn.h
    [[ $output == harness/formats/table/a.c:1:* ]]
    run -1 including harness/report/a.h harness/rating/game_tables.h
    run -1 including games/a.h engines/engine.h
    run -1 including base/a.c ../games/game.h
}

@test "no kind includes another" {
    including harness/kinds/sweep/a.c harness/kinds/sweep/b.h
    mkdir tree/harness/kinds/growth
    echo '#include "harness/kinds/sweep/b.h"' >tree/harness/kinds/growth/a.c
    run -1 "$BATS_TEST_DIRNAME/../../scripts/layers" tree
    [[ $output == *'no other kind' ]]
}

@test "a new folder of the harness must be given a layer" {
    run -1 including harness/new/a.c base/error.h
    [[ $output == "harness/new has no place"* ]]
}
