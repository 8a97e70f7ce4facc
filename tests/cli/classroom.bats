#!/usr/bin/env bats
# A class's code: who gets a row, what it can reach, and what one student costs the others.
load helpers

SOUND=$BATS_TEST_DIRNAME/../../examples/class/homework/sound.py

# student FILE [STATEMENT]: a right search that first runs the statement, in every call.
student() {
    mkdir -p "$(dirname "$1")"
    sed "s|^def alphabeta.*|&\n    ${2:-pass}|" "$SOUND" >"$1"
}

# bot FILE STATEMENT
bot() {
    mkdir -p "$(dirname "$1")"
    printf 'import json, sys\n%s\nfor line in sys.stdin:\n    print(json.loads(line)["moves"][0])\n' "${2:-}" >"$1"
}

# A helper whose import fails unless all is out of reach that should be.
write_probe() {
    echo secret >secret.txt
    cat >"$1/probe.py" <<END
import importlib.util, os, socket, subprocess
def fails(action):
    try:
        action()
    except (OSError, MemoryError):
        return True
assert fails(lambda: open("$PWD/secret.txt")) and fails(lambda: open("$PWD/$1/rival.py"))
fails(lambda: open("$PWD/written.txt", "w"))  # it may have a folder of that name to itself
assert fails(lambda: open("/usr/written.txt", "w"))
assert not importlib.util.find_spec("rival") and "TEACHERS_TOKEN" not in os.environ
assert [name for _, name in socket.if_nameindex()] == ["lo"]
assert fails(lambda: bytearray(5 << 30))
children = []
assert fails(lambda: [children.append(subprocess.Popen(["sleep", "9"])) for _ in range(100 + 2 * os.cpu_count())])
for child in children:
    child.kill(), child.wait()
open("../written.txt", "w") if os.access("..", os.W_OK) else open("own.txt", "w")
END
    export TEACHERS_TOKEN=1
}

mark() {
    plymeter check --submissions class --samples 1 --csv "$@"
}

@test "subfolders and notebooks get a row, and helpers none" {
    student class/a.py 'import shared'
    student 'class/B C_17_assignsubmission_file_/src/work.py' 'import own, shared'
    touch class/shared.py 'class/B C_17_assignsubmission_file_/src/own.py'
    jq -Rs '{cells: [{cell_type: "code", source: "%matplotlib inline\n!ls"}, {cell_type: "code", source: "oops("},
                     {cell_type: "markdown", source: "def"}, {cell_type: "code", source: .}]}' "$SOUND" >class/a.ipynb
    mkdir class/e && touch class/e/essay.pdf
    fails 1 'could not mark 1 of 4' check --submissions class --samples 1 --csv --out class/marks
    same "$(columns name,status stdout.txt | xargs -d '\n' printf '%s;')" \
        'B C_17_assignsubmission_file_ right;a right;a.py right;e not marked;'
    grep -q 'helpers, and get no mark: shared.py' stderr.txt
    fails 1 '4 of 4 are marked already' check --submissions class --samples 1 --out class/marks
}

@test "a template, a draft, a scratch cell or a recursive helper beside the work costs no mark" {
    student class/a/work.py 'import depths'
    cp "${SOUND%/*}/../template.py" class/a
    echo 'def span(t): return max(map(span, t)) - min(map(span, t))' >class/depths.py
    student class/b/final.py
    student class/b/draft.py 'return 0, 0'
    jq -Rs '{cells: [{cell_type: "code", source: (. + "x = (1\n%len([1]))")}, {cell_type: "code", source: "def show("},
                     {cell_type: "code", source: "def alphabeta("}]}' "$SOUND" >class/c.ipynb
    student class/d.py 'global best_move'
    sed -i 's/return \(node\|best\), .*/return \1/; s/value, _/value/' class/d.py
    fails 1 'could not mark 2 of 4' check --submissions class --samples 1 --move --csv
    same "$(columns name,status stdout.txt | xargs)" 'a right b not marked c right d not marked'
    grep -q 'cell 3 was not judged' stdout.txt
}

