"""The program is killed, signalled, or loses its window, its output or its sound."""

import os
import random
import select
import signal
import subprocess
import time

import pytest
from Xlib import X

from desk import RIGHT
from driver import PATIENCE, PROGRAM, ROOT, SANITIZED, export, query
from players import eat_bonuses, solution, way_to_bonus

KILLS = int(os.environ.get("ORCHARD_KILLS", 20))
ESSENCE = {
    "inventory": ["cells"],
    "puzzle": ["seed", "tiles", "moves"],
    "snake": ["seed", "tick", "snake", "score"],
    "cafe": ["level", "cells", "guests", "moves"],
}


def make_a_move(game, name, dice):
    """Sends one move, and waits until it has been seen but not until it has been saved."""
    if name == "cafe" and game.state["stars"]:
        game.desk.key("ctrl+n")
    elif name in ("inventory", "cafe"):
        game.point(dice.choice(["source.apple", f"cell.{dice.randrange(9)}"])).desk.press()
        game.point(f"cell.{dice.randrange(9)}").desk.release()
    elif name == "puzzle":
        game.desk.key(dice.choice(["Up", "Down", "Left", "Right", "ctrl+z"]))
    elif game.state["phase"] == "running":
        tick = game.state["tick"]
        game.desk.key("Delete" if dice.random() < 0.2 else way_to_bonus(game.state).capitalize())
        game.until(lambda: game.state["tick"] > tick or game.state["phase"] != "running")
    elif game.state["phase"] != "lost":
        game.desk.key("enter")
    game.sync()


