"""Snake's seven rules, and what goes with them."""

import json
import signal

import pytest
from Xlib import X

from driver import edit, export, query
from pixels import cream, difference, middle, overlap, part, share
from players import eat_bonuses, play_until_lost, steer_by_click

STONE = (0x5F, 0x64, 0x6E)
OPEN = ("snake", "--seed", 1, "--set", "speed=0,field=2,walls=0")


def cell_picture(game, x, y):
    columns, rows = game.state["columns"], game.state["rows"]
    return part(game.picture("board"), x / columns, y / rows, (x + 1) / columns, (y + 1) / rows)


def ticks(game, count):
    target = game.sync().state["tick"] + count
    return game.until(lambda: game.state["tick"] >= target)


def headings(game):
    """A list that fills with the heading at each tick."""
    seen = {}
    game.watchers.append(
        lambda frame: seen.setdefault(frame["state"]["tick"], frame["state"]["heading"])
    )
    return seen


def staged(start, save, **changes):
    """A paused round whose saved state has been changed."""
    start(*OPEN).close()
    state = json.loads(query(save, "SELECT state FROM play WHERE game = 'snake'")[0][0])
    query(
        save,
        "UPDATE play SET state = ? WHERE game = 'snake'",
        json.dumps({**state, "phase": 2, **changes}),
    )
    return start("snake")


def test_1_it_waits_at_start_enter(start):
    game = start("snake")
    assert (game.text("snake.message"), game.state["phase"]) == ("Press Enter", "ready")
    assert cream(game.picture("snake.message")) > 0.03
    assert overlap(game.widgets["snake.message"]["rect"], game.widgets["board"]["rect"])
    assert game.key("enter").state["phase"] == "running" and "snake.message" not in game.widgets


def test_2_it_moves_over_a_dotted_field_and_cannot_reverse(start):
    game = start(*OPEN)
    x, y = game.state["snake"][0]
    empty = cell_picture(game, 1, 1)
    assert middle(empty) != empty.getpixel((2, 2))
    ticks(game.key("enter", "Left"), 2)
    assert game.state["snake"][0] == [x + game.state["tick"], y]
    ticks(game.key("Up"), 2).key("Delete").settle()
    assert game.state["snake"][0][1] < y
    assert share(cell_picture(game, *game.state["snake"][1]), lambda r, g, b: g > 2 * r) > 0.4


def test_3_delete_pauses_enter_resumes_escape_quits_and_it_comes_back_paused(start, save):
    game = ticks(start(*OPEN).key("enter", "Down"), 2).key("Delete")
    assert game.state["phase"] == "paused" and game.key("enter").state["phase"] == "running"
    assert game.key("F1", "esc").state["phase"] == "paused"
    tick = ticks(game.key("space"), 1).state["tick"]
    game.desk.key("esc")
    assert game.status() == 0
    game = start("snake")
    assert game.state["phase"] == "paused" and tick <= game.state["tick"]
    assert game.state == export(save)["snake"]
    assert query(save, "SELECT log LIKE 'GD%T%P' FROM play WHERE game = 'snake'") == [(1,)]


def test_4_a_bonus_adds_to_the_score_and_length_with_the_bite(start, save, sound, bite):
    sound.use("capture")
    game = staged(start, save, bonus=[8, 13])
    assert difference(cell_picture(game, 8, 13), cell_picture(game, 1, 1)) > 20
    game.key("enter").until(lambda: game.state["score"] == 1).key("Delete")
    assert len(game.state["snake"]) == 4 and game.state["bonus"] not in game.state["snake"]
    assert sound.samples(len(bite)) == bite


def test_5_each_round_has_its_own_walls_and_a_seed_fixes_them(start):
    game = start("snake")
    first = game.state
    assert all(middle(cell_picture(game, *wall)) == STONE for wall in first["walls"])
    assert first["ranked"] and game.click("nav.new").state["walls"] != first["walls"] != []
    game.close()
    again = start("snake", "--seed", first["seed"]).state
    assert (again["walls"], again["bonus"], again["ranked"]) == (
        first["walls"],
        first["bonus"],
        False,
    )


@pytest.mark.parametrize(
    "crash, words, changes",
    [
        ("frame", "the frame", {"snake": [[24, 5], [23, 5], [22, 5]]}),
        ("wall", "a wall", {"walls": [[8, 13], [8, 14]]}),
        (
            "body",
            "its own body",
            {"snake": [[5, 5], [4, 5], [4, 6], [5, 6], [6, 6]], "score": 2, "turns": [2]},
        ),
    ],
)
def test_6_a_crash_is_named_beside_the_field(start, save, crash, words, changes):
    game = play_until_lost(staged(start, save, **changes).key("enter"))
    assert game.state["crash"] == crash and words in game.text("dialog.text")
    assert game.text("dialog.detail") == f"Score: {game.state['score']}"
    assert not overlap(game.widgets["board"]["rect"], game.widgets["dialog.yes"]["rect"])
    assert share(game.picture("board"), lambda *color: color == (0xD9, 0x41, 0x2F)) > 0
    for name in ("dialog.yes", "dialog.no", "dialog.menu"):
        rest = game.picture(name)
        assert sum(game.point(name).sync().picture(name).getpixel((12, 8))) > sum(
            rest.getpixel((12, 8))
        )


