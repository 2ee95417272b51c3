"""A second window waits for the save, and the player can choose between two saves."""

import os
import select
import shutil
import signal
import sqlite3
import time

import pytest
from PIL import Image
from Xlib import X

from desk import Desk
from driver import PATIENCE, PROGRAM, at_time, edit, export, query
from pixels import colours_in, middle
from players import solve_puzzle
from test_damage import photo
from test_one_orchard import ASIDE, add_apple, counts


class Window:
    """A start without --inspect, which shows what it is doing only by its title and its save."""

    def __init__(self, desk, home, *arguments):
        self.desk = desk
        desk.pings_answered()  # forgets the windows that are there already
        self.process = desk.start_helper(PROGRAM, "--mute", *arguments, *ASIDE, home=home)
        while (event := desk.x.next_event()).type != X.MapNotify:
            continue
        self.window = event.window
        desk.move(860, 10)
        self.sync()

    def until(self, condition):
        deadline = time.monotonic() + PATIENCE
        while not condition():
            assert time.monotonic() < deadline and self.process.poll() is None
            select.select([self.desk.x.fileno()], [], [], 0.05)
        return self

    def sync(self):
        self.desk.send_protocol(self.window.id, "_NET_WM_PING", 7)
        return self.until(lambda: 7 in self.desk.pings_answered())

    def key(self, *chords):
        self.desk.key(*chords)
        return self.sync()

    def title(self):
        name = self.window.get_full_property(self.desk.x.get_atom("_NET_WM_NAME"), 0)
        return name.value.decode()

    def quit(self, chord="ctrl+q"):
        self.desk.key(chord)
        assert self.process.wait(PATIENCE) == 0


@pytest.fixture
def suspended(start):
    game = add_apple(start("inventory"))
    game.process.send_signal(signal.SIGSTOP)
    return game


def test_a_second_window_waits_and_then_does_what_it_was_asked(suspended, desk, save, tmp_path):
    Image.new("RGB", (60, 40), "red").save(tmp_path / "red.png")
    second = Window(desk, tmp_path, "puzzle", "--size", "3x2", tmp_path / "red.png")
    assert second.key("ctrl+n", "F10", "t", "ctrl+z").title() == "Orchard"
    suspended.process.send_signal(signal.SIGCONT)
    assert add_apple(suspended).frame["screen"] == "inventory"
    suspended.close()
    second.until(lambda: "puzzle" in second.title())
    desk.move(860, 10)
    second.quit()
    kept = export(save)
    assert kept["puzzle"]["mode"] == "3x2" and kept["album"][0]["title"] == "red"
    assert counts(save) == [2, 0, 0] and os.listdir(save.parent) == [save.name]


@pytest.mark.parametrize("key", ["enter", "esc", "ctrl+q"])
def test_leaving_a_waiting_window_changes_nothing(suspended, desk, save, tmp_path, key):
    content = save.read_bytes()
    Window(desk, tmp_path, "inventory", "--cells", "apple:5").quit(key)
    assert save.read_bytes() == content and os.listdir(save.parent) == [save.name]


def test_leaving_a_waiting_window_fails_if_it_had_pictures(suspended, desk, tmp_path, capfd):
    second = Window(desk, tmp_path, "puzzle", photo(tmp_path / "one.bmp", 1))
    second.process.terminate()
    assert second.process.wait() == 1 and "before it had read" in capfd.readouterr().err


def test_a_window_on_another_display_waits_and_can_play_anyway(start, save, tmp_path):
    add_apple(start("inventory"))
    other = Desk()
    try:
        second = Window(other, tmp_path, "puzzle")
        assert second.title() == "Orchard" and "puzzle" in second.key("Tab", "enter").title()
        second.key("Up", "Down", "Up").quit()
    finally:
        other.close()
    assert export(save)["puzzle"] is None and export(f"{save}.conflict-1")["puzzle"]["moves"] >= 2
    assert counts(f"{save}.conflict-1") == [1, 0, 0]


