"""Input methods, layouts, grabs and clipboards, as real desktops have them."""

import subprocess

import pytest
from Xlib import X

from driver import export
from players import solve_puzzle


def press_codes(game, *codes):
    for code in codes:
        game.desk.fake(X.KeyPress, code)
    for code in reversed(codes):
        game.desk.fake(X.KeyRelease, code)


def start_ibus(desk, home):
    bus = desk.start_helper(
        "dbus-daemon",
        "--session",
        "--nofork",
        "--print-address",
        f"--address=unix:tmpdir={home}",
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
        text=True,
    )
    desk.session = ["env", f"DBUS_SESSION_BUS_ADDRESS={bus.stdout.readline().strip()}"]
    daemon = desk.start_helper(
        *desk.session,
        "ibus-daemon",
        "--xim",
        "--panel=disable",
        "--emoji-extension=disable",
        "--cache=none",
        home=home,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
    )
    while not input_server(desk):
        assert daemon.poll() is None
        desk.wait_for_event()
    return daemon


def input_server(desk):
    return desk.x.get_selection_owner(desk.x.get_atom("@server=ibus"))


def test_typing_goes_on_when_the_input_method_stops_or_restarts(start, desk, tmp_path):
    daemon = start_ibus(desk, tmp_path)
    game = start("inventory", XMODIFIERS="@im=ibus", LANG="C.UTF-8").key("ctrl+o", "ctrl+l")
    typed = ""
    for letter in "abc":
        typed += letter
        game.type(letter).until(lambda: game.text("browser.path") == typed)
        if letter == "a":
            daemon.terminate()
            while input_server(desk):
                desk.wait_for_event()
        elif letter == "b":
            start_ibus(desk, tmp_path)
        game.sync()
    game.process.terminate()
    assert game.status() == 0


def test_a_click_keeps_the_syllable_that_was_being_composed(start, desk, save, tmp_path):
    start_ibus(desk, tmp_path)
    game = solve_puzzle(start("puzzle", "--size", "2x2", XMODIFIERS="@im=ibus", LANG="C.UTF-8"))
    game.settle().click("dialog.name")
    desk.start_helper(*desk.session, "ibus", "engine", "hangul", home=tmp_path).wait()
    # The last key both gives the first syllable and makes the second, so it is seen to arrive.
    game.key("ctrl+a", "shift+space").type("gksk")
    game.until(lambda: game.text("dialog.name") == "하").click("dialog.yes").process.terminate()
    assert game.status() == 0
    # A newer Xlib writes of its own bookkeeping if a key is on its way back during the reset.
    assert [line for line in game.stderr().splitlines() if "imDefLkup.c" not in line] == []
    assert export(save)["records"][0]["name"] == "하나"


def test_a_field_edits_by_words_and_by_whole_characters(start, desk):
    game = solve_puzzle(start("puzzle", "--size", "2x2")).settle().type("one two six")
    assert game.key("ctrl+BackSpace").text("dialog.name") == "one two "
    assert game.key("ctrl+Left", "ctrl+Left", "ctrl+Right").type("!").text("dialog.name") == (
        "one! two "
    )
    assert game.key("ctrl+Delete", "ctrl+shift+Left", "Delete").text("dialog.name") == " "
    desk.start_helper("sh", "-c", "printf 'a🇫🇮🇸🇪' | xclip -quiet -selection clipboard")
    game.until(lambda: desk.x.get_selection_owner(desk.x.intern_atom("CLIPBOARD")))
    game.key("ctrl+a", "ctrl+v").until(lambda: game.text("dialog.name") == "a🇫🇮🇸🇪")
    assert game.key("BackSpace").text("dialog.name") == "a🇫🇮"
    assert game.key("Left", "Delete").text("dialog.name") == "a"


def test_a_lasting_keyboard_grab_pauses_snake_and_a_hotkey_does_not(start, desk):
    game = start("snake", "--seed", 1, "--set", "speed=0,field=2,walls=0,wrap=1")
    game.window.set_input_focus(X.RevertToParent, X.CurrentTime)
    game.key("enter")
    desk.root.grab_keyboard(False, X.GrabModeAsync, X.GrabModeAsync, X.CurrentTime)
    desk.x.ungrab_keyboard(X.CurrentTime)
    tick = game.sync().state["tick"]
    assert game.until(lambda: game.state["tick"] > tick + 2).state["phase"] == "running"
    desk.root.grab_keyboard(False, X.GrabModeAsync, X.GrabModeAsync, X.CurrentTime)
    game.until(lambda: game.state["phase"] == "paused")
    desk.x.ungrab_keyboard(X.CurrentTime)
    assert game.key("enter").text("snake.countdown.0") in "123"


@pytest.mark.parametrize("layout", ["il", "ru", "gr", "ara", "th"])
def test_shortcuts_work_under_layouts_without_latin_letters(start, desk, layout):
    desk.run("setxkbmap", layout)
    game = start("inventory").drag("source.apple", "cell.0")
    assert game.key("ctrl+z").counts[0] == 0
    press_codes(game, 37, 24)
    assert game.status() == 0


def test_a_key_means_what_its_modifiers_make_of_it(stocked, desk):
    desk.run("setxkbmap", "de", "-variant", "neo")
    game = stocked(("apple", 2)).click("cell.0").key("esc")
    press_codes(game, 108, 41)
    press_codes(game, 108, 41)
    assert game.sync().counts[0] == 2 and game.frame["focus"] in ("cell.1", "cell.2")


def test_a_shortcut_cancels_a_drag_and_acts(stocked):
    game = stocked(("apple", 2)).lift("cell.0", "cell.4")
    assert not game.key("F11").frame["dragging"] and game.drop().counts[0] == 2
    game.key("F11").settle().lift("cell.0", "cell.4").desk.key("ctrl+q")
    assert game.status() == 0


def test_a_huge_paste_is_finished_for_its_owner(start, desk):
    owner = desk.start_helper(
        "xclip",
        "-selection",
        "clipboard",
        "-quiet",
        "-loops",
        "1",
        stdin=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
    )
    owner.stdin.write(b"x" * 3_000_000)
    owner.stdin.close()
    while not desk.x.get_selection_owner(desk.x.get_atom("CLIPBOARD")):
        desk.wait_for_event()
    game = start("inventory").key("ctrl+o", "ctrl+l", "ctrl+v")
    assert owner.wait(60) == 0 and game.key("esc").sync()


def test_a_long_composed_text_is_typed_whole(start, tmp_path):
    (tmp_path / ".XCompose").write_text('<q> <w> : "Двадцать четыре буквы!"\n')
    game = solve_puzzle(start("puzzle", "--size", "2x2", LANG="C.UTF-8")).settle()
    assert (
        game.click("dialog.name").key("ctrl+a", "q", "w").text("dialog.name")
        == "Двадцать четыре буквы!"
    )


@pytest.mark.parametrize(
    "corner, gravity",
    [("-0-0", X.SouthEastGravity), ("+0-0", X.SouthWestGravity), ("-0+0", X.NorthEastGravity)],
)
def test_a_geometry_from_a_far_edge_sets_the_gravity(start, corner, gravity):
    game = start("--geometry", "400x300" + corner)
    assert game.window.get_wm_normal_hints().win_gravity == gravity
