"""The daily games: looking, leaving and retrying cost nothing, and only help marks a result."""

import pytest

from driver import at_time, export
from players import (
    cafe_way,
    click_tile,
    cook_order,
    serve_everyone,
    solution,
    solve_puzzle,
    waste_two_moves,
)


def serve_first_order(game):
    return cook_order(game, 0).press("kitchen.cook").press("order.0.serve")


def test_an_idle_window_turns_the_day_and_says_when(start):
    game = start("inventory", TZ="MSK-3", **at_time("2026-12-26 23:58:00"))
    assert serve_first_order(game).state["orders"][0]["served"]
    game.point((3, 3)).settle().skip(119 - game.ahead / 1e6)
    game.until(lambda: not game.state["orders"][0]["served"])
    assert serve_first_order(game).state["orders"][0]["served"]
    game.key("F10").click("pick.puzzle").click("open.daily")
    assert game.text("game.daily") == "Today’s game, until 03:00"


def test_a_day_counts_once_when_the_clock_is_set_back(start):
    for day, first in [(10, True), (12, True), (10, False), (11, True), (12, False)]:
        game = start("inventory", **at_time(f"2027-01-{day} 12:00:00"))
        assert game.state["orders"][0]["served"] != first
        if first:
            serve_first_order(game)
        game.key("F10").click("pick.puzzle").click("open.daily")
        assert game.state["ranked"] == first
        if first and day != 11:
            solve_puzzle(game)
        game.close()


@pytest.mark.parametrize("name, move", [("puzzle", ["Up", "Down"]), ("snake", ["enter", "Delete"])])
def test_todays_game_is_not_spent_by_a_look_and_waits_where_it_was_left(start, save, name, move):
    game = start(**at_time("2027-03-09 12:00:00")).click(f"pick.{name}")
    assert name in game.text("open.daily").lower() and "Today" in game.text(f"daily.{name}")
    assert game.click("open.daily").key("ctrl+r", "ctrl+n", "F10", "t").state["ranked"]
    left = game.key(*move).state
    game.key("ctrl+n").close()
    game = start(**at_time("2027-03-09 13:00:00")).click(f"pick.{name}").click("open.daily")
    assert game.state == left and left["ranked"] and export(save)["history"] == []


def open_deal(start, moment, *arguments):
    return start(*arguments, **at_time(moment)).click("pick.cafe").click("open.daily")


@pytest.fixture
def way_of(start, tmp_path):
    """A shortest way through a day's deal, found in a save of its own."""

    def find(day):
        scout = open_deal(start, f"{day} 12:00:00", "--db", tmp_path / f"{day}.db")
        way = cafe_way(scout)
        scout.close()
        return way

    return find


def shared(game):
    return game.settle().click("dialog.share").desk.run("xclip", "-selection", "clipboard", "-o")


def test_the_daily_deal_and_a_level_both_keep_their_place(start, save):
    game = waste_two_moves(open_deal(start, "2027-03-09 12:00:00"))
    deal = game.state
    level = waste_two_moves(game.click("cafe.levels").click("level.20")).state
    assert game.frame["notice"] is None
    assert game.click("cafe.levels").click("cafe.daily").state == deal
    assert game.frame["notice"] is None
    assert game.click("cafe.levels").click("level.20").state == level
    game.close()
    assert open_deal(start, "2027-03-09 23:00:00").state == deal and export(save)["history"] == []


def test_a_retry_is_ranked_and_the_day_pays_once_and_keeps_its_best(start, save, way_of):
    way = way_of("2027-03-09")
    game = serve_everyone(waste_two_moves(open_deal(start, "2027-03-09 12:00:00")), way).settle()
    assert game.frame["focus"] == "dialog.retry" and game.text("dialog.retry") == "Try for par"
    paid = game.saved() and export(save)["harvest"]
    game = serve_everyone(game.click("dialog.retry"), way).settle()
    assert game.state["ranked"] and game.state["stars"] == 3 and game.frame["focus"] == "dialog.yes"
    serve_everyone(waste_two_moves(game.click("dialog.retry")), way).close()
    game = open_deal(start, "2027-03-09 18:00:00")
    assert f"“Café” (9 March): ★★★ {len(way)} moves, par {len(way)}. " in shared(game)
    assert game.state["moves"] == len(way) and export(save)["harvest"] == paid != {}
    assert [one["score"] for one in export(save)["records"]] == [len(way)]


@pytest.mark.parametrize("help", ["cafe.hint", "dialog.solution"])
def test_help_marks_the_days_result_but_keeps_the_streak_and_the_pay(start, save, way_of, help):
    way = way_of("2027-03-09")
    game = open_deal(start, "2027-03-09 12:00:00")
    if help == "dialog.solution":
        serve_everyone(waste_two_moves(game), way).settle().click(help).key("esc")
        assert "with help" not in shared(game) and game.text("dialog.note") == "1 day in a row"
    else:
        game.click(help)
    serve_everyone(game.key("ctrl+r"), way)
    assert ("with help" in shared(game)) == (help == "cafe.hint")
    assert game.state["streak"] == 1 and game.text("dialog.note").startswith("with help")
    assert sum(game.saved() and export(save)["harvest"].values()) >= 5


def test_a_gap_can_be_mended_and_a_wrong_clock_freezes_nothing(start, way_of):
    for day in ("2027-04-09", "2027-03-07", "2027-03-09"):
        way = way_of(day)
        game = serve_everyone(open_deal(start, f"{day} 12:00:00"), way)
        assert game.state["streak"] == 1
        game.close()
    way = way_of("2027-03-08")
    game = open_deal(start, "2027-03-10 12:00:00").click("cafe.levels").click("cafe.day.2")
    assert game.state["seed"] == 20270308 and serve_everyone(game, way).state["streak"] == 3
    assert game.key("F10").text("streak.cafe") == "3 days in a row"
    assert game.text("daily.cafe") == "Today’s game"


def test_help_stays_with_its_board(start, save):
    game = start("puzzle", "--size", "3x3")
    click_tile(game, solution(game.state)[0]).key("ctrl+z", "ctrl+n", "h").click("notice.action")
    assert game.state["ranked"]  # that was another board
    game.key("ctrl+r", "h").click("notice.action")
    assert not game.state["ranked"] and solve_puzzle(game).state["solved"]
    game.close()
    assert export(save)["records"] == []


def test_a_deal_finished_with_help_opens_again_as_helped(start):
    game = open_deal(start, "2027-03-09 12:00:00")
    cafe_way(game)
    game.settle().click("cafe.levels").click("level.1").close()
    state = open_deal(start, "2027-03-09 13:00:00").state
    assert all(guest["served"] for guest in state["guests"]) and not state["ranked"]
