"""`make bench`. docs/performance.md explains each figure. Arguments pick sections by name."""

import contextlib
import json
import shutil
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from pathlib import Path
from statistics import median

from desk import RIGHT, Desk
from driver import PROGRAM, Orchard, edit, query
from photos import album, folder, large_photos, own_photo
from players import cook_order, waste_two_moves
from remote import remote
from rig import EVERYWHERE, RUNS, TOOLS, Rig, cpu_ms, memory_mb, missed, target, wake_ups
from solving import cafe, rival, solver
from stalls import stalls
from tour import STOCK
from wire import Wire


def prepare(rig):
    """A save with each game under way, and one for Snake of each length."""
    for name in ("inventory", "puzzle", "snake", "cafe"):
        rig.inspected("played.db", name, "--seed", 1).close()
    edit(rig.folder / "played.db", STOCK)
    rig.inspected("trail.db", "snake", "--set", "level=30").close()
    for length in (15, 150):
        path = rig.folder / f"snake-{length}.db"
        rig.inspected(path.name, "snake", "--seed", 1, "--set", "field=2,walls=0").close()
        coil = [[x if y % 2 else 25 - x, y] for y in range(1, 26) for x in range(26)]
        state = json.loads(query(path, "SELECT state FROM play")[0][0])
        state.update(phase=2, snake=([[0, 0]] + coil)[:length], score=length - 3, bonus=[25, 25])
        query(path, "UPDATE play SET state = ?", json.dumps(state))

    # Two of 150, with fruit in the way of each.
    path = rig.folder / "snake-2x150.db"
    options = "field=2,walls=0,wrap=1,fruits=2,rival=2"
    rig.inspected(path.name, "snake", "--seed", 1, "--set", options).close()
    pair = json.loads(query(path, "SELECT state FROM play")[0][0])
    cells = [[0, 0]] + [[x if y % 2 else 25 - x, y] for y in range(1, 7) for x in range(26)][:149]
    pair.update(phase=2, snake=cells, score=147, meals=[0] * 147, bonus=[4, 0])
    pair.update(more=[[9, 0], [14, 0], [19, 25], [12, 25]])
    pair["rival"].update(snake=[[25 - x, 25 - y] for x, y in cells], score=147)
    query(path, "UPDATE play SET state = ?", json.dumps(pair))

    # A month's play: an orchard, dishes in the basket, and every mode of Snake.
    shutil.copy(rig.folder / "played.db", rig.folder / "month.db")
    game = rig.inspected("month.db", "inventory").point((4, 4)).click("inventory.clear")
    for number in (0, 1, 2):
        cook_order(game, number).click("kitchen.cook").click(f"order.{number}.serve")
    cook_order(game, 0).close()
    query(
        rig.folder / "month.db",
        "UPDATE play SET state = json_set(state, '$.orders[2]', 30) WHERE game = 'inventory'",
    )
    rig.inspected("month.db", "snake", "--set", "wrap=1,portals=1,fruits=2,rival=1").close()


