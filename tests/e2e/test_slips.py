"""No slip of the hand costs a game."""

import time

import pytest
from PIL import Image

from driver import ROOT, export, query
from players import click_tile, drop_files, eat_bonuses, solution, solve_puzzle

ESSENCE = ["seed", "tiles", "moves", "ranked", "daily"]


def under_way(start):
    game = start("puzzle")
    for tile in solution(game.state)[:3]:
        click_tile(game, tile)
    return game, essence(game)


def essence(game):
    return [game.state[key] for key in ESSENCE]


@pytest.fixture
def photo(tmp_path):
    Image.open(ROOT / "art/pictures/reef.2.png").save(tmp_path / "reef.png")
    return tmp_path / "reef.png"


def test_a_double_click_does_not_fall_through(start):
    game, before = under_way(start)
    assert game.click("nav.menu", times=2).frame["screen"] == "menu" and essence(game) == before
    assert game.click("menu.continue", times=2).frame["screen"] == "puzzle"
    assert essence(game) == before


@pytest.mark.parametrize("how", ["ctrl+n", "new game", "daily", "picture", "drop on snake"])
def test_a_replaced_puzzle_is_brought_back(start, photo, how):
    game, before = under_way(start)
    if how == "ctrl+n":
        game.key("ctrl+n", "ctrl+n")
    elif how == "picture":
        game.open_file(photo)
    elif how == "drop on snake":
        drop_files(game.key("F10").click("pick.snake").click("menu.new"), "board", photo)
    else:
        game.key("F10").click("menu.new" if how == "new game" else "open.daily")
    assert game.state["moves"] == 0 and "replaced" in game.frame["notice"]
    assert essence(game.click("notice.action")) == before and game.frame["notice"] is None
    assert game.key("ctrl+z").state["moves"] == 4


def test_the_offer_ends_with_the_first_move_and_the_board_keeps_still(start):
    game, _ = under_way(start)
    board = game.key("ctrl+n").widgets["board"]["rect"]
    click_tile(game, solution(game.state)[0])
    assert game.frame["notice"] is None and game.widgets["board"]["rect"] == board


def test_a_replaced_round_pays_its_fruit_once(start, save):
    game = start("snake", "--set", "speed=0,field=0,walls=0")
    eat_bonuses(game.key("enter"), 1).key("Delete")
    score = game.state["score"]
    game.key("ctrl+n").click("notice.action").key("ctrl+n").saved()
    assert score > 0 and sum(export(save)["harvest"].values()) == score


def test_a_late_picture_never_takes_over(start, tmp_path):
    Image.effect_noise((6000, 4000), 60).save(tmp_path / "slow.jpg", progressive=True)
    game = start("puzzle").key("ctrl+o", "ctrl+l").type(str(tmp_path / "slow.jpg"))
    game.desk.key("enter", "F10", "Right", "enter")
    game.sync().until(lambda: "album" in (game.frame["notice"] or ""))
    assert game.frame["screen"] == "snake"
    assert game.click("notice.action").frame["screen"] == "puzzle"


def test_an_overshoot_does_not_steer_the_dialog(start):
    game = start("puzzle", "--board", "1 2 0 3")
    game.desk.key("Left", "Right")
    assert game.sync().frame["focus"] == "dialog.yes" and "quit" in game.text("dialog.no")
    assert game.settle().key("Right").frame["focus"] == "dialog.no"


def test_shortcuts_work_under_the_dialog(start):
    game = solve_puzzle(start("puzzle", "--size", "2x2"))
    for key, overlay in [("F1", "help"), ("F3", "options"), ("F4", "records")]:
        assert game.key(key).frame["overlay"] == overlay and game.key("esc").state["solved"]
    seed = game.state["seed"]
    assert not game.key("ctrl+r").state["solved"] and game.state["seed"] == seed
    assert solve_puzzle(game).key("ctrl+n").state["seed"] != seed


def test_typing_names_the_record_and_escape_or_nothing_keeps_the_old_name(start, save):
    game = solve_puzzle(start("puzzle", "--size", "2x2")).type("Mr Wasd").key("enter")
    assert game.state["solved"] and game.text("dialog.name") == "Mr Wasd"
    assert game.type("Other").key("esc").text("dialog.name") == "Mr Wasd"
    game.click("dialog.name").key("ctrl+a", "BackSpace", "enter").saved()
    assert game.text("dialog.name") == export(save)["records"][0]["name"] == "Mr Wasd"


def test_thinking_time_survives_kill_9(start, save):
    game, _ = under_way(start)
    game.until(lambda: game.text("puzzle.time") == "0:05").kill()
    assert query(save, "SELECT elapsed_ms FROM play WHERE game = 'puzzle'")[0][0] >= 2000


def test_a_look_at_todays_seed_does_not_use_up_the_day(start):
    game = start("puzzle", "--seed", time.strftime("%Y%m%d", time.gmtime()))
    assert game.key("F10").click("open.daily").state["daily"] and game.state["ranked"]


def test_leaving_for_a_retry_a_picture_or_a_level_is_no_dnf(start, save, photo):
    game, _ = under_way(start)
    assert not game.key("ctrl+r").state["ranked"] and game.click("notice.action").state["ranked"]
    game.open_file(photo).key("F10").click("pick.cafe").click("menu.new")
    game.drag("cell.8", "cell.0").click("cafe.retry").key("F10").click("pick.snake")
    game.click("menu.new").key("enter", "Delete", "ctrl+n").close()
    assert export(save)["history"] == []


def test_launch_options_apply_once(start):
    under_way(start)[0].close()
    game = start("--seed", 5).click("pick.puzzle").click("menu.continue").key("F3")
    game.click("option.columns.less").click("options.new")
    assert game.state["columns"] == 3 and game.state["seed"] != 5 and game.state["ranked"]