def test_6_the_dialogs_buttons_and_escape(start):
    game = play_until_lost(start("snake", "--set", "speed=2,field=0").key("enter", "Up"))
    assert game.click("dialog.yes").state["phase"] == "ready"
    assert play_until_lost(game.key("enter", "Up")).click("dialog.menu").frame["screen"] == "menu"
    play_until_lost(game.click("menu.new").key("enter", "Up")).desk.key("esc")
    assert game.status() == 0
    game = start("snake")
    play_until_lost(game.key("enter", "Up")).point("dialog.no").desk.click()
    assert game.status() == 0


def test_7_the_panel_on_the_right(start, save):
    start().close()
    edit(
        save,
        "INSERT INTO result VALUES (1, 'snake', 'normal-medium-few', 42, 42, 0, "
        " '', '', 0, 1, '[]', '')",
    )
    game = start("snake")
    board = game.widgets["board"]["rect"]
    shown = {"score": "0", "length": "3", "speed": "8/s", "caption": "Best to beat: 42"}
    for name, text in shown.items():
        assert (
            game.text(f"snake.{name}") == text
            and game.widgets[f"snake.{name}"]["rect"][0] > board[0] + board[2]
        )
    assert "Delete" in game.text("game.tips") and "Esc" in game.text("game.tips")


def test_two_quick_turns_make_a_u_and_a_held_key_does_not_repeat(start):
    game = start(*OPEN)
    seen = headings(game)
    ticks(game.key("enter", "Down", "Left"), 3)
    assert [way for way in seen.values() if way != "right"][:2] == ["down", "left"]
    game.desk.x.change_keyboard_control(auto_repeat_mode=X.AutoRepeatModeOn)
    game.desk.key_down("Up")
    game.key("Right").desk.key_down("Up")
    assert ticks(game, 6).state["heading"] == "right" and game.state["turns"] == []


@pytest.mark.parametrize("layout", ["us", "ru", "fr"])
def test_wasd_goes_by_position_and_the_keypad_works(start, desk, layout):
    desk.run("setxkbmap", layout)
    game = start(*OPEN)
    seen = headings(game)
    ticks(game.key("KP_Enter", "w", "d", "s"), 4)
    ticks(game.key("a", "KP_Down", "KP_Right"), 4).key("KP_Delete")
    ways = list(seen.values())
    turns = [way for way, before in zip(ways[1:], ways) if way != before]
    assert (
        turns == ["up", "right", "down", "left", "down", "right"]
        and game.state["phase"] == "paused"
    )


def test_going_away_pauses(start, desk):
    game = start(*OPEN)
    game.window.set_input_focus(X.RevertToPointerRoot, X.CurrentTime)
    game.sync().key("enter")
    desk.root.grab_keyboard(
        False, X.GrabModeAsync, X.GrabModeAsync, X.CurrentTime
    )  # as a hotkey does
    desk.x.ungrab_keyboard(X.CurrentTime)
    assert game.sync().state["phase"] == "running"
    desk.x.set_input_focus(X.NONE, X.RevertToNone, X.CurrentTime)
    assert game.sync().state["phase"] == "paused"
    game.click("snake.start").window.unmap()
    assert game.sync().state["phase"] == "paused"
    game.window.map()
    assert game.sync().click("snake.start").click("nav.menu").state["phase"] == "paused"


def test_a_stopped_process_does_not_jump_ahead(start):
    game = start(*OPEN).key("enter")
    clock = start(*OPEN, "--db", "/nonexistent/clock.db", "--geometry", "300x200+900+0")
    game.point("board").sync().key("enter").process.send_signal(signal.SIGSTOP)
    game.read(0)
    before = game.state["tick"]
    ticks(clock.point("board").key("enter"), 8)  # a second program's ticks measure the stall
    game.process.send_signal(signal.SIGCONT)
    assert game.sync().state["tick"] <= before + 1 and game.state["phase"] == "paused"


def test_a_key_pressed_as_the_round_ends_does_not_dismiss_the_message(start):
    game = start("snake", "--set", "speed=2,field=0").key("enter", "Up")
    game.until(lambda: game.state["phase"] == "lost").key("space", "enter")
    assert "dialog.yes" in game.settle().enabled()
    assert game.key("enter").state["phase"] == "ready"


def test_a_round_by_mouse_alone(start):
    game = start("snake", "--seed", 2, "--set", "speed=0,field=0").click("snake.start")
    assert eat_bonuses(game, 2, steer_by_click).click("snake.pause").state["phase"] == "paused"
    assert game.state["score"] == 2 and game.click("board").state["phase"] == "running"


def test_holding_the_button_leads_the_snake_to_the_pointer(start):
    game = start(*OPEN).click("board")
    x, y, width, _ = game.widgets["board"]["rect"]
    side = width // game.state["columns"]
    game.point((x + 12 * side + side // 2, y + 9 * side + side // 2)).desk.press()
    game.until(lambda: game.state["snake"][0] == [12, 9] or game.state["phase"] != "running")
    assert game.state["phase"] == "running"


def test_a_bot_eats_ten_bonuses_with_real_keys(start):
    game = eat_bonuses(start("snake", "--seed", 11, "--set", "speed=0,field=0").key("enter"), 10)
    assert (game.state["score"], len(game.state["snake"])) == (10, 13)
