"""Layouts, sharing, and small manners."""

import pytest

from driver import at_time
from pixels import difference, overlap
from players import cafe_way, solve_puzzle


def clipboard(desk):
    return desk.run("xclip", "-selection", "clipboard", "-o")


@pytest.mark.parametrize("name", ["puzzle", "snake"])
def test_in_a_tall_window_the_panel_is_under_a_wide_board(start, name):
    game = start(name, "--geometry", "480x1000")
    _, y, width, height = game.widgets["board"]["rect"]
    assert width >= 420 and game.widgets["game.share"]["rect"][1] > y + height


@pytest.mark.parametrize("size", ["480x1000", "400x300", "300x900", "1280x400"])
def test_the_apple_is_always_on_the_right_of_the_grid(start, size):
    game = start("inventory", "--geometry", size)
    x, y, width, _ = game.widgets["cell.8"]["rect"]
    apple = game.widgets["source.apple"]["rect"]
    assert apple[0] > x + width and apple[1] < y


@pytest.mark.parametrize(
    "arguments, same",
    [(["puzzle", "--size", "3x5"], "tiles"), (["snake", "--set", "walls=2,portals=1"], "walls")],
)
def test_share_copies_a_code_that_deals_the_same_game(start, desk, tmp_path, arguments, same):
    game = start(*arguments).click("game.share")
    code = clipboard(desk).split()[-1]
    assert start(code, "--db", tmp_path / "other.db").state[same] == game.state[same]


def test_a_field_selects_and_copies(start, desk):
    game = solve_puzzle(start("puzzle", "--size", "2x2")).type("Quick Fox")
    game.key("shift+Left", "shift+Left", "shift+Left", "ctrl+c")
    assert clipboard(desk) == "Fox" and game.type("Owl").text("dialog.name") == "Quick Owl"


def test_a_double_click_on_a_card_opens_its_game(start):
    assert start().click("pick.snake", times=2).frame["screen"] == "snake"


def test_help_opens_on_the_menu(start):
    assert start().key("F1").frame["overlay"] == "help"


def test_a_notice_changes_language_with_the_rest(start, tmp_path):
    game = start("inventory", "--lang", "en").open_file(tmp_path / "none.png")
    assert "no such file" in game.frame["notice"]
    assert (
        "нет такого файла" in game.key("F10", "F3").click("setting.language.more").frame["notice"]
    )


def test_russian_writes_a_decimal_comma(start):
    assert "0:00," in solve_puzzle(start("puzzle", "--size", "2x2", "--lang", "ru")).text(
        "dialog.time"
    )


def test_eat_has_a_place_of_its_own_and_a_dead_end_moves_no_row(start):
    game = start("cafe", "--set", "level=1", "--geometry", "640x480")
    rows = [game.widgets[name]["rect"] for name in ("source.apple", "cafe.moves", "cafe.step")]
    game.click("cell.8")
    assert not overlap(game.widgets["hand.eat"]["rect"], game.widgets["source.apple"]["rect"])
    assert game.click("hand.eat").state["stuck"] and "cafe.undo" in game.widgets
    assert rows == [game.widgets[name]["rect"]
                    for name in ("source.apple", "cafe.moves", "cafe.step")]


def test_the_first_inventory_screen_has_one_guiding_sentence(start):
    game = start("inventory")
    assert game.text("kitchen.step") and "game.tips" not in game.widgets
    assert "Right-click" in game.drag("source.apple", "cell.0").text("game.tips")


def test_a_days_ending_leaves_the_cafes_grid_clear_in_a_tall_window(start):
    game = start("cafe", "--geometry", "480x900", **at_time("2026-06-01T12:00"))
    cafe_way(game.click("cafe.levels").press("cafe.daily"))
    _, top, _, height = game.settle().widgets["cell.8"]["rect"]
    frame_and_margin = 22
    assert game.widgets["dialog.subject"]["rect"][1] >= top + height + frame_and_margin


@pytest.mark.parametrize("size, is_named", [("480x1000", True), ("800x600", False)])
def test_only_a_tall_order_card_names_its_dish(start, size, is_named):
    cards = []
    for language in ("en", "ru"):
        game = start("inventory", "--geometry", size, "--lang", language).point((3, 3)).settle()
        cards.append(game.picture("order.0"))
        game.close()
    assert (difference(*cards) > 0) == is_named
