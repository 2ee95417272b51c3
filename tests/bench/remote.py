"""X over a slow link: a relay delays everything, and the server has no shared memory."""

import contextlib
import time
from collections import defaultdict
from statistics import median

from rig import EVERYWHERE, Rig
from wire import Wire

RUNS = 3  # the delays are the relay's own, so they hardly vary


@contextlib.contextmanager
def afar(rig, delay_ms, *command):
    wire = Wire(rig.desk.name, delay_ms / 1000)
    with rig.running("env", f"DISPLAY={wire.name}", *command) as (_, start, _):
        yield start
    wire.thread.join()


def key_lag(rig, board):
    lags = []
    for key in ["Up", "Down"] * 3:
        lags += [ms for ms in rig.probe("key", key, *board) if ms > 0]
        time.sleep(1)
    return median(lags)


def drag_lag(rig, cell):
    at = cell[0] + cell[2] // 2, cell[1] + cell[3] // 2
    rig.desk.move(*at)
    rig.desk.press()
    rig.desk.move(at[0] + 20, at[1])
    rig.desk.x.sync()
    time.sleep(1)
    lags = rig.probe("drag", *at, 15)[::2]
    rig.desk.release()
    return median(lags)


def measure(rig):
    board = rig.rect("board", "played.db", "puzzle")
    cell = rig.rect("cell.0", "played.db", "inventory")
    rig.environment.update(FIFTEEN_TILESIZE=str(board[2] // 4), PROBE_QUIET_MS="2000")
    entrants = {
        "sgt-fifteen, key": (lambda: ["/usr/games/sgt-fifteen"], key_lag, EVERYWHERE),
        "puzzle, key": (lambda: rig.orchard("played.db", "puzzle"), key_lag, board),
        "inventory, drag": (lambda: rig.orchard("played.db", "inventory"), drag_lag, cell),
    }
    print("| Each way, ms | Program and input | First frame, s | Lag, ms |")
    print("|--:|---|--:|--:|")
    for delay in (25, 75):
        found = defaultdict(list)
        for _ in range(RUNS):
            for name, (command, lag, place) in entrants.items():
                with afar(rig, delay, *command()) as start:
                    found[name].append((start / 1000, lag(rig, place)))
        for name, rows in found.items():
            start, lag = map(median, zip(*rows))
            print(f"| {delay} | {name} | {start:.2f} | {lag:.0f} |")


def remote(near):
    rig = Rig(near.folder, "1280x1024", ["-extension", "MIT-SHM"])
    try:
        measure(rig)
    finally:
        rig.desk.close()
