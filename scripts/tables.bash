# Arithmetic on plymeter's CSV output, for scripts.

# field NAME: that column of the CSV on standard input. Quoted cells are blanked.
field() {
    sed -E 's/"[^"]*"//g' |
        awk -F, -v name="$1" 'NR == 1 { for (i = 1; i <= NF; i++) if ($i == name) place = i; next } { print $place }'
}

total() {
    field "$1" | awk '{ sum += $1 } END { printf "%.15g\n", sum }'
}

mean() {
    field "$1" | awk '{ sum += $1 } END { printf "%.10g\n", sum / NR }'
}

ratio() {
    awk -v top="$1" -v bottom="$2" 'BEGIN { printf "%.4g\n", top / bottom }'
}

median() {
    sort -g | awk '{ values[NR] = $1 } END { print (values[int((NR + 1) / 2)] + values[int(NR / 2) + 1]) / 2 }'
}

# depth_ratio GAME ENGINE: the engine's mean depth over minimax's, at ten million nodes. Positions
# that either proves are left out, since a search stops there with nodes to spare.
depth_ratio() {
    local rows
    rows=$(build/plymeter search "$1" --samples 20 --nodes 10M -e minimax -e "$2" --csv)
    paste <(field depth <<<"$rows") <(field outcome <<<"$rows") | paste - - |
        awk -F '\t' '$2 $4 == "" { base += $1; own += $3 } END { printf "%.4g\n", own / base }'
}
