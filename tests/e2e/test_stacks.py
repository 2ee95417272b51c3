"""Stacks of several kinds, the basket, and the player's own items."""

import pytest
from PIL import Image

from desk import RIGHT, WHEEL_DOWN, WHEEL_UP
from driver import export, query
from pixels import difference, middle, share


def stacks(game):
    return [(cell["item"], cell["count"]) for cell in game.state["cells"] if cell]


def test_a_first_run_shows_only_the_apple(start):
    assert [name for name in start("inventory").widgets if name.startswith("source.")] == [
        "source.apple"
    ]


def test_basket_fruit_is_finite_named_and_goes_back_with_new_game(stocked):
    game = stocked(pear=2)
    assert game.widgets["source.pear"]["rect"][1] > game.widgets["source.apple"]["rect"][1]
    assert (
        game.point("source.pear").until(lambda: "tooltip" in game.widgets).text("tooltip") == "Pear"
    )
    game.drag("source.pear", "cell.0", times=3)
    assert stacks(game) == [("pear", 2)] and game.state["basket"] == {}
    assert game.click("cell.0", RIGHT).key("F10").click("menu.new").state["basket"] == {"pear": 1}


def test_another_kind_swaps_but_refuses_a_source_visibly(stocked):
    game = stocked(("apple", 3), ("pear", 2), pear=2)
    assert stacks(game.drag("cell.0", "cell.1")) == [("pear", 2), ("apple", 3)]
    game.lift("source.apple", "cell.0").settle()
    ring = game.picture("cell.0").crop((30, 0, 100, 2))
    assert share(ring, lambda *color: color == (0xD9, 0x41, 0x2F)) == 1
    assert stacks(game.drop()) == [("pear", 2), ("apple", 3)]


GESTURES = {
    "half": (lambda game: game.drag("cell.0", "cell.1", key="shift"), [2, 3]),
    "one": (lambda game: game.drag("cell.0", "cell.1", key="ctrl"), [4, 1]),
    "wheel up": (lambda game: game.click("cell.0", WHEEL_UP), [6, 0]),
    "wheel down": (lambda game: game.click("cell.0", WHEEL_DOWN), [4, 0]),
    "two clicks": (lambda game: game.click("cell.0").click("cell.1"), [0, 5]),
    "send": (lambda game: game.click("source.apple", key="shift"), [6, 0]),
    "send by key": (lambda game: game.key("shift+enter"), [6, 0]),
    "return": (lambda game: game.drag("cell.0", "source.apple"), [0, 0]),
    "return by key": (
        lambda game: game.key(*["Left"] * 3, "enter", *["Right"] * 3, "enter"),
        [0, 0],
    ),
}


@pytest.mark.parametrize("name", GESTURES)
def test_each_gesture_is_one_undo_step(stocked, name):
    gesture, counts = GESTURES[name]
    game = gesture(stocked(("apple", 5)))
    assert game.counts[:2] == counts and not game.frame["dragging"]
    assert game.key("ctrl+z").counts[:2] == [5, 0] and "nav.undo" not in game.enabled()


def test_only_a_stacks_own_source_lights_up_and_takes_it(stocked):
    game = stocked(("pear", 2), pear=3, plum=1)
    before = {name: game.picture(name) for name in ("source.pear", "source.plum")}
    game.lift("cell.0", "cell.3")
    assert difference(before["source.pear"], game.picture("source.pear")) > 5
    assert difference(before["source.plum"], game.picture("source.plum")) == 0
    assert stacks(game.point("source.plum").drop()) == [("pear", 2)]
    assert game.drag("cell.0", "source.pear").state["basket"] == {"pear": 3, "plum": 1}


def test_a_drag_wins_over_a_stack_that_was_clicked_before(stocked):
    game = stocked(("apple", 5)).click("cell.0")
    assert game.frame["dragging"]
    assert game.drag("source.apple", "cell.1").counts[:2] == [5, 1]


