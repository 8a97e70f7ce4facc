#!/usr/bin/env bats
# What each kind's finding says. test_headline.c has the wording that they share.
load helpers

# answer FOLDER: the finding on its page.
answer() {
    sed -n '/<div class=answer>/,/<\/div>/s/<[^>]*>//gp' "$1/report.html" | grep . | paste -sd ' '
}

said() {
    undrawn "$@" 2>&1 | tr -s ' \n' ' '
}

numbers() {
    grep -oE '(^|[ (>])[-+]?[0-9]([0-9,.]*[0-9])?' | tr -d ' (>' | grep -vx 95 | sort -u
}

@test "a sweep of several engines names the best of all, and says that their units differ" {
    said sweep connect4 -e mcts -e rave --vary exploration=0,25,100 --nodes 500 --pairs 20 --out out >said.txt
    [[ $(answer out) =~ ^[^.]*': rave exploration='[0-9]+' has the best result'.*'surely ahead of '.*'every setting of mcts' ]]
    grep 'exploration has other units in each engine.* in mcts .* hundredths.* in rave' said.txt
    said sweep connect4 -e ordered,pvs --vary killers=0,1 --depth 2 --pairs 1 --out alike >said.txt
    run -1 grep 'other units' said.txt
}

@test "all words of a sweep meet, and in a folder of 1.1 only their neighbours" {
    local sweep=(sweep othello -e ordered --vary 'eval=default,none,patterns' --depth 2 --pairs 12)
    undrawn "${sweep[@]}" --out out
    [[ $(answer out) == 'ordered eval=patterns is the strongest'* ]]
    same "$(columns first,second out/games.csv | sort -u | wc -l)" 6
    undrawn verify out

    undrawn "${sweep[@]}" --meet neighbours --out old
    sed -i '/^meet/d' old/run.ini
    sed -i 's/^version = .*/version = 1.1.0/' old/machine.ini
    rm old/{run,files}.marks
    undrawn verify old
    undrawn "${sweep[@]}" --out old
    same "$(columns first,second old/games.csv | sort -u | wc -l)" 4
}

@test "accuracy names the best of three engines in any order, and of an option's values" {
    undrawn accuracy connect4 -e minimax:depth=1,eval=none -e alphabeta:depth=2 -e solver --plies 24 --samples 60 --out out
    undrawn accuracy connect4 -e solver -e minimax:depth=1,eval=none -e alphabeta:depth=2 --plies 24 --samples 60 --out turned
    [[ $(answer out) == 'solver finds a best move most often: 100.0%'* ]]
    same "$(answer turned)" "$(answer out)"
    run -1 grep 'does not limit' out/report.html
    undrawn accuracy othello -e ordered --vary eval=none,patterns,default --depth 2 --plies 50 --samples 80 --out words
    [[ $(answer words) =~ ^([^:]*:\ )?'ordered with eval=patterns ' ]]
}

@test "in a sweep of a budget it is the weaker engine that needs more, in any order" {
    for engines in alphabeta,ordered ordered,alphabeta; do
        said sweep othello -e $engines --vary 'nodes=250..4k*4' --pairs 20 --out $engines >said.txt
        grep -E 'ordered is stronger at equal nodes than alphabeta.*To play as well as ordered, alphabeta needs [1-9][.0-9]* times' said.txt
    done
}

@test "a match is told once and from the winner's side, and winning every game is no even chance" {
    said tournament connect4 -e minimax,ordered --nodes 1000 --pairs 20 --out out >said.txt
    same "$(grep -oE '[-+][0-9]+ Elo' said.txt | cut -c 1)" +
    grep 'For ordered the likelihood of superiority' said.txt
    said tournament connect4 -e random,ordered --depth 4 --pairs 1 --out swept | grep 'every point.*(LOS) is 75.0%'
}

@test "an interval that leaves out 0 without a verdict has its reason beside it" {
    # Six pairs to none would do in a lone match.
    {
        echo id,game,opening,first,second,result,reason,plies,moves
        for pair in {1..6}; do
            for match in 'a b 1 0' 'a c 0.5 0.5' 'b c 0.5 0.5'; do
                read -r one other first second <<<"$match"
                echo "$((++id)),nim,$pair,$one,$other,$first,normal,1,x$id"
                echo "$((++id)),nim,$pair,$other,$one,$second,normal,1,x$id"
            done
        done
    } >games.csv
    said rate games.csv >said.txt
    grep 'It is not yet known .* at least +[0-9]* Elo.* Against b the interval excludes zero, but that is no verdict, since' said.txt
    grep 'not yet known, among many matches' said.txt
}

@test "a gauntlet's leader is ahead of those that its opponent beat, and a sweep knows identical moves" {
    undrawn tournament connect4 -e ordered:depth=2,name=hub -e ordered:depth=6 -e random --depth 1 --gauntlet --pairs 25 --out out
    [[ $(answer out) == 'ordered:depth=6 is the strongest'* ]]
    said sweep connect4 -e ordered,alphabeta --vary depth=1..3 --pairs 8 --out alike >said.txt
    grep 'At each value the engines played identical moves' said.txt
    run -1 grep 'To play as well' said.txt
}

@test "identical games get no advice, and a sweep of points keeps its sign in compare" {
    said tournament connect4 -e alphabeta,ordered --depth 3 --pairs 10 --out level >said.txt
    run -1 grep -E 'balance|more games|split by side' said.txt
    undrawn tournament connect4 -e ordered:depth=5 -e ordered:depth=4,name=patch --pairs 6 --out before
    undrawn tournament connect4 -e ordered:depth=5 -e random:name=patch --pairs 6 --out after
    plymeter compare before after | grep -E '^connect4 +patch +elo +[^ ]+ +-unbounded'
}

@test "every number of each kind's finding is in its picture, and every budget is a number" {
    plymeter growth connect4 othello -e minimax,ordered --budget 20k --samples 4 --out reach
    plymeter growth uniform:order={random,best,worst} -e minimax,alphabeta --depth 6 --samples 4 --out orders
    plymeter tournament connect4 -e random,pns -e mcts:playouts=20 --depth 2 --plies 28 --pairs 6 --out league
    plymeter sweep connect4 -e alphabeta,ordered --vary 'nodes=100..400*2' --pairs 20 --out sweep
    plymeter accuracy connect4 -e ordered --vary depth=1..3 --plies 26 --samples 20 --out right
    for run in reach orders league sweep right; do
        prints_nothing comm -23 <(answer $run | numbers | some) <(grep '<text' $run/answer.svg | numbers)
    done
    for order in random best worst; do [[ $(answer orders) == *"order=$order"* ]]; done
    grep 'An engine can beat the minimal tree' reach/report.html
    run -1 grep 'An engine can beat' orders/report.html
    grep 'does not limit pns, which had 100,000 nodes a move' league/report.html
    said scaling nim -e rootsplit --samples 1 --threads 2 --out threads | grep -E 'to depth [0-9]+ in nim'
}
