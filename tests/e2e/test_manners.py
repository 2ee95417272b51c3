"""Selections as other programs expect them, sound devices, and emoji."""

import select
import signal

import pytest
from Xlib import X, Xatom
from Xlib.protocol.event import SelectionNotify

from driver import PATIENCE
from players import solve_puzzle


class Client:
    """Another program's window, which asks for selections."""

    def __init__(self, desk):
        self.x = desk.x
        self.window = desk.root.create_window(0, 0, 1, 1, 0, X.CopyFromParent)
        self.atom = self.x.intern_atom

    def wait_for(self, kind):
        while True:
            assert self.x.pending_events() or select.select([self.x], [], [], PATIENCE)[0]
            event = self.x.next_event()
            if event.type == kind:
                return event

    def value(self, name):
        return self.window.get_full_property(self.atom(name), X.AnyPropertyType).value

    def server_time(self):
        self.window.change_attributes(event_mask=X.PropertyChangeMask)
        self.window.change_property(self.atom("CLOCK"), Xatom.STRING, 8, b"")
        self.x.flush()
        return self.wait_for(X.PropertyNotify).time

    def ask(self, target, selection="CLIPBOARD"):
        self.window.convert_selection(self.atom(selection), self.atom(target), self.atom("P"), 0)
        self.x.flush()
        assert self.wait_for(X.SelectionNotify).property
        return self.value("P")


def test_the_clipboard_answers_every_required_target(start, desk):
    start("puzzle", "--size", "2x2").click("game.share")
    client = Client(desk)
    text = client.ask("UTF8_STRING")
    assert client.ask("TEXT") == text and client.ask("TIMESTAMP")[0] > 0
    assert client.ask("STRING") == text.decode().encode("latin-1", "replace")
    pairs = [client.atom(name) for name in ("UTF8_STRING", "A", "image/png", "B")]
    client.window.change_property(client.atom("P"), client.atom("ATOM_PAIR"), 32, pairs)
    assert list(client.ask("MULTIPLE")) == pairs[:3] + [0] and client.value("A") == text


def test_a_clipboard_manager_gets_the_text_at_the_end(start, desk):
    game = start("puzzle", "--size", "2x2").click("game.share")
    manager = Client(desk)
    manager.window.set_selection_owner(manager.atom("CLIPBOARD_MANAGER"), X.CurrentTime)
    desk.x.sync()
    desk.send_protocol(game.frame["window"], "WM_DELETE_WINDOW")
    request = manager.wait_for(X.SelectionRequest)
    assert request.target == manager.atom("SAVE_TARGETS")
    assert b"orchard-1s-puzzle" in manager.ask("UTF8_STRING")
    fields = {name: getattr(request, name) for name in ("time", "requestor", "selection", "target")}
    request.requestor.send_event(SelectionNotify(property=Xatom.STRING, **fields))
    desk.x.flush()
    assert game.status() == 0


def test_selected_text_is_primary_and_shift_insert_pastes(start, desk):
    game = solve_puzzle(start("puzzle", "--size", "2x2")).type("Quick Fox")
    game.key("shift+Left", "shift+Left", "shift+Left")
    assert desk.run("xclip", "-selection", "primary", "-o") == "Fox"
    game.key("ctrl+c", "End", "shift+Insert")
    game.until(lambda: game.text("dialog.name") == "Quick FoxFox")


def test_a_device_that_takes_only_stereo_plays_the_bite(start, sound, bite):
    sound.config.write_text(
        f'pcm.tap {{ type file slave.pcm {{ type null }} file "{sound.pipe}" }}\n'
        "pcm.!default { type multi slaves.a { pcm tap channels 2 }\n"
        "bindings.0 { slave a channel 0 } bindings.1 { slave a channel 1 } }"
    )
    start("inventory", "--cells", "apple").point("cell.0").key("e")
    both = sound.samples(2 * len(bite))
    assert both[::2][: len(bite)] == pytest.approx(bite, abs=2)


def test_an_emoji_in_a_name_has_its_colours(start, desk):
    game = solve_puzzle(start("puzzle", "--size", "2x2")).settle().click("dialog.name")
    desk.start_helper("sh", "-c", "printf '🍎' | xclip -quiet -selection clipboard")
    game.until(lambda: desk.x.get_selection_owner(desk.x.intern_atom("CLIPBOARD")))
    game.key("ctrl+v").until(lambda: "🍎" in game.text("dialog.name")).settle()
    colours = game.picture("dialog.name").getcolors(1 << 16)
    assert sum(count for count, (r, g, _) in colours if r > 180 and g < 100) > 30


