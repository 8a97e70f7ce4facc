# One optimised build for any processor, which the tests configure in turn. The harness is the same
# in every subset, so it is compiled once.
CHECKOUT=$(realpath "$BATS_TEST_DIRNAME/../..") SUBSET=$BATS_SUITE_TMPDIR/subset

# configure_subset GAMES ENGINES [CMAKE_ARGUMENT...]
configure_subset() {
    cmake -S "$CHECKOUT" -B "$SUBSET" -DCMAKE_RULE_MESSAGES=OFF -DPLYMETER_NATIVE=OFF -DPLYMETER_MPI=OFF \
        -DPLYMETER_EXTENSIONS= -DPLYMETER_GAMES="$1" -DPLYMETER_ENGINES="$2" "${@:3}"
}

# rebuild TARGET...
rebuild() {
    cmake --build "$SUBSET" --parallel "$(nproc)" --target "$@"
}
