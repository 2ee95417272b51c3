"""The coach, speed-solving, replays and the review."""

import re

import pytest

from pixels import difference
from players import click_tile, solve_puzzle

NEARLY = ("--board", "1 2 3 4 5 6 7 8 9 10 11 12 0 13 14 15")


@pytest.mark.parametrize("size", ["2x2", "4x4", "2x5", "5x3"])
def test_the_coach_leads_to_the_end(start, size):
    game = start("puzzle", "--size", size)
    assert game.state["coach"] is None and "ranking" in game.text("puzzle.warning")
    assert not game.click("puzzle.coach").state["ranked"]
    game.key("Down", "Right", "Up")
    while not game.state["solved"]:
        lesson = game.state["coach"]
        assert str(lesson["tile"]) in lesson["text"] == game.text("puzzle.lesson")
        click_tile(game, lesson["next"])
    assert game.state["coach"] is None


def test_hints_can_stay_on(start):
    game = start("puzzle", "--size", "3x3", "--seed", 1).key("h", "h")
    while not game.state["solved"]:
        click_tile(game, game.until(lambda: game.state["hint"]).state["hint"])
    assert game.state["moves"] == game.until(lambda: game.state["par"]).state["par"]


def test_a_tile_that_cannot_move_says_why_and_the_gap_can_be_dragged(start):
    game = start("puzzle", *NEARLY).click("cell.2")
    assert "gap" in game.text("puzzle.refusal") and game.state["moves"] == 0
    game.lift("cell.12", "cell.8").point("cell.9").drop()
    assert game.state["tiles"].index(0) == 9


def test_hover_slides_once_a_click_has_started(start):
    game = start("puzzle", *NEARLY, "--set", "hover=1").point("cell.13").sync()
    assert game.state["moves"] == 0
    assert game.click("cell.13").point("cell.14").point("cell.15").sync().state["solved"]


def test_letter_keys_reversed_keys_and_whole_rows(start):
    game = start("puzzle", *NEARLY, "--set", "letters=1,reverse=1,clock=0")
    assert game.key("w", "k", "d", "j").state["moves"] == 4 and game.state["tiles"][12] == 0
    assert game.key("s").state["moves"] == 4 and "puzzle.time" not in game.widgets
    assert game.key("shift+Right").state["solved"]
    assert re.search(r"\d:\d\d\.\d\d .* moves/s", game.text("dialog.time"))
    assert game.text("dialog.note").count("·") == 3
    assert not game.settle().key("enter").state["solved"]


def test_no_input_is_dropped_in_a_burst(start):
    assert start("puzzle", *NEARLY).key(*["Down", "Up"] * 150).state["moves"] == 300


def test_averages_appear_with_five_games_and_records_sort_by_time(start):
    game = start("puzzle", "--size", "2x2")
    for detours in (0, 300, 1, 2, 3):
        assert "puzzle.ao5" not in game.widgets
        solve_puzzle(game, detours).key("ctrl+n")
    assert "puzzle.ao5" in game.widgets and "puzzle.ao12" not in game.widgets
    game.key("F4").click("records.by-time")
    times = [game.text(f"record.{place}.time") for place in range(5)]
    assert times == sorted(times) and {"records.ao5", "records.chart"} <= set(game.widgets)


def test_a_replay_can_be_stepped_and_sought(start):
    game = solve_puzzle(start("puzzle", "--size", "3x3"))
    total = game.state["moves"]
    assert game.click("dialog.watch").settle().frame["replay"]["moves"] == total
    assert game.click("replay.previous").key("Left").frame["replay"]["moves"] == total - 2
    assert abs(game.click("replay.seek").frame["replay"]["moves"] - total / 2) <= 1
    assert "½" in game.click("replay.speed.less").text("replay.speed")


def test_the_review_finds_the_wasted_move(start):
    game = start("puzzle", *NEARLY).key("Left", "Down", "Up", "Left", "Left").click("puzzle.review")
    game.until(lambda: None not in game.frame["replay"]["distances"])
    assert game.frame["replay"]["distances"] == [3, 2, 3, 2, 1, 0]
    x, y, width, height = game.widgets["review.plot"]["rect"]
    game.click((x + width // 5, y + height // 2))
    assert game.frame["replay"]["moves"] == 1 and "better" in game.text("review.note")


def test_large_boards_have_no_review(start):
    game = start("puzzle", "--board", " ".join(map(str, [*range(1, 24), 0, 24]))).key("Left")
    assert game.state["solved"] and "puzzle.review" not in game.widgets


def test_holding_a_key_shows_the_whole_picture(start):
    game = start("puzzle", "--seed", 2).settle()
    shuffled = game.picture("board")
    with game.holding("p"):
        assert difference(shuffled, game.settle().picture("board")) > 15
    assert difference(shuffled, game.settle().picture("board")) == 0
