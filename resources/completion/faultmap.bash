# Tab completion for bash. The program says what fits: first "words", "files" or "folders" with the word so far,
# then a word and its description on each line.
_faultmap() {
    local kind typed word head=
    COMPREPLY=()
    {
        IFS=$'\t' read -r kind typed
        # Bash replaces only what follows the last "=" or ":", which it passes as $2.
        [[ $typed != *"$2" ]] || head=${typed%"$2"}
        while IFS=$'\t' read -r word _; do
            printf -v word %q "${word#"$head"}"
            COMPREPLY+=("${word//\\,/,}")
        done
    } < <("${1/#\~\//$HOME/}" completion --for="${COMP_LINE:0:COMP_POINT}" 2>/dev/null)
    case $kind in
    files) compopt -o default ;;
    folders) compopt -o dirnames ;;
    esac
    [[ ${COMPREPLY[0]-} != *[=@] ]] || compopt -o nospace
}
complete -F _faultmap faultmap
