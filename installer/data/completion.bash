# shellcheck shell=bash
# Completion for watchpost-cli and watchpost. Commands and options come from the program's own help.

# Prints the names of the [[$1]] tables in the configuration that the command line refers to.
_watchpost_names() {
    local config=${XDG_CONFIG_HOME:-$HOME/.config}/watchpost/watchpost.toml position
    for position in "${!COMP_WORDS[@]}"; do
        [ "${COMP_WORDS[position]}" != --config ] || config=${COMP_WORDS[position + 1]/#\~/$HOME}
    done
    [ -r "$config" ] || return 0
    awk -F "[\"']" -v header="[[$1]]" '
        /^[ \t]*\[/ { inside = index($0, header) > 0 }
        inside && /^[ \t]*name[ \t]*=/ { print $2 }' "$config"
}

_watchpost_candidates() {
    local program=${COMP_WORDS[0]} command=${COMP_WORDS[1]} current=$1 previous=$2
    if [ "${program##*/}" = watchpost ]; then
        [[ $current != -* ]] || "$program" --help 2>/dev/null | grep -oE -- '--[a-z][a-z-]*' | sort -u
    elif [ "$COMP_CWORD" -eq 1 ]; then
        "$program" --help 2>/dev/null | awk '/^Example/ { exit } /^  [a-z]/ { print $1 }'
    elif [ "$previous" = --watch ] || [ "$previous" = --group ]; then
        _watchpost_names "${previous#--}"
    elif [ "$previous" = --kind ]; then # The program lists the kinds when it refuses one.
        "$program" acknowledge --kind '?' 2>&1 | grep -oE '[A-Z_]{4,}'
    elif [[ $current == -* ]]; then
        "$program" "$command" --help 2>/dev/null | sed '/^Example/,$d' | grep -oE -- '--[a-z][a-z-]*' | sort -u
    elif [ "$command:$COMP_CWORD" = deletions:2 ]; then
        printf '%s\n' approve reject
    elif [ "$command:$COMP_CWORD" = connection:2 ]; then
        printf '%s\n' test trust set-secret
    elif [ "$command:$COMP_CWORD" = connection:3 ]; then
        _watchpost_names connection
    fi
}

# Not compgen -W, which would expand whatever a name holds.
_watchpost_cli() {
    local current=${COMP_WORDS[COMP_CWORD]} candidate
    COMPREPLY=()
    while IFS= read -r candidate; do
        printf -v candidate %q "$candidate"
        [[ $candidate != "$current"* ]] || COMPREPLY+=("$candidate")
    done < <(_watchpost_candidates "$current" "${COMP_WORDS[COMP_CWORD - 1]}")
}

complete -o default -F _watchpost_cli watchpost-cli watchpost
