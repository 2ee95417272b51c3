"""A second start goes to the running window, and no play stays outside a save."""

import hashlib
import os
import socket
import sqlite3
import subprocess

import pytest
from PIL import Image
from Xlib import X

from driver import PROGRAM, edit, export
from test_damage import commit_of, photo
from test_desktop import manage, tell_manager
from test_manners import Client, paste

ASIDE = ("--geometry", "400x400+850+0")


@pytest.fixture
def again(desk, tmp_path):
    """Starts Orchard as a launcher would, with no --inspect."""

    def run(*arguments, **more):
        return subprocess.Popen(
            [PROGRAM, "--mute", *arguments],
            env={**desk.environment(), "HOME": str(tmp_path)},
            stderr=subprocess.PIPE,
            text=True,
            **more,
        )

    return run


def add_apple(game, cell=0):
    return game.drag("source.apple", f"cell.{cell}").saved()


def counts(path):
    return [cell["count"] if cell else 0 for cell in export(path)["inventory"]["cells"][:3]]


def test_a_second_start_is_done_by_the_first(start, again, save, tmp_path):
    game = add_apple(start("inventory", "--lang", "ru"))
    assert again("snake", "--seed", "5", "--set", "field=0").wait() == 0
    assert (game.sync().state["seed"], game.state["columns"]) == (5, 14)
    assert game.text("nav.title") == "Змейка"
    Image.new("RGB", (60, 40), "red").save(tmp_path / "-a b.png")
    assert again("puzzle", "--size", "3x2", "--", "-a b.png", cwd=tmp_path).wait() == 0
    assert game.settle().frame["screen"] == "puzzle" and game.state["mode"] == "3x2"
    game.close()
    assert export(save)["album"][0]["title"] == "-a b" and os.listdir(save.parent) == [save.name]


def test_with_no_words_the_window_only_comes_to_the_front(start, again, desk):
    game = start("cafe").saved()
    game.window.unmap()
    desk.x.sync()
    assert again().wait() == 0
    assert game.window.get_attributes().map_state == X.IsViewable
    assert game.sync().frame["screen"] == "cafe"


@pytest.mark.parametrize("words, status", [(["snake", "--size", "9"], 2), (["/none.png"], 1)])
def test_a_bad_second_start_gets_its_own_message(start, again, words, status):
    game = start().saved()
    second = again(*words)
    assert second.wait() == status and second.stderr.read().startswith("orchard: ")
    assert game.sync().frame["screen"] == "menu"


def test_a_second_start_exits_only_when_its_pictures_have_been_read(start, again, save, tmp_path):
    game = start().saved()
    files = [tmp_path / f"{colour}.png" for colour in ("red", "green", "blue")]
    for path in files:
        Image.new("RGB", (900, 900), path.stem).save(path)
    assert again("puzzle", *files).wait() == 0
    for path in files:
        path.unlink()
    game.settle().close()
    assert [one["title"] for one in export(save)["album"]] == ["red", "green", "blue"]


def test_a_second_start_waits_until_its_picture_is_in_the_save(start, again, tmp_path, slow_disk):
    game = start("puzzle", "--seed", 1, **slow_disk).saved()
    with commit_of(lambda: game.key("Up", "Down"), slow_disk):
        second = again("puzzle", photo(tmp_path / "one.bmp", 1))
        game.until(lambda: game.state["seed"] != 1).sync().kill()
    assert second.wait() == 1


def test_a_second_start_fails_if_the_first_ends_before_reading_all(start, again, tmp_path):
    game = start().saved()
    second = again("puzzle", *[photo(tmp_path / "one.bmp", 1)] * 2000)
    game.until(lambda: "Opening" in (game.frame["notice"] or ""))
    assert again("snake").wait() == 0  # which does not wait for another's pictures
    game.kill()
    assert second.wait() == 1 and "before it had read" in second.stderr.read()


def test_a_second_start_names_the_flags_that_it_could_not_apply(start, again):
    start().saved()
    second = again("--scale", "2", "--lang", "en")
    assert second.wait() == 0
    assert second.stderr.read().splitlines() == [
        "orchard: not applied, since Orchard is already running: --lang --mute --scale"
    ]


