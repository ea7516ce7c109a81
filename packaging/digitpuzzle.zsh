#compdef digitpuzzle
# Commands and options are read from the program's own help, so they cannot fall behind it.
local program=$words[1]
local -a choices
if (( CURRENT == 2 )); then
    choices=(${(f)"$($program --help | sed -n 's/^  \([a-z][a-z]*\)  */\1:/p')"})
    _describe command choices
elif [[ $PREFIX == -* ]]; then
    choices=(${(f)"$($program $words[2] --help 2>/dev/null |
        sed -n 's/^  \(--[a-z-]*\) [A-Z=,.]*  */\1:/p')"})
    _describe option choices
elif [[ $words[CURRENT-1] == --format ]]; then
    compadd html latex svg
elif [[ $words[2] == (generate|discover) ]]; then
    compadd $($program $words[2] --help | sed '1,/^Kinds:/d' | tr -d ,)
else
    _files
fi