def test_sort_merges_and_orders(stocked):
    game = stocked(("pear", 1), ("apple", 2), ("pear", 3), pear=4).click("inventory.sort")
    assert stacks(game) == [("apple", 2), ("pear", 4)]
    assert len(stacks(game.key("ctrl+z"))) == 3


@pytest.mark.parametrize(
    "name, words",
    [
        (
            "inventory",
            [
                "Shift+drag",
                "Ctrl+drag",
                "Wheel",
                "Shift+click",
                "click twice",
                "its source",
                "Sort",
            ],
        ),
        ("puzzle", ["Arrows", "Hint"]),
        ("snake", ["WASD", "Delete"]),
    ],
)
def test_every_game_has_help(start, name, words):
    game = start(name).type("?")
    assert all(game.text(f"help.basic.{i}") for i in range(4))
    game.click("help.all")
    listed = " ".join(one["text"] for key, one in game.widgets.items() if key.startswith("help."))
    assert all(word in listed for word in words)
    assert game.key("F1").frame["overlay"] is None and game.key("F1").frame["overlay"] == "help"


def test_an_own_item_is_kept_renamed_and_removed(start, save, tmp_path):
    picture = tmp_path / "blue gem.png"
    Image.new("RGB", (900, 600), (10, 60, 250)).save(picture)
    game = start("inventory").drag("source.apple", "cell.1").open_file(picture)
    assert game.text("source.own-1") == "blue gem"
    game.drag("source.own-1", "cell.0", times=2).close()
    picture.unlink()

    game = start("inventory")
    assert stacks(game) == [("own-1", 2), ("apple", 1)] and middle(game.picture("cell.0")) == (
        10,
        60,
        250,
    )
    name = "<b>'); DROP TABLE item;--\""
    game.click("source.own-1", RIGHT).type(name).key("enter").saved()
    assert export(save)["inventory"]["own"] == {"own-1": name}
    game.click("source.own-1").key("esc", "F2").click("item.remove").saved()
    assert stacks(game) == [("apple", 1)] and not {"source.own-1", "nav.undo"} & game.enabled()
    game.close()
    assert query(save, "SELECT count(*) FROM picture") == [(0,)]


def test_a_seventh_kind_and_a_bad_file_get_a_message(start, tmp_path):
    game = start("inventory").open_file(tmp_path / "nothing.png")
    assert "nothing.png" in game.frame["notice"] and "no such file" in game.frame["notice"]
    Image.new("RGB", (8, 8)).save(tmp_path / "dot.bmp")
    for _ in range(7):
        game.open_file(tmp_path / "dot.bmp")
    assert list(game.state["own"]) == [f"own-{i}" for i in range(1, 7)]
    assert "room for six" in game.frame["notice"]


def test_a_press_that_slips_within_its_cell_is_a_click(stocked):
    def slip(name):
        x, y, width, height = game.widgets[name]["rect"]
        return game.drag(name, (x + width // 2 + 8, y + height // 2))

    game = stocked(("apple", 3), ("pear", 2), pear=2)
    assert slip("cell.0").frame["dragging"]
    assert slip("cell.1").counts[:2] == [2, 3] and not game.frame["dragging"]
    game.lift("cell.0", "cell.4").point("cell.0").drop()
    assert not game.frame["dragging"] and game.counts[:2] == [2, 3]


def test_undo_brings_back_removed_items_with_their_stacks(start, save, tmp_path):
    game = start("inventory")
    for number in (1, 2):
        Image.new("RGB", (90, 60), (10, 60, 250)).save(tmp_path / f"gem {number}.png")
        game.open_file(tmp_path / f"gem {number}.png")
        game.drag(f"source.own-{number}", f"cell.{number}")
    before = game.state
    for number in (1, 2):
        game.click(f"source.own-{number}", RIGHT).click("item.remove")
    assert stacks(game) == [] and "and 1 more" in game.frame["notice"]
    assert game.click("notice.action").state == before
    game.close()
    game = start("inventory").settle()
    assert game.state == before and middle(game.picture("cell.2")) == (10, 60, 250)
    assert stacks(game.key("ctrl+z")) == [("own-1", 1)]