def test_a_second_start_brings_the_window_to_this_workspace(start, again, desk, tmp_path):
    def number(window, name):
        return window.get_full_property(desk.x.get_atom(name), X.AnyPropertyType).value[0]

    manage(desk, "openbox", tmp_path)
    game = start().saved()
    tell_manager(desk.root, "_NET_CURRENT_DESKTOP", 1, desk=desk)
    game.until(lambda: game.window.get_attributes().map_state != X.IsViewable)
    assert again().wait() == 0
    game.until(lambda: game.window.get_attributes().map_state == X.IsViewable)
    assert number(game.window, "_NET_WM_DESKTOP") == number(desk.root, "_NET_CURRENT_DESKTOP") == 1


def test_the_selection_of_the_hand_over_answers_the_required_targets(start, desk, save):
    client = Client(desk)
    before = client.server_time()
    start().saved().sync()
    digest = hashlib.sha256(f"{socket.gethostname()}:{save.resolve()}".encode()).hexdigest()
    selection = f"_ORCHARD_SAVE_{digest}"
    targets = {desk.x.get_atom_name(atom) for atom in client.ask("TARGETS", selection)}
    assert targets == {"TARGETS", "MULTIPLE", "TIMESTAMP", "TOOLKIT_MESSAGE"}
    assert before <= client.ask("TIMESTAMP", selection)[0] <= Client(desk).server_time()


def test_a_shared_line_can_be_pasted_on_the_menu_and_at_an_ending(start):
    game = start("puzzle", "--size", "3x2", "--board", "1 2 0 4 5 3").key("ctrl+c")
    line = game.desk.run("xclip", "-selection", "clipboard", "-o")
    paste(game.key("ctrl+n", "F10"), f"Try this: {line}. Good luck!")
    assert game.frame["screen"] == "puzzle" and game.state["tiles"] == [1, 2, 0, 4, 5, 3]
    paste(game.key("Up").settle(), line)
    assert game.state["moves"] == 0 and game.state["tiles"] == [1, 2, 0, 4, 5, 3]


def test_other_pasted_text_gets_one_sentence(start):
    game = paste(start("inventory"), "orchard export --db x")
    assert game.frame["screen"] == "inventory" and "can be pasted here" in game.frame["notice"]


def test_a_second_window_keeps_its_play_beside_the_save(start, save):
    first = add_apple(start("inventory"))
    start("cafe", *ASIDE).close()
    assert os.listdir(save.parent) == [save.name]  # a look leaves no file
    second = start("inventory", *ASIDE)
    assert "beside the save" in second.frame["notice"]
    assert f"{save}.conflict-1" in add_apple(second, 1).frame["notice"]
    add_apple(first).close()
    assert start().settle().frame["notice"] is None  # it is still being played
    second.close()
    assert (counts(save), counts(f"{save}.conflict-1")) == ([2, 0, 0], [1, 1, 0])


def test_a_second_window_takes_a_save_that_is_free_and_as_it_found_it(start, again, save):
    first = add_apple(start("inventory"))
    second = start("inventory", *ASIDE)
    first.close()
    assert add_apple(second, 1).frame["notice"] is None
    assert counts(save) == [1, 1, 0] and os.listdir(save.parent) == [save.name]
    assert again("cafe").wait() == 0 and second.sync().frame["screen"] == "cafe"


def test_play_goes_beside_a_save_from_a_newer_orchard_and_is_taken_up_there(start, save):
    start().close()
    edit(save, "PRAGMA user_version = 99")
    content = save.read_bytes()
    game = start("inventory")
    assert "newer Orchard" in game.frame["notice"]
    add_apple(game).close()
    game = start("inventory").settle().notice("notice.action").settle().click("saves.other")
    add_apple(game).close()
    assert save.read_bytes() == content and counts(f"{save}.conflict-1") == [2, 0, 0]
    assert len(os.listdir(save.parent)) == 2


def test_play_goes_beside_a_save_whose_lock_outlasts_the_wait(start, save, tmp_path):
    Image.new("RGB", (60, 40), "red").save(tmp_path / "red.png")
    start("puzzle", tmp_path / "red.png").saved().close()
    game = start("inventory").saved()
    other = sqlite3.connect(save, isolation_level=None)
    other.execute("BEGIN EXCLUSIVE")
    game.drag("source.apple", "cell.0").until(lambda: "locked" in (game.frame["notice"] or ""))
    assert game.key("F10", "Right", "enter", "ctrl+c").text("notice.more").startswith("Not")
    game.process.terminate()
    while game.read(0.1):
        game.set_clock_ahead(15)
    other.close()
    assert "conflict-1" in game.stderr() and counts(f"{save}.conflict-1") == [1, 0, 0]
    with sqlite3.connect(f"{save}.conflict-1") as beside:
        assert beside.execute("SELECT 1 FROM picture WHERE name = 'album-1'").fetchall()
