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

# mock GAME HABIT [OPTIONS]: the engine text of tests/mocks/engine.py, by UCI in chess and else by UGI.
mock() {
    local protocol=ugi
    [[ $1 != chess ]] || protocol=uci
    echo "$protocol:cmd='$BATS_TEST_DIRNAME/../mocks/engine.py' $1 $2,name=mock${3:+,$3}"
}

# undrawn ARGUMENT...: plymeter without its plots, which take most of a short run's time.
undrawn() {
    PATH=$(path_without_gnuplot) "$PLYMETER" "$@"
}

path_without_gnuplot() {
    [[ -d bin ]] || { mkdir bin && ln -s "$(python3 -c 'import sys; print(sys.executable)')" bin/python3; }
    echo "$PWD/bin"
}

# eventually COMMAND...: succeeds within a minute.
eventually() {
    local try
    for ((try = 0; try < 3000; try++)); do
        "$@" && return
        sleep 0.02
    done
    return 1
}

has_lines() {
    [[ -f $1 ]] && (($(wc -l <"$1") >= $2))
}

# are_gone FILE: none of the process ids in it is running.
are_gone() {
    ! ps -o state= -p "$(paste -s -d , "$1")" | grep -qv Z
}

# same_games FOLDER FOLDER: the same rows, their order and times aside.
same_games() {
    diff <(sort "$1/games.csv") <(sort "$2/games.csv") &&
        diff <(sed 's/,[^,]*,[^,]*$//' "$1/moves.csv" | sort) <(sed 's/,[^,]*,[^,]*$//' "$2/moves.csv" | sort) &&
        diff "$1/standings.csv" "$2/standings.csv"
}
