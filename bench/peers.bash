# What bench/versus runs beside each peer. versus_PEER gets the peer's path, quoted for the shell.
# shellcheck disable=SC2153,SC2154 # bench/versus sets `scratch` and the rounds

SEED=1231 # nothing was tuned on its positions

# sample GAME PLIES SAMPLES SEED
sample() {
    build/plymeter search "$1" --plies "$2" --samples "$3" --seed "$4" -e random --csv |
        field position >"$scratch/positions"
}

# end_games FUNCTION [ARGUMENT]: calls it with GAME, ENGINE and a name, for each of five seeded sets
# of positions that are late enough to search to the end.
end_games() {
    local set game engine plies samples seed
    for set in connect4:minimax:28:20 connect4:alphabeta:24:40 othello:minimax:49:16 othello:alphabeta:48:100; do
        IFS=: read -r game engine plies samples <<<"$set"
        for seed in 1 2 3 4 5; do
            sample "$game" "$plies" "$samples" "$seed"
            "$@" "$game" "$engine" "$game $engine set $seed"
        done
    done
}

race_by_hand() {
    local ours="build/plymeter search $1 -e $2 --positions $scratch/positions --csv"
    local theirs="build/by_hand $1 $2 <$scratch/positions"
    agree "$3" "$(eval "$ours" | cut -d, -f 7,9,10)" "$(eval "$theirs")"
    race "$3 / by_hand" 0.95 "$ours" "$theirs"
}

versus_by_hand() {
    end_games race_by_hand
    build/plymeter search einstein -e random --samples 4 --depth 1 --csv | field position >"$scratch/positions"
    local ours="build/plymeter search einstein -e minimax --depth 6 --positions $scratch/positions --csv"
    local theirs="build/by_hand_einstein 6 <$scratch/positions"
    agree einstein "$(eval "$ours" | awk -F, 'NR > 1 { printf "%.6f,%s,%s\n", $5, $9, $10 }')" "$(eval "$theirs" | tail -n +2)"
    race "einstein minimax / by_hand" 0.9 "$ours" "$theirs"
}

# Here by_hand stands in plymeter's place, to show that it is no easy mark.
race_yardstick() {
    local ours="build/by_hand $2 $3 <$scratch/positions" theirs="$1 $2 $3 <$scratch/positions"
    agree "$4" "$(eval "$ours")" "$(eval "$theirs" | cut -d, -f 1-3)"
    ROUNDS=$SLOW_ROUNDS race "by_hand in $4 / yardstick" 1 "$ours" "$theirs"
}

versus_yardstick() {
    end_games race_yardstick "$1"
}

suite() {
    local file
    file=$(public_suite "$1")
    head -n "$2" "$file" >"$scratch/suite"
}

# zebra_set PROGRAM NAME TARGET: solves $scratch/suite. Zebra reads its weights from its own folder, has
# 64 MB of table at -h 22, and writes black's discs and white's.
zebra_set() {
    cut -c 1-66 "$scratch/suite" | tr . - >"$scratch/script"
    ROUNDS=$SLOW_ROUNDS race "$2 / Zebra" "$3" \
        "build/plymeter solve othello -e solver:hash=64 --positions $scratch/suite --csv >$scratch/ours" \
        "cd \"\$(dirname $1)\" && $1 -n 1 -h 22 -b 0 -script $scratch/script $scratch/theirs"
    agree "$2" "$(field score <"$scratch/ours")" "$(grep -v '^%' "$scratch/theirs" | paste "$scratch/script" - |
        awk '{ print $2 == "X" ? $3 - $5 : $5 - $3 }')"
}

versus_zebra() {
    suite othello/fforum-20-39.obf 20
    zebra_set "$1" 'FFO 20-39' 1.25
    suite othello/fforum-40-59.obf 10
    zebra_set "$1" 'FFO 40-49' 1.25
    sample othello 40 30 $SEED
    mv "$scratch/positions" "$scratch/suite"
    zebra_set "$1" '30 positions after 40 random plies' 2.25
}

# Edax reads data/eval.dat from its folder even to count, and its `count` command uses a table.
versus_edax() {
    local edax="cd \"\$(dirname $1)\" && $1 -n 1 -book-usage off -book-file $scratch/book"
    local ours='build/plymeter perft othello --depth 11 --csv' theirs="($edax -h 10) <$scratch/command"
    echo 'perft 11' >"$scratch/command"
    agree 'othello perft' "$(eval "$ours" | field leaves)" \
        "$(eval "$theirs" 2>&1 | awk -F, '$1 + 0 == 11 { print $2 + 0 }')"
    race 'othello perft 11 / Edax' 1 "$ours" "$theirs"
}

# connect4_sets NAME PROGRAM SET:LINES:TARGET... The program reads a position a line, and prints
# the position and its score. plymeter checks its own answers.
connect4_sets() {
    local name=$1 program=$2 item set lines target rounds
    shift 2
    for item; do
        IFS=: read -r set lines target <<<"$item"
        suite "connect4/Test_$set.txt" "$lines"
        cut -d ' ' -f 1 "$scratch/suite" >"$scratch/positions"
        rounds=$([[ $set == *R1 && $name == Pons ]] && echo "$ROUNDS" || echo "$SLOW_ROUNDS")
        ROUNDS=$rounds race "$set ($lines lines) / $name" "$target" \
            "build/plymeter solve connect4 --positions $scratch/suite --csv" "$program <$scratch/positions >$scratch/theirs"
        agree "$set" "$(cat "$scratch/suite")" "$(cat "$scratch/theirs")"
    done
}

