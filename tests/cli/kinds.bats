#!/usr/bin/env bats
# What the experiment core promises of every kind. The program here also has the kinds in
# tests/kinds, which get all of it for nothing.
# shellcheck disable=SC2030,SC2031,SC2317  # tests hand functions and RUN to every_kind
load helpers

RANKS=(mpirun --allow-run-as-root --oversubscribe --bind-to none --mca btl 'self,vader')

setup() {
    PLYMETER=$PLYMETER-leaves
    cd "$BATS_TEST_TMPDIR" || return
}

# choose KIND SIZE: sets RUN to a command of some SIZE jobs, and RAW to its raw files.
choose() {
    KIND=$1 UNSTABLE=seconds,waited,reference_seconds
    case $KIND in
    tournament)
        RUN=(tournament connect4 -e 'random,alphabeta,ordered' --nodes 300 --pairs $(($2 / 6)))
        RAW=(games.csv moves.csv faults.csv)
        ;;
    growth)
        RUN=(growth connect4 -e minimax:depth=4 -e ordered --depth 1..6 --samples $(($2 / 10)))
        RAW=(growth.csv)
        ;;
    scaling)
        RUN=(scaling connect4 -e rootsplit --depth 4 --threads '1,2' --samples $(($2 / 2)))
        RAW=(searches.csv) UNSTABLE+=,nodes,baseline_seconds
        ;;
    sweep)
        RUN=(sweep connect4 -e ordered --vary 'nodes=20..160*2' --pairs $(($2 / 6)))
        RAW=(games.csv moves.csv faults.csv)
        ;;
    tune)
        RUN=(tune connect4 -e ordered --param 'eval.threat=0..20' --param 'eval.centre=0..5' --nodes 100
            --pairs $(($2 * 2 / 5)) --confirm $(($2 / 10)))
        RAW=(games.csv moves.csv faults.csv values.csv)
        ;;
    accuracy)
        RUN=(accuracy connect4 -e 'random,ordered' --depth 4 --plies 26 --samples $(($2 / 2 + 60)))
        RAW=(truths.csv choices.csv)
        ;;
    climb)
        RUN=(climb connect4 --samples "$2")
        RAW=(climb.csv)
        ;;
    leaves)
        RUN=(leaves connect4 --depth 6 --samples "$2")
        RAW=(counts.csv)
        ;;
    *) return 1 ;;
    esac
}

# every_kind SIZE FUNCTION: calls it in a folder of its own, for each kind that the program has.
every_kind() {
    local kind
    echo 'depth = 1' >sectionless.ini
    fails 2 '[leaves]' run sectionless.ini
    for kind in $(grep -oE '\[[a-z]+\]' stderr.txt | tr -d '[]' | sort -u); do
        echo "--- $kind"
        mkdir "$kind" && cd "$kind" || return
        choose "$kind" "$1"
        "$2"
        cd ..
    done
}

# Those have no engines, and no place in the docs.
is_test_kind() {
    [[ -d $BATS_TEST_DIRNAME/../kinds/$KIND ]]
}

go() {
    undrawn "${RUN[@]}" "$@" >>stdout.txt
}

# same_rows FOLDER FOLDER: the same rows in the same order, but for what cannot repeat.
same_rows() {
    local file names
    for file in "${RAW[@]}"; do
        names=$(head -n 1 "$1/$file" | tr , '\n' | grep -vxE "${UNSTABLE//,/|}" | paste -sd ,)
        cmp <(columns "$names" "$1/$file") <(columns "$names" "$2/$file")
    done
}

raw_bytes() {
    cat "${RAW[@]/#/$1/}" | wc -c
}

# stop_early FOLDER: a run that a full disk has stopped on its way.
stop_early() {
    fill() { ulimit -f 4 && go --out "$1"; }
    run -1 fill "$1"
    [[ $output == *"cannot write $1/"*'goes on from there'* || $output == *'goes on from there'*"cannot write $1/"* ]]
}

# is_refused TEXT [ARGUMENT...]: going on in `out` fails, says TEXT, and changes no file.
is_refused() {
    rm -rf before && cp -r out before
    fails 2 "$1" "${RUN[@]}" --out out "${@:2}"
    diff -r before out
}