def test_of_two_waiting_windows_one_takes_the_save(suspended, desk, save, tmp_path):
    waiting = [Window(desk, tmp_path, "cafe") for _ in range(2)]
    suspended.kill()
    waiting[0].until(lambda: any("Caf" in one.title() for one in waiting))
    first, second = sorted(waiting, key=lambda one: one.sync().title() == "Orchard")
    assert second.title() == "Orchard"
    first.process.terminate()
    second.until(lambda: "Caf" in second.title())
    assert os.listdir(save.parent) == [save.name]


@pytest.fixture
def three_saves(start):
    """The save has an apple in cell 0. Conflict files 1 and 2 have one more, in cell 1 or 2."""
    first = add_apple(start("inventory"))
    for cell in (1, 2):
        add_apple(start("inventory", *ASIDE), cell).close()
    first.close()


def compare(game):
    return game.settle().click("notice.action").settle()


@pytest.mark.parametrize("answer", ["saves.other", "saves.keep", "notice.close"])
def test_each_conflict_file_is_offered_once_and_all_are_kept(start, save, three_saves, answer):
    for _ in (1, 2):
        game = start().settle()
        assert game.frame["notice"] == "Some of your play is in another save."
        (game if answer == "notice.close" else compare(game)).click(answer).saved().close()
    assert start().settle().frame["notice"] is None
    assert counts(save) == ([1, 1, 0] if answer == "saves.other" else [1, 0, 0])
    kept = {tuple(counts(path)) for path in save.parent.iterdir()}
    assert kept == {(1, 0, 0), (1, 1, 0), (1, 0, 1)}


def test_looking_at_the_offer_changes_nothing_and_leaves_it_standing(start, save, three_saves):
    game = compare(start("inventory"))
    assert game.frame["overlay"] == "saves" and game.key("esc").counts[:3] == [1, 0, 0]
    assert "another save" in game.frame["notice"]


def choose_in_settings(game, steps):
    game.key("F10", "F3").settle().click("settings.saves").settle()
    for _ in range(steps):
        game.click("saves.which.more").settle()
    is_last = "saves.which.more" not in game.enabled()
    return game.click("saves.other").saved().counts[:3], is_last


def test_every_choice_can_be_changed_and_each_save_is_listed_once(start, three_saves):
    game = compare(start("inventory")).click("saves.other")
    assert add_apple(game).counts[:3] == [2, 0, 1]
    assert choose_in_settings(game, 0) == ([1, 0, 0], False)
    game.close()
    game = start("inventory")
    assert choose_in_settings(game, 1) == ([1, 1, 0], True)
    assert choose_in_settings(game, 1) == ([2, 0, 1], True)


def test_settings_offer_no_choice_where_there_is_one_save(start):
    assert "settings.saves" not in start().key("F3").settle().widgets


def test_the_two_saves_are_shown_side_by_side(start, save, tmp_path):
    Image.new("RGB", (60, 40), "red").save(tmp_path / "red.png")
    first = add_apple(start("inventory", **at_time("2026-12-20 10:15:00"), TZ="UTC"))
    second = start("cafe", *ASIDE, **at_time("2026-12-22 18:40:00"))
    second.drag("cell.8", "cell.7").settle().key("F10").click("pick.puzzle").click("menu.new")
    second.open_file(tmp_path / "red.png").key("Up", "Down").saved().close()
    first.close()
    game = compare(start(**at_time("2027-01-02 09:00:00"), TZ="UTC"))
    names = ("played", "finished", "stars", "unfinished", "pictures")
    shown = [[game.text(f"saves.{side}.{name}") for name in names] for side in ("this", "other")]
    assert shown == [
        ["20 December 2026, 10:15", "0", "0", "0", "0"],
        ["22 December 2026, 18:40", "1", "3", "1", "1"],
    ]


