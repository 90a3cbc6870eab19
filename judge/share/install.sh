#!/bin/sh
# install.sh install|uninstall ROOT: run by make, from the top of the source tree.
set -eu
action=$1
root=$2

# place MODE PATH: writes standard input there, or removes the file.
place() {
    if [ "$action" = uninstall ]; then
        rm -f -- "$root/$2"
        return
    fi
    mkdir -p -- "$root/${2%/*}"
    cat >"$root/$2.new"
    chmod -- "$1" "$root/$2.new"
    mv -f -- "$root/$2.new" "$root/$2"
}

umask 022
if [ "$action" = uninstall ]; then
    place 755 bin/judge
    place 644 share/man/man1/judge.1
else
    place 755 bin/judge <build/judge
    build/judge --manual | place 644 share/man/man1/judge.1
fi
place 644 share/bash-completion/completions/judge <judge/share/judge.bash
for page in judge/docs/*.md judge/share/languages.conf judge/share/sites.conf; do
    place 644 "share/doc/judge/${page##*/}" <"$page"
done
printf '%sed %s\n' "$action" "$root/bin/judge"
