"""Plays the games through real events."""

import subprocess
from collections import deque

from desk import RIGHT
from driver import ROOT, command

STEPS = {"up": (0, -1), "right": (1, 0), "down": (0, 1), "left": (-1, 0)}


def solution(state):
    result = command(
        "solve", "--size", f"{state['columns']}x{state['rows']}", " ".join(map(str, state["tiles"]))
    )
    return [int(word) for word in result.stdout.split()[2:]]


def click_tile(game, tile):
    return game.click(f"cell.{game.state['tiles'].index(tile)}")


def solve_puzzle(game, detours=0):
    """Each detour adds two moves: a tile that is not the right one goes there and back."""
    tiles, board, columns = solution(game.state), game.state["tiles"], game.state["columns"]
    gap = divmod(board.index(0), columns)
    wrong = next(
        tile
        for cell, tile in enumerate(board)
        if tile != tiles[0] and abs(cell // columns - gap[0]) + abs(cell % columns - gap[1]) == 1
    )
    for tile in [wrong] * (2 * detours) + tiles:
        click_tile(game, tile)
    return game


def way_to_bonus(state):
    """The first step of a shortest safe way, or of any safe step."""
    others = sum(state["portals"], state["rival"]["snake"] if state["rival"] else [])
    blocked = {tuple(cell) for cell in state["walls"] + state["snake"][:-1] + others}
    queue = deque([(tuple(state["snake"][0]), None)])
    first = None
    while queue:
        (x, y), way = queue.popleft()
        first = first or way
        if [x, y] in state["bonuses"]:
            return way
        for name, (dx, dy) in STEPS.items():
            cell = (x + dx, y + dy)
            if (
                0 <= cell[0] < state["columns"]
                and 0 <= cell[1] < state["rows"]
                and cell not in blocked
            ):
                blocked.add(cell)
                queue.append((cell, way or name))
    return first or state["heading"]


def steer_by_key(game, way):
    game.desk.key(way.capitalize())


def steer_by_click(game, way):
    x, y, width, _ = game.widgets["board"]["rect"]
    side = width / game.state["columns"]
    head = game.state["snake"][0]
    game.point(
        (x + (head[0] + STEPS[way][0] + 0.5) * side, y + (head[1] + STEPS[way][1] + 0.5) * side)
    )
    game.desk.click()


def eat_bonuses(game, score, steer=steer_by_key):
    """Steers a running snake until it has this score, or has lost."""
    while game.state["phase"] == "running" and game.state["score"] < score:
        tick = game.state["tick"]
        way = way_to_bonus(game.state)
        if way != game.state["heading"] and not game.state["turns"]:
            steer(game, way)
        game.until(lambda: game.state["tick"] > tick or game.state["phase"] != "running")
    return game


def run_level(game, ways):
    names = {"U": "Up", "R": "Right", "D": "Down", "L": "Left"}
    game.key("enter")
    for tick, way in enumerate(ways):
        game.until(lambda: game.state["tick"] >= tick)
        if way != ways[max(0, tick - 1)]:
            game.desk.key(names[way])
    return game.until(lambda: game.state["phase"] in ("won", "lost")).settle()


def play_until_lost(game):
    return game.until(lambda: game.state["phase"] == "lost").settle()


def cook_order(game, number):
    """With the mouse alone; the fruit must be in the basket."""
    game.press(f"order.{number}")
    for cell, fruit in enumerate(game.state["orders"][number]["pattern"]):
        if fruit:
            game.reveal(f"source.{fruit}").drag(f"source.{fruit}", f"cell.{cell}")
    return game


def serve_everyone(game, way):
    for move in way:
        game.drag(move["from"], move["to"]) if move["to"] else game.click(move["from"], RIGHT)
    return game


def waste_two_moves(game):
    """In the Café, brings an apple and eats it."""
    cells = enumerate(game.state["cells"])
    cell = next(f"cell.{i}" for i, stack in cells if not stack or stack["item"] == "apple")
    return game.drag("source.apple", cell).click(cell, RIGHT)


def cafe_way(game):
    """Follows the hints to the end, and returns them."""
    way = []
    while not all(guest["served"] for guest in game.state["guests"]):
        way.append(game.click("cafe.hint").until(lambda: game.state["hint"]).state["hint"])
        serve_everyone(game, way[-1:])
    return way


def drop_files(game, target, *paths):
    source = game.desk.start_helper(
        "/usr/bin/python3",
        ROOT / "tests/e2e/gtk_source.py",
        *paths,
        stdout=subprocess.PIPE,
        text=True,
    )
    assert source.stdout.readline() == "ready\n"
    game.desk.move(1000, 100)
    game.desk.press()
    game.desk.move(950, 100)
    assert source.stdout.readline() == "dragging\n"
    game.point(target)
    assert source.stdout.readline() == "accepted\n"
    game.desk.release()
    assert source.stdout.readline() == "finished\n"
    source.wait()
    return game.settle()
