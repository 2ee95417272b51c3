"""Snake's modes, rivals, ghost and feel."""

import itertools

import pytest

from desk import RIGHT
from driver import ROOT, export
from pixels import contrast, overlap
from players import eat_bonuses, play_until_lost, run_level

OPEN = "speed=0,walls=0"


def ticks(game, count):
    tick = game.state["tick"]
    return game.until(
        lambda: game.state["tick"] >= tick + count or game.state["phase"] != "running"
    )


def cell_rect(game, cell):
    x, y, width, _ = game.widgets["board"]["rect"]
    side = width // game.state["columns"]
    return x + cell[0] * side, y + cell[1] * side, side, side


def test_modes_combine_survive_a_restart_and_have_their_own_records(start, save):
    game = start("snake", "--set", "speed=2,wrap=1,portals=1,fruits=2,rival=1")
    state = game.state
    assert state["wrap"] and len(state["portals"]) == 2 and len(state["bonuses"]) == 5
    assert state["bonus"] == state["bonuses"][0] and set(state["rival"]) == {
        "snake",
        "heading",
        "score",
    }
    state = ticks(game.key("enter"), 3).key("Delete").state
    game.close()
    assert start("snake").state == state and export(save)["snake"] == state


def test_presets_set_the_options_and_records_list_only_what_was_played(start):
    game = start("snake", "--set", "speed=2,field=0").key("F3").click("preset.feast")
    assert len(game.click("options.new").state["bonuses"]) == 5
    play_until_lost(game.key("enter")).key("F3").click("preset.classic").click("options.new")
    modes = {game.key("F4").text("records.mode")}
    for way in ("less", "more"):
        while f"records.mode.{way}" in game.enabled() and len(modes) < 3:
            mode = game.click(f"records.mode.{way}").text("records.mode")
            if mode in modes:
                break
            modes.add(mode)
    assert len(modes) == 2


def test_two_players_share_a_keyboard_keep_a_tally_and_earn_nothing(start, save):
    game = start("snake", "--set", OPEN + ",rival=2")
    for key, winner in [("Up", "rival"), ("s", "player")]:
        game.key(key).until(lambda: game.state["winner"])
        assert game.state["winner"] == winner
        game.settle().click("dialog.yes")
    assert game.text("snake.tally") == "1 : 1"
    game.close()
    assert export(save)["records"] == [] and export(save)["harvest"] == {}


def test_a_ghost_runs_the_old_round_and_is_harmless(start):
    game = start("snake", "--set", "speed=0,field=0,walls=0")
    first = play_until_lost(eat_bonuses(game.key("enter"), 1)).state
    game.key("F4").click("record.0.race")
    assert game.state["seed"] == first["seed"] and not game.state["ranked"]
    assert game.state["ghost"] == {"snake": game.state["snake"], "score": 0}
    game.key("enter")
    for way in itertools.cycle(["Down", "Left", "Up", "Right"]):
        if game.state["tick"] >= first["tick"]:
            break
        assert ticks(game.key(way), 1).state["phase"] == "running"
    assert game.state["ghost"] == {"snake": first["snake"], "score": first["score"]}
    assert "snake.lead" in game.widgets


@pytest.mark.parametrize("options", ["walls=1", "walls=2,field=0,portals=1,fruits=2,rival=1"])
def test_the_sign_covers_nothing(start, options):
    for seed in [59, *range(25)]:
        game = start("snake", "--seed", seed, "--set", options)
        state, sign = game.state, game.widgets["snake.message"]["rect"]
        cells = state["walls"] + state["snake"] + state["bonuses"] + sum(state["portals"], [])
        cells += state["rival"]["snake"] if state["rival"] else []
        assert not any(overlap(sign, cell_rect(game, cell)) for cell in cells), seed
        game.kill()


@pytest.mark.parametrize("language", ["en", "ru"])
def test_the_sign_leaves_the_names_of_two_players_keys_in_view(start, language):
    for seed in range(1, 6):
        words = ("--seed", seed, "--set", "wrap=1,rival=2", "--geometry", "400x300")
        game = start("snake", "--lang", language, *words)
        sign = game.widgets["snake.message"]["rect"]
        assert not any(overlap(sign, game.widgets[f"snake.keys.{who}"]["rect"]) for who in (0, 1))
        game.kill()


def test_everything_stands_out_for_colour_blind_players(start):
    """At least a tenth of each thing's cell has 3:1 against the grass, in every kind of sight."""
    fruits = set()
    for seed in range(12):
        game = start("snake", "--seed", seed, "--set", "field=0,portals=1,rival=1").settle()
        state, whole = game.state, game.picture()
        fruits.add(state["fruit"])
        things = [
            state["bonus"],
            state["snake"][1],
            state["rival"]["snake"][1],
            *state["walls"][:2],
        ]
        grass = max(game.picture("board").getcolors(1 << 20))[1]
        for cell in things + [pair[0] for pair in state["portals"]]:
            x, y, side, _ = cell_rect(game, cell)
            colours = whole.crop((x, y, x + side, y + side)).getcolors(side * side)
            assert sum(n for n, one in colours if contrast(one, grass) >= 3) > side * side / 10
        game.kill()
    assert len(fruits) == 5


