# Bash completion for judge. Commands, flags and problems are asked of the judge itself.

_judge_offer() {
    local word
    while IFS= read -r word; do
        if [[ $word == "$current"* ]]; then
            COMPREPLY+=("$word")
        fi
    done
}

_judge_words() {
    local judge=${COMP_WORDS[0]/#\~/$HOME} command=${COMP_WORDS[1]}
    if ((COMP_CWORD == 1)); then
        printf '%s\n' --help --version
        "$judge" --help | sed -n '/^Commands:/,/^$/s/^  \([a-z]\{1,\}\).*/\1/p'
        return
    fi
    case ${COMP_WORDS[COMP_CWORD - 1]} in
    --format) printf '%s\n' text json tap ;;
    --to) printf '%s\n' file contester topcoder leetcode kattis ;;
    --checker) printf '%s\n' lines exact tokens nocase float:1e-6 testlib: kattis: ;;
    --language) printf '%s\n' c cpp py java rs go kt js pas cs hs ;;
    --source | --tests | --brute | --generator | --validator | --output | --input | --answer | --include | -I) ;;
    *)
        if [[ $current == -* ]]; then
            "$judge" "$command" --help | sed -n 's/^  \(-., \)\{0,1\}\(--[a-z-]*\).*/\2/p'
        else
            "$judge" list
        fi
        ;;
    esac
}

_judge() {
    local current=${COMP_WORDS[COMP_CWORD]}
    COMPREPLY=()
    _judge_offer < <(_judge_words 2>/dev/null)
}

# With nothing to offer, bash completes file names.
complete -o default -o filenames -F _judge judge
