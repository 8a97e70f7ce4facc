#!/usr/bin/env bats
load helpers

@test "the lesson and then the class's page run in one folder, say what they quote, and make the pictures" {
    optimised_only
    local checkout=$BATS_TEST_DIRNAME/../.. picture
    "$checkout/scripts/lesson" "$PLYMETER" out docs/lesson.md docs/class.md
    for picture in "$checkout"/docs/lesson/*; do
        [[ $(find out -name "$(basename "$picture")" -size +0) ]]
    done
}

@test "the bot writer's guide runs, and says what it quotes" {
    optimised_only
    "$BATS_TEST_DIRNAME/../../scripts/lesson" "$PLYMETER" out docs/bots.md
}
