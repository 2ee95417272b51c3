"""The Café, played with the mouse and the keyboard."""

import pytest

from desk import RIGHT
from driver import at_time, command, export
from pixels import difference
from players import cafe_way, serve_everyone


def deal(start, cells, orders):
    return start("cafe", "--cells", cells, "--orders", orders)


def test_new_game_goes_to_the_first_level_not_yet_done(start, save):
    game = start().click("pick.cafe").click("menu.new")
    assert (game.state["level"], game.state["par"], game.state["stars"]) == (1, 1, 0)
    assert game.drag("cell.8", "cell.7").settle().state["stars"] == 3
    assert game.key("F10").click("menu.new").state["level"] == 2
    game.close()
    assert sum(export(save)["harvest"].values()) == 6
    game = start("cafe").click("cafe.levels")
    assert "3 stars" in game.text("level.1") and "not done" in game.text("level.2")
    assert game.click("level.60").state["level"] == 60 and len(game.state["guests"]) == 4


def test_only_a_new_star_pays(start, save):
    game = start("cafe").drag("cell.8", "cell.0").drag("cell.0", "cell.7").settle()
    assert game.state["stars"] == 2
    for _ in range(2):
        game.click("dialog.retry").drag("cell.8", "cell.7").settle().saved()
        assert game.state["stars"] == 3 and sum(export(save)["harvest"].values()) == 6


def test_a_worse_or_a_helped_try_takes_no_star_away(start):
    game = start("cafe").drag("cell.8", "cell.7").settle().click("dialog.retry")
    assert game.drag("cell.8", "cell.0").drag("cell.0", "cell.7").state["stars"] == 2
    cafe_way(game.settle().click("dialog.retry"))
    assert game.settle().click("cafe.levels").text("level.1") == "1: 3 stars"


def test_a_dead_end_is_said_and_undo_is_free(start):
    game = start("cafe").click("cell.4", RIGHT)
    assert game.state["stuck"] and "Undo" in game.text("cafe.step")
    assert game.click("cafe.undo").state["moves"] == 0 and not game.state["stuck"]
    assert game.drag("cell.8", "cell.7").state["stars"] == 3 and game.state["ranked"]


def test_a_hovering_stack_lights_up_the_guests_that_it_would_serve(start):
    game = deal(start, "apple:2,,apple:2,cherry,,cherry", "baked-apples,cherry-jam,baked-apples")
    before = [game.lift("cell.2", "cell.8").settle().picture(f"guest.{i}") for i in range(3)]
    game.point("cell.1").settle()
    lit = [difference(before[i], game.picture(f"guest.{i}")) > 1 for i in range(3)]
    assert lit == [guest["served"] for guest in game.drop().state["guests"]] == [True, False, True]


def test_hints_lead_to_par_and_unrank(start):
    game = start("cafe", "--set", "level=30")
    assert game.state["ranked"] and len(cafe_way(game)) == game.state["par"] == game.state["moves"]
    assert not game.state["ranked"]


def test_the_keyboard_plays_and_a_kill_loses_no_move(start):
    game = start("cafe", "--set", "level=5").point("cell.8").key("1").saved()
    state = game.state
    game.kill()
    assert state["moves"] == 1 and start("cafe").state == state


def test_days_in_a_row_make_a_streak_and_the_shared_line_hides_the_way(start, desk, tmp_path):
    for streak, day in enumerate(["2027-01-31", "2027-02-01"], 1):
        moment = at_time(f"{day} 12:00:00")
        scout = start("--db", tmp_path / f"{day}.db", **moment)
        way = cafe_way(scout.click("pick.cafe").click("open.daily"))
        scout.close()
        game = serve_everyone(start(**moment).click("pick.cafe").click("open.daily"), way)
        assert game.state["streak"] == streak and game.state["daily"] and game.state["ranked"]
        game.settle().click("dialog.share")
        line = desk.run("xclip", "-selection", "clipboard", "-o")
        assert "★★★" in line and "cell" not in line
        game.close()


