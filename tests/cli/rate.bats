#!/usr/bin/env bats
load helpers

KNOWN=$BATS_TEST_DIRNAME/../known
HEADER=id,game,opening,first,second,result,reason,plies,moves

# near TOLERANCE: each line holds two numbers that close, and there are lines.
near() {
    awk -v most="$1" 'NF != 2 || ($1 - $2)^2 > most^2 { print "far:", $0; bad = 1 } END { exit bad || !NR }'
}

# match PAIRS OPENINGS VARIATIONS: a seeded games.csv, in which new is stronger than old.
match() {
    awk -v pairs="$1" -v openings="$2" -v variations="$3" -v header=$HEADER '
        function draw(bound) { seed = (seed * 75 + 74) % 65537; return seed % bound }
        BEGIN {
            print header
            for (id = 1; id <= 2 * pairs; id++) {
                moves = draw(variations); points = substr("02212210", (moves + id % 2) % 8 + 1, 1) / 2
                print id ",nim,o" int((id - 1) / 2) % openings "," \
                    (id % 2 ? "new,old," points : "old,new," 1 - points) ",normal,1,m" moves
            }
        }'
}

@test "rate gives Ordo's ratings from first, second and result alone" {
    awk -F, 'NR == 1 { print "first,second,result"; next }
        { for (i = 3; i <= 5; i++) for (n = 0; n < $i; n++) print $1 "," $2 "," (5 - i) / 2 }' \
        "$KNOWN/ratings-results.csv" >games.csv
    plymeter rate games.csv --csv >rated.csv
    paste <(columns elo rated.csv) <(columns elo_mle "$KNOWN/ratings-expected.csv") | near 0.001
    same "$(columns game rated.csv | sort -u)" all
    columns elo_low,elo,elo_high rated.csv | awk '$2 - $1 < 15 || $3 - $2 < 15 { exit 1 }'
}

@test "rate --pentanomial gives fastchess's figures" {
    while IFS=, read -r model elo0 elo1 ll ld dd wd ww llr; do
        echo "$llr" "$(plymeter rate --pentanomial "$ll,$ld,$dd,$wd,$ww" --sprt "$elo0,$elo1" \
            --sprt-model "$model" --csv | columns llr)"
    done < <(tail -n +2 "$KNOWN/sprt-vectors.csv" | some) | near 0.002
    same "$(plymeter rate --pentanomial '[34, 54, 63, 64, 75]' --csv | columns elo,nelo,verdict)" \
        '55.5798 57.9356 stronger'
}

@test "a test's verdict says no more than was shown" {
    verdict() { plymeter rate --pentanomial "$1" --sprt "$2" --csv | columns verdict; }
    same "$(verdict 0,2,9,12,7 0,50)" stronger
    same "$(verdict 7,12,9,2,0 -50,0)" weaker
    same "$(verdict 20,60,100,60,20 0,50)" 'not stronger by 50 Elo'
    same "$(verdict 20,60,100,60,20 -50,0)" 'not weaker by 50 Elo'
    plymeter rate --pentanomial 3,10,25,14,8 --sprt 0,10 | grep -E 'not yet known.* about [0-9]+ more games'
}

@test "one-sided and unvarying results give bounds and sentences" {
    for counts in 0,0,0,0,50 50,0,0,0,0 0,0,50,0,0 0,0,0,50,0 0,0,0,1,14 0,0,0,0,1 1,0,0,0,1; do
        plymeter rate --pentanomial $counts
        plymeter rate --pentanomial $counts --sprt 0,5 --sprt-model normalized
    done >all.txt
    run -1 grep -iwE 'nan|inf' all.txt
    grep -F 'every point (95%: at least +563 Elo)' all.txt
    grep -F '0 Elo (95%: -13 to +13)' all.txt
    grep -E '^ *\+unbounded +\+563 +\+unbounded' all.txt
    printf '%s\n' first,second,result a,b,1 b,a,1 c,d,0.5 | plymeter rate - | grep 'no chain of matches'
}

