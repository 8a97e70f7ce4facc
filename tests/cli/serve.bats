#!/usr/bin/env bats
# plymeter serve, as a GUI or a pipe drives it.
load helpers

# ask COMMANDS ARGUMENT...: all that the server answers to piped commands.
ask() {
    printf '%b\n' "$1" | watched timeout 60 "$PLYMETER" serve "${@:2}"
}

# start ARGUMENT...: a server to talk to with `send` and `await`.
start() {
    mkfifo commands replies
    timeout 60 "$PLYMETER" serve "$@" <commands >replies 3>&- &
    SERVER=$!
    exec 7>commands 8<replies
}

send() {
    printf '%s\n' "$@" >&7
}

# await PATTERN: reads up to a line that matches. A bestmove on the way is a failure.
await() {
    while read -r -u 8 REPLY; do
        [[ $REPLY =~ $1 ]] && return
        [[ $REPLY != bestmove* ]] || break
    done
    echo "got '$REPLY' while waiting for '$1'"
    return 1
}

finish() {
    send quit
    wait "$SERVER"
    exec 7>&- 8<&-
    rm commands replies
}

# The last info line's nodes, and the move.
nodes_and_move() {
    tail -n 2 | sed -E 's/.* nodes ([0-9]+) .*/\1/; s/^bestmove //' | paste -sd ' '
}

@test "the handshake is answered in its own protocol, with the engine's options" {
    ask 'uci\r\nisready\r' chess -e ybwc:threads=1,hash=2 >out
    grep -qx 'option name Hash type spin default 2 min 0 max 262144' out
    grep -qx 'option name Threads type spin default 1 min 1 max 256' out
    grep -qx 'option name quiesce type check default false' out
    same "$(tail -n 2 out | paste -sd ' ')" 'uciok readyok'
    same "$(ask 'ugi' kalah | tail -n 1)" ugiok
}

@test "a served engine chooses and counts as the built-in one does" {
    for engine in alphabeta ordered pvs mtdf solver mcts random; do
        for limit in 'depth 4' 'nodes 3000'; do
            read -r kind amount <<<"$limit"
            same "$(ask "position startpos moves 4 4 5\ngo $limit" connect4 -e $engine | nodes_and_move)" \
                "$(plymeter search connect4 -p 445 -e $engine "--$kind" "$amount" --csv | columns nodes,best_move)"
        done
    done
}

@test "every game is played through UGI" {
    for game in tree tictactoe mnk nim connect4 othello chess kalah uniform; do
        same "$(ask 'ugi\nuginewgame\nposition startpos\ngo depth 2' $game -e alphabeta | tail -n 1)" \
            "bestmove $(plymeter search $game -e alphabeta -d 2 --csv | columns best_move)"
    done
}

@test "iterations are reported, and mates in moves" {
    ask 'position fen 7k/8/5K2/8/8/8/8/6R1 w - - 0 1\ngo depth 5' chess >out
    grep -qE '^info depth 1 score cp [0-9]+ nodes [0-9]+ nps [0-9]+ time [0-9]+ pv [a-h1-8]{4}$' out
    grep -q '^info depth 3 score mate 2 .* pv f6f7$' out
    ask 'position fen 7k/8/5K2/8/8/8/8/6R1 w - - 0 1 moves f6f7\ngo depth 5' chess | grep -q 'score mate -1 '
}

@test "every engine answers isready and stop in the middle of a search" {
    for engine in minimax alphabeta rootsplit:threads=2 mtdf ybwc:threads=2 lazysmp:threads=2 \
        solver solver:threads=2 mcts:playouts=2000000000; do
        start chess -e $engine
        for go in 'go infinite' 'go depth 60'; do
            send "$go" isready
            await '^readyok$'
            send isready
            await '^readyok$'
            send stop
            await '^bestmove [a-h][12][a-h][34]$'
        done
        finish
    done
}

@test "go infinite holds its move until stop" {
    start tictactoe
    send 'position fen OO./XX./...' 'go infinite'
    await 'score mate 1'
    send isready
    await '^readyok$'
    send stop
    await '^bestmove c1$'
    finish
}

