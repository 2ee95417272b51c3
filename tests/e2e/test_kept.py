"""Every unfinished game is kept, and help belongs to the board."""

import pytest

from desk import WHEEL_DOWN
from driver import at_time, export
from players import (
    cafe_way,
    click_tile,
    serve_everyone,
    solution,
    solve_puzzle,
    waste_two_moves,
)

NOON = at_time("2026-12-22 12:00:00")


def slide(game):
    return game.key("Up", "Down")


def open_day(game, name):
    if game.frame["screen"] != "menu":
        game.key("F10")
    return game.click(f"pick.{name}").click("open.daily")


def test_a_look_at_todays_puzzle_costs_no_other(start):
    game = slide(start("puzzle", "--size", "8x8", **NOON))
    large = game.state
    open_day(game, "puzzle").saved().kill()
    game = start(**NOON).click("pick.puzzle")
    assert game.text("menu.earlier") == "Unfinished: 1"
    assert game.click("menu.earlier").text("earlier.0").startswith(f"8×8 · {large['moves']} moves")
    assert game.click("earlier.0").state == large
    assert "menu.earlier" not in game.key("F10").widgets


def test_bringing_one_game_back_loses_no_other(start, save):
    game = slide(open_day(start(**NOON), "puzzle"))
    day = game.state
    large = slide(game.key("b").click("album.size.5").click("album.0")).state
    assert open_day(game, "puzzle").state == day
    assert game.key("ctrl+n").click("notice.action").state == day
    assert game.key("F10").click("menu.earlier").click("earlier.0").state == large
    game.close()
    assert [one["kind"] for one in export(save)["unfinished"]] == ["free", "day"]


def test_short_games_drop_no_long_one_and_the_list_scrolls_to_it(start, save):
    game = slide(start("puzzle", "--size", "5x5"))
    large = game.state
    game.key("b").click("album.size.4").click("album.0")
    seeds = [slide(game.key("ctrl+n")).state["seed"] for _ in range(12)]
    for _ in range(5):
        slide(game.key("ctrl+r"))
    assert game.key("F10").text("menu.earlier") == "Unfinished: 12"
    assert "earlier.11" not in game.click("menu.earlier").widgets
    assert game.click("earlier.1", WHEEL_DOWN, times=3).click("earlier.11").state == large
    game.close()
    assert [one["state"]["seed"] for one in export(save)["unfinished"]][1:] == seeds[::-1]


def test_a_game_is_discarded_with_undo(start, save):
    game = start("puzzle")
    seeds = [slide(game.key("ctrl+n")).state["seed"] for _ in range(3)]
    game.key("F10").click("menu.earlier").click("earlier.0.discard")
    assert "earlier.1" not in game.widgets and "was removed" in game.frame["notice"]
    assert "earlier.1" in game.click("notice.action").widgets
    game.key("Down", "Delete").saved().kill()
    assert [one["state"]["seed"] for one in export(save)["unfinished"]] == seeds[:0:-1]
    assert start().click("menu.earlier").key("enter").state["seed"] == seeds[1]


def test_the_menu_opens_on_the_game_last_played_and_says_what_is_unfinished(start):
    waste_two_moves(open_day(start(**NOON), "cafe")).key("ctrl+n").close()
    game = start(**NOON)
    assert game.widgets["pick.cafe"]["selected"]
    assert (game.text("menu.continue"), game.text("menu.earlier")) == (
        "Continue · Level 1",
        "Unfinished: 1",
    )
    assert game.click("menu.earlier").text("earlier.0").startswith("Today’s deal · 2 moves")


def test_a_picture_with_an_unfinished_game_is_marked_and_opens_it(start):
    game = slide(start("puzzle", "--set", "picture=3"))
    begun = game.state
    game.key("b").click("album.2").key("b")
    assert [name for name in game.widgets if name.startswith("unfinished.")] == ["unfinished.1"]
    assert game.click("album.1").state == begun
    assert game.key("b").click("album.1").state == begun and game.frame["overlay"] is None
    assert game.key("b").click("album.size.3").click("album.1").state["mode"] == "3x3"


def test_the_notice_says_only_what_is_so(start):
    game = slide(start("puzzle", **NOON))
    assert open_day(game, "puzzle").frame["notice"] is None
    assert "next move replaces" in slide(game).key("ctrl+r").frame["notice"]
    assert game.click("notice.action").frame["notice"] is None and game.state["ranked"]
    assert game.key("ctrl+n").frame["notice"] == "Your unfinished game was put aside."
    assert game.key("F10").click("menu.earlier").click("earlier.1").frame["notice"] is None


def test_a_rehearsal_of_todays_puzzle_replaces_the_first_try(start):
    game = slide(slide(open_day(start(**NOON), "puzzle"))).key("ctrl+r")
    rehearsed = slide(game).state
    assert open_day(game.key("ctrl+n"), "puzzle").state == rehearsed and not rehearsed["ranked"]


