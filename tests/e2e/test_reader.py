"""What a screen reader is told, on a private bus."""

import json
import os
import select
import signal
import subprocess
from pathlib import Path

import pytest
from Xlib import X

from desk import RIGHT
from driver import PATIENCE, ROOT, at_time
from players import cook_order, solve_puzzle


@pytest.fixture
def bus(desk, tmp_path):
    environment = {**desk.environment(), "HOME": str(tmp_path), "GSETTINGS_BACKEND": "memory"}
    daemon = subprocess.Popen(
        ["dbus-daemon", "--session", "--print-address", f"--address=unix:path={tmp_path}/bus"],
        env=environment,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
        start_new_session=True,
        text=True,
    )
    yield {**environment, "DBUS_SESSION_BUS_ADDRESS": daemon.stdout.readline().strip()}
    os.killpg(daemon.pid, signal.SIGKILL)
    daemon.wait()


class Reader:
    def __init__(self, environment):
        self.process = subprocess.Popen(
            ["/usr/bin/python3", ROOT / "tests/e2e/reader.py"],
            env=environment,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            bufsize=0,
        )

    def hear(self, kind, part=""):
        while True:
            assert select.select([self.process.stdout], [], [], PATIENCE)[0], (kind, part)
            line = json.loads(self.process.stdout.readline())
            if kind in line and part in str(line[kind]):
                return line

    def tree(self, game):
        found = {}
        game.until(lambda: found.update(self.send("read").hear("widgets")) or found["widgets"])
        return found

    def send(self, word):
        self.process.stdin.write(word.encode() + b"\n")
        return self


@pytest.fixture
def reader(bus):
    one = Reader(bus)
    one.hear("ready")
    yield one
    one.process.kill()
    one.process.wait()


def clipboard(desk):
    line = ["xclip", "-selection", "clipboard", "-o"]
    return subprocess.run(line, env=desk.environment(), capture_output=True, text=True).stdout


def on(bus):
    return {"DBUS_SESSION_BUS_ADDRESS": bus["DBUS_SESSION_BUS_ADDRESS"], "NO_AT_BRIDGE": None}


def test_a_cafe_level_is_read_and_played(start, bus, reader):
    game = start("cafe", **on(bus)).point((4, 4))
    tree = reader.tree(game)
    assert tree["widgets"]["guest.0"][1].endswith("Cherries; next row: Cherries.")
    role, name, rect = tree["widgets"]["cell.8"]
    assert tree["application"] == "orchard" and "button" in role
    assert (name, rect) == ("Row 3, column 3: 1 cherry", game.widgets["cell.8"]["rect"])
    game.key("Down", "Down")
    reader.hear("focus", "Row 3, column 2: empty")
    reader.send("cell.8").hear("announced", "Picked up")
    reader.send("cell.7").hear("announced", "Everyone is served!")
    assert game.sync().state["stars"] == 3


def test_the_puzzle_says_its_rows_and_its_coach_in_russian(start, bus, reader):
    game = start("puzzle", "--board", "1 2 3 4 5 6 0 7 8", "--lang", "ru", **on(bus)).point((4, 4))
    assert reader.tree(game)["widgets"]["cell.7"][1] == "Ряд 3, столбец 2: 7"
    game.key("Left")
    assert reader.hear("announced", "7, пусто")["announced"] == "Ряд 3: 7, пусто, 8,"
    game.key("t")
    reader.hear("announced", "Сдвиньте 8 влево")


def test_with_accessibility_off_nothing_is_loaded(start, bus):
    game = start(**on(bus)).click("menu.new").settle().saved()
    assert "atk" not in Path(f"/proc/{game.process.pid}/maps").read_text()


def test_a_control_says_its_caption_and_what_is_chosen(start, bus, reader):
    game = start(**on(bus)).point((4, 4))
    assert reader.tree(game)["widgets"]["pick.inventory"][1] == "Inventory, chosen"
    game.key("F3")
    reader.hear("announced", "Settings")
    names = {name: found[1] for name, found in reader.tree(game)["widgets"].items()}
    assert names["setting.language.0"] == "Language: System, chosen"
    assert names["setting.volume.less"] == "Volume: back from 100%"
    assert names["setting.motion"] == "Motion: On"


