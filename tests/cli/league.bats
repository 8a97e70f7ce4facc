#!/usr/bin/env bats
# Engines that join a finished tournament.
load helpers

league() {
    undrawn tournament connect4 kalah --nodes 200 "$@" >stdout.txt
}

unnumbered() {
    cut -d , -f 2- "$1/games.csv" | sort
}

@test "a late entry leaves the stored games, and plays those that it would have played" {
    league -e minimax,ordered --pairs 4 --out out
    cp -r out before
    fails 2 '--extend would add' tournament connect4 kalah --nodes 200 -e minimax,ordered,pvs --pairs 4 --out out
    diff -r before out
    league -e pvs,minimax,ordered --pairs 4 --out out --extend
    league -e minimax,ordered,pvs,tt --pairs 6 --out out --extend
    for file in games.csv moves.csv; do cmp -n "$(stat -c %s before/$file)" {before,out}/$file; done
    league -e minimax,ordered,pvs,tt --pairs 6 --out whole
    diff <(unnumbered whole) <(unnumbered out)
    local figures=game,engine,opponent,wins,draws,losses,elo,elo_low,elo_high,los,rank
    diff <(columns $figures whole/matches.csv) <(columns $figures out/matches.csv)
    grep -x 'stages = 2x4,3x4' out/run.ini
    undrawn verify out
    undrawn run out/run.ini --out again
    cmp {out,again}/games.csv
}

@test "in a gauntlet a late entry meets the first engine alone" {
    league -e ordered,minimax --gauntlet --pairs 2 --out out
    league -e ordered,minimax,random --gauntlet --pairs 2 --out out --extend
    same "$(columns first,second out/games.csv | tail -n +9 | sort -u | xargs)" 'ordered random random ordered'
    undrawn verify out
    fails 2 engine tournament connect4 kalah --nodes 200 -e pvs,ordered,minimax,random --gauntlet --pairs 2 --out out --extend
}

@test "no engine may leave, or change" {
    league -e minimax,ordered,pvs --pairs 2 --out out
    cp -r out before
    for engines in minimax,ordered minimax,ordered,tt,mtdf; do
        fails 2 'engine' tournament connect4 kalah --nodes 200 -e $engines --pairs 2 --out out --extend
    done
    diff -r before out
}
