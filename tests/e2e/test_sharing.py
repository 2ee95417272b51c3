"""A friend's game in one word: what is copied, and what pasting it opens."""

import pytest

from driver import PROGRAM, ROOT, at_time, command, export, query
from players import cafe_way, eat_bonuses, play_until_lost, run_level, solve_puzzle
from test_manners import paste

NOON = at_time("2027-01-11 12:00:00")


def shared(game):
    return game.key("ctrl+c").desk.run("xclip", "-selection", "clipboard", "-o")


@pytest.fixture
def friend(start, tmp_path):
    """Plays in another save, and returns the line that is shared at the end."""

    def run(play, *arguments, **more):
        game = start("--db", tmp_path / "friend.db", *arguments, **{**NOON, **more})
        line = shared(play(game).settle())
        game.kill()
        return line

    return run


def solve_today(detours):
    return lambda game: solve_puzzle(game.click("daily.puzzle"), detours)


@pytest.mark.parametrize("detours, verdict", [(0, "You beat"), (1, "tied"), (2, "did better")])
def test_a_days_code_opens_the_day_with_a_result_to_beat(start, save, friend, detours, verdict):
    line = friend(solve_today(1))
    game = paste(start(**NOON), "> " + line.replace(" ", "\u00a0\n> ") + "🍎🐍")
    assert game.state["daily"] and game.state["ranked"] and game.state["seed"] == 20270111
    moves = game.text("game.challenge").removeprefix("To beat: ")
    assert line.startswith(f"I played “Picture puzzle” (11 January): {moves}. Your turn")
    game.close()
    game = solve_puzzle(start("puzzle", **NOON), detours).settle()
    assert verdict in game.text("dialog.challenge") and export(save)["records"][0]["daily"]


def test_the_challenge_is_kept_with_the_unfinished_game(start, friend):
    line = friend(solve_puzzle, "puzzle", "--size", "3x2")
    game = start(line.split()[-1].upper()).key("Up", "Down")
    challenge = game.text("game.challenge")
    assert not game.state["ranked"] and "game.challenge" not in game.key("ctrl+n").widgets
    game.close()
    game = start().click("menu.earlier").click("earlier.0")
    assert game.text("game.challenge") == challenge == game.key("ctrl+r").text("game.challenge")


def test_a_code_chooses_no_option(start, save, friend):
    duel = friend(lambda game: game, "snake", "--set", "rival=2,speed=2")
    level = friend(lambda game: game, "snake", "--set", "level=7")
    game = paste(start(), duel)
    assert game.state["mode"].endswith("duel") and paste(game, level).state["level"] == 7
    assert game.key("ctrl+n").saved().state["mode"] == "normal-medium-few"
    assert query(save, "SELECT name FROM setting WHERE name GLOB 'snake.*'") == []


def test_a_level_of_the_trail_is_shared_with_its_steps_and_stars(start, friend):
    ways = (ROOT / "tests/fixtures/trail-runs.txt").read_text().split()[1]
    line = friend(lambda game: run_level(game, ways), "snake", "--set", "level=1,speed=0")
    assert "(1. First bite): ★★★ 17 steps." in line
    assert start(line).text("game.challenge") == "To beat: 17 steps"


def test_a_day_finished_with_help_is_shared_without_stars(start, friend):
    line = friend(lambda game: cafe_way(game.click("daily.cafe")) and game)
    assert "with help" in line and "★" not in line
    game = start(line, **NOON)
    assert game.state["daily"] and "game.challenge" not in game.widgets


def test_tomorrows_code_says_when_it_opens(start, friend):
    line = friend(lambda game: game.click("daily.snake"), **at_time("2027-01-12 00:10:00"))
    game = paste(start(**NOON, TZ="XXX-3"), line)
    assert game.frame["screen"] == "menu" and "opens on 12 January, 03:00" in game.frame["notice"]


def test_a_damaged_code_is_refused(start, friend):
    code = friend(lambda game: game, "snake", "--seed", 7).split()[-1]
    game = paste(start(), code.replace("-7-", "-8-"))
    assert game.frame["screen"] == "menu" and "damaged" in game.frame["notice"]
    result = command(code[:-1])
    assert result.returncode == 1 and "damaged" in result.stderr
    assert command(code, "--seed", 1).returncode == 2


def test_a_second_start_hands_its_code_over(start, desk, friend, tmp_path):
    code = friend(lambda game: game, "snake", "--seed", 7).split()[-1]
    game = start().saved()
    assert desk.start_helper(PROGRAM, code, home=tmp_path).wait() == 0
    assert (game.sync().frame["screen"], game.state["seed"]) == ("snake", 7)


@pytest.mark.parametrize(
    "hyphen", ["\u2011", "\u2013", "\\-", "-\n> ", "- \r\n", "-\u200b", "\u00ad-"]
)
def test_a_code_survives_what_messengers_do_to_hyphens(start, friend, hyphen):
    line = friend(lambda game: game, "snake", "--seed", 7)
    assert paste(start(), line.replace("-", hyphen)).state["seed"] == 7


def test_a_friends_reply_goes_on_with_your_own_ranked_try(start, friend):
    game = start("puzzle", "--size", "4x3").key("Up", "Down", "Left", "Right")
    moves = game.state["moves"]
    reply = friend(solve_puzzle, shared(game))
    for keys in [], ["ctrl+n"]:
        paste(game.key(*keys), reply)
        assert (game.state["moves"], game.state["ranked"]) == (moves, True)
        assert "game.challenge" in game.widgets


def test_the_next_round_after_a_friends_duel_is_a_duel(start, friend):
    game = start(friend(lambda game: game, "snake", "--set", "rival=2,speed=2")).key("enter")
    mode = game.until(lambda: "dialog.yes" in game.widgets).settle().state["mode"]
    assert game.click("dialog.yes").state["mode"] == mode and "dialog.yes" not in game.widgets


def test_a_finished_day_is_compared_at_once_and_by_its_best(start, friend):
    line = friend(solve_today(1))
    game = paste(solve_today(0)(start(**NOON)).settle(), line)
    assert game.frame["notice"].startswith("You beat")
    assert solve_puzzle(game, 2).settle().text("dialog.challenge").startswith("You beat")


def test_a_day_that_was_begun_on_another_board_is_not_compared(start, save, friend):
    line = friend(solve_today(1))
    start("puzzle", "--seed", 20270111, **NOON).key("Up", "Down", "Left", "Right").close()
    query(save, "UPDATE play SET daily = 1, board = 20270111, unranked = NULL")
    game = paste(start(**NOON), line)
    assert len(game.state["tiles"]) == 9 and "game.challenge" in game.widgets
    assert len(game.key("F10").click("daily.puzzle").state["tiles"]) == 16


def test_a_round_with_a_friends_result_is_in_no_match(start, friend):
    def lose(game):
        return play_until_lost(game.key("enter")).settle()

    rival = "snake", "--seed", 3, "--set", "rival=1,speed=0,walls=0"
    line = friend(lambda game: lose(eat_bonuses(game.key("enter"), 1).key("Delete")), *rival)
    game = lose(start("snake", "--set", "rival=1,field=0,speed=2"))
    score = game.click("dialog.yes").key("enter", "Delete").state["match"]
    assert any(score) and not any(lose(paste(game, line)).state["match"])
    assert game.key("F10").click("menu.earlier").click("earlier.0").state["match"] == score