# connect4_middle_games NAME PROGRAM
connect4_middle_games() {
    sample connect4 12 300 $SEED
    ROUNDS=$SLOW_ROUNDS race "300 positions after 12 random plies / $1" 2.5 \
        "build/plymeter solve connect4 --positions $scratch/positions --csv >$scratch/ours" "$2 <$scratch/positions >$scratch/theirs"
    agree "$1" "$(field score <"$scratch/ours")" "$(cut -d ' ' -f 2 "$scratch/theirs")"
}

SLOWER_SETS=(L1_R1:1000:1.25 L2_R2:1000:1.25 L1_R2:100:1.25 L1_R3:10:1.25)

versus_pons() {
    connect4_sets Pons "$1" L3_R1:1000:1 L2_R1:1000:1 "${SLOWER_SETS[@]}"
    connect4_middle_games Pons "$1"
}

versus_c4() {
    connect4_sets c4 "$1" "${SLOWER_SETS[@]}"
    connect4_middle_games c4 "$1"
}

# hex_openings PROGRAM NAME SIZE CELL...: who wins after each first move. Both sides keep their tables.
hex_openings() {
    local ours="build/plymeter solve hex:size=$3 --positions $scratch/positions --csv >$scratch/ours"
    local theirs="(cd $scratch && $1 <commands >theirs 2>log)" # it leaves a log of its own there
    printf 'startpos moves %s\n' "${@:4}" >"$scratch/positions"
    {
        echo "boardsize $3 $3"
        printf 'clear_board\nplay black %s\ndfpn-solve-state white\n' "${@:4}"
    } >"$scratch/commands"
    race "$2 / MoHex" '' "$ours" "$theirs"
    agree "$2" "$(field outcome <"$scratch/ours")" "$(sed -n 's/^= white/win/p; s/^= black/loss/p' "$scratch/theirs")"

    # MoHex takes most of a second to start, and logs the time of each search.
    TIMER='eval' race "$2 (search alone) / MoHex" '' "$ours && total seconds <$scratch/ours" \
        "$theirs && awk '/^Elapsed Time/ { sum += \$3 } END { print sum }' $scratch/log"
}

versus_mohex() {
    hex_openings "$1" 'Hex 6x6 after each first move' 6 {a..f}{1..6}
    hex_openings "$1" 'Hex 7x7 after d4' 7 d4
}

CHESS_PERFT='build/plymeter perft chess --depth 6 --csv'

versus_mperft() {
    local theirs="$1 --depth 6 --bulk"
    agree 'chess perft' "$(eval "$CHESS_PERFT" | field leaves)" \
        "$(eval "$theirs" | sed -nE 's/^perft +6 *: *([0-9,]+) .*/\1/p' | tr -d ,)"
    race 'chess perft 6 / MPerft' 0.9 "$CHESS_PERFT" "$theirs"
}

versus_stockfish() {
    local theirs="$1 go perft 6"
    agree 'chess perft' "$(eval "$CHESS_PERFT" | field leaves)" "$(eval "$theirs" | sed -n 's/^Nodes searched: //p')"
    race 'chess perft 6 / Stockfish' 2 "$CHESS_PERFT" "$theirs"
}

# Gigantua fails unless it finds the count that it is given.
versus_gigantua() {
    local name depth fen ours
    while read -r name depth fen <&3; do
        ours="build/plymeter perft chess --depth $depth --position '$fen' --csv"
        race "chess perft $depth from $name / Gigantua" 1.1 "$ours" "$1 '$fen' $depth $(eval "$ours" | field leaves)"
    done 3<<'END'
start 7 rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1
Kiwipete 6 r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1
END
}

# The path is a folder with a program for each game. Both sides play from the start for a second,
# and print the seconds that a million playouts would take.
versus_reasoners() {
    local set game program target
    for set in connect4:connect4:0.45 othello:reversi:1.5 breakthrough:breakthrough:1 checkers:english_draughts:1; do
        IFS=: read -r game program target <<<"$set"
        TIMER='eval' race "$game playouts / reasoners" "$target" \
            "ratio 1e6 \$(build/plymeter search $game -e mcts --time 1s --csv | field leaves)" \
            "ratio 1e6 \$($1/$program 1000 | sed -nE 's/^number of plays: ([0-9]+).*/\1/p')"
    done
}

# An earlier plymeter.
versus_release() {
    local set game depth samples lines arguments
    for set in connect4:14:100 othello:9:100 chess:6:100; do
        IFS=: read -r game depth samples <<<"$set"
        arguments="search $game -e ordered --depth $depth --samples $samples --csv"
        agree "$game" "$(eval "build/plymeter $arguments" | field nodes)" "$(eval "$1 $arguments" | field nodes)"
        race "$game ordered at depth $depth / release" 1.25 "build/plymeter $arguments" "$1 $arguments"
    done
    for set in "${SLOWER_SETS[@]}"; do
        IFS=: read -r set lines _ <<<"$set"
        suite "connect4/Test_$set.txt" "$lines"
        arguments="solve connect4 --positions $scratch/suite --csv"
        ROUNDS=$SLOW_ROUNDS race "$set ($lines lines) / release" 1 "build/plymeter $arguments" "$1 $arguments"
    done
}
