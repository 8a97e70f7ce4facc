#!/usr/bin/env bats
# Running a folder's experiment again.
load helpers

# edit FILE LINE COLUMN: adds one to a cell.
edit() {
    awk -F, -v OFS=, -v line="$2" -v name="$3" '
        NR == 1 { for (i = 1; i <= NF; i++) if ($i == name) place = i }
        NR == line { $place += 1 } 1' "$1" >edited
    mv edited "$1"
}

# differs TEXT FOLDER: verify fails, and says TEXT.
differs() {
    run -1 undrawn verify "$2"
    [[ $output == *"$1"* ]]
}

@test "a tournament verifies with other workers, and the folder is not touched" {
    undrawn tournament connect4 othello -e random,alphabeta,pvs,mcts --nodes 200 --pairs 2 -j 3 --out run
    cp -r run before
    mkdir scratch
    TMPDIR=$PWD/scratch run -0 undrawn verify run -j 1
    [[ $output == *'games.csv: 48 rows checked against the new run, no difference'* ]]
    same "$(grep 'not compared' <<<"$output")" '  not compared: seconds, waited (times differ from run to run)'
    diff -r run before
    prints_nothing ls scratch
}

@test "one edited count is found and named, in raw files and in summaries" {
    undrawn tournament connect4 -e minimax,alphabeta --nodes 200 --pairs 2 --out tournament
    undrawn growth connect4 -e minimax,alphabeta --depth 4 --samples 2 --out growth
    undrawn scaling connect4 -e rootsplit --threads 1,2 --depth 4 --samples 2 --out scaling
    local folder file line column
    while read -r folder file line column; do
        rm -rf copy && cp -r "$folder" copy
        edit "copy/$file" "$line" "$column"
        differs "copy/$file:$line: $column is" copy
    done <<'END'
tournament games.csv 3 plies
tournament moves.csv 20 nodes
tournament standings.csv 2 wins
growth growth.csv 9 leaves
growth means.csv 3 nodes
scaling searches.csv 2 nodes
scaling searches.csv 3 baseline_nodes
END
}

@test "a row that was removed or doubled is found" {
    undrawn tournament nim -e minimax,random --depth 2 --pairs 2 -j 1 --out run
    cp run/games.csv games.csv
    sed 3d games.csv >run/games.csv
    differs 'games.csv lacks a row (id 2)' run
    sed 3p games.csv >run/games.csv
    differs 'games.csv:4: this row is too many, or is there twice (id 2)' run
}

@test "on threads, an exact engine's values are compared and its counts are not" {
    undrawn growth connect4 -e rootsplit:threads=2 --depth 3 --samples 2 --out run
    run -0 --separate-stderr undrawn verify run --csv
    same "$(columns column,status <<<"$output" | grep -E '^(value|best_move|nodes) ' | head -n 3 | xargs)" \
        'value same best_move same nodes skipped'
    edit run/growth.csv 3 value
    differs 'growth.csv:3: value is' run
}

@test "games under a time limit are left out, and the others of the same run are not" {
    undrawn tournament connect4 -e minimax,alphabeta -e mcts:time=1ms --depth 2 --pairs 1 -j 1 --out run
    run -0 undrawn verify run
    [[ $output == *'not compared: result, reason, plies, moves in 4 rows (a time limit'* ]]
    edit run/games.csv 2 plies
    differs 'games.csv:2: plies is' run
}

# change FILE LINE STATEMENTS: edits a row of run/FILE with awk, in a copy whose report then agrees.
change() {
    rm -rf copy && cp -r run copy
    awk -F, -v OFS=, "NR == $2 { $3 } 1" "run/$1" >"copy/$1"
    undrawn report copy
}

# shellcheck disable=SC2016 # awk's fields
@test "an edited row cannot excuse itself as a timeout, or by renaming its column" {
    undrawn tournament connect4 -e minimax,alphabeta --depth 2 --pairs 1 -j 1 --out run
    change games.csv 2 '$6 = 1 - $6; $7 = "timeout"'
    differs 'games.csv:2: result is' copy
    change moves.csv 1 '$7 = "knots"'
    run -2 undrawn verify copy
    rm -r run
    undrawn growth connect4 -e minimax --depth 3 --samples 2 --out run
    change growth.csv 3 '$7 += 1; $10 = "timeout"'
    differs 'growth.csv:3: nodes is' copy
}

# shellcheck disable=SC2016 # awk's fields
@test "a game that timed out in one run only is compared up to there" {
    undrawn tournament connect4 -e minimax,alphabeta --depth 2 --pairs 1 -j 1 --out run
    change games.csv 2 '$6 = 1; $7 = "timeout"; $8 = 1; $9 = substr($9, 1, 1)'
    sed -i '/^1,1,/!{/^1,/d}' copy/moves.csv
    run -0 undrawn verify copy
    [[ $output == *'in 1 row (a search timed out)'* ]]
    edit copy/moves.csv 2 nodes
    differs 'moves.csv:2: nodes is' copy
}