@pytest.mark.parametrize("name", ESSENCE)
def test_kill_9_leaves_a_state_that_was_reached_and_no_older_than_the_last_saved(start, save, name):
    dice = random.Random(name)
    for _ in range(-(-KILLS // len(ESSENCE))):
        game = start(name, *(["--set", "speed=2,field=0"] if name == "snake" else [])).saved()
        assert game.frame["notice"] in (None, "Your unfinished game was put aside.")
        frames = [game.frame]
        game.watchers.append(frames.append)
        for _ in range(dice.randrange(1, 12)):
            make_a_move(game, name, dice)
        # Spinning for a random while puts the kill before, inside or after the commit.
        moment = time.perf_counter() + dice.random() * 0.003
        while time.perf_counter() < moment:
            pass
        game.kill()
        game.status()
        kept = export(save)[name]
        newest_saved = max(i for i, frame in enumerate(frames) if frame["saved"])
        allowed = [
            [frame["state"][key] for key in ESSENCE[name]] for frame in frames[newest_saved:]
        ]
        assert [kept[key] for key in ESSENCE[name]] in allowed
        assert query(save, "PRAGMA integrity_check") == [("ok",)]


def test_a_running_snake_is_saved_at_each_bonus(start, save):
    """After its bonus this snake circles a free column, for as long as the disk takes."""
    game = start("snake", "--seed", 11, "--set", "speed=0,field=0,walls=0,wrap=1").saved()
    bonus = game.state["bonus"]
    eat_bonuses(game.key("enter"), 1).until(lambda: export(save)["snake"]["score"] == 1)
    assert game.state["phase"] == "running"
    game.kill()
    assert export(save)["snake"]["snake"][0] == bonus


def test_a_result_its_record_and_its_harvest_are_one_transaction(start, save):
    def transactions():
        return int.from_bytes(save.read_bytes()[24:28], "big")

    game = start("puzzle", "--size", "2x2")
    for tile in solution(game.state):
        before = game.saved() and transactions()
        game.click(f"cell.{game.state['tiles'].index(tile)}")
    kept = game.saved() and export(save)
    assert transactions() == before + 1
    assert kept["puzzle"]["solved"] and len(kept["records"]) == 1 and kept["harvest"]["cherry"] == 1


ENDS = {
    "SIGTERM": (lambda game: game.process.terminate(), 0),
    "SIGINT": (lambda game: game.process.send_signal(signal.SIGINT), 0),
    "SIGHUP": (lambda game: game.process.send_signal(signal.SIGHUP), 0),
    "window destroyed": (lambda game: (game.window.destroy(), game.desk.x.flush()), 0),
    "client killed": (lambda game: (game.window.kill_client(), game.desk.x.flush()), 1),
    "server gone": (lambda game: game.desk.server.terminate(), 1),
}


@pytest.mark.parametrize(
    "program", [PROGRAM, SANITIZED], ids=["plain", "address"]
)
@pytest.mark.parametrize("end", ENDS)
def test_it_saves_and_exits_cleanly(start, save, end, program):
    game = start(
        "snake",
        "--seed",
        1,
        "--set",
        "speed=0,walls=0",
        program=program,
        ASAN_OPTIONS="detect_leaks=0",
    )
    game.key("enter").until(lambda: game.state["tick"] >= 2 and not game.frame["saved"])
    tick = game.state["tick"]
    ending, status = ENDS[end]
    ending(game)
    assert game.status() == status
    assert game.stderr() == (
        "orchard: the connection to the X display was lost\n" if status else ""
    )
    assert export(save)["snake"]["tick"] >= tick


@pytest.mark.parametrize("pipe", ["closed", "unread"])
def test_inspect_into_a_closed_or_unread_pipe(start, save, desk, pipe):
    game = start("inventory").drag("source.apple", "cell.0").point("cell.0")
    if pipe == "closed":
        game.process.stdout.close()
    for stamp in range(1, 1200):  # several times what the pipe and the backlog hold
        desk.click(4)
        desk.send_protocol(game.frame["window"], "_NET_WM_PING", stamp)
        while stamp not in desk.pings_answered():
            assert select.select([desk.x.fileno()], [], [], PATIENCE)[0]
    if pipe == "unread":
        game.watchers.append(lambda frame: None)  # every line that arrives must be whole
        game.until(lambda: game.counts[0] == 1200 and game.frame["saved"])
    game.process.terminate()
    assert game.process.wait() == 0 and export(save)["inventory"]["cells"][0]["count"] == 1200


def test_closed_standard_streams_do_no_harm(desk, save, tmp_path):
    process = subprocess.Popen(
        ["sh", "-c", 'exec "$0" --inspect --mute inventory <&- >&- 2>&-', PROGRAM],
        env={**desk.environment(), "HOME": str(tmp_path)},
    )
    while desk.x.next_event().type != X.MapNotify:
        pass
    process.terminate()
    assert process.wait() == 0 and export(save)["inventory"]["cells"] == [None] * 9


@pytest.mark.parametrize(
    "at_start, at_bite", [("busy", "absent"), ("absent", "busy"), ("absent", "/dev/full")]
)
def test_sound_trouble_is_quiet_shown_on_the_button_and_passes(
    stocked, start, sound, bite, tmp_path, at_start, at_bite
):
    """The trouble changes with the first bite, which shows when that one has been tried."""
    why = {"absent": "no sound device", "busy": "is busy", "/dev/full": "failed"}
    flag = tmp_path / "busy"

    def use(device):
        flag.unlink(missing_ok=True)
        flag.touch() if device == "busy" else sound.use(device)

    stocked(("apple", 9)).close()
    use(at_start)
    game = start(
        "inventory", LD_PRELOAD=ROOT / "build/tests/e2e/busy_device.so", ORCHARD_BUSY_FLAG=flag
    )
    game.until(lambda: why[at_start] in game.text("nav.sound"))
    use(at_bite)
    game.click("cell.0", RIGHT).until(lambda: why[at_bite] in game.text("nav.sound"))
    assert game.settle().counts[0] == 8
    use("capture")
    game.click("cell.0", RIGHT).until(lambda: game.text("nav.sound") == "Sound is on (M)")
    assert sound.samples(len(bite)) == bite
    game.close()


def test_a_sound_device_that_hangs_holds_up_nothing(stocked, sound, tmp_path):
    os.mkfifo(tmp_path / "nobody reads this")
    sound.use(tmp_path / "nobody reads this")
    game = stocked(("apple", 9))
    assert game.click("cell.0", RIGHT, times=5).saved().counts[0] == 4
    game.close()
