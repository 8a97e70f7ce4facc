# Engines beside each other, for bench/targets and bench/threads.
# shellcheck disable=SC2154 # those scripts set `scratch`

search() {
    build/plymeter search "$@" --csv >"$scratch/search.csv"
}

# saving COLUMN BASELINE ENGINE: the baseline's total over the engine's, in the last search.
saving() {
    sum_for() { awk -F, -v engine="$2" 'NR == 1 || $3 == engine' "$scratch/search.csv" | total "$1"; }
    ratio "$(sum_for "$1" "$2")" "$(sum_for "$1" "$3")"
}

# equal_time GAME PAIRS MILLISECONDS ENGINE OPPONENT [ARGUMENT...]
equal_time() {
    rm -rf "$scratch/match"
    build/plymeter tournament "$1" -e "$4" -e "$5" --time "$3ms" --pairs "$2" "${@:6}" --out "$scratch/match" >/dev/null 2>&1
    awk -F, -v engine="$4" 'NR == 1 || ($1 == "all" && $2 == engine)' "$scratch/match/matches.csv" >"$scratch/row"
    record "$1 at $3 ms: low end of $4's $(field elo <"$scratch/row" | xargs printf %+.0f) Elo over $5" \
        "$(field elo_low <"$scratch/row")" at_least 1
}