def compare(rig):
    pause = rig.rect("snake.pause", "played.db", "snake")
    board = rig.rect("board", "played.db", "puzzle")
    watched = {"snake": pause, "puzzle": board}
    rig.environment["FIFTEEN_TILESIZE"] = str(board[2] // 4)
    entrants = {
        "floor": (lambda: [TOOLS / "floor", rig.folder / "floor.db"], ["Up", "Down"]),
        "sgt-fifteen": (lambda: ["/usr/games/sgt-fifteen"], ["Up", "Down"]),
        "gnome-taquin": (lambda: ["/usr/games/gnome-taquin"], ["Up", "Down"]),
        "gnome-nibbles": (lambda: ["/usr/games/gnome-nibbles"], []),
        "menu": (lambda: rig.orchard("played.db"), ["Right", "Left"]),
        "inventory": (lambda: rig.orchard("played.db", "inventory"), ["equal", "minus"]),
        "puzzle": (lambda: rig.orchard("played.db", "puzzle"), ["Up", "Down"]),
        "snake": (lambda: rig.orchard("played.db", "snake"), ["Delete"]),
        "cafe": (lambda: rig.orchard("played.db", "cafe"), []),
        "trail": (lambda: rig.orchard("trail.db", "snake"), []),
        "menu with 30 trees": (lambda: rig.orchard("month.db"), ["Right", "Left"]),
        "kitchen": (lambda: rig.orchard("month.db", "inventory"), []),
        "snake in all modes": (lambda: rig.orchard("month.db", "snake"), []),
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
                        for ms in rig.probe("key", key, *watched.get(name, EVERYWHERE))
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
    ours = [row for name, row in table.items() if not name.startswith(("floor", "sgt", "gnome"))]
    for kind, peer, limit in (
        ("start", "floor", 1.4),  # the goal is 1.25
        ("start", "sgt-fifteen", 0.45),
        ("memory", "sgt-fifteen", 0.6),
        ("key", "sgt-fifteen", 1.1),
    ):
        target(
            f"{kind} against {peer}, worst screen",
            max(row.get(kind, 0) for row in ours) / table[peer][kind],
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
        for length in (15, 150, "2x150"):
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
    target("two snakes' share of a core", share["2x150"][0], 4, "%")
    target("ten times the length costs", share[150][0] / share[15][0], 2, "×")


def saving(rig):
    delays = rig.times_to_save("played.db")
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
        WITH RECURSIVE n (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 1316)
        INSERT INTO finished SELECT game, mode, i, i * 7919 % 2000, i, '2026-01-01', i, 'ranked'
                             FROM n, (SELECT DISTINCT game, mode FROM result);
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


def begin_each_game(rig, save):
    for name, keys in (("puzzle", ["Up", "Down"]), ("snake", ["enter", "Delete"]), ("cafe", [])):
        game = rig.inspected(save, name, "--seed", 1).point((4, 4)).key(*keys)
        (waste_two_moves(game) if name == "cafe" else game).close()


def start_against_new(rig, save, words):
    rig.inspected("fresh.db").close()
    found = defaultdict(list)
    for _ in range(RUNS):
        for one in ("fresh.db", save):
            with rig.running(*rig.orchard(one)) as (_, start, _):
                found[one].append(start)
    new, old = median(found["fresh.db"]), median(found[save])
    target(f"start-up {words} ({old:.1f} against {new:.1f} ms)", old / new, 2, "×")


def years(rig):
    """Ten years of every daily game, a tenth of them left unfinished, and every level begun."""
    begin_each_game(rig, "years.db")
    edit(
        rig.folder / "years.db",
        """
        CREATE TEMP TABLE days AS
        WITH RECURSIVE n (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 3653)
        SELECT i, CAST(strftime('%Y%m%d', 'now', -i || ' days') AS INTEGER) AS day FROM n;
        UPDATE play SET turn = 9000;
        INSERT INTO day SELECT game, day, 7, 6 * (game = 'cafe'), 0, 60000, options, rules,
                               iif(game = 'cafe', replace(hex(zeroblob(7)), '00', 'M(1,2,0)'), NULL)
                        FROM play, days WHERE i % 10;
        INSERT INTO board SELECT NULL, game, random(), 1, 1, 0, 0, 0 FROM days, play;
        INSERT INTO play
        SELECT game, i, iif(i > 3653, i - 3653, 0), i <= 3653, day, options, position, rules, log,
               times, state, step, elapsed_ms, NULL, 0, date, i, moves, score, 0, subject, 0
        FROM play, (SELECT * FROM days WHERE i % 10 = 0
                    UNION ALL SELECT 3653 + i, 1 FROM days WHERE i <= 108)
        WHERE i <= 3653 + CASE game WHEN 'cafe' THEN 108 WHEN 'snake' THEN 50 ELSE 0 END""",
    )
    start_against_new(rig, "years.db", "after ten years of days")


def kept_tries(rig):
    """All 100 free tries of each game, those that are put aside with 200 moves each."""
    begin_each_game(rig, "kept.db")
    edit(
        rig.folder / "kept.db",
        """
        UPDATE play SET turn = 100;
        WITH RECURSIVE n (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 99)
        INSERT INTO play
        SELECT game, i, 0, 0, i, options, position, rules, replace(hex(zeroblob(100)), '00', log),
               replace(hex(zeroblob(200)), '00', '750 '), state, step, elapsed_ms, NULL, 0, date, i,
               200, score, 0, subject, 0
        FROM play, n""",
    )
    start_against_new(rig, "kept.db", "with every free try kept")


def sizes(rig):
    subprocess.run(["strip", "-o", rig.folder / "stripped", PROGRAM], check=True)
    target("the stripped program", (rig.folder / "stripped").stat().st_size / 1e6, 3.6, " MB")
    remote = Desk(options=["-extension", "MIT-SHM"])
    try:
        for name in ("menu", "inventory", "puzzle", "snake", "cafe"):
            words = [] if name == "menu" else [name]
            wire = Wire(remote.name)
            arguments = ["--db", rig.folder / f"first-{name}.db", *words]
            game = Orchard(remote, arguments, {**rig.environment, "DISPLAY": wire.name}).settle()
            target(f"the {name}'s first frame without MIT-SHM", wire.sent / 1e6, 1.3, " MB")
            game.close()
            wire.thread.join()
    finally:
        remote.close()


# The last two have X servers of their own, after which python-xlib cannot talk to the first.
SECTIONS = [
    compare,
    after_sound,
    dragging,
    snake,
    saving,
    years,
    kept_tries,
    album,
    own_photo,
    folder,
    large_photos,
    stalls,
    solver,
    cafe,
    rival,
    sizes,
    remote,
]


def main():
    with tempfile.TemporaryDirectory() as name:
        rig = Rig(Path(name))
        try:
            prepare(rig)
            for section in SECTIONS:
                if section.__name__ in sys.argv[1:] or len(sys.argv) == 1:
                    section(rig)
                    sys.stdout.flush()
        finally:
            rig.desk.close()
    return f"Missed: {'; '.join(missed)}" if missed else 0


sys.exit(main())
