#!/usr/bin/env bash
# Usage: fullscreen_test.sh PROGRAM MOD, on a display of its own.
# A held F11 makes one new window, when it is let go, and the game then starts again in fullscreen.
set -euo pipefail

home=$(mktemp -d)
export XDG_CONFIG_HOME=$home/config XDG_DATA_HOME=$home/data ALSOFT_DRIVERS=null
command=("$1" play --mod "$2")
game=
trap 'kill "$game" 2>/dev/null || true; rm -rf "$home"' EXIT

find_window() { xdotool search --sync --onlyvisible --name '^Cresset$'; }

launch() {
    "${command[@]}" &
    game=$!
    xdotool windowfocus --sync "$(find_window)"
}

quit() {
    xdotool windowfocus --sync "$(find_window)" key ctrl+q
    wait "$game"
    xdotool keyup q keyup ctrl
}

launch
first=$(find_window)
xdotool keydown F11 sleep 1.5
[[ $(find_window) == "$first" ]] || { echo "the window was remade while F11 was down" && exit 1; }
xdotool keyup F11
while [[ $(find_window) == "$first" ]]; do
    kill -0 "$game"
    sleep 0.1
done
quit
grep -F '<fullscreen>yes</fullscreen>' "$XDG_CONFIG_HOME/cresset/settings.xml"
launch
quit
