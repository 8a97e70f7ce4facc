#!/usr/bin/env bats
# Every option of every engine, in every kind of experiment that takes the engine.
load helpers

# Prints "ENGINE OPTION DEFAULT OTHER_VALUE" for each option. Both other evaluations are tried.
settings() {
    plymeter list --csv | columns kind,name,option,default | awk '
        $1 != "engine" || NF < 4 { next }
        $3 == "eval" { print $2, $3, $4, "none"; print $2, $3, $4, "patterns"; next }
        $3 == "threads" { print $2, $3, 1, 3; next }
        $4 == 0 || $4 == 1 { print $2, $3, $4, 1 - $4; next }
        $4 ~ /^[0-9]*\.[0-9]+$/ { print $2, $3, $4, $4 / 2; next }
        $4 ~ /^[0-9]+$/ { print $2, $3, $4, int($4 / 2); next }
        { print $2, $3, $4, "no-rule-for-this-option" }' | some
}

# The options that size an engine's memory are 1 MB unless they are the one under test, since
# clearing memory would take most of the time.
as_flags() {
    awk 'NR == FNR { if ($2 == "hash" || $2 == "memory") size[$1] = $2; next }
         { print "--engine=" $1 ":" $2 "=" $4 ($1 in size && size[$1] != $2 ? "," size[$1] "=1" : "") }' all.txt -
}

# run_all KIND ARGUMENT...: one run of the settings on standard input. Each of them has played in it,
# and does the same again.
run_all() {
    local engines
    mapfile -t engines < <(as_flags | some)
    rm -rf out
    undrawn "$@" "${engines[@]}" --out out >stdout.txt
    (($(columns engine out/engines.csv | sort -u | wc -l) >= ${#engines[@]}))
    [[ ! -e out/faults.csv ]] || prints_nothing columns engine out/faults.csv
    undrawn verify out >stdout.txt
}

# Only Othello has the patterns, and it has no captures for quiescence to play out.
in_both_games() {
    cat >chosen.txt
    run_all "$1" othello "${@:2}" <chosen.txt
    grep -v patterns chosen.txt >plain.txt
    run_all "$1" checkers "${@:2}" <plain.txt
}

# Its summary compares every two engines, so it gets a few at a time. Those with the same option
# stay together, since the run fails if they disagree.
cross_growth() {
    local part
    sort -k 2 all.txt | split --lines 20 - part-
    for part in part-*; do
        in_both_games growth -e minimax --depth 3..3 --samples 1 <"$part"
    done
}

# It sets the threads itself.
cross_scaling() {
    awk 'NR == FNR { if ($2 == "threads") parallel[$1]; next } $1 in parallel && $2 != "threads"' all.txt all.txt >parallel.txt
    in_both_games scaling --depth 3 --samples 3 --threads 1,2 <parallel.txt
}

cross_accuracy() {
    run_all accuracy othello --nodes 50 --plies 54 --samples 2 <all.txt
}

cross_tournament() {
    in_both_games tournament -e random --gauntlet --nodes 50 --pairs 1 --move-cap 2 <all.txt
}

# One sweep for each option and value, of all the engines that have them.
cross_sweep() {
    local setting option default other engines
    cut -d ' ' -f 2- all.txt | sort -u >varied.txt
    while read -r setting; do
        read -r option default other <<<"$setting"
        mapfile -t engines < <(grep " $setting\$" all.txt | as_flags | sed -E 's/:[^,]*,?/:/; s/:$//')
        rm -rf out
        undrawn sweep othello "${engines[@]}" --vary "$option=$default,$other" --against minimax \
            --nodes 50 --pairs 1 --move-cap 2 --out out >stdout.txt </dev/null
        grep -q "$option=$other" out/games.csv
        prints_nothing columns engine out/faults.csv
    done <varied.txt
}

# One run for each engine, of all its options that are numbers and no budgets.
cross_tune() {
    local engine ranges
    for engine in $(cut -d ' ' -f 1 all.txt | uniq); do
        mapfile -t ranges < <(awk -v engine="$engine" '$1 == engine && $2 !~ /^(threads|playouts)$/ && $3 ~ /^[0-9.]+$/ {
            print "--param=" $2 "=" ($3 < $4 ? $3 ".." $4 : $4 ".." $3) }' all.txt)
        ((${#ranges[@]})) || continue
        rm -rf out
        undrawn tune othello -e "$engine" "${ranges[@]}" --nodes 50 --pairs 1 --confirm 1 --move-cap 2 -j 1 --out out >stdout.txt
        same "$(columns key out/tuned.csv | wc -l)" "${#ranges[@]}"
        prints_nothing columns engine out/faults.csv
    done
}

@test "every option of every engine works in every kind of experiment" {
    local kind
    settings >all.txt
    echo 'depth = 1' >sectionless.ini
    fails 2 '[tournament]' run sectionless.ini
    for kind in $(grep -oE '\[[a-z]+\]' stderr.txt | tr -d '[]' | sort -u | some); do
        echo "--- $kind"
        "cross_$kind"
    done
}
