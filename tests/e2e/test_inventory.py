"""The inventory's ten rules, and what goes with them."""

import pytest

from desk import MIDDLE, RIGHT, WHEEL_DOWN, WHEEL_UP
from driver import edit, export, query
from pixels import cream, difference, gold, has_apple, part


def main_buttons(game):
    return {name: game.text(name) for name in game.enabled() if name.startswith("menu.")}


def test_1_it_opens_on_the_menu_and_offers_continue_only_when_it_can(start):
    game = start()
    assert game.frame["screen"] == "menu"
    assert main_buttons(game) == {"menu.new": "New game", "menu.exit": "Exit"}
    assert [name for name, one in game.widgets.items() if one.get("selected")] == ["pick.inventory"]
    assert {"pick.puzzle", "pick.snake"} <= game.enabled()
    assert game.widgets["pick.snake"]["rect"][1] < game.widgets["menu.new"]["rect"][1]
    game.click("menu.new").drag("source.apple", "cell.2").close()

    game = start()
    assert gold(game.picture("menu.continue")) > 0.5 > gold(game.picture("menu.new"))
    assert "menu.continue" not in game.click("pick.snake").widgets
    game.click("pick.inventory").key("enter")
    assert (game.frame["screen"], game.counts[2]) == ("inventory", 1)


def test_2_exit_and_the_close_button_give_status_0(start):
    game = start().point("menu.exit")
    game.desk.click()
    assert (game.status(), game.stderr()) == (0, "")
    start("inventory").close()


def test_3_the_field_is_locked_until_new_game_which_empties_it(start):
    game = start()
    assert not {"cell.6", "source.apple", "nav.menu"} & game.enabled()
    x, y, width, _ = game.widgets["source.apple"]["rect"]
    assert game.drag((x + width - 5, y + 30), "cell.6").counts == [0] * 9
    assert game.click("menu.new").drag("source.apple", "cell.6").counts[6] == 1
    assert game.click("nav.menu").click("menu.new").counts == [0] * 9


@pytest.mark.parametrize("size", [(800, 600), (400, 300), (480, 1000), (1279, 333), (201, 157)])
def test_4_5_square_cells_on_the_left_and_the_apple_on_the_right(start, size):
    game = start("inventory").resize(*size)
    cells = [game.widgets[f"cell.{i}"]["rect"] for i in range(9)]
    assert len({side for cell in cells for side in cell[2:]}) == 1
    columns, rows = sorted({cell[0] for cell in cells}), sorted({cell[1] for cell in cells})
    assert [cell[:2] for cell in cells] == [[x, y] for y in rows for x in columns]
    assert cells[8][1] + cells[8][3] <= size[1]
    x, _, width, _ = game.widgets["source.apple"]["rect"]
    assert cells[8][0] + cells[8][2] < x < x + width < size[0]


def test_5_6_the_endless_apple_adds_one_with_a_count_at_the_bottom_right(start):
    game = start("inventory")
    assert not has_apple(game.picture("cell.4"))
    one = game.drag("source.apple", "cell.4").settle().picture("cell.4")
    assert has_apple(one) and game.text("cell.4") == "1"
    assert cream(part(one, 0.7, 0.7, 1, 1)) > 0.02
    assert cream(part(one, 0, 0.7, 0.3, 1)) == 0
    many = game.drag("source.apple", "cell.4", times=29).settle().picture("cell.4")
    assert game.text("cell.4") == "30"
    assert difference(part(one, 0.6, 0.7, 1, 1), part(many, 0.6, 0.7, 1, 1)) > 5
    assert has_apple(game.picture("source.apple"))


def test_7_a_drag_moves_the_whole_stack_and_stacks_add_up(stocked):
    game = stocked(("apple", 3), ("apple", 4))
    assert game.drag("cell.0", "cell.8").counts == [0, 4, 0, 0, 0, 0, 0, 0, 3]
    assert game.drag("cell.1", "cell.8").settle().counts == [0] * 8 + [7]
    assert [has_apple(game.picture(f"cell.{i}")) for i in (0, 1, 8)] == [False, False, True]


