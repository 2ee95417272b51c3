"""No slip of the hand costs a game."""

import time

import pytest
from PIL import Image

from desk import RIGHT
from driver import ROOT, export, query
from pixels import gold, overlap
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


@pytest.mark.parametrize("how", ["ctrl+n", "new game", "picture", "drop on snake"])
def test_a_puzzle_that_was_put_aside_is_brought_back(start, photo, how):
    game, before = under_way(start)
    if how == "ctrl+n":
        game.key("ctrl+n", "ctrl+n")
    elif how == "picture":
        game.open_file(photo)
    elif how == "drop on snake":
        drop_files(game.key("F10").click("pick.snake").click("menu.new"), "board", photo)
    else:
        game.key("F10").click("menu.new")
    assert game.state["moves"] == 0 and "put aside" in game.frame["notice"]
    assert essence(game.click("notice.action")) == before and game.frame["notice"] is None
    assert game.key("ctrl+z").state["moves"] == 4


def test_the_offer_ends_with_the_first_move_and_the_board_keeps_still(start):
    game, _ = under_way(start)
    board = game.key("ctrl+n").widgets["board"]["rect"]
    click_tile(game, solution(game.state)[0])
    assert game.frame["notice"] is None and game.widgets["board"]["rect"] == board


def test_a_round_that_was_put_aside_pays_its_fruit_once(start, save):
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
    game.skip(2.5).saved().skip(0.5).kill()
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


def test_a_key_with_super_is_not_ours(start):
    game = start("puzzle").key("Super_L+h", "Super_L+s").settle()
    assert game.state["ranked"] and game.state["moves"] == 0


def test_the_click_that_resumes_snake_does_not_turn_it(start):
    game = start("snake", "--set", "speed=0,field=2,walls=0").key("enter", "Delete")
    x, y, _, _ = game.widgets["board"]["rect"]
    state = game.click((x + 200, y + 5)).state
    assert (state["phase"], state["heading"], state["turns"]) == ("running", "right", [])


def test_a_lesson_closed_at_once_and_unused_costs_nothing(start):
    game, before = under_way(start)
    assert essence(game.click("puzzle.coach", times=2)) == before and not game.state["coach"]
    assert not game.key("t").skip(1.1).key("t").state["ranked"]
    game.key("ctrl+n", "t")
    assert not click_tile(game, game.state["coach"]["next"]).key("t").state["ranked"]


def rects(game):
    return {name: one["rect"] for name, one in game.widgets.items() if "notice" not in name}


@pytest.mark.parametrize("size", ["640x480", "800x600", "480x900"])
def test_a_notice_moves_nothing_and_good_news_leaves_by_itself(start, size):
    game = start("cafe", "--geometry", size).drag("cell.8", "cell.7").settle()
    before = rects(game)
    assert "Copied" in game.click("dialog.share", times=2).frame["notice"] and rects(game) == before
    assert not overlap(game.widgets["notice.more"]["rect"], before["dialog.no"])
    assert before["dialog.yes"][1] - before["dialog.no"][1] > 200
    assert game.point((2, 2)).skip(4).frame["notice"] is None and rects(game) == before


def test_the_newest_notice_is_shown_and_leads_to_the_others(start, tmp_path):
    game, before = under_way(start)
    board = game.widgets["board"]["rect"]
    game.key("ctrl+n").open_file(tmp_path / "none.png").key("esc").skip(60)
    assert "put aside" in game.frame["notice"] and "no such file" in game.frame["notice"]
    assert game.widgets["board"]["rect"] == board
    assert "no such file" in game.click("notice.more").text("notice.1")
    assert essence(game.click("notice.action")) == before and game.frame["overlay"] is None


@pytest.mark.parametrize("size", ["800x600", "480x900", "400x300"])
@pytest.mark.parametrize("words", [["inventory"], ["cafe", "--orders", "strudel"]])
def test_one_button_is_enough_to_eat(start, words, size):
    cells = "apple:3" if words == ["inventory"] else "apple:3:jar"
    game = start(*words, "--cells", cells, "--geometry", size)
    assert "hand.eat" not in game.widgets
    assert game.click("cell.0").click("hand.eat", times=2).counts[0] == 1 and game.frame["dragging"]
    assert game.click("hand.eat").counts[0] == 0 and "hand.eat" not in game.widgets


def test_a_right_click_in_the_cafe_eats_from_a_stack_that_a_click_picked_up(start):
    game = start("cafe", "--cells", "apple:3,pear:2", "--orders", "strudel")
    assert game.click("cell.0").click("cell.0", RIGHT).counts[:2] == [2, 2]
    assert game.state["moves"] == 1 and not game.frame["dragging"]


@pytest.mark.parametrize("held", ["cell.0", "source.apple"])
def test_a_right_click_in_the_cafe_eats_whatever_else_is_in_hand(start, held):
    game = start("cafe", "--cells", "apple:3,pear:2", "--orders", "strudel")
    assert game.click(held).click("cell.4", RIGHT).frame["dragging"]
    assert game.click("cell.1", RIGHT).counts[:2] == [3, 1]
    assert game.state["moves"] == 1 and not game.frame["dragging"]


def test_cook_for_another_dish_is_quiet_and_keeps_the_choice(start):
    game = start("inventory").click("kitchen.book").press("recipe.apple-pie")
    game.drag("source.apple", "cell.3").drag("source.apple", "cell.4").settle()
    assert game.text("kitchen.cook") == "Cook: Baked apples"
    assert gold(game.picture("kitchen.cook")) < 0.1
    assert game.click("kitchen.cook").state["made"] == {"baked-apples": 1}
    assert game.text("kitchen.step").startswith("Apple pie")
