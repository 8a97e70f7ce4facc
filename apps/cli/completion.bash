# Completion for plymeter. It asks the program, so it knows your own games and engines too.

_plymeter_listed() {
    "$1" list --csv 2>/dev/null | awk -F, -v kind="$2" '$1 == kind && $3 == "" { print $2 }'
}

_plymeter() {
    local program=${1/#\~/$HOME} current=$2 previous=$3 command=${COMP_WORDS[1]} help words
    local earlier=''
    COMPREPLY=()
    [[ $previous != = ]] || previous=${COMP_WORDS[COMP_CWORD - 2]} # bash splits --engine=pvs
    if ((COMP_CWORD == 1)) || [[ $command == help ]]; then
        words="--help --version $("$program" --help | awk '/^Commands:/ { on = 1; next } !NF { on = 0 } on { print $1 }')"
    else
        help=$("$program" help "$command" 2>/dev/null) || return 0
        if [[ $previous == -e || $previous == --engine ]]; then
            words=$(_plymeter_listed "$program" engine)
            earlier=${current%"${current##*,}"} current=${current##*,}
        elif [[ $current == -* ]]; then
            words=$(sed -nE 's/^  (-., |    )(--[a-z-]+).*/\2/p' <<<"$help")
        elif [[ $previous == -* ]] && grep -qE -- "^ .*[ ]$previous(, --[a-z-]+)? [A-Z]" <<<"$help"; then
            return 0 # an option's value, for which bash offers files
        elif [[ ${help%%$'\n'*} == *GAME* ]]; then
            words=$(_plymeter_listed "$program" game)
        fi
    fi
    mapfile -t COMPREPLY < <(compgen -P "$earlier" -W "${words:-}" -- "$current")
}

complete -o default -F _plymeter plymeter plymeter-mpi
