# What the tests of users' own files share.
OWN=$BATS_TEST_DIRNAME/../mocks/own EXAMPLES=$BATS_TEST_DIRNAME/../../examples
export XDG_CACHE_HOME=$BATS_FILE_TMPDIR/cache

setup() {
    cd "$BATS_TEST_TMPDIR" || return
    cp "$OWN"/* "$EXAMPLES"/own/* .
}

# answers GAME ENGINE ARGUMENT...: what must be equal in twins.
answers() {
    plymeter search "$1" -e "$2" "${@:3}" --csv | columns "${ANSWERS:-depth,value,outcome,best_move,nodes,leaves}"
}

# twins GAME ENGINE OTHER_ENGINE ARGUMENT...
twins() {
    same "$(answers "$1" "$2" "${@:4}")" "$(answers "$1" "$3" "${@:4}")"
}
