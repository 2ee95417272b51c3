"""A walk through every screen, for the tests and for the screenshots."""

import shutil

from desk import RIGHT
from driver import ROOT, edit
from players import cafe_way, cook_order, eat_bonuses, play_until_lost, solve_puzzle

STOCK = """
INSERT OR REPLACE INTO harvest VALUES ('pear', 14), ('plum', 9), ('cherry', 31), ('orange', 6),
                                      ('strawberry', 12), ('golden-apple', 3);
INSERT OR REPLACE INTO inventory VALUES (0, 'apple', 12), (1, 'pear', 5), (3, 'cherry', 24),
                                        (5, 'golden-apple', 1), (7, 'strawberry', 7);
"""


def through_inventory(start, save):
    game = start()
    yield "menu-first", game.settle()
    yield "records-empty", game.key("F4").settle()
    yield "inventory-first", game.key("esc").click("menu.new").settle()
    yield "order", game.press("order.1").settle()
    game.close()
    edit(save, STOCK + "INSERT INTO inventory VALUES (8, 'apple', 999999)")
    game = start()
    yield "settings", game.key("F3").settle()
    yield "inventory-drag", game.key("esc", "enter").lift("cell.0", "cell.4").settle()
    game.drop().press("inventory.clear")
    for number in range(3):
        cook_order(game, number).reveal("kitchen.cook").settle()
        if number == 2:
            yield "cook", game
        game.click("kitchen.cook").press(f"order.{number}.serve")
    yield "book", game.press("kitchen.book").settle()
    yield "menu", game.key("esc", "F10").settle()
    yield "help", game.key("esc", "F1").settle()
    yield "controls", game.click("help.all").settle()
    game.key("esc", "ctrl+o", "ctrl+l").type(str(ROOT / "art/pictures")).key("enter")
    yield "open", game.settle()
    game.key("esc")
    for name in ("reef", "harbour", "balloons", "orchard", "any", "reef.1", "reef.2"):
        game.open_file(ROOT / f"art/pictures/{name}.png")
    yield "inventory-full", game
    yield "item", game.click("notice.close").press("source.own-1", RIGHT).settle()
    return game.key("esc")


def through_puzzle(game):
    game.key("F10").click("pick.puzzle").click("menu.new").key("n", "h")
    yield "puzzle", game.until(lambda: game.state["hint"]).settle()
    game.key("n").press("puzzle.coach")
    while game.state["tiles"][:5] != [1, 2, 3, 4, 5]:
        game.click(f"cell.{game.state['tiles'].index(game.state['coach']['next'])}")
    yield "coach", game.settle()
    yield "put-aside", game.open_file(ROOT / "art/cards/snake.png")
    game.key("F3").press("option.columns.less").press("option.rows.less")
    yield "puzzle-options", game.settle()
    solve_puzzle(game.press("options.new"))
    for detours in (1, 0, 3, 2, 4):
        solve_puzzle(game.key("ctrl+n"), detours)
    yield "puzzle-won", game.until(lambda: game.state["par"]).settle()
    game.press("puzzle.review").until(lambda: None not in game.frame["replay"]["distances"])
    yield "review", game.settle()
    yield "records", game.key("esc", "F4").settle()
    yield "replay", game.press("record.0.watch").key("space").settle()
    game.key("F10").click("menu.new").key("F3").press("option.plain.more").key("esc")
    yield "numbers", game.settle()
    yield "album", game.press("puzzle.album").settle()


def through_snake(game):
    game.key("F10").click("pick.snake").click("menu.new")
    yield "snake-ready", game.settle()
    while game.state["phase"] != "paused":  # after a crash, it starts over
        eat_bonuses(game.key("ctrl+n", "enter"), 1).key("Delete").settle()
    yield "snake-paused", game
    yield "snake-lost", play_until_lost(game.key("enter"))
    yield "race", game.press("dialog.race").key("Up", "Delete").settle()
    game.key("F3").press("preset.computer").press("option.portals.more").press("option.fruits.more")
    yield "snake-options", game.settle()
    yield "rival", game.press("options.new").settle()
    yield "rival-won", game.key("Up").until(lambda: game.state["winner"]).settle()
    game.click("dialog.yes").key("F3").press("preset.trail")
    yield "trail-levels", game.press("options.levels").settle()
    yield "trail", game.press("level.29").settle()
    game.press("snake.levels").press("level.1")
    yield "trail-lost", play_until_lost(game.key("enter"))
    game.press("snake.levels").press("chapter.1")
    yield "long-trail", game.press("level.39").settle()


def through_cafe(game):
    yield "cafe-first", game.key("F10").click("pick.cafe").click("menu.new").settle()
    yield "cafe-won", game.drag("cell.8", "cell.7").settle()
    yield "levels", game.click("cafe.levels").settle()
    yield "cafe", game.press("level.44").settle()
    cafe_way(game)
    yield "cafe-helped", game.settle()
    game.click("cafe.levels").press("chapter.3").press("level.95")
    yield "why-not", game.click("guest.0").settle()
    yield "calendar", game.click("cafe.levels").press("cafe.calendar").settle()
    game.key("F10").click("pick.puzzle")
    yield "day-won", solve_puzzle(game.click("open.daily")).settle()
    yield "puzzle-calendar", game.key("F10").click("open.calendar").settle()
    game.key("esc").click("menu.new").key("Up", "Down", "Left", "ctrl+n")
    yield "earlier", game.key("F10").click("menu.earlier").settle()


def tour(start, save):
    """Yields the name of each screen while the program is showing it."""
    game = yield from through_inventory(start, save)
    yield from through_puzzle(game)
    yield from through_snake(game)
    yield from through_cafe(game)
    game.close()
    for number in (1, 2):
        shutil.copy(save, f"{save}.conflict-{number}")
    game = start()
    yield "other-save", game.settle()
    yield "saves", game.notice("notice.action").settle()
    game.close()
