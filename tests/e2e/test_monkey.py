"""Random clicks, drags, keys and resizes, seeded, against the real program."""

import os
import random
import re
import sys
from collections import Counter
from pathlib import Path

import pytest

from driver import PROGRAM, ROOT, edit, export
from players import cook_order, solve_puzzle
from test_migration import write
from tour import STOCK

STEPS = int(os.environ.get("ORCHARD_MONKEY_STEPS", 5000))
KEYS = (
    "Up Down Left Right Up Down Left Right enter enter space Tab shift+Tab esc esc "
    "Delete BackSpace e h n s t m w b c p j 1 5 ctrl+c "
    "equal minus F1 F2 F3 F4 F10 ctrl+z ctrl+z ctrl+y ctrl+n ctrl+r ctrl+o shift+enter ctrl+enter"
).split()
SIZES = [(800, 600), (400, 300), (480, 800), (1, 1), (333, 77), (1000, 500)]
# Quitting would end the run, and the Open dialog is to stay in the test's own folder.
AVOIDED = {"menu.exit", "dialog.no", "browser.up", "browser.path", "browser.pictures"}


# Kilobytes that the bounded caches may still gain after the first tenth: laid-out text, and the
# undo history.
CACHE_ALLOWANCE = 1500


def fill_caches(game, picture):
    """The caches of text take a while to level off."""
    game.click("menu.continue").open_file(picture)
    dice = random.Random(0)
    for step in ("more", "less"):  # in Russian, then in English
        game.resize(800, 600).point((0, 0)).key("F10").key("F3").click(
            f"setting.language.{step}", times=2
        )
        for count in range(3000):
            act(game, dice)
            if count % 100 == 0:
                lead_to(game, RARE_PLACES[count // 100 % len(RARE_PLACES)], picture)


def is_safe(game, point):
    """A game that plays itself may end at any moment, but its Exit is never at the top left."""
    game.point(point)
    if game.frame["screen"] == "puzzle":  # tiles that slide to the pointer may have just ended it
        game.sync()
    solving = game.widgets.get("puzzle.solve", {}).get("selected")
    if solving or game.state.get("phase") == "running":
        if point[0] > game.frame["size"][0] / 2 or point[1] > game.frame["size"][1] / 3:
            return False
    return not any(
        one["enabled"]
        and name in AVOIDED
        and all(-2 <= point[i] - one["rect"][i] <= one["rect"][i + 2] + 2 for i in (0, 1))
        for name, one in game.widgets.items()
    )


def press_a_key(game, dice):
    key = dice.choice(KEYS)
    quits = (
        game.frame["focus"] in AVOIDED
        and key.endswith(("enter", "space"))
        or key == "esc"
        and game.frame["screen"] == "snake"
        and not game.frame["overlay"]
    )
    wanders = game.frame["overlay"] == "open" and (
        key == "BackSpace" or game.frame["focus"] in AVOIDED
    )
    game.desk.key("F10" if quits or wanders else key)


def somewhere(game, dice):
    x, y, width, height = game.widgets[dice.choice(sorted(game.enabled()))]["rect"]
    if dice.random() < 0.1:
        x, y, (width, height) = -5, -5, game.frame["size"]
    return max(0, x + dice.randrange(width + 1)), max(0, y + dice.randrange(height + 1))


def act(game, dice):
    choice = dice.random()
    source, target = somewhere(game, dice), somewhere(game, dice)
    if choice < 0.01 or min(game.frame["size"]) < 100 and choice < 0.2:
        game.resize(*dice.choice(SIZES))
    elif choice < 0.35:
        press_a_key(game.point((0, 0)), dice)
    elif is_safe(game, source):
        with game.holding(dice.choice([None, None, None, "shift", "ctrl"])):
            button = dice.choice([1, 1, 1, 1, 1, 3, 4, 5])
            game.desk.press(button)
            if choice > 0.75:
                game.point(target).desk.click(dice.choice([2, 2, 2, 4, 5]))
            game.desk.release(button)
    game.sync()


def is_conserved(state):
    held = Counter(state["basket"]) + Counter(state["eaten"]) + Counter(state["spent"])
    for cell in filter(None, state["cells"]):
        if cell["item"] != "apple" and "own-" not in cell["item"]:
            held[cell["item"]] += cell["count"]
    return held == Counter(state["won"]) + Counter(state["made"])


RARE_PLACES = ["cook", "win", "album", "duel", "book", "coach", "levels", "trail"]


def lead_to(game, place, picture):
    """Chance alone hardly finds these; the monkey goes on from there."""
    game.resize(800, 600).point((0, 0)).key("F10").settle()
    homes = {"cook": "inventory", "book": "inventory", "duel": "snake", "levels": "cafe"}
    homes["trail"] = "snake"
    game.click(f"pick.{homes.get(place, 'puzzle')}").click("menu.new")
    if place in ("book", "coach"):
        game.press("kitchen.book" if place == "book" else "puzzle.coach")
    elif place == "levels":
        game.press("cafe.levels")
    elif place == "trail":
        game.key("F3").press("preset.trail").press("options.levels")
        game.press("chapter.0").press("level.30")
    elif place == "cook":
        cook_order(game, 0).press("kitchen.cook")
    elif place == "win":
        game.key("F3").press("option.columns.less", times=6).press("option.rows.less", times=5)
        game.press("option.hover.less").press("options.new")
        solve_puzzle(game).settle().press("puzzle.review")
    elif place == "album":
        game.open_file(picture).press("puzzle.album")
    else:
        game.key("F3").press("preset.duel").press("options.new").key("enter")
        game.until(lambda: game.state["tick"] > 0)


def sights(game):
    """What this frame shows that the run has reached."""
    state = game.state
    found = {
        "cooked": state.get("made"),
        "two players": "duel" in state.get("mode", "") and state["tick"] > 0,
        "coach": state.get("coach"),
        game.frame["overlay"] or game.frame["screen"]: True,
    }
    return {name for name, seen in found.items() if seen}


def memory_at_rest(game):
    """In kilobytes, on the same screen each time, with the solver's tables built."""
    game.resize(800, 600).point((0, 0)).key("F10").click("pick.puzzle").click("open.daily").key(
        "ctrl+r", "h"
    )
    game.until(lambda: game.state["hint"]).key("F10").settle().saved()
    return int(
        re.search(r"RssAnon:\s*(\d+)", Path(f"/proc/{game.process.pid}/status").read_text())[1]
    )


@pytest.mark.parametrize("build", ["plain", "address", "thread"])
def test_monkey(start, save, tmp_path, build):
    if build == "thread" and sys.maxsize < 2**32:
        pytest.skip("ThreadSanitizer needs 64 bits")
    format_1 = write(save)
    edit(format_1, "DELETE FROM inventory; DELETE FROM history; DELETE FROM eaten;" + STOCK)
    (tmp_path / "a pear.png").write_bytes((ROOT / "art/items/pear.3.png").read_bytes())
    game = start(
        program=PROGRAM if build == "plain" else str(ROOT / f"build/{build}/orchard"),
        LD_PRELOAD=ROOT / "build/tests/e2e/counted_seeds.so",
        G_SLICE="always-malloc",
        LSAN_OPTIONS=f"suppressions={ROOT}/tests/leaks.txt:print_suppressions=0",
        TSAN_OPTIONS="ignore_noninstrumented_modules=1",
    )
    if build == "plain":
        fill_caches(game, tmp_path / "a pear.png")
    dice = random.Random(1)
    screens = set()
    early = None
    for step in range(STEPS):
        act(game, dice)
        if step % 200 == 100:
            lead_to(game, RARE_PLACES[step // 200 % len(RARE_PLACES)], tmp_path / "a pear.png")
        screens |= sights(game)
        assert "basket" not in game.state or is_conserved(game.state)
        if step == STEPS // 10:
            early = memory_at_rest(game)
    late = memory_at_rest(game)
    game.close()
    assert {"menu", "inventory", "puzzle", "snake", "records", "options", "open", "help"} <= screens
    assert {"book", "album", "replay", "cooked", "coach", "two players"} <= screens
    assert {"cafe", "levels"} <= screens
    assert is_conserved(export(save)["inventory"])
    # The sanitizers hold on to freed memory; AddressSanitizer has checked for leaks.
    if build == "plain":
        print(f"{STEPS} steps: {early} kB after the first tenth, {late} kB at the end")
        assert late <= early + CACHE_ALLOWANCE
