#!/usr/bin/env bats
# What a tournament's sentences claim, and under which conditions.
load helpers

# pairs FIRST SECOND WON SPLIT: rows in which FIRST sweeps so many pairs, and the opener wins the rest.
pairs() {
    for ((pair = 0; pair < $3 + $4; pair++)); do
        echo "o$pair,$1,$2,1"
        echo "o$pair,$2,$1,$((pair >= $3))"
    done
}

rated() {
    { echo opening,first,second,result && cat; } | plymeter rate - "$@"
}

@test "a headline names a winner only where the verdicts do" {
    pairs a b 3 7 | rated | grep '^It is not yet known which is stronger. a scored +108 Elo (95%: .*) against b'
    pairs a b 6 4 | rated | grep '^a is stronger than b: it scored +241 Elo'
    { pairs a b 2 8 && pairs a c 2 8 && pairs b c 1 9; } | rated | tr '\n' ' ' | grep 'It is not yet known which is the strongest: a .*cannot be told from b or c'
    { pairs a b 2 8 && pairs a c 9 1 && pairs b c 9 1; } | rated | tr '\n' ' ' | grep 'a has the best result overall, but cannot be told from b; it is surely ahead of c'
    { pairs a b 9 1 && pairs a c 9 1 && pairs b c 1 9; } | rated | grep '^a is the strongest'
    { pairs a b 9 1 && pairs b c 9 1 && pairs c a 9 1; } | rated | grep 'each is surely behind another'
}

@test "a gap that would do for one match is withheld in a table of them" {
    mkdir out
    { echo id,game,opening,first,second,result,reason,plies,moves &&
        { pairs a b 6 4 && pairs a c 1 9 && pairs b c 1 9; } | awk '{ print NR ",nim," $0 ",normal,1,m" NR }'; } >out/games.csv
    undrawn report out | tr '\n' ' ' | grep 'Against b the interval excludes zero, but that is no verdict, since among several matches'
    same "$(columns engine,opponent,p_value,split_pairs,verdict out/matches.csv | grep '^a b' | sort -u)" 'a b 0.031250000 4 not yet known'
    columns engine,opponent,elo_low out/matches.csv | awk '/^a b/ && $3 <= 0 { exit 1 }'
}

@test "two engines' ratings have the interval of their match, and an anchor is rated 0" {
    gap=$(plymeter rate --pentanomial 0,0,4,0,6 --csv | columns elo,elo_low,elo_high)
    same "$(pairs a b 6 4 | rated --anchor B --csv | columns elo,elo_low,elo_high | xargs)" "$gap 0.0000 0.0000 0.0000"
    fails 2 "--anchor: unknown engine 'minimx'; did you mean" tournament nim --anchor minimx
}

@test "the anchor and the question may change while a run goes on, and are kept if left out" {
    play() { undrawn tournament connect4 -e random,minimax,ordered --nodes 200 --pairs 4 --out out "$@"; }
    play --question 'Who <wins>?'
    play --anchor minimax
    same "$(columns engine,elo out/standings.csv | grep minimax | sort -u)" 'minimax 0.0000'
    grep -F '<title>Who &lt;wins&gt;?</title>' out/report.html
    undrawn verify out
}

@test "engines that play identical moves are said to, and a solved game is named" {
    undrawn tournament connect4 -e minimax,ordered --depth 2 --pairs 3 --out control >said.txt
    grep '^minimax and ordered played identical moves in every game' said.txt
    run -1 grep solved said.txt
    undrawn tournament tictactoe connect4 -e alphabeta,pvs --nodes 50k --pairs 5 --out solved >said.txt
    same "$(grep -c '^The openings decide these games, which are solved at this budget' said.txt)" 1
    grep '^tictactoe is solved at this budget' said.txt
    undrawn tournament tictactoe -e alphabeta,minimax --depth 1 --pairs 5 --out shallow >said.txt
    run -1 grep solved said.txt
}

@test "the first screen has the budget and the threads, and the costs are those of moves.csv" {
    undrawn tournament connect4 -e minimax -e rootsplit:threads=2,name=both -e ordered:depth=2 --nodes 500 --pairs 3 --out out >said.txt
    conditions='The budget was depth 2 for ordered:depth=2 and 500 nodes a move for the rest, with both on 2 threads and the rest on one.'
    tr '\n' ' ' <said.txt | grep -F "$conditions"
    sed '/id=plots/q' out/report.html | grep -F "$conditions"
    same "$(sed -n '/^What a move cost/,/^$/s/^minimax  *//p' said.txt | awk '{ print $1, $2, $3 }')" \
        "$(columns engine,nodes,depth out/moves.csv | awk '$1 == "minimax" { n++; nodes += $2; depth += $3 }
            END { printf "%d %.0f %.1f", n, nodes / n, depth / n }')"
}

@test "a headline says when faults decided games, and when a test is still open" {
    printf '%s\n' opening,first,second,result,reason o,a,b,1,crash o,b,a,0,normal | plymeter rate - | tr '\n' ' ' |
        grep -F 'Faults, such as crashes, decided 1 of the 2 games, and b lost 1 of those.'
    pairs a b 9 1 | rated --sprt 0,5 | grep '^The sequential test has not decided yet'
    { pairs a b 5 0 && pairs a c 5 0; } | rated | grep 'even winning every game could not give a verdict'
}

@test "run.ini has the stages of an extended run, whose verdict allows for the earlier looks" {
    local match=(tournament connect4 -e ordered:depth=2 -e ordered:depth=4)
    undrawn "${match[@]}" --pairs 30 --out once
    run -1 grep stages once/run.ini
    for pairs in 10 12 30; do undrawn "${match[@]}" --pairs $pairs --out thrice --extend; done
    grep -qx 'stages = 2x10,2x12' thrice/run.ini
    cmp once/games.csv thrice/games.csv
    same "$(columns verdict once/matches.csv | sort -u | xargs)" 'stronger weaker'
    same "$(columns verdict thrice/matches.csv | sort -u)" 'not yet known'
    for pairs in 2 5 30; do undrawn "${match[@]}" --pairs $pairs --out tried --extend; done
    cmp once/matches.csv tried/matches.csv
    undrawn verify thrice
}

@test "a sequential test says before its first game that its book is too small" {
    printf '%s\n' 12 23 34 45 56 67 >book.txt
    local match=(tournament connect4 -e ordered -e alphabeta --nodes 100 --sprt '0,10')
    undrawn "${match[@]}" --openings book.txt --out six 2>notes.txt
    head -n 1 notes.txt | grep 'the book is too small for this test: it gives 6 different pairs'
    undrawn "${match[@]}" --openings book.txt --pairs 9 --out again 2>notes.txt
    grep 'the book is too small' notes.txt
    undrawn tournament connect4 -e ordered -e random --nodes 100 --sprt 0,200 --out enough 2>notes.txt
    run -1 grep 'too small' notes.txt
}
