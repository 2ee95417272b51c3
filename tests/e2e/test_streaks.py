"""The week, the streak and the calendar, which are the same in every game."""

import pytest

from driver import at_time, edit
from players import cafe_way, play_until_lost, solve_puzzle, waste_two_moves

GAMES = ["puzzle", "snake", "cafe"]
FINISH = {
    "puzzle": solve_puzzle,
    "snake": lambda game: play_until_lost(game.key("enter")),
    "cafe": cafe_way,
}


def on(day):
    return at_time(f"2027-01-{day:02} 12:00:00")


def finish_days(start, save, name, dates):
    start().saved().close()
    rows = ", ".join(f"('{name}', {date}, 7, 0, 0, 1000, '[]', 1, NULL)" for date in dates)
    edit(save, f"INSERT INTO day VALUES {rows}")


def modes_of_days(game, name, days):
    modes = []
    for day in days:
        game.key("F10").click(f"pick.{name}").click("open.calendar").click(f"day.202701{day}")
        modes.append(game.state["mode"])
    return modes


def test_each_weekday_has_its_kind_from_the_11th_of_january(start):
    game = start(**on(17))
    assert modes_of_days(game, "puzzle", range(10, 18)) == "4x4 3x3 4x3 3x4 5x3 4x4 5x4 5x5".split()
    assert modes_of_days(game, "snake", range(10, 18)) == [
        "normal-medium-few",
        "slow-small-few",
        "normal-medium-few-wrap",
        "normal-medium-few-five",
        "normal-medium-few-portals",
        "fast-medium-few",
        "normal-medium-few-three-computer",
        "fast-medium-few-wrap-portals-five-computer",
    ]


def test_a_day_that_an_earlier_release_finished_stays_as_it_was(start, save):
    finish_days(start, save, "puzzle", [20270111])
    game = start(**on(11)).click("daily.puzzle")
    assert game.state["mode"] == "4x4"
    assert solve_puzzle(game).settle().text("dialog.subject") == "Monday, 11 January"


@pytest.mark.parametrize("name", GAMES)
def test_an_ending_names_its_day_and_leads_to_the_one_that_mends_the_streak(start, save, name):
    finish_days(start, save, name, [*range(20261225, 20261232), *range(20270101, 20270110)])
    game = start(**on(11))
    assert game.text(f"mend.{name}") == "Play Sunday’s game, and your streak is 17 days."
    FINISH[name](game.click(f"daily.{name}"))
    assert game.settle().text("dialog.subject").startswith("Monday, 11 January · ")
    assert game.text("dialog.week") == "Mon" and "Tomorrow brings “" in game.text("dialog.tomorrow")
    assert "18 days" in game.text("dialog.note") and {"dialog.yes", "dialog.no"} <= game.enabled()
    assert game.frame["focus"] == "dialog.mend" and game.key("enter").state["seed"] == 20270110
    FINISH[name](game)
    assert "18 days in a row" in game.settle().text("dialog.note")
    assert game.key("F10").text(f"streak.{name}") == "18 days in a row"


def test_a_streak_counts_every_day_that_the_save_holds(start, save):
    months = [(1, 31), (2, 28), (3, 31), (4, 30)]
    dates = [20260000 + 100 * month + day + 1 for month, days in months for day in range(days)]
    finish_days(start, save, "snake", dates)
    game = start(**at_time("2026-04-30 12:00:00")).click("pick.snake").key("c")
    assert game.text("calendar.streak") == game.text("calendar.days") == "120"
    assert game.click("calendar.month.less", times=3).text("day.20260102") == "2: 7 fruits"


def test_the_button_and_the_calendar_show_a_day_as_it_stands(start):
    game = start(**on(11))
    assert game.text("daily.puzzle") == "Today’s game"
    waste_two_moves(game.click("daily.cafe")).key("ctrl+n", "F10")
    assert game.text("daily.cafe") == "2 moves in"
    assert game.click("open.calendar").text("day.20270111") == "Today: 2 moves in"
    moves = solve_puzzle(game.key("esc").click("daily.puzzle")).state["moves"]
    assert game.key("F10").text("daily.puzzle") == f"{moves} moves"


def test_kinds_stand_only_over_the_days_that_have_them(start):
    game = start(**on(13)).click("pick.puzzle").click("open.calendar")
    names = ("day.20270104", "calendar.kind.0", "day.20270111")
    before, kind, first = (game.widgets[name]["rect"][1] for name in names)
    assert before < kind < first
    assert "calendar.kind.0" not in game.click("calendar.month.less").widgets


def test_a_day_against_the_computer_is_one_round(start):
    game = play_until_lost(start(**on(16)).click("daily.snake").key("enter"))
    assert game.text("dialog.yes") == "Play again" and game.state["match"] == [0, 0]


def test_a_daily_player_is_told_of_mirror_images_and_jars(start):
    game = start(**on(13)).click("daily.cafe")
    assert game.text("cafe.step").endswith("eat from it.")  # its patterns are all symmetric
    game.key("l").click("cafe.day.3")
    assert game.text("cafe.step").endswith("Mirror images count.")
    game.key("F1")
    basics = " ".join(game.text(f"help.basic.{number}") for number in range(4))
    assert "mirror image" in basics and "eat from it" in basics


def test_records_open_on_something_that_has_been_played(start):
    game = solve_puzzle(start(**on(11)).click("daily.puzzle")).settle().key("ctrl+n")
    assert game.state["mode"] == "4x4" and "record.0.score" in game.key("F4").widgets