@test "deterministic engines without a book have played two games" {
    mkdir out
    match 50 1 1 >out/games.csv
    plymeter report out | grep 'Left out 98 of 100 games as repeats'
    same "$(columns pairs,distinct_pairs,verdict out/matches.csv | sort -u)" '50 1 not yet known'
    same "$(plymeter rate out/games.csv --csv | columns games | sort -u)" 2
    same "$(cut -d, -f1-8 out/games.csv | plymeter rate - --csv | columns games | sort -u)" 100
}

@test "the order of rows changes nothing" {
    mkdir up down
    match 300 7 40 >up/games.csv
    { echo $HEADER && tail -n +2 up/games.csv | sort -r; } >down/games.csv
    diff <(PATH=/nowhere plymeter report up | some) <(PATH=/nowhere plymeter report down)
    diff up/matches.csv down/matches.csv
    diff <(plymeter rate up/games.csv | some) <(plymeter rate down/games.csv)
}

@test "a folder with a sequential test gets its ratio and plot" {
    mkdir out
    match 2501 2501 1000 >out/games.csv
    printf '[tournament]\nsprt = 0,5\nsprt-model = normalized\n' >out/run.ini
    plymeter report out | grep 'H1 accepted'
    llr=$(plymeter rate out/games.csv --sprt 0,5 --sprt-model normalized --csv | columns llr | head -n 1)
    same "$(columns engine,llr,verdict out/matches.csv | sort -u | xargs)" "new $llr stronger old -$llr weaker"
    same "$(columns distinct_pairs,llr out/sprt.csv | tail -n 1)" "2501 $llr"
    (($(wc -l <out/sprt.csv) < 1003))
    [[ -s out/sprt.png ]]
}

@test "a PGN rates like its games.csv, also from a pipe" {
    plymeter tournament chess -e random,minimax --depth 1 --pairs 4 --out out
    printf '[White "random"]\n[Black "minimax"]\n[Result "*"]\n\n1. e4 *\n' >>out/games.pgn
    diff <(plymeter rate <(cat out/games.pgn out/games.pgn) --csv 2>notes.txt | columns engine,games,points,elo) \
        <(grep -v ^chess out/standings.csv | columns engine,games,points,elo)
    grep 'Left out 8 of 16 games as repeats' notes.txt
    grep 'left out 2 unfinished games' notes.txt
}

@test "games that the rules did not end are counted by engine, and named in PGN" {
    mkdir out
    start='rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1'
    printf '%s\n' $HEADER "1,chess,$start,a,b,0,crash,0," "2,chess,$start,b,a,1,time,1,e2e4" \
        "3,chess,$start,a,b,0,crash,0," "4,chess,$start,b,a,0.5,move_cap,1,d2d4" >out/games.csv
    PATH=/nowhere plymeter report out >said.txt
    grep -x 'a lost 1 game on time, lost 2 games by a crash, drew 1 game at the move cap.' said.txt
    grep 'Left out 1 of 4' said.txt
    same "$(grep Termination out/games.pgn | cut -d'"' -f2 | xargs)" 'abandoned time forfeit abandoned adjudication'
}

@test "rate refuses bad input by its cause" {
    fails 2 'needs a FILE' rate
    fails 2 'five whole numbers' rate --pentanomial 1,2,3,4
    fails 2 'no pairs' rate --pentanomial 0,0,0,0,0
    fails 2 'less than ELO1' rate --pentanomial 1,2,3,4,5 --sprt 5,0
    fails 2 'reaches only 231' rate --pentanomial 1,2,3,4,5 --sprt 0,232 --sprt-model normalized
    fails 2 'needs --sprt' rate --pentanomial 1,2,3,4,5 --sprt-model logistic
    printf '%s\n' first,second,result a,b,1-0 a,c,1/2-1/2 >three.csv
    fails 2 'between two engines' rate three.csv --sprt 0,5
    fails 2 'standard input:4: result must be' rate - < <(cat three.csv && echo a,b,2)
    fails 2 'no finished game' rate - <<<first,second,result
}