def test_a_refused_drop_and_a_hint_are_put_into_words(start, bus, reader):
    game = start("cafe", "--set", "level=5", **on(bus)).point((4, 4))
    reader.hear("announced", "Guest 1 wants")
    reader.send("source.apple").hear("announced", "Picked up.")
    reader.send("cell.1").hear("announced", "Put back.")
    assert game.key("h").state["ranked"] and reader.hear("taken")
    hint = "Ringed: Row 1, column 2: 2 strawberries. Flag: Row 1, column 3"
    reader.send("cafe.hint").hear("announced", hint)


def test_an_orca_that_ignores_announcements_is_shown_a_notice(start, bus, reader):
    if subprocess.run(["pkg-config", "--atleast-version=2.50", "atk"]).returncode == 0:
        pytest.skip("the Orca of this ATK heeds announcements")
    start("cafe", **on(bus))
    reader.hear("shown", "Guest 1 wants")


def test_an_example_is_read_and_clicked(start, bus, reader):
    game = start(program=str(ROOT / "build/examples/counter"), **on(bus))
    assert reader.tree(game)["widgets"]["counter.value"][:2] == ["label", "0"]
    reader.send("counter.more")
    game.until(lambda: game.text("counter.value") == "1")


def test_a_reader_may_come_later_on_a_bus_that_is_found_in_the_runtime_folder(start, bus, tmp_path):
    game = start("cafe", XDG_RUNTIME_DIR=tmp_path).settle()
    reader = Reader(bus)
    try:
        reader.hear("announced", "Level 1. Guest 1 wants")
        game.drag("cell.8", "cell.7")
        assert "For your basket" in reader.hear("announced", "3 stars.")["announced"]
    finally:
        reader.process.kill()
        reader.process.wait()


def test_the_menu_the_help_the_kitchen_and_a_hint_are_said(start, bus, reader):
    game = start(**on(bus))
    reader.hear("announced", "Inventory")
    game.key("F1")
    reader.hear("announced", "Press E on a stack to eat one.")
    game.key("esc", "enter")
    reader.hear("announced", "Order 3: ")
    assert "button" in reader.tree(game)["widgets"]["kitchen.cook"][0]
    game.click("order.0")
    reader.hear("announced", "Missing: Row")
    cook_order(game.click("order.0"), 0)
    reader.send("kitchen.cook").hear("announced", "Cooked: ")
    game.key("F10", "Right")
    reader.hear("announced", "Picture puzzle")
    game.key("enter").click("puzzle.hint")
    reader.hear("announced", "Hint: tile ")


def test_portions_jars_and_plates_are_said(start, bus, reader):
    game = start("cafe", "--cells", "plum:3:jar,cherry", "--orders", "compote:l2.c/_a.", **on(bus))
    widgets = reader.tree(game)["widgets"]
    assert "exactly 2 plums, anything, Cherries; next row: an empty plate" in widgets["guest.0"][1]
    assert widgets["cell.0"][1].endswith("3 plums in a jar")


def test_the_open_dialog_has_true_names_and_an_editable_path(start, bus, reader, tmp_path):
    (tmp_path / "pear.png").write_bytes((ROOT / "art/items/pear.3.png").read_bytes())
    game = start("puzzle", **on(bus))
    reader.hear("announced", "Row 1")
    game.key("ctrl+o")
    reader.hear("announced", "pear.png")
    widgets = reader.tree(game)["widgets"]
    assert widgets["tick.0"][:2] == ["check box", "pear.png"]
    assert widgets["browser.path"][:2] == ["entry", "Path"]
    reader.send("browser.path=яблоко").hear("typed", "яблоко")
    game.key("Left", "a")
    assert reader.hear("typed")["typed"] == "a"
    assert reader.send("browser.path?").hear("field")["field"] == ["яблокaо", 6, True]


def test_with_a_reader_keys_act_on_the_cell_that_was_said(start, bus, reader):
    cells = ("--cells", "plum:3,,cherry:2:jar,,plum:2", "--orders", "compote")
    game = start("cafe", *cells, points=False, **on(bus))
    reader.hear("announced", "Guest 1 wants")
    game.window.set_input_focus(X.RevertToParent, X.CurrentTime)
    assert game.key("e").counts[:5] == [3, 0, 2, 0, 1]
    reader.hear("announced", "Ate one in row 2, column 2.")
    game.key("7")
    reader.hear("announced", "1 plum: now in row 3, column 1.")
    game.key("Up", "Right")
    for _ in range(2):
        assert not game.key("enter").frame["dragging"]
        assert "Picked up" not in reader.hear("announced", "The jar has not moved.")["announced"]


