#!/usr/bin/env bash
# Usage: fullscreen_test.sh PROGRAM MOD, on a display of its own.
# A held F11 makes one new window, when it is let go, and the game then starts again in fullscreen.
# shellcheck disable=SC2119  # launch needs no flags
set -euo pipefail
# shellcheck source=tests/window/window.sh
source "$(dirname -- "$0")/window.sh"

launch
first=$(find_window)
xdotool keydown F11 sleep 1.5
[[ $(find_window) == "$first" ]] || fail "the window was remade while F11 was down"
xdotool keyup F11
while [[ $(find_window) == "$first" ]]; do
    kill -0 "$game"
    sleep 0.1
done
quit
expect_setting '<fullscreen>yes</fullscreen>'
launch
quit
