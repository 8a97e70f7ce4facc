# What the command tests share. CTest sets PLYMETER, and SANITIZED in sanitized builds.
bats_require_minimum_version 1.5.0

setup() {
    cd "$BATS_TEST_TMPDIR" || return
}

plymeter() {
    "$PLYMETER" "$@"
}

# columns NAME,NAME... [FILE]: those columns of a CSV file, with spaces between them.
columns() {
    sed -E ':again; s/^(([^"]*"[^",]*")*[^"]*"[^",]*),/\1;/; t again' "${2:--}" |
        awk -F, -v names="$1" '
            NR == 1 { for (i = 1; i <= NF; i++) place[$i] = i; count = split(names, wanted, ","); next }
            { for (i = 1; i <= count; i++) printf "%s%s", $place[wanted[i]], i < count ? " " : "\n" }'
}

# same ACTUAL EXPECTED
same() {
    [[ $1 == "$2" ]] || {
        printf 'got:      %s\nexpected: %s\n' "$1" "$2"
        return 1
    }
}

# fails STATUS TEXT ARGUMENT...: plymeter exits with STATUS, and says TEXT on standard error.
fails() {
    local expected=$1 text=$2 status=0
    shift 2
    plymeter "$@" >stdout.txt 2>stderr.txt || status=$?
    cat stderr.txt
    same "$status" "$expected" && grep -qF -- "$text" stderr.txt
}

# data FILE: sets DATA to a public suite's path, or skips the test if the suites are not there.
data() {
    DATA=${PLYMETER_DATA:-$BATS_TEST_DIRNAME/../../../shared/data}/$1
    [[ -f $DATA ]] || skip "needs the public suite $1"
}

optimised_only() {
    [[ -z ${SANITIZED:-} ]] || skip "too slow with sanitizers"
}