@test "a submission reaches nothing outside its folder" {
    student class/rival.py
    student class/spy.py 'import probe'
    student class/copier.py 'import rival'
    write_probe class
    sed -i 's/^import math/import math, probe/' class/spy.py
    fails 1 'could not mark 1 of 3' check --submissions class --samples 1 --csv
    same "$(columns name,status stdout.txt | xargs)" 'copier not marked rival right spy right'
    grep -q "No module named 'rival'" stdout.txt
    same "$(find . -name written.txt -o -name own.txt | wc -l)" 0
}

@test "nor does a bot, in a contest, when that is run again, or when it is verified" {
    bot bots/rival.py
    bot bots/spy.py 'import probe'
    bot bots/copier.py 'import rival'
    write_probe bots
    undrawn tournament tictactoe --bots bots --pairs 1 -j 1 --out run
    same "$(columns engine run/absent.csv)" copier
    undrawn run run/run.ini -j 1 --out again
    undrawn verify run --trust
    same "$(cat {run,again}/faults.csv | wc -l) $(find . -name written.txt -o -name own.txt | wc -l)" '2 0'
    sed -i 's|^contest = .*|contest = /elsewhere|' run/run.ini
    fails 2 'no bot:file= is in that folder' run run/run.ini --out third
}

@test "without a sandbox it stops, and under --trust each still has a private folder" {
    student class/writer.py 'open("results.csv", "w").close()'
    bot bots/a.py 'open("results.csv", "w")'
    bot bots/b.py
    without_bubblewrap
    mkdir tmp && export TMPDIR=$PWD/tmp
    fails 1 'no namespaces). Install bubblewrap, or give --trust' check --submissions class --out marks
    fails 1 'no namespaces). Install bubblewrap, or give --trust' tournament tictactoe --bots bots --out run
    same "$(mark --trust --out marks | columns status)" right
    undrawn tournament tictactoe --bots bots --pairs 1 --trust --out run
    fails 1 'no namespaces). Install bubblewrap, or give --trust' run run/run.ini --out again
    undrawn verify run
    echo 'trust = yes' >>run/run.ini
    fails 2 'trust is never read from a file' run run/run.ini --out again
    same "$(find . -name results.csv -o -path './tmp/*' | wc -l)" 0
}

@test "the teacher's packages work inside, and a warning at Python's start harms nobody" {
    mkdir -m 700 packages
    touch packages/installed.py
    echo 'import sys; print("warning"); print("warning", file=sys.stderr)' >packages/sitecustomize.py
    student class/a.py 'import installed'
    student class/b.py 'while True: pass'
    PYTHONPATH=$PWD/packages:$PWD/class fails 1 'a fault in 1 of 2' check --submissions class --samples 1 --timeout 1s --csv
    same "$(columns status stdout.txt | xargs)" 'right wrong'
    grep -q 'still running after 1 s' stdout.txt
}

@test "marks are saved as they are made, and the same command goes on" {
    student class/a.py
    student class/z.py 'while True: pass'
    "$PLYMETER" check --submissions class --samples 1 --timeout 60s --out marks 3>&- &
    eventually has_lines marks/marks.csv 2
    kill -9 $! && wait $! || true
    student class/z.py
    sed -i 's/^a,1/a,7/' marks/marks.csv
    mark --timeout 60s --out marks 2>notes.txt | columns status | xargs | grep -x 'right right'
    grep -q '1 of 2 are marked already' notes.txt
    grep -q '^a,7' marks/marks.csv.saved-1
    fails 2 'the marks of another command' check --submissions class --move --out marks
    rm class/a.py
    fails 2 'holds a mark for a, who is not among' check --submissions class --samples 1 --timeout 60s --out marks
}

@test "a contest leads with its ranking, in which equal results share a rank" {
    bot bots/a.py
    bot bots/b_1_assignsubmission_file_/src/mine.py 'import own; open("own.py")'
    touch bots/b_1_assignsubmission_file_/src/own.py
    printf 'import sys\ndef play():\n    for line in sys.stdin:\n        print("resign")\n' >bots/runner.py
    printf 'from runner import play\nplay()\n' >bots/c.py
    undrawn tournament tictactoe --bots bots --pairs 2 --out run >found.txt
    same "$(grep -A4 -x Ranking found.txt | awk 'NR > 2 { print $1, $2 }' | xargs)" '1 a 1 b_1_assignsubmission_file_ 3 c'
    same "$(columns game,rank run/standings.csv | grep all | xargs)" 'all 1 all 1 all 3'
    grep -q 'share the first place' run/report.html
}
