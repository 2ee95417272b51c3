"""A copy of Orchard with docs/examples/lights, which has only what a game must have."""

import json
import random

import pytest

from driver import ROOT, command
from test_monkey import act

FIFTH = str(ROOT / "build/address/fifth/orchard")


@pytest.fixture
def lights(start):
    leaks = f"suppressions={ROOT}/tests/leaks.txt:print_suppressions=0"
    return lambda *words: start(*words, program=FIFTH, G_SLICE="always-malloc", LSAN_OPTIONS=leaks)


def put_out(game):
    """Each way of pressing some of the nine lamps once gives another board."""

    def turns(pressed, lamp):
        return sum(abs(i % 3 - lamp % 3) + abs(i // 3 - lamp // 3) <= 1 for i in pressed) % 2

    ways = ([lamp for lamp in range(9) if bits >> lamp & 1] for bits in range(512))
    for lamp in next(way for way in ways if [turns(way, i) for i in range(9)] == game.state["lit"]):
        game.click(f"lamp.{lamp}")
    return game.settle()


def test_it_is_kept_ranked_paid_and_replayed(lights, save):
    game = lights().click("pick.lights").click("menu.new").click("lamp.4").click("lamp.4")
    board = game.state["lit"]
    game.close()
    game = lights().click("menu.continue")
    assert (game.state["lit"], game.state["moves"]) == (board, 2)
    put_out(game)
    assert (game.text("dialog.yes"), game.text("dialog.no")) == ("Play again", "Exit")
    assert game.text("prize.plum") == "1"
    assert game.key("F4").click("record.0.watch").frame["overlay"] == "replay"
    game.close()
    records = json.loads(command("--db", save, "export", program=FIFTH).stdout)["records"]
    assert [record["game"] for record in records] == ["lights"]


def test_every_screen_opens_for_it(lights):
    game = lights().click("pick.lights")
    for key, overlay in ("F1", "help"), ("F4", "records"), ("c", "calendar"):
        assert game.key(key).frame["overlay"] == overlay
        game.key("esc")
    assert "help.list" in game.click("daily.lights").key("F1").widgets
    moves = put_out(game.key("esc")).key("ctrl+c").state["moves"]
    line = game.desk.run("xclip", "-selection", "clipboard", "-o")
    assert game.key("F10").text("daily.lights") == f"Moves: {moves}"
    game.close()
    assert "game.challenge" in lights(line).widgets


def test_a_short_monkey_finds_no_fault_in_it(lights):
    game = lights("lights")
    dice = random.Random(5)
    for step in range(1000):
        act(game, dice)
        if step % 50 == 0:
            game.resize(800, 600).point((0, 0)).key("F10").click("pick.lights").click("menu.new")
        if step % 200 == 0:
            assert "dialog.yes" in put_out(game).widgets
    game.close()
