"""Window managers, X servers, and windows of every size."""

import itertools
import random
import struct
import subprocess
import time
from pathlib import Path

import pytest
from PIL import Image, ImageChops
from Xlib import X, Xatom
from Xlib.protocol.event import ClientMessage
from Xlib.ext import xfixes

from desk import RIGHT
from pixels import difference, has_apple, gold, overlap
from tour import tour
from wire import Wire

MANAGERS = {
    "twm": ("RandomPlacement\nNoGrabServer\n", ["twm", "-f"]),
    "dwm": (None, ["dwm"]),
    "i3": ("# i3 config file (v4)\nfont pango:sans 8\n", ["i3", "-c"]),
    "openbox": (None, ["openbox"]),
}


def manage(desk, name, home):
    """Starts a window manager, and returns once it is managing windows."""
    config, arguments = MANAGERS[name]
    if config:
        (home / "wm.conf").write_text(config)
        arguments = [*arguments, home / "wm.conf"]
    desk.start_helper(*arguments, home=home, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    probe = desk.root.create_window(
        0, 0, 50, 50, 0, X.CopyFromParent, event_mask=X.PropertyChangeMask
    )
    # A manager that is still starting may drop a request, so it is made again at each X event.
    while not probe.get_full_property(desk.x.get_atom("WM_STATE"), X.AnyPropertyType):
        probe.map()
        desk.x.sync()
        desk.wait_for_event()
    return probe


def drag_resize_and_close(game, resize):
    game.until(lambda: game.window.get_geometry().width == game.frame["size"][0]).sync()
    game.drag("source.apple", "cell.4").until(lambda: game.counts[4] == 1)
    before = game.frame["size"]
    resize()
    game.until(lambda: game.frame["size"] != before).sync()
    game.drag("cell.4", "cell.0").until(lambda: game.counts[0] == 1).settle()
    assert has_apple(game.picture("cell.0")) and not has_apple(game.picture("cell.4"))
    assert game.key("ctrl+z").until(lambda: game.counts[4] == 1)
    game.close()


@pytest.mark.parametrize("name", MANAGERS)
def test_under_a_window_manager(start, desk, tmp_path, name):
    neighbour = manage(desk, name, tmp_path)
    game = start("inventory")

    def resize():
        neighbour.destroy()  # a tiling manager gives its room to the game
        if name in ("twm", "openbox"):
            game.window.configure(width=640, height=480)
        desk.x.flush()

    drag_resize_and_close(game, resize)


REMOTE = {"options": ["-extension", "MIT-SHM"]}
PLAIN_SERVERS = [
    {},
    {"depth": 16},
    {"options": ["-extension", "RENDER"]},
    REMOTE,
    {"depth": 16, "options": ["-extension", "RENDER", "-extension", "MIT-SHM"]},
]


@pytest.mark.parametrize("desk", PLAIN_SERVERS, indirect=True, ids=str)
def test_with_no_window_manager_on_plain_servers(start, desk):
    game = start("inventory")
    drag_resize_and_close(game, lambda: game.resize(640, 480))


@pytest.mark.parametrize("desk", PLAIN_SERVERS, indirect=True, ids=str)
@pytest.mark.parametrize("side", [200, 900], ids=["enlarged", "shrunk"])
def test_every_row_of_a_picture_arrives_on_plain_servers(start, desk, tmp_path, side):
    down = Image.linear_gradient("L").resize((side, side))
    picture = Image.merge("RGB", [down, down.rotate(90), down.rotate(180)])
    picture.save(tmp_path / "slopes.png")
    board = start("puzzle", tmp_path / "slopes.png", "--board", "1 2 3 0").settle().picture("board")
    wrong = ImageChops.difference(board, picture.resize(board.size))
    assert board.height > 400
    assert max(most for _, most in wrong.getextrema()) <= (10 if desk.depth == 16 else 3)


@pytest.mark.parametrize("desk", [REMOTE], indirect=True, ids=str)
def test_over_a_network_a_larger_picture_takes_no_more_round_trips(start, desk):
    trips = []
    for geometry in ("400x300", "1200x900"):
        wire = Wire(desk.name)
        game = start("puzzle", "--geometry", geometry, DISPLAY=wire.name).settle()
        trips.append(wire.replies)
        game.close()
        wire.thread.join()
    # --inspect takes one for each frame that it describes, and their number varies a little.
    assert trips[1] - trips[0] < 5


@pytest.mark.parametrize("desk", [{"size": "1920x1400"}], indirect=True, ids=str)
@pytest.mark.parametrize("dpi", [96, 144, 192])
def test_it_follows_xft_dpi(start, desk, dpi):
    desk.root.change_property(
        Xatom.RESOURCE_MANAGER, Xatom.STRING, 8, f"Xft.dpi:\t{dpi}\n".encode()
    )
    desk.x.sync()
    game = start("inventory")
    assert game.frame["size"] == [800 * dpi // 96, 600 * dpi // 96]
    assert game.widgets["nav.menu"]["rect"][3] == 38 * dpi // 96
    drag_resize_and_close(game, lambda: game.resize(900, 700))


def test_the_window_has_its_properties(start, desk):
    def value(name):
        return game.window.get_full_property(desk.x.get_atom(name), X.AnyPropertyType).value

    game = start("snake", "--lang", "ru", "--geometry", "500x400-10+20")
    assert game.window.get_wm_class() == ("orchard", "Orchard")
    assert value("_NET_WM_NAME").decode() == "Змейка — Orchard"
    assert list(value("_NET_WM_PID")) == [game.process.pid] and value("WM_CLIENT_MACHINE")
    width, height, *pixels = value("_NET_WM_ICON")
    assert (
        len(pixels) == width * height
        and pixels[0] == 0
        and pixels[width * (height + 1) // 2] >> 24 == 255
    )
    assert {desk.x.get_atom_name(one) for one in value("WM_PROTOCOLS")} == {
        "WM_DELETE_WINDOW",
        "_NET_WM_PING",
    }
    assert game.window.get_wm_normal_hints().min_width == 200 and game.window.get_wm_hints().input
    assert (game.window.get_geometry().x, game.window.get_geometry().y) == (770, 20)


@pytest.mark.parametrize("name", [None, "twm", "dwm", "i3", "openbox"])
def test_f11_toggles_full_screen(start, desk, tmp_path, name):
    if name:
        manage(desk, name, tmp_path)
    game = start("inventory")
    game.until(lambda: game.window.get_geometry().width == game.frame["size"][0]).click("cell.0")
    before = game.frame["size"]
    game.key("F11").until(lambda: game.frame["size"] == [1280, 1024])
    game.point("cell.0").key("F11").until(lambda: game.frame["size"] == before).close()


@pytest.mark.parametrize("name", [None, "twm", "dwm", "i3", "openbox"])
def test_full_screen_is_remembered_unless_a_geometry_is_given(start, desk, tmp_path, name):
    if name:
        manage(desk, name, tmp_path)
    full = [1280, 1024]
    game = start("inventory")
    game.until(lambda: game.window.get_geometry().width == game.frame["size"][0]).click("cell.0")
    game.key("F11").until(lambda: game.frame["size"] == full).sync().close()
    game = start("--geometry", "400x300")
    assert game.frame["size"] != full
    game.close()
    game = start("inventory")
    game.until(lambda: game.frame["size"] == full).click("cell.0")
    game.key("F11").until(lambda: game.frame["size"] != full).sync().close()
    assert start().frame["size"] != full


def test_the_size_is_remembered_but_not_that_of_geometry(start):
    start().resize(612, 455).close()
    start("--geometry", "400x300").resize(500, 300).close()
    assert start().frame["size"] == [612, 455]


def test_the_pointer_comes_from_the_users_cursor_theme(start, desk, tmp_path):
    cursors = tmp_path / "themes/own/cursors"
    cursors.mkdir(parents=True)
    image = 0xFFFD0002
    words = [0x72756358, 16, 0x10000, 1, image, 24, 28, 36, image, 24, 1, 7, 5, 0, 0, 0] + [
        0xFF123456
    ] * 35
    (cursors / "hand2").write_bytes(b"".join(word.to_bytes(4, "little") for word in words))
    start("inventory", XCURSOR_PATH=tmp_path / "themes", XCURSOR_THEME="own").point(
        "source.apple"
    ).sync()
    desk.x.xfixes_query_version()
    shown = xfixes.get_cursor_image(desk.x, desk.root)
    assert (shown.width, shown.height) == (7, 5)


def test_an_uncovered_window_is_repainted(start, desk):
    game = start("puzzle")
    before = game.picture()
    cover = desk.root.create_window(
        100, 100, 300, 300, 0, X.CopyFromParent, background_pixel=0xFF00FF
    )
    cover.map()
    cover.destroy()
    assert difference(before, game.sync().picture()) == 0


@pytest.mark.parametrize("name", ["inventory", "puzzle", "snake"])
def test_tiny_and_huge_windows_and_a_storm_of_resizes(start, name):
    game = start(name)
    before = game.picture()
    dice = random.Random(1)
    game.resize(1, 1).point((0, 0)).key("F1", "F10").resize(8000, 8000).key("esc").resize(2, 3000)
    for _ in range(300):
        game.window.configure(width=dice.randint(1, 1200), height=dice.randint(1, 900))
        game.desk.x.flush()
    assert difference(before, game.resize(800, 600).settle().picture()) == 0
    game.close()


def test_with_no_fonts_it_still_plays(start, tmp_path):
    (tmp_path / "fonts.conf").write_text(
        f"<fontconfig><cachedir>{tmp_path}</cachedir></fontconfig>"
    )
    game = (
        start(FONTCONFIG_FILE=tmp_path / "fonts.conf")
        .click("menu.new")
        .drag("source.apple", "cell.0")
    )
    assert game.key("F1", "esc", "ctrl+o", "ctrl+l", "a", "esc").settle().counts[0] == 1
    assert has_apple(game.picture("cell.0"))
    game.process.terminate()
    assert game.status() == 0


def test_at_rest_every_thread_waits_for_ever_or_for_the_day_to_turn(stocked, sound, bite):
    sound.use("capture")
    game = stocked(("apple", 2)).click("cell.0", RIGHT)
    sound.samples(len(bite))
    game.point((3, 3)).settle().saved()

    def ends_at_midnight(task, address):
        with open(task / "mem", "rb", buffering=0) as memory:
            memory.seek(int(address, 16))
            (seconds,) = struct.unpack("l", memory.read(struct.calcsize("l")))
        return seconds >= 86400 - time.time() % 86400 - 1

    def waits_for_ever(task):
        call = (task / "syscall").read_text().split()
        where = (task / "wchan").read_text()
        if len(call) > 4 and "poll" in where:
            return call[3] != "0xffffffff" and ends_at_midnight(task, call[3])
        return len(call) > 4 and "futex" in where and call[4] == "0x0"

    game.until(lambda: all(map(waits_for_ever, Path(f"/proc/{game.process.pid}/task").iterdir())))


@pytest.mark.parametrize("desk", [{"size": "3840x2160"}], indirect=True, ids=str)
@pytest.mark.parametrize(
    "geometry, language",
    [
        ("400x300", "ru"),
        ("400x300", "en"),
        ("640x480", "ru"),
        ("480x1000", "ru"),
        ("800x600", "ru"),
        ("3840x2160", "en"),
    ],
)
def test_on_every_screen_nothing_is_cut_off_or_overlaps(start, desk, save, geometry, language):
    for screen, game in tour(lambda: start("--geometry", geometry, "--lang", language), save):
        assert game.frame["truncated"] == 0, screen
        assert geometry == "400x300" or not {"panel.page", "ending.page"} & {*game.widgets}, screen
        controls = {
            name: game.widgets[name]["rect"]
            for name in game.enabled()
            if name != "board" and not name.endswith(".list")
        }
        width, height = game.frame["size"]
        for name, (x, y, across, down) in controls.items():
            assert 0 <= x < x + across <= width and 0 <= y < y + down <= height, (screen, name)
        for first, second in itertools.combinations(controls, 2):
            assert not overlap(controls[first], controls[second]), (screen, first, second)


def test_no_screen_has_two_gold_buttons(start, save):
    for screen, game in tour(start, save):
        whole = game.picture()
        rects = {name: game.widgets[name]["rect"] for name in game.enabled()}
        golden = [
            name
            for name, (x, y, width, height) in rects.items()
            if gold(whole.crop((x, y, x + width, y + height))) > 0.5
            and not name.startswith("cell.")  # a tile of the plain look may have that colour
        ]
        assert len(golden) <= 1, (screen, golden)


def tell_manager(window, kind, *data, desk):
    message = ClientMessage(
        window=window,
        client_type=desk.x.get_atom(kind),
        data=(32, [*data, 0, 0, 0, 0][:5]),
    )
    desk.root.send_event(message, event_mask=X.SubstructureRedirectMask)
    desk.x.flush()


def test_a_maximised_window_comes_back_so_and_keeps_its_other_size(start, desk, tmp_path):
    manage(desk, "openbox", tmp_path)
    both = [desk.x.get_atom(f"_NET_WM_STATE_MAXIMIZED_{way}") for way in ("HORZ", "VERT")]
    game = start("inventory")
    size = game.resize(950, 700).settle().skip(1).frame["size"]
    tell_manager(game.window, "_NET_WM_STATE", 1, *both, 1, desk=desk)
    large = game.until(lambda: game.frame["size"] != size).sync().frame["size"]
    game.key("F11").until(lambda: game.frame["size"] == [1280, 1024]).sync().close()
    game = start("inventory")
    game.until(lambda: game.frame["size"] == [1280, 1024]).key("F11")
    game.until(lambda: game.frame["size"] == large)
    tell_manager(game.window, "_NET_WM_STATE", 0, *both, 1, desk=desk)
    game.until(lambda: game.frame["size"] == size).sync().close()
    assert start("inventory").frame["size"] == size


def button_height(game):
    return game.sync().widgets["nav.menu"]["rect"][3]


@pytest.mark.parametrize("desk", [{"size": "1920x1400"}], indirect=True, ids=str)
@pytest.mark.parametrize("options, height", [([], 57), (["--scale", 1], 38)])
def test_a_change_of_xft_dpi_is_followed_unless_a_scale_was_given(start, desk, options, height):
    game = start("inventory", *options)
    desk.root.change_property(Xatom.RESOURCE_MANAGER, Xatom.STRING, 8, b"Xft.dpi:\t144\n")
    assert button_height(game) == height


def put_settings(desk, owner, order, numbers):
    """As a settings daemon does, after a string and a colour that must be stepped over."""

    def setting(kind, name, value):
        padded = name.encode() + bytes(-len(name) % 4)
        return struct.pack(order + "BxH", kind, len(name)) + padded + bytes(4) + value

    items = [setting(1, "Net/ThemeName", struct.pack(order + "I", 5) + b"Plain\0\0\0")]
    items += [setting(2, "A/Colour", bytes(8))]
    items += [setting(0, name, struct.pack(order + "i", value)) for name, value in numbers.items()]
    content = struct.pack(order + "B3xII", order == ">", 0, len(items)) + b"".join(items)
    atom = desk.x.get_atom("_XSETTINGS_SETTINGS")
    owner.change_property(atom, atom, 8, content)
    owner.set_selection_owner(desk.x.get_atom("_XSETTINGS_S0"), X.CurrentTime)
    desk.x.sync()


@pytest.mark.parametrize("desk", [{"size": "1920x1400"}], indirect=True, ids=str)
@pytest.mark.parametrize(
    "order, numbers",
    [
        ("<", {"Xft/DPI": 192 * 1024}),
        (">", {"Xft/DPI": -1, "Gdk/WindowScalingFactor": 2}),
        ("<", {"Xft/DPI": 96 * 1024, "Gdk/WindowScalingFactor": 2}),
        ("<", {"Xft/DPI": 192 * 1024, "Gdk/WindowScalingFactor": 2}),
    ],
)
def test_it_follows_xsettings(start, desk, order, numbers):
    owner = desk.root.create_window(0, 0, 1, 1, 0, X.CopyFromParent)
    put_settings(desk, owner, order, numbers)
    game = start("inventory")
    assert game.frame["size"] == [1600, 1200] and button_height(game) == 76
    put_settings(desk, owner, order, {"Xft/DPI": 96 * 1024})
    assert button_height(game) == 57  # as in any window of that size


@pytest.mark.parametrize("desk", [{"size": "1920x1400"}], indirect=True, ids=str)
def test_gnomes_small_text_is_not_scaled_twice_and_goes_with_its_daemon(start, desk):
    owner = desk.root.create_window(0, 0, 1, 1, 0, X.CopyFromParent)
    numbers = {"Xft/DPI": 176947, "Gdk/UnscaledDPI": 88474, "Gdk/WindowScalingFactor": 2}
    put_settings(desk, owner, "<", numbers)
    game = start("inventory")
    assert game.frame["size"] == [1440, 1080] and button_height(game) == 68
    owner.destroy()
    assert button_height(game) == 53  # as in any window of that size


def test_motion_follows_the_desktop_until_the_player_sets_it(start, desk):
    def moves(game):
        frames = []
        game.settle().watchers.append(frames.append)
        game.drag("source.apple", "cell.0")
        return any(frame["animating"] for frame in frames)

    owner = desk.root.create_window(0, 0, 1, 1, 0, X.CopyFromParent)
    put_settings(desk, owner, "<", {"Gtk/EnableAnimations": 0})
    game = start("inventory")
    assert not moves(game)
    game.key("F10", "F3").click("setting.motion.more").close()
    assert moves(start("inventory"))
