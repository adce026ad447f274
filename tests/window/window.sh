# shellcheck shell=bash
# Sourced by each test, whose arguments are PROGRAM and MOD. It gives the game folders of its own, starts it and ends it.

program=$1
mod=$2
home=$(mktemp -d)
export XDG_CONFIG_HOME=$home/config XDG_DATA_HOME=$home/data ALSOFT_DRIVERS=null
game=
trap 'kill "$game" 2>/dev/null || true; rm -rf "$home"' EXIT

fail() {
    echo "$*"
    exit 1
}

find_window() { xdotool search --sync --onlyvisible --name '^Cresset$'; }

# Takes further flags for `play`. The state that the game ends in goes to $home/state.
launch() {
    "$program" play --mod "$mod" --json "$@" >"$home/state" &
    game=$!
    xdotool windowfocus --sync "$(find_window)"
}

quit() {
    xdotool windowfocus --sync "$(find_window)" key ctrl+q
    wait "$game"
    xdotool keyup q keyup ctrl
}

expect_in() { grep -qF "$2" "$1" || fail "expected $2 in $(cat "$1")"; }

expect_setting() { expect_in "$XDG_CONFIG_HOME/cresset/settings.xml" "$1"; }
