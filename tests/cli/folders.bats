#!/usr/bin/env bats
load helpers

play() {
    plymeter tournament connect4 -e minimax,random --depth 2 --pairs 5 "$@"
}

@test "a folder records its experiment and machine, and its name is printed" {
    play --csv >standings.csv 2>notes.txt
    folder=$(sed -n 's/.*results go to //p' notes.txt)
    diff standings.csv "$folder/standings.csv"
    same "$(xargs <"$folder/run.ini")" \
        '[plymeter] format = 1 [tournament] game = connect4 engine = minimax engine = random depth = 2 pairs = 5 move-cap = 1000 timeout = 60s margin = 100ms seed = 1'
    grep -q '^compiler = .' "$folder/machine.ini"
    [[ -s $folder/crosstable.png && -s $folder/ratings.svg ]]
}

@test "an earlier result is never overwritten" {
    play --out out
    cp -r out copy
    fails 2 'never overwritten' growth nim --out out
    diff -r out copy
}

@test "a folder that cannot be written is refused" {
    touch file
    fails 2 "cannot write to the folder 'file/out'" tournament nim --out file/out
}

@test "a full disk fails the run and leaves only whole games" {
    fill() { ulimit -f 8 && plymeter tournament connect4 -e minimax,random --depth 2 --pairs 500 --out out; }
    run -1 fill
    [[ $output == *'cannot write out/moves.csv'* ]]
    same "$(columns plies out/games.csv | awk '{ sum += $1 } END { print sum + 1 }')" "$(wc -l <out/moves.csv)"
    plymeter report out
}

@test "without gnuplot the tables are written, and report draws them later" {
    PATH=/nonexistent "$PLYMETER" growth nim --samples 2 --out out 2>notes.txt
    same "$(grep -c 'apt install gnuplot' notes.txt)" 1
    [[ -s out/fit.csv && -s out/nodes.gp && ! -e out/nodes.png ]]
    plymeter report out
    [[ -s out/nodes.png ]]
}

@test "report reads games.csv as a spreadsheet saves it" {
    plymeter tournament tictactoe -e minimax,random --depth 2 --pairs 30 --out out
    grep -q ',0.5,' out/games.csv
    mkdir saved
    {
        printf '\357\273\277Our tournament;;\r\n\r\n'
        sed 's/,/";"/g; s/.*/"&"\r/; s/"0\.5"/"0,5"/; 1s/.*/\U&/' out/games.csv
    } >saved/games.csv
    plymeter report saved
    diff out/standings.csv saved/standings.csv
}

@test "report names the line of a bad row, and leaves out half a pair" {
    play --out out -j 1
    cp out/games.csv whole.csv
    sed -E '4s/,[01],normal/,2,normal/' whole.csv >out/games.csv
    fails 2 'games.csv:4: result must be' report out
    sed 3p whole.csv >out/games.csv
    fails 2 'games.csv:4: game 2 is listed twice' report out
    sed '$d' whole.csv >out/games.csv
    fails 0 'left out 1 game' report out
    same "$(columns pairs out/matches.csv | sort -u)" 4
    fails 2 'not a result folder' report nowhere
}

@test "an engine's name stays text in plots" {
    name="it's <b>\"x\"_{y} 5%d \`touch ran\` @a"
    plymeter tournament nim -e minimax -e "random:name=$name" --depth 1 --pairs 2 --out 'résultats 1'
    plymeter growth nim -e minimax -e "ordered:name=$name" --samples 2 --out growth
    for plot in 'résultats 1'/{ratings,crosstable}.svg growth/{nodes,speedup}.svg; do
        grep -qF "it's &lt;b>\"x\"_{y} 5%d \`touch ran\` @a" "$plot"
    done
    prints_nothing find . -name ran
}

@test "the verdicts of an extended run of 1.1 are verified by its own rules" {
    cp -r "$BATS_TEST_DIRNAME/../format-1/1.1-league" run && chmod -R u+w run
    undrawn verify run
    sed -i 's/stronger/X/; s/weaker/stronger/; s/,X,/,weaker,/' run/matches.csv
    fails 1 'verdict is' verify run
}

@test "a scaling run of 1.1 is reported with its figures, and verified" {
    local stored=$BATS_TEST_DIRNAME/../format-1/1.1-scaling figures=engine,baseline,threads,speedup,extra_nodes,idle
    cp -r "$stored" run && chmod -R u+w run
    undrawn verify run
    rm run/scaling.csv
    undrawn report run
    same "$(columns $figures run/scaling.csv)" "$(columns $figures "$stored/scaling.csv")"
}

@test "a contest of 1.1 is reported and verified without its bots, and played again with them" {
    local stored=$BATS_TEST_DIRNAME/../files/1.1-contest figures=game,engine,games,wins,losses,elo
    cp -r "$stored"/{run,bots} . && chmod -R u+w run
    run -0 undrawn verify run
    [[ $output == *'another program was not started'* ]]
    rm run/standings.csv
    undrawn report run
    same "$(columns $figures run/standings.csv)" "$(columns $figures "$stored/run/standings.csv")"
    sed -i "s|/tmp/class/|$PWD/|" run/run.ini
    run -0 undrawn verify run --trust
    [[ $output == *'moves.csv: 30 rows checked against the new run, no difference'* ]]
}
