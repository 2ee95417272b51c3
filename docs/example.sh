#!/bin/sh
# Drags an apple into the middle cell and prints that cell from the save. It needs xdotool, jq and
# python3-xlib:
#     xvfb-run -a docs/example.sh build/orchard
set -eu
orchard=${1:-orchard}
work=$(mktemp -d)
"$orchard" --db "$work/save.db" --mute --inspect inventory >"$work/frames" &
pid=$!
trap 'kill $pid; wait; rm -rf "$work"' EXIT

# Waits up to 20 seconds for the newest frame to pass the jq test, and leaves it in $frame.
wait_for() {
    for _ in $(seq 400); do
        frame=$(tail -n 1 "$work/frames" 2>/dev/null | jq -c "select($1)" 2>/dev/null) || frame=
        if [ -n "$frame" ]; then return; fi
        sleep 0.05
    done
    echo "gave up waiting for $1" >&2
    return 1
}

# Returns once all that was sent has been acted on, drawn and described. Orchard answers a
# _NET_WM_PING only then, by sending it back to the root window.
wait_for_ping() {
    timeout 20 /usr/bin/python3 - "$(printf '%s\n' "$frame" | jq .window)" <<'END'
import sys
from Xlib import X, display, protocol
x = display.Display()
x.screen().root.change_attributes(event_mask=X.SubstructureNotifyMask)
window = x.create_resource_object("window", int(sys.argv[1]))
data = (32, [x.get_atom("_NET_WM_PING"), 0, window.id, 0, 0])
window.send_event(protocol.event.ClientMessage(
    window=window, client_type=x.get_atom("WM_PROTOCOLS"), data=data))
while x.next_event().type != X.ClientMessage:
    pass
END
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
wait_for_ping
wait_for .saved

"$orchard" --db "$work/save.db" export | jq -c '.inventory.cells[4]'
