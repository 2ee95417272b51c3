"""Snake's trail: the second chance, the records by steps, and the landscape."""

import shutil

import pytest

from driver import ROOT, export, query
from pixels import contrast
from players import eat_bonuses, play_until_lost, run_level


def crashed_on_level_1(start):
    """Going straight on eats two of its four fruits, on the third step and the fifth."""
    return play_until_lost(start("snake", "--set", "level=1,speed=0").key("Return"))


def moment(game):
    return game.state["phase"], game.state["score"], game.state["tick"]


def harvested(save):
    return sum(export(save)["harvest"].values())


def test_going_on_returns_to_the_last_fruit_and_then_to_those_before_it(start):
    game = crashed_on_level_1(start)
    assert game.text("dialog.subject") == "1. First bite"
    assert moment(game.press("dialog.rewind")) == ("paused", 2, 5)
    assert "snake.countdown.0" in game.key("Return").widgets
    assert moment(play_until_lost(game).press("dialog.rewind")) == ("paused", 1, 3)

    # The second fruit is eaten anew, so that is the last one again.
    play_until_lost(game.key("Return"))
    assert moment(game.press("dialog.rewind")) == ("paused", 2, 5)
    play_until_lost(game.key("Return")).press("dialog.rewind")
    play_until_lost(game.key("Down", "Return"))
    assert moment(game.press("dialog.rewind")) == ("ready", 0, 0) and not game.state["rewound"]


def test_a_second_chance_survives_a_kill_for_one_star_no_record_and_no_fruit_twice(start, save):
    game = crashed_on_level_1(start).saved()
    before = harvested(save)
    play_until_lost(game.press("dialog.rewind").key("Return"))
    game.press("dialog.rewind").saved().kill()

    game = start("snake")
    assert moment(game) == ("paused", 1, 3) and game.state["rewound"]
    assert "snake.countdown.0" in game.key("Return").widgets
    eat_bonuses(game, 4).settle().saved()
    assert game.state["phase"] == "won" and game.text("dialog.stars") == "1"
    assert harvested(save) == before + 2
    assert export(save)["records"] == [] and len(export(save)["history"]) == 1

    steps = game.state["tick"]
    assert query(save, "SELECT log FROM play WHERE game = 'snake'")[0][0].startswith("G3TBG")
    assert export(save)["snake"]["tick"] == steps
    line = game.key("ctrl+c").desk.run("xclip", "-selection", "clipboard", "-o")
    assert "with help" in line and line.split()[-1].count("-") == 4  # the code has no result
    assert game.press("dialog.watch").frame["overlay"] == "replay"


def test_free_play_and_a_crash_before_any_fruit_offer_no_second_chance(start):
    game = play_until_lost(start("snake", "--set", "level=1,speed=2").key("Down"))
    assert game.state["score"] == 0 and "dialog.rewind" not in game.widgets
    game.close()
    game = eat_bonuses(start("snake", "--set", "speed=0,walls=0").key("Return"), 1)
    assert "dialog.rewind" not in play_until_lost(game).widgets


def test_a_level_stays_chosen_through_options_new_game_and_a_loss(start):
    game = start("snake", "--set", "level=45").key("F3").click("preset.trail")
    game.click("option.speed.0").key("Escape")
    assert (game.state["level"], game.text("snake.steps")[0]) == (45, "0")
    assert game.key("ctrl+n").state["level"] == 45
    play_until_lost(game.key("Up"))
    assert {"nav.options", "nav.records"} <= set(game.enabled())
    game.click("nav.options").click("option.speed.2").click("options.new")
    assert game.state["level"] == 45
    play_until_lost(game.key("Up")).close()
    assert start("snake").state["level"] == 45


def test_a_levels_table_goes_by_steps_and_shows_stars_and_speed(start, save):
    short, long = "R" * 8 + "UUU" + "L" * 6, "R" * 12 + "UUU" + "L" * 10
    run_level(start("snake", "--set", "level=1,speed=2"), long).close()
    game = run_level(start("snake", "--set", "level=1,speed=0"), short)
    play_until_lost(game.click("dialog.retry").key("Return")).click("nav.records")
    parts = ("score", "stars", "speed")
    rows = [[game.text(f"record.{n}.{part}") for part in parts] for n in (0, 1)]
    assert rows == [["17", "3 stars", "Slow"], ["25", "2 stars", "Fast"]]
    assert not {"record.2.score", "records.chart"} & set(game.widgets)


