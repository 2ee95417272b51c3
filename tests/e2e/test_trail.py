"""Snake's trail: the second chance, the records by steps, and the landscape."""

from driver import export, query
from players import eat_bonuses, play_until_lost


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
    assert moment(game.press("dialog.rewind")) == ("paused", 0, 0)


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
    assert game.press("dialog.watch").frame["overlay"] == "replay"


def test_free_play_and_a_crash_before_any_fruit_offer_no_second_chance(start):
    game = play_until_lost(start("snake", "--set", "level=1,speed=2").key("Down"))
    assert game.state["score"] == 0 and "dialog.rewind" not in game.widgets
    game.close()
    game = eat_bonuses(start("snake", "--set", "speed=0,walls=0").key("Return"), 1)
    assert "dialog.rewind" not in play_until_lost(game).widgets
