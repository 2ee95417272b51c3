"""The coach, speed-solving, replays and the review."""

import re

import pytest

from driver import edit, export
from pixels import difference, gold
from players import click_tile, solution, solve_puzzle

NEARLY = ("--board", "1 2 3 4 5 6 7 8 9 10 11 12 0 13 14 15")


def shuffle_well(game):
    """A small board is now and then dealt one move from its end."""
    while len(solution(game.state)) < 2:
        game.key("ctrl+n")
    return game


@pytest.mark.parametrize("size", ["2x2", "4x4", "2x5", "5x3"])
def test_the_coach_leads_to_the_end(start, size):
    game = start("puzzle", "--size", size)
    assert game.state["coach"] is None and "not be ranked" in game.text("puzzle.hint")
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
    assert solve_puzzle(game).text("dialog.average").startswith("Average of 5: ")
    assert "moves/s" not in game.text("dialog.time")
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


TRAPPED = ("--board", "1 2 4 3 5 6 7 8 9 10 11 12 13 15 14 0")


def test_the_coach_names_the_trap_and_the_review_does_not_blame_its_moves(start):
    game = start("puzzle", *TRAPPED).click("puzzle.coach")
    lesson = game.state["coach"]
    assert lesson["step"] == "free" and "trapped 4" in lesson["text"]
    assert lesson["route"] == [11, 7, 6] and "puzzle.preview" in game.widgets
    while not game.state["solved"]:
        game.click(f"cell.{game.state['coach']['route'][0]}")
    game.click("puzzle.review").until(lambda: None not in game.frame["replay"]["distances"])
    assert game.frame["replay"]["distances"][0] < game.state["moves"]
    assert "the easy one, not the shortest" in game.text("review.note")
    assert "Finish a game" not in game.key("esc", "F4").text("records.empty")


def test_let_me_try_praises_and_offers_the_arrows_again(start):
    game = start("puzzle", *TRAPPED).click("puzzle.coach").settle()
    with_arrows = game.picture("board")
    assert difference(with_arrows, game.click("coach.try").picture("board")) > 0.5
    assert "Lead the gap" not in game.text("puzzle.lesson")
    assert "Lost?" in game.key(*["Right", "Left"] * 14).text("puzzle.lesson")
    while game.state["tiles"][:4] != [1, 2, 3, 4]:
        click_tile(game, game.state["coach"]["next"])
    assert game.text("puzzle.lesson").startswith("Well done!")


def test_the_board_says_that_a_click_starts_hover_play(start):
    game = start("puzzle", *NEARLY, "--set", "hover=1")
    assert "Click" in game.text("puzzle.hover")
    assert "puzzle.hover" not in game.click("cell.13").widgets


def history(game, save):
    game.saved()
    return [(one["finished"], one["ranked"]) for one in export(save)["history"]]


def wiggle(game):
    gap = shuffle_well(game).state["tiles"].index(0)
    return game.key(*(["Up", "Down"] if gap < 3 else ["Down", "Up"]))


FINISH, DNF = (True, True), (False, True)


@pytest.mark.parametrize("route", ["new game", "retry", "retry and new game", "album"])
def test_a_puzzle_is_one_dnf_at_a_move_in_another_and_keeps_its_rank(start, save, route):
    game = wiggle(start("puzzle", "--size", "3x2", "--set", "picture=2"))
    if route == "album":
        game.key("b").click("album.1")
    game.key(*["ctrl+r"] * ("retry" in route), *["ctrl+n"] * ("new game" in route))
    assert history(game, save) == []  # leaving costs nothing
    game.key("Up", "Down", "Up")
    assert history(game, save) == [DNF]
    if route != "retry":
        solve_puzzle(game.key("F10").click("menu.earlier").click("earlier.0"))
        assert history(game, save) == [DNF, DNF, FINISH] and len(export(save)["records"]) == 1
        assert export(save)["harvest"]["plum"] == 1