def test_a_record_replays(start):
    game = start("cafe").drag("cell.8", "cell.7").settle().key("F4").click("record.0.watch")
    game.until(lambda: game.frame["replay"]["guests"][0]["served"])


@pytest.mark.parametrize(
    "cells, orders, cause",
    [
        ("kiwi", "compote", "kiwi"),
        ("apple", "soup", "soup"),
        ("plum,cherry", "compote:l.c/a..", "l.c/.a."),
        ("cherry:2", "cherry-jam", "do not split"),
        ("apple", "jelly," * 5, "one to four"),
    ],
)
def test_a_bad_deal_gets_a_message(desk, save, cells, orders, cause):
    arguments = ["--db", save, "cafe", "--cells", cells, "--orders", orders]
    result = command(*arguments, env=desk.environment())
    assert result.returncode == 1 and cause in result.stderr


def test_a_deal_from_the_command_line_finds_its_par_and_takes_nothing(start, save):
    game = deal(start, " Cherry , ,cherry", "Cherry Jam, baked-apples")
    assert game.until(lambda: game.state["par"]).state["par"] == 3 and not game.state["ranked"]
    game.close()
    assert export(save)["harvest"] == {} and export(save)["cafe"]["moves"] == 0


def test_a_deal_too_deep_for_the_solver_is_not_called_stuck_and_earns_a_star(start):
    game = deal(start, "apple:1,plum:40:jar,,plum:40:jar,plum:40:jar", "strudel:a9a9a9")
    game.click("cafe.hint").skip(6).settle()
    assert "do not know" in game.text("cafe.step")
    assert (game.state["par"], game.state["hint"], game.state["stuck"]) == (None, None, False)
    for cell in (6, 7, 8):
        game.drag("source.apple", f"cell.{cell}", times=9)
    assert game.state["stars"] == 1


def test_the_list_opens_on_the_current_chapter_and_all_are_open(start):
    game = start("cafe", "--set", "level=74").click("cafe.levels")
    assert game.widgets["chapter.2"]["selected"] and "level.60" not in game.widgets
    tabs = game.widgets["chapter.4"]["rect"]
    assert "level.60" in game.click("chapter.0").widgets
    assert game.widgets["chapter.4"]["rect"] == tabs
    assert game.click("chapter.4").click("level.108").state["level"] == 108


def test_portions_jars_and_plates_are_given_and_described(start):
    game = deal(start, "plum:3:jar,,cherry,pear,apple", "compote:l2.c/_a.")
    assert game.state["cells"][0] == {"item": "plum", "count": 3, "jar": True}
    (guest,) = game.state["guests"]
    assert guest["pattern"][0] == "plum"
    assert guest["portions"] == [2, None, None, 0, None, None, None, None, None]
    assert game.drag("cell.0", "cell.8").state["moves"] == 0 and "jar" in game.text("cafe.step")
    assert game.click("cell.0", RIGHT).drag("cell.3", "cell.6").state["guests"][0]["served"]


def test_a_best_way_is_shown_above_par_and_keeps_the_stars(start):
    game = start("cafe").drag("cell.8", "cell.0").drag("cell.0", "cell.7").settle()
    game.click("dialog.solution").skip(1).skip(1).settle()
    assert game.frame["screen"] == "replay" and game.frame["replay"]["stars"] == 3
    assert "2 stars" in game.key("esc").click("cafe.levels").text("level.1")
    game.click("level.1").drag("cell.8", "cell.7").settle()
    assert game.state["ranked"] and "dialog.solution" not in game.widgets


@pytest.mark.parametrize("size", ["480x900", "600x1000"])
def test_in_a_tall_window_the_grid_takes_two_thirds_of_the_width(start, size):
    game = start("cafe", "--set", "level=60", "--geometry", size)
    left, (right, _, side, _) = game.widgets["cell.0"]["rect"][0], game.widgets["cell.2"]["rect"]
    assert right + side - left >= game.frame["size"][0] * 2 / 3
