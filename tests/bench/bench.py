"""`make bench`. docs/performance.md explains each figure. Arguments pick sections by name."""

import contextlib
import json
import os
import shutil
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from pathlib import Path
from statistics import median

from PIL import Image

from desk import RIGHT
from driver import PROGRAM, ROOT, edit, query
from rig import TOOLS, Rig, cpu_ms, memory_mb, wake_ups
from tour import STOCK
from wire import Wire

RUNS = int(os.environ.get("BENCH_RUNS", 21))
EVERYWHERE = (0, 0, 3840, 2160)
missed = []


def target(name, value, limit, unit=""):
    verdict = "" if value <= limit else ": MISSED"
    print(f"- {name}: {value:.3g}{unit} (at most {limit:g}{unit}){verdict}")
    if value > limit:
        missed.append(name)


def prepare(rig):
    """A save with each game under way, and one for Snake of each length."""
    for name in ("inventory", "puzzle", "snake"):
        rig.inspected("played.db", name, "--seed", 1).close()
    edit(rig.folder / "played.db", STOCK)
    for length in (15, 150):
        path = rig.folder / f"snake-{length}.db"
        rig.inspected(path.name, "snake", "--seed", 1, "--set", "field=2,walls=0").close()
        coil = [[x if y % 2 else 25 - x, y] for y in range(1, 26) for x in range(26)]
        state = json.loads(query(path, "SELECT state FROM play")[0][0])
        state.update(phase=2, snake=([[0, 0]] + coil)[:length], score=length - 3, bonus=[25, 25])
        query(path, "UPDATE play SET state = ?", json.dumps(state))


