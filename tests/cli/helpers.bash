# What the command tests share. CTest sets PLYMETER, and SANITIZED in sanitized builds.
bats_require_minimum_version 1.5.0

# The shell forgets a status inside $(...) or a pipe, so what must fail the test wherever it happens is
# written here. Sanitizers write their reports beside it, those of workers too.
FAULTS=${BATS_TEST_TMPDIR:-$BATS_FILE_TMPDIR}.faults
export ASAN_OPTIONS=${ASAN_OPTIONS:-}:log_path=$FAULTS UBSAN_OPTIONS=${UBSAN_OPTIONS:-}:log_path=$FAULTS
export TSAN_OPTIONS=${TSAN_OPTIONS:-}:log_path=$FAULTS

setup() {
    cd "$BATS_TEST_TMPDIR" || return
}

# A file with a teardown of its own must end it with no_faults.
teardown() {
    no_faults
}

no_faults() {
    grep -qsE '^FAULT: |^SUMMARY: |runtime error: ' "$FAULTS" "$FAULTS".* || return 0
    grep -hs '' "$FAULTS" "$FAULTS".*
    return 1
}

# fault TEXT: fails the test, even if nobody looks at this status.
fault() {
    echo "FAULT: $1" >>"$FAULTS"
    return 1
}

# The output goes into a pipe or $(...), and not to bats' run, which keeps the status.
status_is_lost() {
    [[ -p /dev/stdout && " ${FUNCNAME[*]} " != *' run '* ]]
}

# is_finding STATUS SUBCOMMAND: it ran to its end, and its output names a wrong answer.
is_finding() {
    [[ $1 == 1 && $2 =~ ^(check|compare|perft|solve|verify)$ ]]
}

# watched PROGRAM ARGUMENT...: it is a fault if it crashes, or fails where the status is lost.
# A test that kills the program on purpose starts "$PLYMETER" itself, and waits for its status.
watched() {
    local status=0 broken_pipe=141
    "$@" || status=$?
    if ((status == 0 || status == broken_pipe)) || is_finding "$status" "${2:-}"; then
        return "$status"
    fi
    if ((status > 128)) || status_is_lost; then
        fault "status $status from: $*" || true
    fi
    return "$status"
}

plymeter() {
    watched "$PLYMETER" "$@"
}

# columns NAME,NAME... [FILE]: those columns of a CSV file, with spaces between them.
columns() {
    local status=0 refused=3
    sed -E ':again; s/^(([^"]*"[^",]*")*[^"]*"[^",]*),/\1;/; t again' "${2:--}" |
        awk -F, -v names="$1" -v refused=$refused '
            NR == 1 {
                for (i = 1; i <= NF; i++) place[$i] = i
                count = split(names, wanted, ",")
                for (i = 1; i <= count; i++) if (!(wanted[i] in place)) exit refused
                next
            }
            { for (i = 1; i <= count; i++) printf "%s%s", $place[wanted[i]], i < count ? " " : "\n" }
            END { if (!NR || !count) exit refused }' || status=$?
    ((status != refused)) || fault "${2:-the input} is empty, or lacks one of the columns '$1'" || return
    return "$status"
}

# same ACTUAL EXPECTED: a command that failed prints nothing, so nothing may not be expected.
same() {
    [[ $# == 2 && -n $2 ]] || fault "same needs one expectation that is not empty; see prints_nothing and blank" || return
    [[ $1 == "$2" ]] || {
        printf 'got:      %s\nexpected: %s\n' "$1" "$2"
        return 1
    }
}

# prints_nothing COMMAND...: and succeeds.
prints_nothing() {
    local printed
    printed=$("$@") || return
    [[ -z $printed ]] || {
        printf 'got:      %s\nexpected nothing\n' "$printed"
        return 1
    }
}

# blank NAME,NAME... [FILE]: there are rows, and those columns are empty in all of them.
blank() {
    same "$(columns "$@" | sed 's/^ *$/(blank)/' | uniq)" '(blank)'
}

# some: passes its input on to a loop or a comparison, which would check nothing if there were none.
some() {
    local first
    IFS= read -r first || fault "a list that should have lines has none" || return
    printf '%s\n' "$first"
    cat
}

# fails STATUS TEXT ARGUMENT...: plymeter exits with STATUS, and says TEXT on standard error.
fails() {
    local expected=$1 text=$2 status=0
    shift 2
    plymeter "$@" >stdout.txt 2>stderr.txt || status=$?
    cat stderr.txt
    same "$status" "$expected" && grep -qF -- "$text" stderr.txt
}

# data FILE: sets DATA to a public suite's path, or skips the test if there is no folder of suites.
data() {
    local folder=${PLYMETER_DATA:-$BATS_TEST_DIRNAME/../../../shared/data}
    [[ -e $folder ]] || skip "needs the public suite $1"
    DATA=$folder/$1
    [[ -s $DATA ]] || fault "$folder lacks the suite $1"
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
    PATH=$(path_without_gnuplot) plymeter "$@"
}

path_without_gnuplot() {
    if [[ ! -e bin/python3 ]]; then
        mkdir -p bin
        ln -s "$(python3 -c 'import sys; print(sys.executable)')" bin/python3
        [[ -e bin/bwrap ]] || ln -s "$(command -v bwrap)" bin/bwrap
    fi
    echo "$PWD/bin"
}

without_bubblewrap() {
    mkdir -p bin
    printf '#!/bin/sh\necho "bwrap: no namespaces" >&2; exit 1\n' >bin/bwrap
    chmod +x bin/bwrap
    PATH=$PWD/bin:$PATH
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
    [[ -s $1 ]] || fault "$1 names no process" || return
    ! ps -o state= -p "$(paste -s -d , "$1")" | grep -qv Z
}

# same_games FOLDER FOLDER: the same rows, their order and times aside.
same_games() {
    local untimed=id,ply,engine,move,value,depth,nodes
    has_lines "$1/games.csv" 2 && has_lines "$1/moves.csv" 2 &&
        diff <(sort "$1/games.csv") <(sort "$2/games.csv") &&
        diff <(columns "$untimed" "$1/moves.csv" | sort) <(columns "$untimed" "$2/moves.csv" | sort) &&
        diff "$1/standings.csv" "$2/standings.csv"
}