def test_8_a_right_click_eats_one_with_the_bite_and_an_empty_cell_is_silent(stocked, sound, bite):
    sound.use("capture")
    game = stocked(("apple", 2))
    assert game.click("cell.5", RIGHT).click("cell.0", RIGHT).counts[0] == 1
    assert sound.samples(len(bite)) == bite
    assert game.click("cell.0", RIGHT).state["cells"][0] is None
    assert sound.samples(2 * len(bite)) == bite + bite
    assert not has_apple(game.settle().picture("cell.0"))
    game.click("cell.0", RIGHT).close()
    assert sound.samples() == bite + bite


def test_8_quick_bites_overlap(stocked, sound, bite):
    sound.use("capture")
    game = stocked(("apple", 9))
    assert game.click("cell.0", RIGHT, times=3).counts[0] == 6
    game.close()
    heard = sound.samples()
    assert len(bite) <= len(heard) < 2 * len(bite)
    assert sum(x * x for x in heard) > 1.8 * sum(x * x for x in bite)
    assert max(map(abs, heard)) < 32767


def test_9_main_menu_locks_the_field_and_lies_over_it(stocked):
    game = stocked(("apple", 2))
    button = game.widgets["nav.menu"]["rect"]
    assert all(
        button[1] + button[3] < game.widgets[name]["rect"][1] for name in ("cell.0", "source.apple")
    )
    game.click("nav.menu")
    assert game.frame["screen"] == "menu" and not has_apple(game.picture("cell.0"))
    x, y, *_ = game.widgets["cell.0"]["rect"]
    assert game.click((x + 9, y + 9), RIGHT).key("Delete").counts[0] == 2


def test_10_every_move_is_in_the_tables_and_items_come_from_them(start, save):
    game = start("inventory").drag("source.apple", "cell.3", times=2).saved()
    assert query(
        save, "SELECT cell, name, title, count FROM inventory JOIN item ON item = name"
    ) == [(3, "apple", "Apple", 2)]
    game.kill()
    assert query(save, "PRAGMA user_version") == [(5,)]
    assert query(save, "SELECT \"table\" FROM pragma_foreign_key_list('inventory')") == [("item",)]
    edit(save, "INSERT INTO item VALUES (20, 'quince', 'Quince', 'items/pear.png', 'endless')")
    game = start("inventory").drag("source.quince", "cell.0")
    assert game.state["cells"][0] == {"item": "quince", "count": 1} and game.counts[3] == 2


def test_undo_and_redo_by_buttons_and_keys(start):
    game = start("inventory")
    assert not {"nav.undo", "nav.redo"} & game.enabled()
    game.drag("source.apple", "cell.0", times=3)
    assert game.click("nav.undo").key("ctrl+z").counts[0] == 1
    assert game.key("ctrl+y").counts[0] == 2
    assert game.key("ctrl+shift+z").counts[0] == 3
    assert game.key("ctrl+z", "ctrl+z").click("nav.redo").counts[0] == 2
    assert "nav.redo" not in game.drag("source.apple", "cell.1").enabled()


def test_undo_takes_back_new_game_after_a_restart(stocked, start):
    stocked(("apple", 5)).key("F10").click("menu.new").close()
    game = start().click("menu.continue")
    assert game.counts[0] == 0 and game.key("ctrl+z").counts[0] == 5


def test_the_sound_toggle_silences_and_is_remembered(stocked, start, sound, bite):
    sound.use("capture")
    stocked(("apple", 5)).click("nav.sound").click("cell.0", RIGHT).close()
    game = start("inventory").click("cell.0", RIGHT)
    assert game.text("nav.sound") == "Sound is off (M)"
    game.key("m").close()
    start("inventory", "--mute").click("cell.0", RIGHT).close()
    assert sound.samples() == []
    start("inventory").click("cell.0", RIGHT)
    assert sound.samples(len(bite)) == bite


def test_the_whole_game_plays_from_the_keyboard(start):
    game = start().key("enter", "enter", "Left", "Left")
    assert game.frame["focus"] == "cell.1" and game.frame["dragging"]
    assert game.key("enter", "equal", "equal", "equal", "minus").counts[1] == 3
    assert game.key("shift+enter", "Down", "space", "ctrl+enter", "Down", "enter").counts[1::3] == [
        1,
        1,
        1,
    ]
    assert game.key("Delete", "Up", "e", "s").counts == [1] + [0] * 8
    x, y, width, _ = game.settle().widgets["cell.4"]["rect"]
    assert gold(game.picture().crop((x + 20, y - 4, x + width - 20, y - 1))) == 1
    assert game.key("Tab", "shift+Tab", "shift+Tab").frame["focus"] == "cell.3"