@test "the mover's own clock limits the search" {
    ask 'go wtime 100 btime 99999999 winc 0 binc 9999999' chess | grep -q '^bestmove [a-h]'
    ask 'position startpos moves f5\ngo p1time 99999999 p2time -5' othello | grep -q '^bestmove [a-h]'
    ask 'go movetime 5' chess | grep -q '^bestmove [a-h]'
}

@test "a limit on the command line or the engine caps what go allows" {
    same "$(ask 'go wtime 99999999' chess --depth 2 | tail -n 2 | cut -d ' ' -f 1-3 | head -n 1)" 'info depth 2'
    same "$(ask 'go depth 2' chess -e pvs:depth=50 | tail -n 2 | cut -d ' ' -f 1-3 | head -n 1)" 'info depth 2'
}

@test "quit, the end of input and a lost GUI end a search" {
    ask 'go depth 60\nquit\nisready' chess | tail -n 1 | grep -q '^bestmove [a-h]'
    ask 'go infinite' chess | tail -n 1 | grep -q '^bestmove [a-h]'
    start chess -e minimax
    send 'go depth 60' isready
    await '^readyok$'
    exec 7>&- 8<&-
    status=0
    wait "$SERVER" || status=$?
    [[ $status != 124 ]]
}

@test "setoption changes the engine, and a bad one changes nothing" {
    ask 'setoption name HASH value 1\nsetoption name hint value false\nsetoption name Hash value -1
setoption name Move Overhead value 5\nsetoption name killers\ngo depth 6' connect4 -e tt >out
    same "$(grep -c '^info string setoption' out)" 3
    grep -q "no option 'Move Overhead'" out
    same "$(nodes_and_move <out)" \
        "$(plymeter search connect4 -e tt:hash=1,hint=0 -d 6 --csv | columns nodes,best_move)"
}

@test "queries tell the turn and the result" {
    queries='query p1turn\nquery gameover\nquery result'
    responses() { ask "position $2\n$queries" "$1" | cut -d ' ' -f 2 | paste -sd ' '; }
    same "$(responses kalah 'startpos moves 3')" 'true false none'
    same "$(responses connect4 'fen 1212121')" 'false true p1win'
    same "$(responses chess 'startpos moves f2f3 e7e5 g2g4 d8h4')" 'true true p2win'
    same "$(responses nim:misere=1 'fen 1 moves a1')" 'false true p2win'
    same "$(responses chess 'fen k7/8/K7/8/8/8/8/8 b - - 0 1')" 'false true draw'
}

@test "a bad or finished position gets the null move, and a reason" {
    ask 'position startpos\nposition startpos moves e2e4 e2e4\ngo depth 1\nnonsense\n\nnow isready' chess >out
    grep -q "^info string bad position: move 2: 'e2e4'" out
    grep -qx 'bestmove 0000' out
    grep -q "^info string unknown command 'nonsense'" out
    grep -qx readyok out
    same "$(ask 'position fen 1212121\ngo depth 1' connect4 | paste -sd ,)" 'info string the game is over,bestmove 0000'
}

@test "play goes on from a draw that nobody claimed" {
    for engine in pvs solver mcts; do
        ask 'position fen 7k/5K2/8/8/8/8/8/6R1 w - - 120 90\ngo nodes 5000' chess -e $engine | grep -qx 'bestmove g1h1'
        ask 'position fen k7/8/K7/8/8/8/8/8 b - - 0 1\ngo nodes 500' chess -e $engine | grep -qx 'bestmove a8b8'
    done
}

@test "a bad command line is refused before any input is read" {
    fails 2 'only built-in engines' serve chess -e uci:cmd=stockfish
    fails 2 'depth' serve chess --depth 0
}

@test "ponderhit lets a search finish, and then gives up its move" {
    start connect4 -e minimax
    send 'position startpos' 'go ponder depth 7' ponderhit
    await '^info depth 7 '
    await '^bestmove'
    send 'go infinite depth 1' ponderhit isready
    await readyok
    send isready
    await readyok
    send quit
    await '^bestmove'
    wait "$SERVER"
}