def test_a_paste_works_after_an_owner_has_died_in_the_middle_of_one(start, desk):
    game = start("inventory").key("ctrl+o", "ctrl+l")
    for is_dying in (True, False):
        owner = Client(desk)
        owner.window.set_selection_owner(owner.atom("CLIPBOARD"), X.CurrentTime)
        desk.key("ctrl+v")
        request = owner.wait_for(X.SelectionRequest)
        answer = (owner.atom("INCR"), 32, [10**6]) if is_dying else (request.target, 8, b"/alive")
        request.requestor.change_property(request.property, *answer)
        names = ("time", "requestor", "selection", "target", "property")
        fields = {name: getattr(request, name) for name in names}
        request.requestor.send_event(SelectionNotify(**fields))
        game.sync()
        owner.window.destroy()
    assert game.text("browser.path") == "/alive"


def test_a_request_from_before_the_copy_or_a_multiple_without_a_property_is_refused(start, desk):
    start("puzzle", "--size", "2x2").click("game.share")
    client = Client(desk)
    since = client.ask("TIMESTAMP")[0]
    for target, place, time in [("UTF8_STRING", client.atom("P"), since - 1), ("MULTIPLE", 0, 0)]:
        client.window.convert_selection(client.atom("CLIPBOARD"), client.atom(target), place, time)
        desk.x.flush()
        assert not client.wait_for(X.SelectionNotify).property


def test_a_paste_typed_before_a_busy_program_got_to_the_copy_is_not_refused(start, desk):
    game = solve_puzzle(start("puzzle", "--size", "2x2")).type("Fox").key("ctrl+a")
    clock = Client(desk)
    game.process.send_signal(signal.SIGSTOP)
    desk.key("ctrl+c", "End", "ctrl+v")
    typed = clock.server_time()
    while clock.server_time() == typed:
        continue
    game.process.send_signal(signal.SIGCONT)
    game.until(lambda: game.text("dialog.name") == "FoxFox")


def paste_as(game, target, content):
    """Pastes from an owner that has its text in that one type."""
    owner = Client(game.desk)
    owner.window.set_selection_owner(owner.atom("CLIPBOARD"), X.CurrentTime)
    game.desk.x.sync()
    game.desk.key("ctrl+v")
    while True:
        ask = owner.wait_for(X.SelectionRequest)
        is_content = ask.target == owner.atom(target)
        if is_content:
            ask.requestor.change_property(ask.property, ask.target, 8, content)
        elif ask.target == owner.atom("TARGETS"):
            ask.requestor.change_property(ask.property, Xatom.ATOM, 32, [owner.atom(target)])
        else:
            ask.property = X.NONE
        fields = ("time", "requestor", "selection", "target", "property")
        ask.requestor.send_event(SelectionNotify(**{name: getattr(ask, name) for name in fields}))
        game.desk.x.flush()
        if is_content:
            return game.sync()


def paste(game, text):
    return paste_as(game, "UTF8_STRING", text.encode())


TEXT_TYPES = {"text/plain": "utf-8", "text/plain;charset=utf-8": "utf-8", "STRING": "latin-1"}


@pytest.mark.parametrize("target", TEXT_TYPES)
def test_text_is_pasted_in_whatever_type_it_is_offered(start, target):
    game = start("snake", "--seed", 7).key("ctrl+c")
    encoding = TEXT_TYPES[target]
    line = bytes(Client(game.desk).ask("UTF8_STRING")).decode().encode(encoding, "replace")
    assert paste_as(game.key("ctrl+n"), target, line).state["seed"] == 7
    game.key("F10").click("pick.puzzle").click("menu.new").key("ctrl+o", "ctrl+l", "ctrl+a")
    assert paste_as(game, target, "/café".encode(encoding)).text("browser.path") == "/café"


@pytest.mark.parametrize("key", ["F1", "F3", "F4"])
def test_a_shared_line_is_pasted_while_a_dialog_is_open(start, key):
    game = start("snake", "--seed", 7).key("ctrl+c", "ctrl+n", key)
    assert game.frame["overlay"] and game.state["seed"] != 7
    game.key("ctrl+v").until(lambda: game.state["seed"] == 7 and not game.frame["overlay"])