def test_a_lesson_names_the_keys(start, bus, reader):
    game = start("cafe", "--set", "level=61", **on(bus))
    reader.hear("announced", "Press E on a stack")
    assert "Right-click" in game.text("cafe.step")


def test_a_win_is_said_whole_and_once_and_then_the_par(start, bus, reader):
    game = start("puzzle", "--size", "4x4", **on(bus))
    reader.hear("announced", "Row 1")
    solve_puzzle(game)
    said = reader.hear("announced", "Congratulations")["announced"]
    assert all(part in said for part in ("A new best!", "Time: ", "For your basket", "Again?"))
    if "Par: " not in said:
        assert reader.hear("announced")["announced"] == f"Par: {game.settle().state['par']}."


def test_a_reader_can_share_after_another_program_has_copied(start, bus, reader, desk, tmp_path):
    game = start("puzzle", **on(bus)).key("n")
    reader.tree(game)
    (tmp_path / "other").write_text("another text")
    desk.start_helper("xclip", "-quiet", "-selection", "clipboard", tmp_path / "other")
    game.until(lambda: "another" in clipboard(desk))
    reader.send("game.share").hear("announced", "Copied")
    assert "orchard-1s-puzzle" in clipboard(desk)


def test_a_bus_that_only_the_root_window_names_is_found(start, reader):
    """The reader's start has had the bus launcher put its address there."""
    game = start("cafe", NO_AT_BRIDGE=None, DBUS_SESSION_BUS_ADDRESS=None, XDG_RUNTIME_DIR=None)
    assert reader.tree(game)["application"] == "orchard"


def test_snakes_field_says_its_keys(start, bus, reader):
    game = start("snake", **on(bus))
    assert "the arrows steer" in reader.tree(game)["widgets"]["board"][1]


def eaten_cells(game):
    before = game.counts
    return [cell for cell, count in enumerate(game.key("e").counts) if count < before[cell]]


def test_with_a_client_listening_the_last_input_decides_where_keys_act(start, bus, reader, desk):
    cells = ",".join(["plum:9"] * 9)
    desk.move(100, 300)  # the window appears under the pointer
    game = start("cafe", "--cells", cells, "--orders", "baked-apples", points=False, **on(bus))
    reader.tree(game)
    assert eaten_cells(game) == [4]
    ringed = game.settle().picture()
    assert game.point((101, 301)).sync().picture() == ringed and eaten_cells(game) == [4]
    assert eaten_cells(game.point("cell.0")) == [0]
    assert eaten_cells(game.key("Right")) == [5]
    assert eaten_cells(game.point("cell.8")) == [8]
    game.key("Left").desk.click(RIGHT)
    assert eaten_cells(game.sync()) == [8]


def test_an_offer_is_spoken_with_its_button_and_taken_with_one_key(start, bus, reader):
    game = start("puzzle", **on(bus)).key("Up", "Down")
    before = game.state
    reader.tree(game)
    game.key("ctrl+n")
    reader.hear("announced", "For “Bring it back”, press F6.")
    assert game.key("F6").state == before


def test_a_day_is_spoken_whole_and_the_arrows_stop_at_today(start, bus, reader):
    game = start("cafe", **on(bus), **at_time("2027-01-13 12:00:00"))
    game.key("l").press("cafe.calendar")
    names = {name: found[1] for name, found in reader.tree(game)["widgets"].items()}
    assert names["day.20270106"].startswith("Wednesday, 6 January, Jars")
    assert names["day.20270102"].startswith("Saturday, 2 January: ")
    assert game.key("Right", "Down").frame["focus"] == "day.20270113"
    assert game.key("Left", "Left", "Left").frame["focus"] == "day.20270110"


def test_enter_keeps_the_guest_whom_tab_has_chosen(start):
    game = start("cafe", "--set", "level=20")
    while game.frame["focus"] != "guest.0":
        game.key("Tab")
    assert game.key("enter").widgets["guest.0"].get("selected")
    assert not game.key("enter").widgets["guest.0"].get("selected")
