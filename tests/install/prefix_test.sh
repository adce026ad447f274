#!/usr/bin/env bash
# Usage: prefix_test.sh CMAKE BUILD CHECKOUT
# Installs into a prefix, moves it, makes it read-only, and works with it as a modder would, from another folder.
set -euo pipefail

cmake=$1
build=$2
checkout=$3
scratch=$(realpath "$(mktemp -d)")
trap 'chmod -R u+w "$scratch"; rm -rf "$scratch"' EXIT
prefix="$scratch/moved é"
data=$prefix/share/games/cresset

fail() {
    echo "$*"
    exit 1
}

# Runs a command that must fail, and say the text.
refuses() {
    local expected=$1 said
    shift
    if said=$("$@" 2>&1); then fail "$* succeeded"; fi
    [[ $said == *"$expected"* ]] || fail "expected $expected in $said"
}

# Permissions don't stop root, so the test looks for writes too.
stamps() { find "$prefix" -printf '%p %C@\n' | sort; }

DESTDIR='' "$cmake" --install "$build" --prefix "$scratch/first" >/dev/null
mv "$scratch/first" "$prefix"
chmod -R a-w "$prefix"
before=$(stamps)

strays=$(find "$prefix" -type l -o -name '*.h' -o -name '*.hpp' -o -name '*.a')
[[ -z $strays ]] || fail "links, headers or libraries are installed: $strays"
desktop-file-validate "$prefix/share/applications/cresset.desktop"
for icon in scalable/apps/cresset.svg 48x48/apps/cresset.png; do
    [[ -s $prefix/share/icons/hicolor/$icon ]] || fail "no $icon"
done

mkdir "$scratch/work" "$scratch/links"
ln -s "$prefix/bin/cresset" "$scratch/links"
PATH=$scratch/links:$PATH
cd "$scratch/work"

cresset monster new specimen --mod mod
[[ -z $(find mod ! -perm -u+w) ]] || fail "the new mod is read-only"
xmllint --noout --schema "$data/schemas/database.xsd" mod/databases/*.xml
cresset check --mod mod mod/maps/*.xml
cresset regress mod/tests/*/suite.xml

# The same data and the same fonts give the same screen.
cresset run mod/maps/*.xml --mod mod --do forward --record walk.xml -o installed.png >/dev/null
"$build/cresset" run mod/maps/*.xml --mod mod --do forward -o built.png >/dev/null
cmp installed.png built.png
"$build/cresset" replay walk.xml --mod mod
diff -r "$checkout/maps" "$data/maps"
[[ $(stamps) == "$before" ]] || fail "the installation was written to"

# The checkout and the system's fonts are still there, and must not be what it has been reading.
chmod -R u+w "$prefix"
rm "$data/fonts/bold.ttf"
refuses "$data/fonts/bold.ttf: error" cresset run mod/maps/*.xml --mod mod --do "" -o screen.png
rm -r "$data"
refuses "$data: note: the game's data belongs here" cresset monster list