# shellcheck disable=SC2016 # awk's fields
@test "a sequential test may end elsewhere after a timeout, and only then" {
    undrawn tournament nim -e alphabeta,random --depth 6 --sprt 0,200 -j 1 --out run
    head -n -2 run/games.csv >games.csv && mv games.csv run/games.csv
    differs 'games.csv lacks a row' run
    awk -F, -v OFS=, 'NR == 2 { $(NF - 3) = 0; $(NF - 2) = "timeout"; $(NF - 1) = 0; $NF = "" } 1' run/games.csv >games.csv
    mv games.csv run/games.csv
    undrawn report run
    undrawn verify run
}

# shellcheck disable=SC2016 # awk's fields
@test "a game that cannot repeat must still follow the rules" {
    undrawn tournament connect4 -e minimax -e random:time=1ms --depth 4 --pairs 1 -j 1 --out run
    undrawn verify run
    change games.csv 2 '$6 = 1 - $6'
    differs "games.csv:2: result is '0', but its moves and reason give '1'" copy
    change games.csv 2 '$7 = "time"'
    differs "reason is 'time', but its moves finish the game" copy
    change games.csv 3 '$8 += 1'
    differs 'games.csv:3: plies is' copy
    cp run/games.csv copy && sed -i '2s/.$/9/' copy/games.csv
    differs 'games.csv:2: move ' copy
}

@test "forfeits, capped games and extra turns follow the rules too" {
    undrawn tournament kalah othello chess nim -e random,alphabeta --depth 1 --move-cap 45 --pairs 3 --out capped
    undrawn verify capped
    undrawn tournament chess -e minimax:depth=9 -e random --timeout 20ms --pairs 1 --out late
    undrawn verify late
}

@test "a summary that the folder lacks is said not to be compared" {
    undrawn tournament nim -e minimax,random --depth 2 --pairs 1 --out run
    rm run/standings.csv
    run -0 undrawn verify run
    [[ $output == *$'standings.csv: 0 rows checked against the raw files\n  not compared'* ]]
}

@test "a sequential test verifies, also when it cannot repeat" {
    undrawn tournament nim -e alphabeta,random --depth 6 --sprt 0,200 --out exact
    undrawn verify exact
    undrawn tournament tictactoe -e mcts,random --time 100us --sprt 0,200 --out timed
    undrawn verify timed
}

@test "a folder verifies after a spreadsheet has sorted and saved it" {
    undrawn growth connect4 -e minimax,alphabeta --depth 3 --samples 2 --out run
    { echo 'My results' && head -n 1 run/growth.csv && tail -n +2 run/growth.csv | tac; } |
        sed 's/,/;/g; s/\./,/g; s/$/\r/' >saved.csv
    mv saved.csv run/growth.csv
    undrawn report run
    undrawn verify run
}

@test "the stored folders of format 1 still open, verify and go on" {
    local folder
    for folder in "$BATS_TEST_DIRNAME"/../format-1/*/; do
        rm -rf copy && cp -r "$folder" copy
        undrawn verify copy
        undrawn report copy
        undrawn run copy/run.ini --out copy
        undrawn verify copy
    done
}

@test "the stored folders of format 1 go on from a stop in mid-run" {
    local folder file
    for folder in "$BATS_TEST_DIRNAME"/../format-1/*/; do
        [[ $folder != *-solver*/ ]] || continue
        rm -rf copy && cp -r "$folder" copy
        rm -f copy/run.marks
        file=$(basename "$(ls copy/{games,growth,searches,truths}.csv 2>/dev/null || true)")
        truncate -s $(($(stat -c %s "copy/$file") * 2 / 3)) "copy/$file"
        kept=$(wc -l <"copy/$file")
        undrawn run copy/run.ini --out copy 2>notes.txt
        grep 'going on after' notes.txt
        same "$(wc -l <"copy/$file")" "$(wc -l <"$folder/$file")"
        cmp <(head -n $((kept - 1)) "copy/$file") <(head -n $((kept - 1)) "$folder/$file")
        undrawn verify copy
    done
}

@test "a run of release 1.0 does not mix its Othello solver with today's" {
    cp -r "$BATS_TEST_DIRNAME/../format-1/tournament-solver" copy
    run -0 undrawn verify copy
    [[ $output == *"the engine has changed since the folder's release"* ]]
    sed -i '$d' copy/games.csv
    cp -r copy before
    fails 2 "the engine 'solver' has changed since the release that began" run copy/run.ini --out copy
    diff -r before copy
}

@test "a run of release 1.1 with solver and pns is verified, though they now search otherwise" {
    run -0 undrawn verify "$BATS_TEST_DIRNAME/../format-1/1.1-solvers"
    [[ $output == *"the engine has changed since the folder's release"* ]]
}

@test "verify draws nothing, and its messages name the folder's own files" {
    undrawn growth nim -e minimax --depth 2 --samples 1 --out run
    run -0 undrawn verify run
    [[ $output != *gnuplot* ]]
    sed -i -E '2s/,[0-9.]+,done/,soon,done/' run/growth.csv
    run -2 undrawn verify run
    [[ $output == *'plymeter: run/growth.csv:2: seconds must be'* ]]
}