@pytest.mark.parametrize("first", [1, 11, 21, 31, 41])
def test_most_of_every_wall_has_three_to_one_against_the_darkest_ground(start, first):
    game = start("snake")
    for level in range(first, first + 10):
        game.click("snake.levels").click(f"chapter.{int(level > 30)}").click(f"level.{level}")
        state, board = game.point((2, 2)).settle().state, game.picture("board")
        side = board.width // state["columns"]

        def colours(x, y):
            return board.crop((x * side, y * side, (x + 1) * side, (y + 1) * side)).getcolors(9999)

        # The stripes cross where both numbers are odd.
        crossings = [[x, y] for x in range(1, 11, 2) for y in range(1, 9, 2)]
        grounds = [max(colours(*cell))[1] for cell in crossings if cell not in state["walls"]]
        ground = max(grounds, key=grounds.count)
        stands_out = {}
        for cell in state["walls"]:
            for _, colour in colours(*cell):
                if colour not in stands_out:
                    stands_out[colour] = contrast(colour, ground) >= 3
            solid = sum(count for count, colour in colours(*cell) if stands_out[colour])
            assert solid > 0.45 * side * side, (level, cell)


@pytest.mark.parametrize("level, word", [(9, "edge"), (14, "hole"), (29, "rival"), (31, "small")])
def test_a_level_has_one_sentence_its_lesson_and_then_the_keys(start, level, word):
    game = start("snake", "--set", f"level={level},speed=0", "--geometry", "640x480")
    assert word in game.text("game.tips") and "snake.steering" not in game.widgets
    assert "Steer by arrows" in game.key("enter", "Delete").text("game.tips")


def test_two_players_are_told_both_sets_of_keys(start):
    assert "WASD" in start("snake", "--set", "rival=2").text("game.tips")


def test_the_panel_shows_your_fewest_steps(start):
    game = start("snake", "--set", "level=1,speed=0")
    assert "snake.fewest" not in game.widgets
    run_level(game, (ROOT / "tests/fixtures/trail-runs.txt").read_text().split()[1]).close()
    assert start("snake", "--set", "level=1").text("snake.fewest") == "17 steps"


@pytest.mark.parametrize("level", [12, 13, 15, 17])
def test_walls_that_touch_at_a_corner_join_and_keep_off_every_free_middle(start, level):
    game = start("snake", "--set", f"level={level}").settle()
    state, board = game.state, game.picture("board")
    side = board.width // state["columns"]
    walls = {tuple(cell) for cell in state["walls"]}
    joints = [
        (x, y, way)
        for x, y in walls
        for way in (-1, 1)
        if (x + way, y + 1) in walls and not {(x + way, y), (x, y + 1)} & walls
    ]

    left, top = game.widgets["board"]["rect"][:2]
    sign = game.widgets["snake.message"]["rect"]

    def is_dark(x, y):
        """None under the sign."""
        if 0 <= left + x * side - sign[0] <= sign[2] and 0 <= top + y * side - sign[1] <= sign[3]:
            return None
        return contrast(board.getpixel((int(x * side), int(y * side))), (255, 255, 255)) > 3

    assert joints
    for x, y, way in joints:
        corner = x + (way > 0)
        assert any(is_dark(corner, y + 1 + shift / 10) for shift in range(-3, 4))
        if level != 12:  # a fence has rails, and the others a waist nearly as wide as a cell
            assert False not in [is_dark(corner + way * d, y + 1 - d) for d in (-0.25, 0.25)]
        for free in [x + way, y], [x, y + 1]:
            assert free in state["snake"] or not is_dark(free[0] + 0.5, free[1] + 0.5)


def test_a_lost_level_is_an_unfinished_game(start, save):
    game = crashed_on_level_1(start)
    lost = game.state
    game.desk.key("esc")
    assert game.status() == 0 and export(save)["unfinished"][0]["state"]["phase"] == "lost"
    assert start().text("menu.continue") == "Continue · 1. First bite"
    game = start("snake", "--db", shutil.copy(save, save.with_name("other.db")))
    assert game.state == lost and "dialog.rewind" in game.enabled()
    game.key("F10").click("open.daily").key("F10").click("menu.earlier").click("earlier.0")
    assert moment(game.key("ctrl+z")) == ("paused", 2, 5)


def test_playing_a_lost_level_again_leaves_its_second_chance_until_the_first_move(start):
    game = crashed_on_level_1(start).click("dialog.yes")
    assert moment(game) == ("ready", 0, 0) and "next move replaces" in game.frame["notice"]
    assert moment(game.click("notice.action").key("ctrl+z")) == ("paused", 2, 5)


def test_new_game_opens_a_level_where_it_was_left_unless_it_is_on_the_screen(start):
    game = start("snake", "--set", "level=2").key("enter", "Delete")
    paused = game.state
    play_until_lost(game.key("F10").click("open.daily").key("enter")).close()
    game = start().click("menu.new")
    assert game.state == paused and game.frame["notice"] is None
    assert game.key("ctrl+n").state["phase"] == "ready"
