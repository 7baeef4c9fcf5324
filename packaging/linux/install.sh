#!/bin/sh
# Puts Breadfirst in this user's applications menu and shell, by links to this folder. --remove undoes it.
set -eu
here=$(cd "$(dirname "$0")" && pwd)
data=${XDG_DATA_HOME:-$HOME/.local/share}
program=$HOME/.local/bin/breadfirst
entry=$data/applications/breadfirst.desktop
linked="icons/hicolor/scalable/apps/breadfirst.svg bash-completion/completions/breadfirst
    fish/vendor_completions.d/breadfirst.fish zsh/site-functions/_breadfirst"

if [ -e "$program" ] && [ ! -L "$program" ]; then
    echo "$program is another copy, so nothing has been changed." >&2
    exit 1
fi
rm -f "$program" "$entry"
for name in $linked; do rm -f "$data/$name"; done
if [ "${1:-}" = --remove ]; then
    echo "Removed. Your scores and levels are still in $data/breadfirst."
    exit
fi

link() {
    mkdir -p "$(dirname "$2")"
    ln -s "$1" "$2"
}
link "$here/breadfirst" "$program"
for name in $linked; do link "$here/share/$name" "$data/$name"; done

# A desktop's PATH may lack the folder, so the entry names it, quoted as that format asks.
quoted=$(printf '%s' "$program" | sed -e 's/\\/\\\\\\\\/g' -e 's/["`$]/\\\\&/g' -e 's/%/%%/g')
mkdir -p "$(dirname "$entry")"
{
    grep -v '^Exec=' "$here/share/applications/breadfirst.desktop"
    printf 'Exec="%s"\n' "$quoted"
} >"$entry"
echo "Breadfirst is in your applications menu, and at $program."
