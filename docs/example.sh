#!/bin/sh
# Drags an apple into the middle cell and prints that cell from the save. It needs xdotool and jq:
#     xvfb-run -a docs/example.sh build/orchard
set -eu
orchard=${1:-orchard}
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
mkfifo "$work/frames"
"$orchard" --db "$work/save.db" --mute --inspect inventory >"$work/frames" &
exec 3<"$work/frames"

# Reads frames until one passes the jq test, and leaves it in $frame.
wait_for() {
    while read -r frame <&3; do
        if printf '%s\n' "$frame" | jq -e "$1" >/dev/null; then return; fi
    done
    return 1
}

point_at() {
    printf '%s\n' "$frame" |
        jq -r --arg id "$1" '.window, (.widgets[] | select(.id == $id).rect
                                       | (.[0] + .[2] / 2 | floor), (.[1] + .[3] / 2 | floor))' |
        xargs xdotool mousemove --window
}

wait_for '.screen == "inventory"'
point_at source.apple
xdotool mousedown 1
point_at cell.4
xdotool mouseup 1
wait_for '.saved and .state.cells[4].count == 1'

"$orchard" --db "$work/save.db" export | jq -c '.inventory.cells[4]'
kill $!
wait
