#!/usr/bin/env bats
load helpers

setup_file() {
    "$BATS_TEST_DIRNAME/../mocks/students.py" "$BATS_FILE_TMPDIR/class" 1 >"$BATS_FILE_TMPDIR/deserved"
}

work() {
    echo "python:file=$BATS_FILE_TMPDIR/class/$1.py"
}

@test "thirty submissions get the marks that they deserve, and a page each" {
    fails 1 'a fault in 17 of 30 submissions, and could not mark 1' check --submissions "$BATS_FILE_TMPDIR/class" --timeout 2s --samples 10 --csv --out marks
    diff <(sed 1d stdout.txt | cut -d, -f1-4 | sort) <(sort "$BATS_FILE_TMPDIR/deserved")
    diff stdout.txt marks/marks.csv
    same "$(find marks -name '*.html' | wc -l)" 30
    grep -q '<svg' marks/max_cuts_only.html
    grep -q 'syntax.py:6: SyntaxError' marks/syntax.html
    grep -q 'still running after 2 s' marks/endless.html
    grep -q 'exited with status 9' marks/exits.html
    grep -q 'alphabeta(x, y, z, w) are not clear: expected position' marks/unclear.html
    [[ ! -e $BATS_FILE_TMPDIR/class/__pycache__ ]]
    "$BATS_TEST_DIRNAME/../mocks/follow_feedback.py" "$BATS_FILE_TMPDIR/class" marks
}

@test "a missed cut is shown on a smallest tree, which alpha-beta does prune" {
    fails 1 'reaches 3 of 3 leaves where alpha-beta needs 2' check -e "$(work calls_minimax)" --csv --draw cut.dot
    plymeter tree "$(columns position stdout.txt | tr -d '"' | tr ';' ,)" -e alphabeta --cut strict --trace |
        grep -q '1 cut'
    grep -q class=pruned cut.dot
}

@test "the function may be named, in any of its spellings" {
    plymeter check -e "$(work both),function=minimax" | grep -q 'minimax gives the right value on all 500 trees. Like minimax'
    plymeter check --samples 2 -e "$(work with_move)" --function alphabeta | grep -q 'alpha_beta gives the right value and a best move'
    fails 1 'no function called alphabeta; its minimax gives right' check --samples 2 -e "$(work minimax)" --function alphabeta --csv
}

@test "pruning that cannot be counted costs no mark, and the row says so" {
    cat >copy.py <<'END'
def minimax(node, is_max):
    return (max if is_max else min)(minimax(n, not is_max) for n in node) if type(node) is list else node
def alphabeta(node):
    return minimax(eval(str(node)), True)
END
    plymeter check -e python:file=copy.py | grep -q 'pruning could not be counted'
}

@test "feedback is in French, and a student's text stays text" {
    mkdir class
    printf 'def minimax(position, est_max):\n    raise ValueError("<script>")\n' >'class/=a<b>.py'
    touch class/notes.txt class/.hidden.py
    fails 1 'left out class/notes.txt' check --submissions class --lang fr --out marks
    grep -q 'lang=fr' 'marks/=a<b>.html'
    grep -q 'le code plante : =a&lt;b&gt;.py:2: ValueError: &lt;script&gt;' 'marks/=a<b>.html'
    same "$(sed 1d marks/marks.csv | cut -d: -f1)" "'=a<b>,0,0,,it crashes"
}

@test "what cannot be marked is refused, and marks are never overwritten" {
    mkdir empty used
    touch used/marks.csv
    fails 2 'has no .py file' check --submissions empty
    fails 2 "cannot read the folder 'none'" check --submissions none
    fails 2 'not an empty folder' check --submissions "$BATS_FILE_TMPDIR/class" --out used
    fails 2 'cannot read none.py' check -e python:file=none.py
    fails 2 'goes with --submissions' check -e "$(work both)" --out new
    fails 2 'has no .py file' check nim --submissions empty
}

@test "the call is worked out from the code, and a guess hides no mistake" {
    cat >base.py <<'END'
from __future__ import annotations
def minimax(a: Tree, joueur):
    global nodes
    nodes += 1
    if isinstance(a, int):
        return a, 0
    values = [minimax(child, "min" if joueur == "max" else "max")[0] for child in a]
    cuts = 0
    return (max(values) if joueur == "max" else min(values)), cuts
def test_alphabeta(tree):
    pass
if __name__ == "__main__":
    nodes = 0
    max = minimax([1, 2], "max")
END
    plymeter check -e python:file=base.py | grep -q 'minimax gives the right value on'
    sed 's/cuts/best_index/' base.py >first.py
    fails 1 'the move is wrong' check -e python:file=first.py --csv
    sed 's/max(values) if joueur == "max"/max(values) if joueur != "max"/' base.py >swapped.py
    fails 1 'the value is wrong' check -e python:file=swapped.py --csv
}