def test_a_direction_starts_and_a_turn_given_in_a_pause_is_taken_first(start):
    game = start("snake", "--seed", 1, "--set", OPEN).key("j")
    assert ticks(game, 1).state["heading"] == "down"
    assert (
        game.click("board", RIGHT).state["phase"] == "paused"
        and game.text("snake.start") == "Resume"
    )
    assert ticks(game.key("l", "enter"), 1).state["heading"] == "right"


def test_following_the_pointer_never_picks_a_fatal_cell(start):
    game = start("snake", "--seed", 4, "--set", "speed=2,walls=0").key("enter")
    x, y, side, _ = cell_rect(game, game.state["bonus"])
    game.point((x + side // 2, y + side // 2)).desk.press()
    assert ticks(game, 45).state["phase"] == "running" and game.state["score"] > 0


@pytest.mark.parametrize("language", ["en", "ru"])
def test_a_small_window_keeps_start_and_pause_on_the_first_page(start, language):
    words = ("--seed", 1, "--set", OPEN + ",wrap=1,rival=2", "--geometry", "400x300")
    game = start("snake", "--lang", language, *words)
    assert "panel.page.more" not in game.enabled()
    ticks(game.key("enter"), 1).key("Delete", "ctrl+n").settle()
    assert "notice.action" in game.enabled() and "panel.page.more" not in game.enabled()
    assert game.click("snake.start").state["phase"] == "running"
    assert game.click("snake.pause").state["phase"] == "paused"


def test_the_trail_is_a_card_and_a_won_level_gets_stars_and_a_ghost(start):
    ways = (ROOT / "tests/fixtures/trail-runs.txt").read_text().split()[1]
    game = start("snake", "--set", "speed=0").key("F3").click("preset.trail").click("options.new")
    assert (game.state["level"], game.state["target"], game.state["ghost"]) == (1, 4, None)
    assert run_level(game, ways).state["phase"] == "won" and game.state["stars"] == 3
    assert game.click("dialog.retry").state["ranked"] and game.state["ghost"]["score"] == 0
    assert game.key("ctrl+n").state["level"] == 2
    assert "3 stars" in game.click("snake.levels").text("level.1")
    state = ticks(game.click("level.30").key("enter"), 2).key("Delete").state
    game.close()
    game = start("snake")
    assert game.state == state and state["rival"] and state["wrap"] and state["portals"]
    game.close()
    assert start("snake", "--set", "walls=0").state["level"] == 0


def test_a_match_is_first_to_three_survives_a_restart_and_says_why(start):
    game = start("snake", "--set", "speed=2,walls=0,rival=2")
    assert (game.text("snake.keys.0"), game.text("snake.keys.1")) == ("Arrows", "WASD")
    for lost in (1, 2, 3):
        game.key("Up").until(lambda: game.state["winner"])
        assert game.state["match"] == [0, lost]
        assert "Green hit the frame." in game.text("dialog.text")
        assert game.text("dialog.text").startswith("The blue snake wins the match") == (lost == 3)
        game.close()
        game = start("snake")
    assert game.state["match"] == [0, 0]


def test_a_race_promises_no_best_and_beating_the_ghost_is_the_headline(start):
    game = start("snake", "--seed", 11, "--set", "speed=0,field=0,walls=0")
    play_until_lost(game.key("Up")).click("dialog.race")
    assert game.text("game.unranked") == "Not ranked: a race"
    assert "new best" not in eat_bonuses(game.key("enter"), 2).text("snake.caption")
    assert play_until_lost(game).text("dialog.text") == "You beat the ghost!"


def test_each_skill_has_its_own_records(start):
    modes = [start("snake", "--set", f"rival=1,skill={skill}").state["mode"] for skill in range(3)]
    assert modes == [f"normal-medium-few-computer{end}" for end in ("-gentle", "", "-sharp")]


def test_the_panel_says_what_applies(start):
    game = start("snake", "--set", "level=20")
    assert "level is lost" in game.text("game.tips")
    assert game.text("snake.left.3") == "19 steps left"
    assert "Hold the button" in game.click("board").text("game.tips")


def test_a_wave_comes_when_the_last_is_eaten_and_survives_a_restart(start):
    game = start("snake", "--set", "level=31,speed=0")
    first = game.state["bonuses"]
    state = eat_bonuses(game.key("enter"), len(first)).key("Delete").state
    assert state["target"] >= 15 and state["bonuses"] and state["bonuses"] != first
    game.close()
    assert start("snake").state == state and state["ranked"]


def test_a_wide_field_draws_nothing_under_its_frame(start):
    game = start("snake", "--set", "level=35").settle()
    x, y, width, height = game.widgets["board"]["rect"]
    under = game.picture().crop((x, y + height + 30, x + width, game.frame["size"][1]))
    assert under.height > 50 and len(under.getcolors()) == 1
