"""Everyday steps with the player's own photos, and how long each leaves the window deaf."""

import time
from collections import defaultdict
from statistics import median

from desk import RIGHT
from photos import grainy
from players import cook_order, solve_puzzle
from rig import TOOLS, target

RUNS = 5


def steps(game, photos):
    """Makes each step, and then yields its name."""
    yield "enter the inventory", game.click("pick.inventory").click("menu.new")
    yield "drag", game.drag("source.apple", "cell.8")
    yield "eat", game.click("cell.8", RIGHT)
    yield "cook", cook_order(game, 0).click("kitchen.cook")
    yield "recipe book", game.click("kitchen.book")
    yield "help", game.key("esc").key("F1")
    yield "menu", game.key("esc").key("F10")
    yield "settings", game.key("F3")
    yield "enter the puzzle", game.key("esc").click("pick.puzzle").click("menu.new")
    yield "Open dialog", game.key("ctrl+o").key("ctrl+l").type(str(photos)).key("enter")
    yield "add photos", game.click("browser.all").click("browser.open")
    yield "album", game if game.frame["overlay"] == "album" else game.click("puzzle.album")
    yield "first play of a photo", game.click("album.5")
    yield "hint", game.click("puzzle.hint")
    yield "coach", game.click("puzzle.coach")
    yield "win", solve_puzzle(game.click("puzzle.coach"), detours=20)
    yield "Esc during Review", game.click("puzzle.review").key("esc")
    yield "records", game.key("F4")
    yield "enter Snake", game.key("F10").click("pick.snake").click("menu.new")
    yield "Snake's options", game.key("F3")
    yield "the trail", game.key("esc").click("snake.levels")
    yield "enter the Café", game.key("F10").click("pick.cafe").click("menu.new")
    yield "the Café's list", game.click("cafe.levels")
    yield "the last level", game.click("chapter.4").click("level.108")
    yield "leave its hint", game.click("cafe.hint").key("F10")


def longest_pings(rig, photos, run):
    game = rig.inspected(f"stalls-{run}.db").point((4, 4)).settle()
    pings, sync = [], game.sync

    def timed():
        began = time.perf_counter()
        sync()
        pings.append((time.perf_counter() - began) * 1000)
        return game

    game.sync = timed
    for name, _ in steps(game, photos):
        until = time.monotonic() + 0.5
        while time.monotonic() < until or game.frame["animating"]:
            game.sync()
            time.sleep(0.002)
        yield name, max(pings)
        pings.clear()
    game.close()


def stalls(rig):
    photos = rig.folder / "family"
    photos.mkdir()
    for number in range(3):
        grainy((4000, 3000)).save(photos / f"{number}.jpg", quality=92)
    found, floor = defaultdict(list), []
    for run in range(RUNS):
        with rig.running(TOOLS / "floor", rig.folder / "floor.db") as (_, start, _):
            floor.append(start)
        for name, longest in longest_pings(rig, photos, run):
            found[name].append(longest)
    deaf = {name: median(times) for name, times in found.items()}
    print("- deaf for, ms:", ", ".join(f"{name} {ms:.1f}" for name, ms in deaf.items()))
    name = f"the longest of these {len(deaf)}, against the floor's start ({median(floor):.1f} ms)"
    target(name, max(deaf.values()) / median(floor), 1, "×")
