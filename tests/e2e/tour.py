"""A walk through every screen, for the tests and for the screenshots."""

from desk import RIGHT
from driver import ROOT, edit
from players import eat_bonuses, play_until_lost, solve_puzzle

STOCK = """
INSERT OR REPLACE INTO harvest VALUES ('pear', 14), ('plum', 9), ('cherry', 31), ('orange', 6),
                                      ('strawberry', 12), ('golden-apple', 3);
INSERT OR REPLACE INTO inventory VALUES (0, 'apple', 12), (1, 'pear', 5), (3, 'cherry', 24),
                                        (5, 'golden-apple', 1), (7, 'strawberry', 7);
"""


def tour(start, save):
    """Yields the name of each screen while the program is showing it."""
    game = start()
    yield "menu-first", game.settle()
    yield "inventory-first", game.click("menu.new").settle()
    game.close()
    edit(save, STOCK + "INSERT INTO inventory VALUES (8, 'apple', 999999)")
    game = start()
    yield "menu", game.click("pick.snake").click("pick.inventory").settle()
    yield "settings", game.key("F3").settle()
    yield "inventory-drag", game.key("esc", "enter").lift("cell.0", "cell.4").settle()
    yield "help", game.drop().key("F1").settle()
    game.key("esc", "ctrl+o", "ctrl+l").type(str(ROOT / "art")).key("enter")
    yield "open", game.settle()
    game.key("esc")
    for name in ("reef", "harbour", "balloons", "orchard", "any", "reef.1", "reef.2"):
        game.open_file(ROOT / f"art/pictures/{name}.png")
    yield "inventory-full", game
    yield "item", game.click("notice.close").click("source.own-1", RIGHT).settle()

    game.key("esc", "F10").click("pick.puzzle").click("menu.new").key("n", "h")
    yield "puzzle", game.until(lambda: game.state["hint"]).settle()
    game.key("n", "F3").click("option.columns.less").click("option.rows.less")
    yield "puzzle-options", game.settle()
    solve_puzzle(game.click("options.new"))
    yield "puzzle-won", game.until(lambda: game.state["par"]).settle()
    yield "records", game.key("esc", "F4").settle()
    yield "replay", game.click("record.0.watch").key("space").settle()

    game.key("F10").click("pick.snake").click("menu.new")
    yield "snake-ready", game.settle()
    yield "snake-options", game.key("F3").settle()
    game.key("esc")
    while game.state["phase"] != "paused":  # after a crash, Enter starts over
        eat_bonuses(game.key("enter"), 1).key("Delete").settle()
    yield "snake-paused", game
    yield "snake-lost", play_until_lost(game.key("enter"))
    game.close()
