#!/usr/bin/env bats
# plymeter serve, as the GUIs and servers of Go and Hex drive it.
load helpers

# replies 'GAME [OPTION...]' COMMAND...
replies() {
    # shellcheck disable=SC2086
    printf '%s\n' "${@:2}" | watched timeout 60 "$PLYMETER" serve $1 | sed '/^$/d; s/ $//' | paste -s -d '|'
}

# hex_board COMMAND...: on 3 by 3, after commands that all succeed.
hex_board() {
    local said
    said=$(replies 'hex --depth 2' 'boardsize 3 3' "$@" showboard)
    [[ $said != *'?'* ]] || fault "refused: $said"
    echo "${said##*=}"
}

@test "all that HexGui sends on connecting and in a game succeeds" {
    same "$(replies 'hex --depth 1' name version hexgui-analyze_commands 'boardsize 11 11' clear_board showboard \
        'play black a3' 'genmove white' undo undo quit | tr '|' '\n' | grep -o '^[=?]' | uniq -c | xargs)" '11 ='
    same "$(replies hex hexgui-analyze_commands 'known_command hexgui-analyze_commands')" '=|= true'
}

@test "White may begin in Hex, as after HexGui's swap, until the board is cleared" {
    same "$(replies 'hex --depth 3' 'boardsize 2 2' 'play white b1' 'play black a1' 'genmove white' final_score)" \
        '=|=|=|= a2|= W+'
    same "$(hex_board 'play white b1' clear_board)" "$(hex_board)"
    same "$(hex_board 'play white b1' undo)" "$(hex_board)"
}

@test "a swap of pieces mirrors the first stone, and is refused at any other time" {
    same "$(hex_board 'play black a3' 'play white swap-pieces' 'play black a3')" "$(hex_board 'play white c1' 'play black a3')"
    same "$(replies hex 'play b swap-pieces' 'play b a1' 'play w b1' 'play b swap-pieces')" '? illegal move|=|=|? illegal move'
}

@test "undo takes back a swap or a resignation, and not the move before it" {
    for word in swap-pieces swap-sides resign; do
        same "$(hex_board 'play black a3' "play white $word" undo)" "$(hex_board 'play black a3')"
    done
}

# With the wrong clock, each of these moves would take hours.
@test "each side keeps its own time, in overtime too" {
    [[ $(replies go 'time_left b 0.1 1' 'time_left w 100000 1' 'genmove b') == '=|=|= '?* ]]
    [[ $(replies go 'time_left b 1 0' 'time_left w 100000 1' 'genmove b') == '=|=|= '?* ]]
    [[ $(replies hex 'time_left w 0.1 1' 'time_left b 100000 1' 'play b a1' 'genmove w') == '=|=|=|= '?* ]]
}

@test "a new game has the clocks of time_settings" {
    [[ $(replies go 'time_settings 1 0 0' 'time_left b 100000 1' clear_board 'genmove b') == '=|=|=|= '?* ]]
}

@test "kgs-genmove_cleanup takes a dead stone that would cost the game, and is known only in Go" {
    same "$(replies 'go:size=3,komi=2.5 --depth 1' 'play b b2' 'play w a1' 'play b a2' 'play w pass' 'kgs-genmove_cleanup b' \
        final_score | tr '[:upper:]' '[:lower:]')" '=|=|=|=|= b1|= b+6.5'
    same "$(replies hex 'known_command kgs-genmove_cleanup')" '= false'
}