def compare(rig):
    pause = rig.rect("snake.pause", "played.db", "snake")
    entrants = {
        "floor": (lambda: [TOOLS / "floor", rig.folder / "floor.db"], ["Up", "Down"]),
        "sgt-fifteen": (lambda: ["/usr/games/sgt-fifteen"], ["Up", "Down"]),
        "gnome-taquin": (lambda: ["/usr/games/gnome-taquin"], ["Up", "Down"]),
        "gnome-nibbles": (lambda: ["/usr/games/gnome-nibbles"], []),
        "menu": (lambda: rig.orchard("played.db"), ["Right", "Left"]),
        "inventory": (lambda: rig.orchard("played.db", "inventory"), ["equal", "minus"]),
        "puzzle": (lambda: rig.orchard("played.db", "puzzle"), ["Up", "Down"]),
        "snake": (lambda: rig.orchard("played.db", "snake"), ["Delete"]),
    }
    found = defaultdict(lambda: defaultdict(list))
    for run in range(RUNS + 1):  # in turns; the first round warms the caches and is not counted
        for name, (command, keys) in entrants.items():
            figures = found[name] if run else defaultdict(list)
            if not Path(command()[0]).exists():
                sys.exit(f"{name} is missing: run scripts/need play test bench-build bench")
            with rig.running(*command()) as (pid, start, pixmaps):
                figures["start"].append(start)
                figures["memory"].append(memory_mb(pid))
                figures["pixmaps"].append(pixmaps / 2**20)
                before = wake_ups(pid)
                time.sleep(1)
                figures["wake-ups"].append(wake_ups(pid) - before)
                for key in {"inventory": ["Left"] * 3, "snake": []}.get(name, keys[-1:]):
                    rig.probe("key", key, *EVERYWHERE)
                for key in keys * (6 // max(1, len(keys))):
                    if name == "snake":
                        rig.probe("key", "Return", *EVERYWHERE)
                    time.sleep(0.02 if name == "snake" else 0.2)
                    figures["key"] += [
                        ms
                        for ms in rig.probe("key", key, *(pause if name == "snake" else EVERYWHERE))
                        if ms > 0
                    ]
    table = {
        name: {kind: median(values) for kind, values in figures.items() if values}
        for name, figures in found.items()
    }
    print(
        "| Program | Start, ms | Anonymous memory, MB | Pixmaps, MB "
        "| Key to pixel, ms | Idle wake-ups a second |"
    )
    print("|---|--:|--:|--:|--:|--:|")
    for name, row in table.items():
        key = f"{row['key']:.2f}" if "key" in row else "–"
        print(
            f"| {name} | {row['start']:.1f} | {row['memory']:.1f} "
            f"| {row['pixmaps']:.1f} | {key} | {row['wake-ups']:.0f} |"
        )
    ours = [table[name] for name in ("menu", "inventory", "puzzle", "snake")]
    for kind, peer, limit in (
        ("start", "floor", 1.25),
        ("start", "sgt-fifteen", 0.5),
        ("memory", "sgt-fifteen", 0.6),
        ("key", "sgt-fifteen", 1),
    ):
        target(
            f"{kind} against {peer}, worst of the four screens",
            max(row[kind] for row in ours) / table[peer][kind],
            limit,
            "×",
        )
    target("idle wake-ups", max(row["wake-ups"] for row in ours), 0)


def after_sound(rig):
    x, y, *_ = rig.rect("cell.0", "played.db", "inventory")
    counts = []
    for _ in range(9):
        with rig.running(*rig.orchard("played.db", "inventory")) as (pid, *_):
            rig.desk.move(x + 20, y + 20)
            rig.desk.click(RIGHT)
            time.sleep(1)
            before = wake_ups(pid)
            time.sleep(1)
            counts.append(wake_ups(pid) - before)
    target("idle wake-ups after a sound", max(counts), 0)


def dragging(rig):
    @contextlib.contextmanager
    def lifted(geometry, display):
        """Gives a function that drags a stack on by some frames, across the grid."""
        options = ("inventory", "--geometry", geometry, "--scale", 1)
        x, y, side, _ = rig.rect("cell.0", "played.db", *options)
        at = [x + side // 2, y + side // 2]

        def onward(frames):
            figures = rig.probe("drag", *at, frames)
            at[:] = at[0] + 3 * frames, at[1] + 2 * frames
            return median(figures[::2]), median(figures[1::2])

        with rig.running("env", f"DISPLAY={display}", *rig.orchard("played.db", *options)):
            rig.desk.move(*at)
            rig.desk.press()
            onward(10)
            yield onward
            rig.desk.release()

    def measure(geometry):
        with lifted(geometry, rig.desk.name) as onward:
            return onward(100)

    wire = Wire(rig.desk.name)
    traffic = []
    with lifted("800x600", wire.name) as onward:
        for _ in range(100):
            sent, replies = wire.sent, wire.replies
            onward(1)
            traffic.append((wire.sent - sent, wire.replies - replies))
    print(f"- X traffic of a drag frame: median {median(size for size, _ in traffic):.0f} bytes")
    target(
        "X traffic of the largest of 100 drag frames",
        max(size for size, _ in traffic) / 1024,
        2,
        " KB",
    )
    target("round trips in them", sum(replies for _, replies in traffic), 0)
    sizes = {geometry: measure(geometry) for geometry in ("800x600", "3840x600", "3840x2160")}
    for geometry, (milliseconds, area) in sizes.items():
        print(f"- drag frame at {geometry}: {milliseconds:.2f} ms, {area:.0f} pixels repainted")
    small, large = sizes["800x600"], sizes["3840x2160"]
    target(
        "its growth from 800x600 to 3840x2160, over that of the dragged area",
        large[0] / small[0] / (large[1] / small[1]),
        1,
        "×",
    )


def snake(rig):
    found = defaultdict(list)
    for _ in range(9):
        for length in (15, 150):
            with rig.running(*rig.orchard(f"snake-{length}.db", "snake")) as (pid, *_):
                rig.probe("key", "Return", *EVERYWHERE)
                time.sleep(0.3)
                began, own, server = time.monotonic(), cpu_ms(pid), cpu_ms(rig.desk.server.pid)
                (frames,) = rig.probe("frames", 2000)
                taken = (time.monotonic() - began) * 10
                found[length].append(
                    (
                        (cpu_ms(pid) - own) / taken,
                        (cpu_ms(rig.desk.server.pid) - server) / taken,
                        frames / 2,
                    )
                )
    share = {length: [median(column) for column in zip(*rows)] for length, rows in found.items()}
    for length, (own, server, rate) in share.items():
        print(
            f"- Snake of {length} cells: {rate:.0f} frames a second, "
            f"{own:.2f}% of a core (X server {server:.2f}%)"
        )
    target("Snake's share of a core", share[150][0], 3, "%")
    target("ten times the length costs", share[150][0] / share[15][0], 2, "×")


def saving(rig):
    shutil.copy(rig.folder / "played.db", rig.folder / "saving.db")
    game = rig.inspected("saving.db", "inventory").point("cell.0").saved()
    delays = []
    for _ in range(200):
        count, began = game.counts[0], time.perf_counter()
        rig.desk.click(4)
        game.until(lambda: game.counts[0] > count and game.frame["saved"])
        delays.append((time.perf_counter() - began) * 1000)
    game.close()
    print(f"- from a move to `saved`: median {median(delays):.1f} ms")
    target("the slowest of 200", max(delays), 100, " ms")

    rig.inspected("new.db").close()
    modes = [f"('puzzle', '{c}x{r}')" for c in range(2, 9) for r in range(2, 9)] + [
        f"('snake', '{s}-{f}-{w}')"
        for s in ("slow", "normal", "fast")
        for f in ("small", "medium", "large")
        for w in ("none", "few", "many")
    ]
    edit(
        shutil.copy(rig.folder / "new.db", rig.folder / "old.db"),
        f"""
        WITH RECURSIVE n (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 1316),
             modes (game, mode) AS (VALUES {", ".join(modes)})
        INSERT INTO result SELECT NULL, game, mode, i * 7919 % 2000, i * 7919 % 2000, i,
                                  'name', '2026-01-01', 0, i,
                                  '[]', hex(randomblob(200)) FROM n, modes;
        INSERT INTO tally SELECT DISTINCT game, mode, 1316 FROM result""",
    )
    found = defaultdict(list)
    for _ in range(RUNS):
        for save in ("new.db", "old.db"):
            with rig.running(*rig.orchard(save)) as (_, start, _):
                found[save].append((start, *rig.probe("key", "F4", *EVERYWHERE)))
    for i, name in enumerate(("start-up", "the Records screen")):
        new, old = (median(row[i] for row in found[save]) for save in ("new.db", "old.db"))
        target(
            f"{name} after 100,000 games in all 76 modes " f"({old:.1f} against {new:.1f} ms)",
            old / new,
            2,
            "×",
        )


def sizes(rig):
    subprocess.run(["strip", "-o", rig.folder / "stripped", PROGRAM], check=True)
    target("the stripped program", (rig.folder / "stripped").stat().st_size / 1e6, 2, " MB")
    photo = Image.open(ROOT / "art/pictures/reef.png").convert("RGB").resize((8000, 6000))
    grain = Image.effect_noise((2000, 1500), 60).resize(photo.size).convert("RGB")
    Image.blend(photo, grain, 0.2).save(rig.folder / "photo.jpg", quality=92)
    game = rig.inspected("photo.db", "puzzle").point((4, 4))
    began = time.perf_counter()
    game.open_file(rig.folder / "photo.jpg").saved()
    taken = time.perf_counter() - began
    target(
        f"peak resident memory for a 48-megapixel JPEG, opened in {taken:.1f} s",
        memory_mb(game.process.pid, "VmHWM"),
        60,
        " MB",
    )
    game.close()


def solver(_):
    boards = Path(os.environ.get("ORCHARD_TEST_DATA", "/nonexistent")) / "boards/korf100.tsv"
    output = subprocess.run(
        [TOOLS / "solver", *([boards] if boards.exists() else [])],
        stdout=subprocess.PIPE,
        text=True,
        check=True,
    )
    print("".join(f"- {line}\n" for line in output.stdout.splitlines()), end="")


def main():
    with tempfile.TemporaryDirectory() as folder:
        rig = Rig(Path(folder))
        try:
            prepare(rig)
            for section in (compare, after_sound, dragging, snake, saving, sizes, solver):
                if section.__name__ in sys.argv[1:] or len(sys.argv) == 1:
                    section(rig)
                    sys.stdout.flush()
        finally:
            rig.desk.close()
    return f"Missed: {'; '.join(missed)}" if missed else 0


sys.exit(main())
