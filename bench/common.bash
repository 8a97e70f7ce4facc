# What the benchmark scripts share. Source it from the checkout's root.
source scripts/common.bash

refuse() {
    echo "$0: $*" >&2
    exit 2
}

new_folder() {
    [[ ! -e $1 ]] || refuse "$1 exists, and results are never overwritten"
    mkdir -p "$1"
}

# plot_bars FOLDER NAME TITLE AXIS_LABEL: draws NAME.csv's `value` for each `name`, with its
# `target` if there is one.
plot_bars() {
    local rows
    rows=$(($(wc -l <"$1/$2.csv") - 1))
    {
        printf "name = '%s'\nheading = '%s'\nunit = '%s'\nrows = %d\n" "$2" "$3" "$4" "$rows"
        cat bench/bars.gp
    } >"$1/$2.gp"
    (cd "$1" && gnuplot --default-settings "$2.gp")
}

# field NAME: that column of the CSV on standard input, in which no cell holds a comma.
field() {
    awk -F, -v name="$1" 'NR == 1 { for (i = 1; i <= NF; i++) if ($i == name) place = i; next } { print $place }'
}

total() {
    field "$1" | awk '{ sum += $1 } END { printf "%.9f\n", sum }'
}

ratio() {
    awk -v top="$1" -v bottom="$2" 'BEGIN { printf "%.4g\n", top / bottom }'
}

median() {
    sort -g | awk '{ values[NR] = $1 } END { print (values[int((NR + 1) / 2)] + values[int(NR / 2) + 1]) / 2 }'
}