def test_escape_cancels_then_closes_then_opens_the_menu(stocked):
    game = stocked(("apple", 2)).lift("cell.0", "cell.1").key("esc").drop()
    assert (game.frame["screen"], game.counts[:2]) == ("inventory", [2, 0])
    assert game.key("F1", "esc").frame["overlay"] is None and game.frame["screen"] == "inventory"
    assert game.key("esc").frame["screen"] == "menu"
    assert game.key("esc").lift("cell.0", "cell.1").key("F10").drop().counts[:2] == [2, 0]
    assert game.frame["screen"] == "menu"


@pytest.mark.parametrize("target", [(4, 300), (1100, 900), "nav.help", "cell.0"])
def test_a_drop_anywhere_else_changes_nothing(stocked, target):
    game = stocked(("apple", 2)).lift("cell.0", "cell.4").point(target).drop()
    assert game.counts == [2] + [0] * 8 and not game.frame["dragging"]
    assert "nav.undo" not in game.enabled() and game.frame["overlay"] is None


def test_other_buttons_keys_and_unmapping_during_a_drag_lose_nothing(stocked):
    game = stocked(("apple", 2), ("apple", 5)).lift("cell.0", "cell.1")
    for button in (RIGHT, MIDDLE, WHEEL_UP, WHEEL_DOWN, WHEEL_UP):
        game.desk.click(button)
    assert game.key("Delete", "s").counts[:2] == [2, 5]
    assert game.drop().counts[:2] == [0, 7]
    game.lift("cell.1", "cell.2").window.unmap()
    game.drop().window.map()
    assert game.sync().counts[:3] == [0, 7, 0] and not game.frame["dragging"]


def test_a_stack_stops_at_999999_and_its_count_fits(stocked, save):
    game = stocked(("apple", 999990), ("apple", 20)).drag("cell.1", "cell.0")
    assert game.drag("source.apple", "cell.0").counts[:2] == [999999, 11]
    game.saved()
    assert export(save)["inventory"]["cells"][0]["count"] == 999999
    cell = game.resize(400, 300).settle().picture("cell.0")
    assert cream(part(cell, 0, 0.7, 1, 1)) > 0.02 and game.frame["truncated"] == 0
    assert cream(part(cell, 0, 0.7, 0.05, 1)) == cream(part(cell, 0.95, 0.7, 1, 1)) == 0


@pytest.mark.parametrize(
    "environment, russian",
    [
        ({"LANG": "ru_RU.UTF-8"}, True),
        ({"LANGUAGE": "uk:ru:en", "LANG": "en_US.UTF-8"}, True),
        ({"LC_MESSAGES": "ru_RU", "LANG": "C"}, True),
        ({"LC_ALL": "C", "LANG": "ru_RU.UTF-8"}, False),
        ({"LC_ALL": "C", "LANGUAGE": "ru"}, False),
        ({"LANG": "POSIX", "LANGUAGE": "ru"}, False),
        ({"LANG": "de_DE.UTF-8"}, False),
    ],
)
def test_the_language_comes_from_the_environment(start, environment, russian):
    game = start(**environment)
    texts = [
        game.text(name)
        for name in ("nav.menu", "menu.new", "menu.exit", "pick.inventory", "source.apple")
    ]
    assert texts == (
        ["Главное меню", "Новая игра", "Выход", "Инвентарь", "Яблоко"]
        if russian
        else ["Main menu", "New game", "Exit", "Inventory", "Apple"]
    )


@pytest.mark.parametrize("layout", ["ru", "ru,us"])
def test_shortcuts_work_under_a_russian_layout_and_caps_lock(start, desk, layout):
    game = start("inventory").drag("source.apple", "cell.0", times=3).key("ctrl+z")
    desk.run("setxkbmap", layout)
    assert game.key("ctrl+z").counts[0] == 1
    assert game.key("Caps_Lock", "Num_Lock", "ctrl+y", "ctrl+shift+z").counts[0] == 3