def test_a_day_that_has_passed_is_among_the_earlier_games(start):
    game = slide(open_day(start(**NOON), "puzzle"))
    assert game.key("ctrl+n", "F10").text("menu.earlier") == "Unfinished: 1"
    game.close()
    game = start(**at_time("2026-12-23 12:00:00")).click("pick.puzzle").click("menu.earlier")
    assert game.click("earlier.0").state["seed"] == 20261222 and game.state["ranked"]


def test_a_level_waits_where_it_was_left_until_a_new_try_is_begun(start):
    game = waste_two_moves(start("cafe", "--set", "level=40", **NOON))
    level = game.state
    open_day(game, "cafe").close()
    game = start("cafe", **NOON)
    assert game.state["daily"] and game.click("cafe.levels").click("level.40").state == level
    game.close()
    game = start("cafe", "--set", "level=40", **NOON)
    assert game.state["moves"] == 0 and game.click("notice.action").state == level
    game.click("cafe.retry").drag("source.apple", f"cell.{game.counts.index(0)}")
    assert open_day(game, "cafe").click("cafe.levels").click("level.40").state["moves"] == 1


def test_help_on_a_retry_unranks_the_first_try_at_the_day(start, save):
    game = open_day(start(**NOON), "puzzle")
    click_tile(game, solution(game.state)[0]).key("ctrl+r", "h").close()
    game = open_day(start(**NOON), "puzzle")
    assert game.state["moves"] == 1 and game.text("game.unranked").endswith("hints were used")
    solve_puzzle(game).close()
    assert export(save)["harvest"] == {}


@pytest.mark.parametrize("route", ["--seed", "--board"])
def test_a_day_is_ranked_whatever_was_done_to_its_deal_elsewhere(start, tmp_path, route):
    scout = open_day(start("--db", tmp_path / "scout.db", **NOON), "puzzle")
    scout.close()
    value = 20261222 if route == "--seed" else " ".join(map(str, scout.state["tiles"]))
    game = solve_puzzle(start("puzzle", route, value, **NOON)).settle()
    assert open_day(game, "puzzle").state["ranked"]


def test_hints_by_seed_do_not_mark_the_daily_deal(start):
    game = start("cafe", "--seed", 20261222, **NOON)
    way = cafe_way(game)
    serve_everyone(open_day(game.settle(), "cafe"), way).settle()
    assert game.state["ranked"] and game.text("dialog.stars") == "3"


def way_through(start, tmp_path, game):
    guests = f"guests={len(game.state['guests'])}"
    scout = start("cafe", "--db", tmp_path / "w.db", "--seed", game.state["seed"], "--set", guests)
    way = cafe_way(scout)
    scout.close()
    return way


def test_a_deal_is_not_ranked_after_its_best_way_and_pays_one_golden_apple(start, save, tmp_path):
    game = start("cafe", "--set", "guests=2")
    way = way_through(start, tmp_path, game)
    serve_everyone(waste_two_moves(game), way).settle().click("dialog.solution").key("esc")
    assert game.click("dialog.retry").text("game.unranked") == "Not ranked: a best way was shown"
    serve_everyone(game, way).close()
    assert export(save)["harvest"] == {"golden-apple": 1} and len(export(save)["records"]) == 1


def test_a_day_keeps_its_stars_after_a_finish_with_help(start, tmp_path):
    game = open_day(start(**NOON), "cafe")
    serve_everyone(waste_two_moves(game), way_through(start, tmp_path, game)).settle()
    cafe_way(game.click("dialog.retry"))
    assert game.settle().text("dialog.stars") == "2" and "with help" in game.text("dialog.note")
    assert game.click("cafe.levels").text("cafe.daily") == "Today: 2 stars"


def test_a_level_finished_with_hints_ends_with_a_tick(start):
    game = start("cafe", "--set", "level=2")
    cafe_way(game)
    assert game.settle().text("dialog.stars") == "0" and game.text("dialog.note") == "with help"


def test_the_list_opens_on_the_first_day_of_1970(start):
    game = start("cafe", **at_time("1970-01-01 00:00:05")).click("cafe.levels")
    assert game.click("cafe.daily").state["seed"] == 19700101


def test_a_slip_in_a_retry_leaves_the_first_try_ranked(start):
    game = slide(open_day(start(**NOON), "puzzle")).key("ctrl+r", "t", "t")
    assert not game.state["ranked"] and game.click("notice.action").state["ranked"]


def test_no_other_offer_hides_that_a_move_would_replace_a_try(start):
    game = slide(slide(start("puzzle")).key("ctrl+n"))
    game.key("F10").click("menu.earlier").key("Delete", "esc", "esc", "ctrl+r")
    assert "next move replaces" in game.frame["notice"]


def test_the_list_gives_the_date_of_a_games_last_move(start):
    slide(start("puzzle", **NOON, TZ="UTC")).close()
    game = start("puzzle", **at_time("2026-12-30 12:00:00")).key("ctrl+n", "F10")
    assert game.click("menu.earlier").text("earlier.0").endswith("22 December")
