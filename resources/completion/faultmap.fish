# Tab completion for fish. The program says what fits: first "words", "files" or "folders" with the word so far,
# then a word and its description on each line.
function __faultmap_complete
    set -l program (string replace -r '^~/' $HOME/ -- (commandline -opc)[1])
    set -l lines ($program completion --for=(commandline -cp | string join ' ') 2>/dev/null)
    string join \n -- $lines[2..]
    switch "$lines[1]"
        case 'files*'
            complete -C "__faultmap_any_file "(commandline -ct)
        case 'folders*'
            __fish_complete_directories (commandline -ct)
    end
end
complete -c faultmap -f -a '(__faultmap_complete)'