def test_two_dnfs_void_the_average(start, save, desk):
    game = start("puzzle", "--size", "3x2")
    for _ in range(4):
        solve_puzzle(game).key("ctrl+n")
    wiggle(wiggle(game).key("ctrl+n"))
    assert history(game, save) == [FINISH] * 4 + [DNF] and "DNF" not in game.text("puzzle.ao5")
    assert "5: DNF" in game.key("h", "ctrl+n").text("puzzle.ao5")
    game.saved().key("F4").click("records.all").click("records.copy")
    assert "DNF" in game.text("solve.0") and game.text("records.played") == "Games played: 6"
    rows = desk.run("xclip", "-selection", "clipboard", "-o").splitlines()[1:]
    assert [row.split("\t")[2] == "DNF" for row in rows] == [False] * 4 + [True] * 2


def test_history_is_in_order_across_modes(start, save):
    sizes = ["3x2", "2x2", "3x2", "2x3"]
    for size in sizes:
        solve_puzzle(start("puzzle", "--size", size)).close()
    assert [one["mode"] for one in export(save)["history"]] == sizes


def test_a_best_time_is_announced_whatever_its_moves(start, save):
    solve_puzzle(start("puzzle", "--size", "2x2")).close()
    edit(save, "UPDATE result SET elapsed_ms = 3600000")
    game = solve_puzzle(start("puzzle", "--size", "2x2"), detours=5)
    assert game.text("dialog.praise") == "Your best time!"
    assert game.text("dialog.place") == "Place 1 by time"


def test_help_is_one_dnf_however_the_game_goes_on(start, save):
    game = wiggle(start("puzzle", "--size", "3x2")).key("t")
    assert history(game.skip(1.1), save) == [DNF]
    solve_puzzle(game.key("h")).settle().key("ctrl+n", "Up", "Down")
    assert history(game, save) == [DNF, (True, False)]


def test_a_slip_into_the_coach_is_forgiven_once_for_a_board(start, save):
    game = wiggle(start("puzzle", "--size", "3x2")).key("t", "t")
    assert game.state["ranked"] and history(game, save) == []
    game.close()
    game = start("puzzle").key("t", "t")
    assert not game.state["ranked"] and history(game, save) == [DNF]


def test_the_partner_is_moved_out_of_the_way_as_an_aim_of_its_own(start):
    game = start("puzzle", "--board", "1 2 3 4 5 6 7 8 9 10 11 0 13 12 14 15").key("t")
    lessons = []
    while not game.state["solved"]:
        lessons.append(game.state["coach"])
        click_tile(game, lessons[-1]["next"])
    assert (lessons[0]["step"], lessons[0]["tile"]) == ("clear", 14)
    assert not any("14 and 10" in lesson["text"] for lesson in lessons)
    assert "the last move" in lessons[-1]["text"]


def test_breaking_a_finished_row_brings_a_word_and_the_arrows(start):
    game = start("puzzle", "--board", "1 2 3 4 0 5 7 8 6").key("t").click("coach.try")
    assert "come apart" in game.key("Down").text("puzzle.lesson")
    assert gold(game.point((2, 2)).settle().picture("coach.try")) > 0.5
    assert "come apart" not in game.key("Up").text("puzzle.lesson")


def test_the_marks_are_those_of_the_sentence(start):
    game = start("puzzle", "--board", "1 2 3 4 5 6 7 8 9 14 15 11 13 0 12 10").key("t")
    lesson = game.click("coach.try").state["coach"]
    assert "move 14 away" in lesson["text"] and lesson["marked"] == 14
    game.close()
    board = "1 2 9 3 5 7 10 4 6 11 13 0 15 8 14 12"
    lesson = start("puzzle", "--board", board).key("t").state["coach"]
    assert "left of 3. Do not move 3, 4 or" in lesson["text"] and lesson["fixed"] == [3, 4]


def test_the_ending_says_who_solved_it(start):
    game = start("puzzle", *NEARLY).click("puzzle.solve")
    game.until(lambda: game.state["solved"]).settle()
    assert game.text("dialog.text") == "Orchard solved it for you. Again?"
