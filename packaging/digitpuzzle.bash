# shellcheck shell=bash
# Commands and options are read from the program's own help, so they cannot fall behind it.
_digitpuzzle() {
    local program=${COMP_WORDS[0]} command=${COMP_WORDS[1]} word=${COMP_WORDS[COMP_CWORD]} choices=
    if ((COMP_CWORD == 1)); then
        choices=$("$program" --help | sed -n 's/^  \([a-z][a-z]*\) .*/\1/p')
    elif [[ $word == -* ]]; then
        choices=$("$program" "$command" --help 2>/dev/null)
        [[ $choices != *"Each rule"* ]] || choices+=$'\n'$("$program" --help)
        choices=$(sed -n 's/^  \(--[a-z-]*\).*/\1/p' <<<"$choices")
    elif [[ ${COMP_WORDS[COMP_CWORD - 1]} == --format ]]; then
        choices="html latex svg"
    elif [[ $command == generate || $command == discover ]]; then
        choices=$("$program" "$command" --help | sed '1,/^Kinds:/d' | tr -d ,)
    fi
    mapfile -t COMPREPLY < <(compgen -W "$choices" -- "$word")
}
complete -o default -F _digitpuzzle digitpuzzle
