"""The Café's week, its calendar, the ways in and out of a day, and why a guest is not served."""

import pytest

from desk import RIGHT
from driver import at_time, edit, export
from pixels import difference
from players import cafe_way, serve_everyone

TUESDAY = at_time("2027-03-09 12:00:00")


def today(start, moment=TUESDAY):
    return start(**moment).click("daily.cafe")


def essence(state):
    return state["cells"], state["guests"], state["par"]


def way_of_day(start, tmp_path, date):
    scout = start("cafe", "--db", tmp_path / f"{date}.db", "--seed", date, "--set", "day=1")
    way = cafe_way(scout)
    scout.close()
    return way


def finish_days(start, save, *days):
    """Each is a date, its moves over par, and whether it had help."""
    start().close()
    for date, over, helped in days:
        edit(
            save,
            f"INSERT INTO day VALUES ('cafe', {date}, 5 + {over}, 5, {helped}, 1, '[]', 2, NULL)",
        )


@pytest.mark.parametrize("name", ["inventory", "puzzle", "snake", "cafe"])
def test_the_badge_on_a_card_starts_todays_game(start, name):
    game = start(**TUESDAY).click(f"daily.{name}")
    assert game.frame["screen"] == name and game.state.get("daily", True)


def test_the_day_names_its_kind_and_a_command_deals_it(start, tmp_path):
    game = today(start)
    assert game.state["mode"] == "portions" and game.text("cafe.step").startswith("Portions. A n")
    day = essence(game.state)
    game.close()
    game = start("cafe", "--seed", 20270309, "--set", "day=1")
    assert essence(game.state) == day and essence(game.key("ctrl+n").state) != day
    game.close()
    assert len(start("cafe", "--seed", 20270309).state["guests"]) == 4


def test_another_deal_follows_the_chapter_that_is_open(start):
    game = start("cafe", "--set", "ideas=2")
    assert (game.state["mode"], game.state["level"], game.state["ranked"]) == ("jars", 0, True)
    assert game.click("cafe.levels").text("dialog.title") == "Levels and deals"
    assert game.widgets["chapter.2"]["selected"]
    game.click("chapter.3").click("deal.3")
    assert (game.state["mode"], len(game.state["guests"])) == ("plates", 3)
    game.click("cafe.levels").click("chapter.0").click("deal.4")
    assert game.state["mode"] == "guests-4"


def test_next_leads_to_today_and_then_to_the_same_kind(start, tmp_path):
    ways = [way_of_day(start, tmp_path, date) for date in (20270308, 20270309)]
    game = today(start).click("cafe.levels").click("cafe.day.1")
    serve_everyone(game, ways[0]).settle()
    assert not {"dialog.name", "dialog.praise", "dialog.place"} & set(game.widgets)
    assert game.click("dialog.yes").state["seed"] == 20270309
    serve_everyone(game, ways[1]).settle().click("dialog.yes")
    assert (game.state["mode"], game.state["daily"]) == ("portions", False)


def test_the_calendar_shows_the_days_and_which_one_mends_the_streak(start, save):
    days = [(20270304, 0, 0), (20270305, 1, 0), (20270306, 0, 1), (20270308, 0, 0)]
    finish_days(start, save, *days)
    game = start(**TUESDAY)
    assert game.text("mend.cafe") == "Play Sunday’s game, and your streak is 5 days."
    game.click("daily.cafe")
    game.click(f"cell.{next(i for i, count in enumerate(game.counts) if count)}", RIGHT)
    assert "Sunday" in game.click("cafe.levels").text("cafe.mend")
    game.click("cafe.calendar")
    assert [game.text(f"calendar.{name}") for name in ("streak", "best", "par")] == ["1", "3", "2"]
    assert [game.text(f"day.2027030{day}").split(": ")[1] for day in range(4, 10)] == [
        "3 stars",
        "2 stars",
        "done with help",
        "not done",
        "3 stars",
        "1 move in",
    ]
    assert "day.20270310" not in game.widgets and "calendar.month.more" not in game.enabled()
    game.click("calendar.month.less", times=20)
    assert game.text("calendar.month") == "January 2026"
    assert game.click("day.20260101").state["seed"] == 20260101


def test_records_lead_to_the_calendar_also_from_the_menu(start):
    game = start(**TUESDAY).click("open.records").click("records.cafe").click("cafe.calendar")
    assert game.click("day.20270301").frame["screen"] == "cafe" and game.state["daily"]


def test_the_last_star_of_a_chapter_is_a_moment(start, save, tmp_path):
    start().close()
    edit(save, "".join(f"INSERT INTO level VALUES ('cafe', {n}, 3);" for n in range(2, 61)))
    game = start("cafe").drag("cell.8", "cell.7").settle()
    assert game.text("dialog.text") == "Every star in “Counter” is yours!"
    game.click("dialog.retry").drag("cell.8", "cell.7").settle()
    assert game.text("dialog.text") == "Everyone is served!"


def test_choosing_a_guest_says_why_not_and_costs_nothing(start):
    game = start("cafe", "--set", "level=108")
    for source, target in [(2, 8), (4, 6), (1, 7), (1, 4)]:
        game.drag(f"cell.{source}", f"cell.{target}")
    before, picture = game.drag("source.apple", "cell.7").settle().state, game.picture("cell.5")
    assert "must be empty, and a jar stands on it" in game.click("guest.2").text("cafe.step")
    assert game.state == before and difference(picture, game.picture("cell.5")) > 1
    assert "This plate" not in game.click("guest.2").text("cafe.step")


def test_tab_chooses_a_guest_and_the_sentence_follows_the_moves(start):
    game = start("cafe", "--cells", "plum:3,,,,apple,cherry", "--orders", "compote:l2.c/_a.")
    while game.frame["focus"] != "guest.0":
        game.key("Tab")
    assert game.text("cafe.step") == "The cherries go here."
    assert "exactly 2, not 3" in game.drag("cell.5", "cell.2").text("cafe.step")


def test_redo_makes_an_undone_move_again_until_another_is_made(start, save):
    game = start("cafe", "--set", "level=40").drag("cell.1", "cell.0").drag("cell.2", "cell.1")
    state = game.state
    assert game.key("ctrl+z", "ctrl+z", "ctrl+y").click("nav.redo").state == state
    game.key("ctrl+z").drag("cell.0", "cell.1")
    assert "nav.redo" not in game.enabled()
    game.close()
    assert export(save)["cafe"] == game.state