@test "after many kills at random moments the rows are those of an unbroken run" {
    optimised_only
    kill_often() {
        # A table and a second game are more to restore.
        [[ $KIND != tournament ]] ||
            RUN=(tournament connect4 othello -e 'random,alphabeta,pvs:hash=1' --nodes 300 --pairs 100)
        go --out whole
        # All kinds share the runner, so only the one with the most files gets every round.
        local kills=10
        [[ $KIND != tournament ]] || kills=30
        RANDOM=5
        resumes() { grep -s 'going on after' notes.txt | sort -u | wc -l; }
        for ((round = 0; round < kills || (round < 100 && $(resumes) < 4); round++)); do
            PATH=$PWD/bin "$PLYMETER" "${RUN[@]}" -j $((1 + round % 3)) --out out &>>notes.txt 3>&- &
            # On a busy machine every kill would come before the first row.
            if ((round % 5 == 0)); then
                size=$(raw_bytes out)
                while (($(raw_bytes out) < size + 500)) && kill -0 $!; do :; done
            fi 2>>noise.txt
            sleep "$(printf '0.%03d' $((RANDOM % (10 + round / 2))))"
            kill -KILL $! || true
            if wait $!; then # on a fast machine it may finish
                same_rows whole out
                rm -r out
            else
                (($? == 137))
            fi
        done
        go --out out
        same_rows whole out
        [[ $KIND != tournament ]] || diff {whole,out}/standings.csv
        (($(resumes) >= 4))
    }
    every_kind 1800 kill_often
}

@test "after a full disk the run fails, says so, and goes on later" {
    fill_disk() {
        go --out whole
        stop_early out
        go --out out
        same_rows whole out
    }
    every_kind 240 fill_disk
}

@test "a torn last line, or a power cut anywhere after the last sync, loses no row" {
    cut_power() {
        stop_early synced
        cp -r synced whole
        go --out whole
        RANDOM=7
        for round in torn {1..4}; do
            rm -rf out && cp -r whole out
            # A run that goes on first notes that its marks are not the end.
            awk -F, -v OFS=, 'NR > 1 { $4 = 0 } 1' synced/run.marks >out/run.marks
            for file in "${RAW[@]}"; do
                least=$(stat -c %s "synced/$file") most=$(stat -c %s "whole/$file")
                size=$((least + (RANDOM * 32768 + RANDOM) % (most - least + 1)))
                [[ $round != torn ]] || size=$((most > least ? most - 3 : most))
                truncate -s "$size" "out/$file"
                # The length may reach the disk before the bytes do.
                [[ $round != [12] ]] || truncate -s "$most" "out/$file"
            done
            go --out out
            same_rows whole out
            cmp -n "$(stat -c %s "synced/${RAW[0]}")" {synced,out}/"${RAW[0]}"
        done
    }
    every_kind 240 cut_power
}

@test "a raw file that was shortened, emptied, moved away or reordered is refused" {
    damage() {
        go --out whole
        for file in "${RAW[@]}"; do
            for edit in 'truncate -s -20' 'truncate -s 0' "sed -i \$d" rm; do
                rm -rf out && cp -r whole out
                $edit "out/$file"
                is_refused "out/$file"
            done
        done
        rm -rf out && cp -r whole out
        { head -n 1 "whole/${RAW[0]}" && tail -n +2 "whole/${RAW[0]}" | tac; } >"out/${RAW[0]}"
        is_refused "out/${RAW[0]}"
        [[ $KIND == tournament ]] || return 0
        choose tournament 120
        is_refused out/games.csv --extend
    }
    every_kind 60 damage
}

@test "a folder without marks keeps what is cut from it" {
    unmarked() {
        go --out whole
        cp -r whole out
        rm out/run.marks out/engines.csv
        truncate -s -20 "out/${RAW[0]}"
        cp "out/${RAW[0]}" cut.csv
        go --out out 2>notes.txt
        same_rows whole out
        grep "moved to ${RAW[0]}.saved-1" notes.txt
        cmp <(tail -n 1 cut.csv) <(tail -n 1 "out/${RAW[0]}.saved-1")
    }
    every_kind 60 unmarked
}

@test "a raw file that another program replaces during the run loses no row" {
    optimised_only
    replace() {
        go --out whole
        PATH=$PWD/bin "$PLYMETER" "${RUN[@]}" --out out >stdout.txt 2>notes.txt 3>&- &
        until has_lines "out/${RAW[0]}" 2; do kill -0 $!; done
        kill -STOP $!
        sed -i '' "out/${RAW[0]}"
        kill -CONT $!
        wait $!
        grep "another program has replaced out/${RAW[0]}" notes.txt
        same_rows whole out
    }
    every_kind 1200 replace
}

@test "a raw file that another program overwrites stops the run, which then goes on" {
    optimised_only
    overwrite() {
        go --out whole
        PATH=$PWD/bin "$PLYMETER" "${RUN[@]}" --out out >stdout.txt 2>notes.txt 3>&- &
        until has_lines "out/${RAW[0]}" 6; do kill -0 $!; done
        kill -STOP $!
        head -n 3 "whole/${RAW[0]}" >"out/${RAW[0]}"
        kill -CONT $!
        wait $! || status=$?
        same "$status" 1
        grep "another program has written into out/${RAW[0]}" notes.txt
        run -1 grep 'are saved' notes.txt
        go --out out
        same_rows whole out
    }
    every_kind 1200 overwrite
}

@test "an engine that goes on with other default threads gets a warning that stays" {
    RUN=(tournament connect4 -e 'rootsplit,random' --depth 2)
    go --pairs 1 --out out
    sed -i 's/threads=[0-9]*/threads=999/' out/engines.csv
    go --pairs 2 --extend --out out
    grep 'rootsplit has run with both threads=999 and' out/warnings.txt out/report.html
}

