#compdef faultmap
# Tab completion for zsh. The program says what fits: first "words", "files" or "folders" with the word so far,
# then a word and its description on each line.
_faultmap() {
    local -a lines whole unfinished
    local line word about result=1
    lines=("${(@f)$(${${(Q)words[1]}/#\~\//$HOME/} completion --for="${words[1,CURRENT-1]} $PREFIX" 2>/dev/null)}")
    for line in "${(@)lines[2,-1]}"; do
        word=${line%%$'\t'*} about=${line#*$'\t'}
        if [[ $word == *[=@] ]]; then
            unfinished+=("$word")
        else
            whole+=("${word//:/\\:}${about:+:$about}")
        fi
    done
    _describe faultmap whole && result=0
    compadd -S '' -a unfinished && result=0
    case $lines[1] in
    files*) compset -P '--[^=]#='; _files && result=0 ;;
    folders*) compset -P '--[^=]#='; _files -/ && result=0 ;;
    esac
    return result
}
if [[ $zsh_eval_context[-1] == loadautofunc ]]; then _faultmap "$@"; else compdef _faultmap faultmap; fi
