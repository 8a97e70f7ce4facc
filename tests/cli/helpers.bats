#!/usr/bin/env bats
# The helpers let no broken program through. Each case is a test of its own, run by another bats.
# shellcheck disable=SC2016  # their bodies are expanded there
load helpers

# verdict BODY: that of a test with this body, where plymeter is a shell that runs its argument.
verdict() {
    printf '#!/bin/sh\neval "$1"\n' >stand-in
    chmod +x stand-in
    printf 'load %q\n@test case {\n%s\n}\n' "$BATS_TEST_DIRNAME/helpers" "$1" >case.bats
    env -i PATH="$PATH" PLYMETER="$PWD/stand-in" PLYMETER_DATA="$PWD/suites" \
        "$BATS_ROOT/bin/bats" --tap case.bats >case.tap 3>&- || true
    cat case.tap >&2
    sed -nE 's/^ok 1 .*# skip.*/skipped/p; s/^ok 1 .*/passed/p; s/^not ok 1 .*/failed/p' case.tap
}

passes() { same "$(verdict "$1")" passed; }

# is_failed BODY CAUSE
is_failed() {
    same "$(verdict "$1")" failed
    grep -qF -- "$2" case.tap
}

@test "columns picks by name, and keeps a quoted comma in its cell" {
    same "$(printf 'a,b,c\n1,"x,y",3\n' | columns c,b)" '3 "x;y"'
}

@test "columns fails the test on an unknown name or no input, wherever it stands" {
    is_failed 'echo "$(printf "a,b\n1,2\n" | columns a,c | wc -l)"' "lacks one of the columns 'a,c'"
    is_failed 'diff <(columns a /dev/null) <(columns a /dev/null)' '/dev/null is empty'
    is_failed 'columns a missing.csv | sort' 'missing.csv is empty'
    is_failed 'plymeter "exit 2" | columns a | sort' 'the input is empty'
    passes 'seq 100000 | columns 1 | head -n 1'
}

@test "same refuses to expect nothing" {
    is_failed 'same "" ""' 'not empty'
    is_failed 'same "$unset" "$unset" || true' 'not empty'
    is_failed 'same a b' 'expected: b'
}

@test "prints_nothing needs silence and success" {
    passes 'prints_nothing plymeter true'
    is_failed 'prints_nothing plymeter "echo a"' 'expected nothing'
    is_failed 'prints_nothing plymeter "exit 2"' 'status 2'
}

@test "blank needs rows, and every cell empty" {
    passes 'printf "a,b,c\n1,,\n2,,\n" | blank b,c'
    is_failed 'printf "a,b\n1,\n2,x\n" | blank b' 'expected: (blank)'
    is_failed 'echo a,b | blank b' 'expected: (blank)'
}

@test "a loop over some lines fails if there are none" {
    same "$(printf ' a\nb\n' | some)" $' a\nb'
    is_failed 'for word in $(true | some); do false; done' 'has none'
}

@test "a crash fails the test, also after the right output and where its status is lost" {
    is_failed 'same "$(plymeter "echo 1; kill -SEGV \$\$" | cat)" 1' 'status 139'
    is_failed 'run ! undrawn "kill -ABRT \$\$"' 'status 134'
    passes 'plymeter yes | head -n 1'
    passes '"$PLYMETER" "kill -KILL \$\$" || (($? == 137))'
}

@test "a failure in a pipe or a substitution fails the test, unless it is a finding" {
    is_failed 'same "$(plymeter "exit 1" | grep -c warning)" 0' 'status 1'
    is_failed 'diff <(plymeter "exit 2") <(plymeter "exit 2")' 'status 2'
    passes 'run -2 plymeter "exit 2"; fails 1 no "echo no >&2; exit 1"'
    passes 'same "$(watched false check | wc -l)" 0'
}

@test "a sanitizer's report fails the test, though its status is that of a refusal" {
    echo 'int main(int count, char **words) { return (count << 30) * 4 + !words; }' >overflow.c
    cc -fsanitize=undefined -fno-sanitize-recover=all overflow.c -o overflow
    is_failed "run -1 plymeter '$PWD/overflow'" 'runtime error'
}

@test "a suite is skipped only if there is no folder of suites" {
    same "$(verdict 'data a.txt')" skipped
    mkdir suites
    is_failed 'data a.txt' 'lacks the suite a.txt'
    echo 1 >suites/a.txt
    passes 'data a.txt; same "$(<"$DATA")" 1'
}

@test "no test has a negation whose status is ignored, or a teardown that misses the faults" {
    local file
    run -1 grep -E '^\s*! |^\s*run ! (grep|diff|cmp) ' "$BATS_TEST_DIRNAME"/../*/*.bats
    for file in "$BATS_TEST_DIRNAME"/../*/*.bats; do
        if grep -q '^teardown()' "$file"; then grep -qx '    no_faults' "$file"; fi
    done
}
