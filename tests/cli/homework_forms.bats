#!/usr/bin/env bats
# Homework as students write it.
load helpers

MOCKS=$BATS_TEST_DIRNAME/../mocks

@test "the commonest forms are read, and a teacher's file is safe" {
    cp -r "$BATS_TEST_DIRNAME/../files/homework" class
    echo mine | tee results.csv >class/results.csv
    fails 1 'a fault in 1 of 10 submissions' check --submissions class --function alphabeta --samples 4 --out marks
    diff <(columns name,status,move_ok,form marks/marks.csv) - <<'END'
changes_folder right  lists
flat right  row
method right  lists
move_never_right right 0 lists
names right  names
objects right  objects
returns_child right 1 lists
returns_dict right 1 lists
reused_global wrong  lists
writes_a_file right  lists
END
    grep -q '^flat,.*judged only on complete binary trees' marks/marks.csv
    same "$(cat results.csv class/results.csv | xargs)" 'mine mine'
    "$MOCKS/follow_feedback.py" class marks
}

@test "--move requires a best move" {
    mkdir class
    cp "$BATS_TEST_DIRNAME"/../files/homework/{move_never_right,method,returns_child}.py class
    fails 1 'a fault in 2 of 3' check --submissions class --move --samples 2 --out marks
    same "$(columns status,value_ok,move_ok marks/marks.csv | xargs -d '\n' printf '%s;')" 'wrong 1 ;wrong 1 0;right 1 1;'
    "$MOCKS/follow_feedback.py" class marks
}

@test "no right search loses a mark, and no spoilt one passes, in any form" {
    "$MOCKS/search_forms.py" class >deserved
    fails 1 'found a fault' check --submissions class --samples 3 --out marks
    diff <(columns name,status,prunes,form marks/marks.csv | sort) <(tr , ' ' <deserved | sort)
    "$MOCKS/follow_feedback.py" class marks
}

@test "the templates fail until they are filled in" {
    local examples=$BATS_TEST_DIRNAME/../../examples/class
    fails 1 NotImplementedError check -e "python:file=$examples/template.py" --move --csv
    fails 1 NotImplementedError check -e "python:file=$examples/modele.py" --move --csv
    sed -e '/raise/d' -e '/^if __name__/,$d' "$examples/template.py" >done.py
    sed 1,4d "$examples/homework/sound.py" >>done.py
    plymeter check -e python:file=done.py --move --samples 2
}
