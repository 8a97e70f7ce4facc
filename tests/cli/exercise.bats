#!/usr/bin/env bats
load helpers

exercise() {
    plymeter exercise --format dot "$@"
}

trees() {
    grep -o '\[.*\]' "$1/answers.csv"
}

# solve SIGN RULE: for each tree read, its value, all its best moves, its cuts and its pruned leaves.
solve() {
    python3 -c '
import json, sys
def leaves(node):
    return sum(map(leaves, node)) if isinstance(node, list) else 1
def true(node, sign):
    return max(-true(child, -sign) for child in node) if isinstance(node, list) else sign * node
def search(node, alpha, beta, sign, pruned):
    if not isinstance(node, list):
        return sign * node
    best = -1e9
    for i, child in enumerate(node):
        best = max(best, -search(child, -beta, -max(alpha, best), -sign, pruned))
        if best > beta or (best == beta and sys.argv[2] == "equal"):
            pruned += [leaves(node[i + 1:])] if node[i + 1:] else []
            break
    return best
for line in sys.stdin:
    tree, sign, pruned = json.loads(line), int(sys.argv[1]), []
    value = search(tree, -1e9, 1e9, sign, pruned)
    moves = [i for i, child in enumerate(tree) if -true(child, -sign) == value]
    print(sign * value, *moves, len(pruned), sum(pruned))
' "$@"
}

@test "the answers match an independent solver, and each tree has one best move" {
    exercise -b 3 -d 3 --cuts 4 --values 0..4 --count 20 --out a
    same "$(columns cuts a/answers.csv | sort -u)" 4
    same "$(trees a | sort -u | wc -l)" 20
    same "$(trees a | solve 1 equal)" "$(columns value,best_move,cuts,pruned_leaves a/answers.csv)"
    same "$(trees a | head -n 1 | tr 0-4 x)" \
        '[[[x,x,x],[x,x,x],[x,x,x]],[[x,x,x],[x,x,x],[x,x,x]],[[x,x,x],[x,x,x],[x,x,x]]]'
}

@test "MIN at the root, the strict rule and a range of cuts are honoured" {
    exercise -d 4 --cuts 2..3 --values -1..2 --min --cut strict --count 20 --out a
    same "$(columns cuts a/answers.csv | sort -u | xargs)" '2 3'
    same "$(trees a | solve -1 strict)" "$(columns value,best_move,cuts,pruned_leaves a/answers.csv)"
    grep -q 'MIN moves first' a/sheet-01.dot
    grep -qE 'α (>|&#62;) β' a/sheet-01.dot
}

@test "a sheet gives nothing away, and its key shows the cuts" {
    exercise --count 1 --out a
    grep -q 'dashed' a/key-01.dot
    run -1 grep -E '(<|<br/>)<br/>' a/sheet-01.dot # Graphviz 14 drops empty lines
    grep -q 'Pruned leaves' a/key-01.txt
    run -1 grep -E 'dashed|penwidth|≤|∞' a/sheet-01.dot
}

@test "sheets and keys come in French" {
    exercise --count 1 --lang fr --out a
    grep -q 'Meilleur coup' a/sheet-01.dot
    grep -q 'corrigé' a/key-01.dot
    grep -q 'racine' a/key-01.txt
}

@test "a seed gives the same trees, however many are asked for" {
    exercise --count 2 --seed 7 --out a
    exercise --count 4 --seed 7 --out b
    exercise --count 2 --seed 8 --out c
    same "$(trees a)" "$(trees b | head -n 2)"
    [[ $(trees a) != "$(trees c)" ]]
}

@test "by default it writes PDF files to a new folder" {
    plymeter exercise --count 1
    same "$(cd runs/exercise-* && echo *)" 'answers.csv key-01.pdf key-01.txt keys.pdf sheet-01.pdf sheets.pdf'
    same "$(head -c 4 runs/exercise-*/sheet-01.pdf)" %PDF
}

@test "sheets and keys are A4 pages, whatever the tree's size" {
    plymeter exercise --count 1 --depth 1 --out small
    plymeter exercise --count 1 --depth 3 --branching 3 --out wide
    for file in {small,wide}/*.pdf; do
        pdfinfo "$file" | grep -q '(A4)'
    done
}

@test "what no tree can meet is refused with advice, and nothing is written" {
    fails 2 'has at most 2 cuts; ask for fewer' exercise --cuts 3
    fails 2 'more than 150 leaves' exercise -b 4 -d 400
    fails 2 'every move ties' exercise --values 3
    fails 2 'found only 2 such trees' exercise -d 1 --values 0..1
    fails 2 'rising range' exercise --cuts 4..2
    fails 2 '--format must be' exercise --format jpg
    [[ ! -e runs ]]
}

@test "a folder that holds anything is left alone" {
    mkdir a && echo mine >a/answers.csv
    fails 2 'not an empty folder' exercise --out a
    same "$(cat a/*)" mine
}

@test "all sheets are one PDF, and all keys another" {
    plymeter exercise --count 3 --out set
    pdfinfo set/sheets.pdf | grep -qE '^Pages: +3$'
    same "$(pdftotext set/keys.pdf - | grep -o 'Exercise .: answer key' | tr -dc 0-9)" 123
}

@test "a move has one name on the key and in answers.csv" {
    for shape in '--branching 2' '--branching 3' tictactoe; do
        # shellcheck disable=SC2086
        plymeter exercise $shape --count 4 --format dot --out "set $shape"
        same "$(columns best_move_name "set $shape/answers.csv")" \
            "$(sed -n 's/.*best move \([^.]*\)\..*/\1/p' "set $shape"/key-*.dot)"
    done
}

@test "a sheet for minimax alone says nothing of cuts" {
    plymeter exercise -e minimax --format dot --out set
    same "$(columns cuts set/answers.csv | uniq)" 0
    grep -q 'Run minimax' set/sheet-01.dot
    run -1 grep -i 'cut\|alpha' set/sheet-01.dot set/key-01.*
    fails 2 'never cuts' exercise -e minimax --cuts 2
}

@test "an ending of tic-tac-toe has the solver's value, and no other best move" {
    plymeter exercise tictactoe --depth 4 --count 6 --format dot --out set
    while IFS=, read -r _ position _ value move cuts _; do
        same "$(plymeter solve tictactoe -p "$position" --all-moves --csv | columns score,move | grep -e "^$value ")" \
            "$value $move"
        ((cuts > 0))
    done < <(sed 1d set/answers.csv | some)
    fails 2 "does not go with a game's endings" exercise tictactoe --branching 3
}

@test "Connect Four at depth 2 is drawn in the shape of a page" {
    plymeter search connect4 --depth 2 -e minimax --draw tree.dot
    dot -Tplain tree.dot | awk 'NR == 1 { exit !($3 < 16 && $4 < 24) }'
    same "$(grep -o 'bgcolor="#eeeeee"' tree.dot | wc -l)" 49
}
