"""Every unfinished game is kept, and help belongs to the board."""

import pytest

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
    assert game.text("menu.earlier") == "Earlier: 1"
    assert game.click("menu.earlier").text("earlier.0").startswith("8×8 · Moves: ")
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


def test_the_five_newest_free_games_are_kept(start, save):
    game = start("puzzle")
    seeds = [slide(game.key("ctrl+n")).state["seed"] for _ in range(7)]
    assert game.key("ctrl+n", "F10").text("menu.earlier") == "Earlier: 5"
    game.close()
    assert [one["state"]["seed"] for one in export(save)["unfinished"]] == seeds[:1:-1]


def test_a_day_that_has_passed_is_among_the_earlier_games(start):
    game = slide(open_day(start(**NOON), "puzzle"))
    assert "menu.earlier" not in game.key("ctrl+n", "F10").widgets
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
def test_a_day_is_not_ranked_once_its_board_has_been_solved(start, tmp_path, route):
    scout = open_day(start("--db", tmp_path / "scout.db", **NOON), "puzzle")
    scout.close()
    value = 20261222 if route == "--seed" else " ".join(map(str, scout.state["tiles"]))
    game = solve_puzzle(start("puzzle", route, value, **NOON)).settle()
    assert not open_day(game, "puzzle").state["ranked"]


def test_hints_by_seed_mark_the_daily_deal(start):
    game = start("cafe", "--seed", 20261222, **NOON)
    way = cafe_way(game)
    serve_everyone(open_day(game.settle(), "cafe"), way).settle().click("dialog.share")
    assert "with help" in game.desk.run("xclip", "-selection", "clipboard", "-o")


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