@test "flags, an experiment file, workers and ranks all make the same rows" {
    spread() {
        go --out whole
        undrawn run whole/run.ini -j 3 --out workers
        same_rows whole workers
        diff whole/run.ini workers/run.ini
        [[ -x $PLYMETER-mpi ]] || return 0
        # The other ranks get rank 0's plan, whatever their own files say.
        sed 's/^seed = 1/seed = 2/' whole/run.ini >other.ini
        run -1 cmp whole/run.ini other.ini
        "${RANKS[@]}" -n 1 "$PLYMETER-mpi" run whole/run.ini --out ranks : -n 2 "$PLYMETER-mpi" run other.ini
        same_rows whole ranks
        [[ $KIND == scaling ]] || same "$(grep '^\[rank' ranks/machine.ini | xargs)" '[rank 1] [rank 2]'
    }
    every_kind 60 spread
}

# set_cell FILE LINE COLUMN VALUE
set_cell() {
    awk -F, -v OFS=, -v line="$2" -v name="$3" -v value="$4" '
        NR == 1 { for (i = 1; i <= NF; i++) if ($i == name) place = i }
        NR == line { $place = value } 1' "$1" >edited.csv
    mv edited.csv "$1"
}

@test "verify names the file, line and column of an edit, also in a run that cannot repeat" {
    catch() {
        [[ $KIND != tournament ]] || RUN=(tournament connect4 -e 'random,ordered' --time 1ms --pairs 2)
        go --out whole
        undrawn verify whole
        while read -r kind file line column value; do
            [[ $kind == "$KIND" ]] || continue
            rm -rf out && cp -r whole out
            set_cell "out/$file" "$line" "$column" "$value"
            fails 1 "out/$file:$line: $column" verify out
        done <<'END'
tournament moves.csv 4 move 9
tournament games.csv 3 reason time
growth growth.csv 5 value 12345
growth fit.csv 2 branching 1.5
scaling searches.csv 3 depth 9
sweep games.csv 3 reason time
sweep sweep.csv 3 elo 1
tune games.csv 3 reason time
tune tuned.csv 2 tuned 77
accuracy choices.csv 4 score 77
accuracy accuracy.csv 2 best 0.123
climb climb.csv 9 sent 1
climb heights.csv 9 sent 1
leaves counts.csv 4 leaves 1
leaves totals.csv 2 leaves 1
END
        [[ -d out ]]
    }
    every_kind 30 catch
}

@test "an engine whose signature or default has changed is refused by name" {
    change() {
        if is_test_kind; then return; fi
        stop_early whole
        line=$(wc -l <whole/engines.csv) name=$(columns engine whole/engines.csv | tail -n 1)
        options=$(columns options whole/engines.csv | tail -n 1)
        for edit in signature:x0123456789abcdef "options:${options}0"; do
            [[ $edit != options:0 && $edit != *threads=? ]] || continue
            rm -rf out && cp -r whole out
            set_cell out/engines.csv "$line" "${edit%%:*}" "${edit#*:}"
            is_refused "the engine '$name' has changed"
            fails 1 "the engine '$name' has changed" verify out
        done
    }
    every_kind 240 change
}

@test "the page has the plots, also with standard input and standard error closed" {
    draw() {
        plymeter "${RUN[@]}" --out out <&- 2>&- >printed.txt
        for script in out/*.gp; do [[ -s ${script%.gp}.svg && -s ${script%.gp}.png ]]; done
        grep -q '<svg' out/report.html
        grep -q "plymeter $KIND" out/report.html
    }
    every_kind 30 draw
}

@test "the tests' own kind counts a position file, and goes on in a folder that lacks a later column" {
    printf '%s\n' 4 44 444444 >positions.txt
    run -0 plymeter leaves connect4 --positions positions.txt --depth 2 --out out
    [[ $output == *'They have 134 leaves.'* ]]
    grep 'They have 134 leaves.' out/report.html
    rm out/run.marks
    head -n 2 out/counts.csv | cut -d , -f 1-4 >older.csv
    mv older.csv out/counts.csv
    undrawn run out/run.ini --out out
    same "$(xargs <out/counts.csv)" 'game,sample,position,leaves connect4,1,4,49 connect4,2,44,49 connect4,3,444444,36'
    undrawn verify out
}

@test "docs/reference/files.md lists the columns of every file that a run writes" {
    compare_with_docs() {
        if is_test_kind; then return; fi
        [[ $KIND != tournament ]] || RUN=(tournament connect4 -e 'ordered:depth=3' -e random --sprt '0,50')
        go --out out
        for file in out/*.csv; do
            grep -F "| \`${file#out/}\`" "$BATS_TEST_DIRNAME/../../docs/reference/files.md" | grep -E "\`$(head -n 1 "$file")\`"
        done
    }
    every_kind 30 compare_with_docs
}
