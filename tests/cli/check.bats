#!/usr/bin/env bats
load helpers

setup_file() {
    # A launcher such as pyenv's takes longer than the program, which starts once for each tree.
    PYTHON=$(python3 -c 'import sys; print(sys.executable)')
    export PYTHON
}

student() {
    echo "program:cmd='$PYTHON' -S '$BATS_TEST_DIRNAME/../mocks/student.py' $1,name=$1"
}

@test "every game and engine that we ship passes" {
    plymeter check --csv >all.csv
    same "$(columns ok all.csv | sort -u)" 1
    same "$(columns kind,name all.csv | sort)" \
        "$(plymeter list --csv | cut -d , -f 1,2 | grep -E '^(game|engine),' |
            grep -vE ',(uci|ugi|gtp|bot)$' | tr , ' ' | sort -u)"
    grep -q '^engine,mcts,a legal move,' all.csv
    grep -q "^engine,solver,minimax's value and a best move," all.csv
}

@test "naming games or engines checks only those" {
    same "$(plymeter check nim:misere=1 -e tt:hash=0 --samples 7 --csv | columns name,ok | xargs)" \
        'nim:misere=1 1 tt:hash=0 1'
    same "$(plymeter check -e alphabeta:quiesce=1 --samples 1 --csv | columns checked_for)" 'a legal move'
}

@test "the example program passes" {
    plymeter check -e "program:cmd='$PYTHON' -S '$BATS_TEST_DIRNAME/../../examples/alphabeta.py'" \
        --samples 4 --csv >out.csv
    same "$(columns cases,ok out.csv)" '20 1'
}

@test "six planted bugs are each caught and shrunk to 8 leaves or fewer" {
    seed=0
    for bug in window_not_swapped tie_from_bound cut_too_early best_starts_at_0 last_child_skipped \
        min_plays_as_max; do
        fails 1 'nothing more can be removed' check -e "$(student $bug)" --seed $((++seed)) --csv
        tree=$(columns position stdout.txt | tr -d '"' | tr ';' ,)
        (($(plymeter tree "$tree" -e minimax --csv | columns leaves) <= 8))
        truth=$(plymeter tree "$tree" -e minimax --csv | columns value,best_move)
        answer=$("$PYTHON" -S "$BATS_TEST_DIRNAME/../mocks/student.py" $bug <<<"$tree")
        [[ $answer != "$truth" ]]
        grep -qx "  its answer  value ${answer/ /, move }" stderr.txt
        grep -qx "  minimax     value ${truth/ /, move }" stderr.txt
    done
}

@test "debug prints, a prompt, a printed pair and a missing newline are fine" {
    plymeter check -e "$(student chatty)" -e "$(student no_newline)" -e "$(student prompt)" --samples 1
}

@test "a slip in the form of the answer is named" {
    fails 1 'it counts moves from 1' check -e "$(student from_1)" --csv
    fails 1 'it prints the move first' check -e "$(student move_first)" --csv
    fails 1 "its last line is '0', but should be" check -e "$(student value_only)" --csv
    fails 1 'did not read the tree' check -e 'program:cmd=echo 5 0' --csv
    fails 1 'it prints nothing' check -e program:cmd=true --csv
}

@test "a crash is shrunk too, and shows the end of standard error" {
    run -1 plymeter check -e "$(student crash)"
    [[ $output == *'exited with status 1'*'[0,0,0]'*'IndexError: three children'* ]]
}

@test "a program that hangs or floods is stopped" {
    fails 1 'still running after 0.5 s' check -e "$(student hang)" --timeout 500ms --csv
    [[ ! -f pids ]] || are_gone pids
    fails 1 'prints without end' check -e "program:cmd=yes $(printf 'x%.0s' {1..200})" --timeout 60 --csv
}

@test "an external engine is held to legal moves" {
    plymeter check nim -e "bot:cmd='$PYTHON' '$BATS_TEST_DIRNAME/../../examples/bot.py'"
    fails 1 'z9' check nim -e "bot:cmd=sed -u 's,.*,z9,'" --csv
}

@test "threads wait without spinning, unless the user has chosen" {
    policy() { plymeter check -e "program:cmd=printenv OMP_WAIT_POLICY" 2>&1 | grep -o "line is '[a-z]*'"; }
    unset OMP_WAIT_POLICY
    same "$(policy)" "line is 'passive'"
    same "$(OMP_WAIT_POLICY=active policy)" "line is 'active'"
}

@test "bad usage is refused" {
    fails 2 'cannot run' check -e program:cmd=./absent
    fails 2 'name it, as in' check -e program
    fails 2 "cannot read 'my.py'" check -e my.py
    fails 2 "cannot read 'my.py'" check my.py
    fails 2 'a program solves trees' check nim -e program:cmd=true
    fails 2 'leave out the limit' check -e alphabeta:depth=2
    fails 2 "did you mean 'alphabeta'" check -e alphabta
    fails 2 '--samples must be' check --samples 0
}

@test "the shrunk tree is drawn with both answers" {
    fails 1 'drew the tree in wrong.dot' check -e "$(student from_1)" --draw wrong.dot --lang fr
    grep -q 'from_1 : valeur 0, coup 1.*minimax : valeur 0, coup 0' wrong.dot
    plymeter check nim -e minimax --draw right.dot
    [[ ! -e right.dot ]]
    fails 2 'must end in' check --draw wrong.jpg
}
