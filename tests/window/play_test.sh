#!/usr/bin/env bash
# Usage: play_test.sh PROGRAM MOD, on a display of its own.
# Plays in the real window. It waits for what its keys should do by quick-saving, so a slow machine only takes longer.
set -euo pipefail
# shellcheck source=tests/window/window.sh
source "$(dirname -- "$0")/window.sh"

# Presses the keys, again and again, until the quick save's state holds the text.
until_saved() {
    local expected=$1 state=
    shift
    for _ in {1..60}; do
        xdotool key "$@" F5
        sleep 0.3
        state=$("$program" run "$XDG_DATA_HOME/cresset/saves/quick.save" --mod "$mod" --do "" --json 2>&1 || true)
        [[ $state != *"$expected"* ]] || return 0
    done
    fail "expected $expected in $state"
}

launch --size 320x180 --record "$home/played.xml"
window=$(find_window)
# New game by the mouse, and then the default party by one key.
xdotool mousemove --window "$window" 160 100 click 1 key Return
until_saved '"groups":[]' f
until_saved '"items":[{"ref":"prize"'
xdotool key w
until_saved '"party":{"x":1,"y":0'
until_saved '"items":[]' g
xdotool windowsize --sync "$window" 400 300
# The numpad's 9 with NumLock off, and the lens.
xdotool key KP_Prior l
until_saved '"facing":"south"'
quit
"$program" replay "$home/played.xml" --mod "$mod"
expect_setting '<lens>classic</lens>'

launch --size 320x180
xdotool key Return
quit
for expected in '"party":{"x":1,"y":0,"facing":"south"' '"groups":[]' '"items":[]' prize; do
    expect_in "$home/state" "$expected"
done
