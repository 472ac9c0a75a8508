# shellcheck shell=bash
# Completion for buildscope and buildscope-cli. Commands, options and their words come from the programs' own help.

_buildscope() {
    local current=$2 previous=$3 help words
    if [[ $1 != *-cli ]]; then
        help=$("$1" --help 2>/dev/null)
    elif ((COMP_CWORD == 1)); then
        words="$("$1" --help | sed -n 's/^  \([a-z]*\) .*/\1/p') --help --version"
    else
        help=$("$1" "${COMP_WORDS[1]}" --help 2>/dev/null)
    fi
    if [[ $previous == --* && $help =~ "$previous <WORD>"[^:]*:([^.]*) ]]; then
        words=${BASH_REMATCH[1]//,/}
    elif [[ $previous == rules && $COMP_CWORD == 2 && $current != -* ]]; then
        words="list test"
    elif [[ -n $help && $current == -* ]]; then
        words=$(grep -oE '^  (-[a-z], )?--[a-z-]+' <<<"$help" | tr -d ,)
    fi
    mapfile -t COMPREPLY < <(compgen -W "$words" -- "$current")
}

complete -o default -F _buildscope buildscope buildscope-cli
