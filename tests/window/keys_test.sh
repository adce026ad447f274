#!/usr/bin/env bash
# Usage: keys_test.sh PROGRAM MAP, on a display of its own.
# Presses keys in the real window, and reads where the party ended from what `play --json` prints.
set -euo pipefail

state=$(mktemp)
"$1" play "$2" --size 320x200 --json >"$state" &
game=$!
trap 'kill "$game" 2>/dev/null || true; rm -f "$state"' EXIT

window=$(xdotool search --sync --onlyvisible --name '^Cresset$')
xdotool windowfocus --sync "$window"

# A second is three times what a move takes, and the buffer makes up for a slow machine.
press() {
    for key in "$@"; do
        xdotool key "$key"
        sleep 1
    done
}
press w Up
xdotool windowsize --sync "$window" 400 300
press l d KP_Prior Down
sleep 2
xdotool key ctrl+q
wait "$game"

# Two steps east, one to the right, a turn to the right and a step back.
expected='"party":{"x":2,"y":0,"facing":"south"'
grep -qF "$expected" "$state" || { echo "expected $expected in $(cat "$state")"; exit 1; }