def test_another_save_that_cannot_be_read_cannot_be_chosen(start, save, three_saves):
    game = start().settle()
    edit(f"{save}.conflict-2", "DROP TABLE tally")
    assert "damaged" in compare(game).text("saves.note") and "saves.other" not in game.enabled()


def test_two_windows_that_each_add_a_photo_each_keep_their_own(start, save, tmp_path):
    for colour in ("red", "blue"):
        Image.new("RGB", (900, 900), colour).save(tmp_path / f"{colour}.png")
    first = start("puzzle", "--set", "picture=2").saved()
    second = start("puzzle", *ASIDE)
    first.point((3, 3)).open_file(tmp_path / "red.png").settle().saved()
    assert query(save, "SELECT 1 FROM picture WHERE name = 'album-1.medium'")
    second.point((3, 3)).open_file(tmp_path / "blue.png").saved().settle()
    assert middle(second.picture("puzzle.preview")) == (0, 0, 255)
    assert (0, 0, 255) in colours_in(second.picture("board"))
    second.close()
    first.close()
    game = compare(start("puzzle")).click("saves.other").settle()
    colours = colours_in(game.picture("board"))
    assert (0, 0, 255) in colours and (255, 0, 0) not in colours


def test_a_second_window_keeps_no_game_that_the_first_finished_meanwhile(start, save):
    first = start("puzzle", "--size", "2x2").saved()
    second = start("inventory", *ASIDE)
    solve_puzzle(first).saved()
    add_apple(second).close()
    assert export(f"{save}.conflict-1")["history"] == []


def delete(path):
    path.unlink()


def replace_by_its_copy(path):
    shutil.copy(path, f"{path}.new")
    os.rename(f"{path}.new", path)


@pytest.mark.parametrize("change", [delete, replace_by_its_copy])
def test_no_other_start_takes_a_save_that_was_changed_under_its_holder(
    suspended, desk, save, tmp_path, change
):
    waiting = Window(desk, tmp_path, "cafe")
    suspended.process.send_signal(signal.SIGCONT)
    change(save)
    assert waiting.sync().sync().title() == "Orchard"
    assert desk.start_helper(PROGRAM, home=tmp_path).wait(PATIENCE) == 0
    assert add_apple(suspended).frame["notice"] is None and counts(save) == [2, 0, 0]


def test_a_second_window_can_go_on_in_a_conflict_file_at_once(start, save, three_saves):
    start().saved()
    second = start("inventory", *ASIDE)
    assert choose_in_settings(second, 0) == ([1, 0, 1], False)
    add_apple(second.key("esc")).close()
    assert counts(f"{save}.conflict-2") == [2, 0, 1] and len(os.listdir(save.parent)) == 3


def test_a_change_of_save_that_fails_leaves_no_copy(start, save, three_saves):
    game = compare(start())
    other = sqlite3.connect(save, isolation_level=None)
    other.executescript("BEGIN; SELECT * FROM item")
    assert "locked" in game.click("saves.other").frame["notice"]
    other.close()
    assert not list(save.parent.glob("*.copy-*"))


def test_a_deleted_save_is_kept_when_the_other_is_chosen(start, save, three_saves):
    game = compare(start("inventory"))
    save.unlink()
    assert game.click("saves.other").saved().counts[:3] == [1, 0, 1]
    assert counts(f"{save}.copy-1") == [1, 0, 0]


def test_the_save_cannot_be_changed_while_pictures_are_coming_in(start, tmp_path, three_saves):
    game = start("puzzle", *[photo(tmp_path / "one.bmp", 1)] * 2000).key("F10", "F3")
    game.until(lambda: "settings.saves" in game.widgets).click("settings.saves")
    game.until(lambda: game.text("saves.other.stars") == "0")
    assert "Opening" in game.frame["notice"] and "saves.other" not in game.enabled()


def test_cells_from_the_command_line_are_kept_beside_a_held_save(start, save):
    start().saved()
    start("inventory", "--cells", "apple:9", *ASIDE).saved().close()
    assert counts(f"{save}.conflict-1") == [9, 0, 0]
