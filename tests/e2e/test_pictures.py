"""The player's own pictures: formats, shapes, bad files, the Open dialog and dropping."""

import os
import struct
import subprocess
import zlib

import pytest
from PIL import Image, ImageDraw

from desk import MIDDLE, WHEEL_DOWN
from driver import ROOT, command
from pixels import difference, middle
from players import drop_files

SOLVED = ("--board", "1 2 3 0")


def scene(size=(300, 200)):
    return Image.open(ROOT / "art/pictures/reef.2.png").convert("RGB").resize(size)


@pytest.mark.parametrize("kind", ["BMP", "PNG", "JPEG", "GIF", "WEBP"])
def test_the_content_decides_the_format_whatever_the_name(start, tmp_path, kind):
    path = os.fsdecode(os.fsencode(tmp_path / "моё фото") + b"\xff.txt")
    scene().save(path, kind, quality=100, subsampling=0, lossless=True)
    game = start("puzzle", path, *SOLVED).settle()
    assert difference(game.picture("board"), scene()) < 5
    game.close()


@pytest.mark.parametrize(
    "size, shape", [((600, 400), 1.5), ((3000, 300), 2), ((100, 900), 0.5), ((6, 4), 1.5)]
)
def test_the_board_takes_the_pictures_shape_and_nothing_is_stretched(start, tmp_path, size, shape):
    picture = Image.new("RGBA", size, (0, 0, 0, 0))
    half = min(size) // 4
    square = [
        size[0] // 2 - half,
        size[1] // 2 - half,
        size[0] // 2 + half - 1,
        size[1] // 2 + half - 1,
    ]
    ImageDraw.Draw(picture).rectangle(square, "black")
    picture.save(tmp_path / "square.png")
    board = start("puzzle", tmp_path / "square.png", *SOLVED).settle().picture("board")
    left, top, right, bottom = board.convert("L").point(lambda value: value < 128).getbbox()
    assert board.width / board.height == pytest.approx(shape, rel=0.02)
    assert right - left == pytest.approx(bottom - top, abs=3) and board.getpixel((9, 9)) == (
        255,
        255,
        255,
    )


def test_a_photo_is_turned_upright(start, data):
    board = (
        start("puzzle", data / "pictures/exif/Landscape_6.jpg", *SOLVED).settle().picture("board")
    )
    assert difference(board, Image.open(data / "pictures/exif/Landscape_1.jpg")) < 8


def test_tiles_that_look_alike_bring_an_offer_of_numbers(start, tmp_path):
    picture = scene()
    picture.save(tmp_path / "reef.png")
    ImageDraw.Draw(picture).rectangle([0, 0, 300, 55], "skyblue")
    picture.save(tmp_path / "sky.jpg")
    game = start("puzzle", tmp_path / "reef.png")
    assert game.frame["notice"] is None
    assert "look alike" in game.open_file(tmp_path / "sky.jpg").frame["notice"]
    game.click("notice.action")
    assert game.frame["notice"] is None and game.widgets["puzzle.numbers"]["selected"]
    game.key("n", "ctrl+n").close()
    assert start("puzzle").settle().frame["notice"] is None  # it is offered once


def write_bad_files(folder):
    """Returns each file's name with what must be said about it."""
    for kind in ("bmp", "png", "jpeg", "gif", "webp"):
        scene().save(folder / f"half.{kind}")
        os.truncate(folder / f"half.{kind}", (folder / f"half.{kind}").stat().st_size // 2)
    (folder / "empty.png").touch()
    (folder / "notes.jpg").write_text("not a picture at all")
    os.mkfifo(folder / "pipe.png")
    (folder / "huge.bmp").write_bytes(b"BM")
    os.truncate(folder / "huge.bmp", 257 << 20)
    (folder / "vast.bmp").write_bytes(
        b"BM" + struct.pack("<IIIIiiHH", 0, 0, 54, 40, 20000, 20000, 1, 24) + bytes(99)
    )
    scene().save(folder / "vast.png")
    png = bytearray((folder / "vast.png").read_bytes())
    (folder / "broken.png").write_bytes(png[:200] + bytes(300) + png[500:])
    png[16:24] = struct.pack(">II", 20000, 20000)
    png[29:33] = struct.pack(">I", zlib.crc32(png[12:29]))
    (folder / "vast.png").write_bytes(png)
    scene().save(folder / "vast.jpg")
    (folder / "vast.jpg").write_bytes(
        (folder / "vast.jpg")
        .read_bytes()
        .replace(
            b"\x08" + struct.pack(">HH", 200, 300), b"\x08" + struct.pack(">HH", 20000, 20000), 1
        )
    )
    return {
        **{f"half.{kind}": "cut short" for kind in ("bmp", "png", "jpeg", "gif", "webp")},
        **{f"vast.{kind}": "200 megapixels" for kind in ("bmp", "png", "jpg")},
        "empty.png": "is empty",
        "notes.jpg": "not a picture",
        "pipe.png": "not an ordinary file",
        "huge.bmp": "256 MB",
        "broken.png": "damaged",
        "missing.png": "no such file",
    }


def test_a_bad_file_is_named_with_its_cause_and_the_game_is_untouched(start, tmp_path):
    game = start("puzzle", "--seed", 1).key("Up", "Left", "Down")
    state = game.state
    for name, cause in write_bad_files(tmp_path).items():
        game.open_file(tmp_path / name)
        assert (
            name in game.frame["notice"] and cause in game.frame["notice"] and game.state == state
        )
        result = command("puzzle", tmp_path / name)
        assert (result.returncode, result.stderr) == (1, f"orchard: {game.frame['notice']}\n")
    game.close()


def test_a_48_megapixel_photo_opens_while_the_window_answers(start, tmp_path):
    scene((8000, 6000)).save(tmp_path / "large.jpg")
    game = start("puzzle", "--seed", 1)
    titles = []
    game.watchers.append(
        lambda frame: titles.extend(
            one["text"] for one in frame["widgets"] if one["id"] == "nav.title"
        )
    )
    game.open_file(tmp_path / "large.jpg")
    assert "Opening…" in titles and game.state["ranked"]
    assert difference(game.picture("puzzle.preview"), scene()) < 8


def test_the_open_dialog_browses_by_mouse_and_by_keyboard(start, tmp_path):
    def listed():
        return {one["text"]: name for name, one in game.widgets.items() if name.startswith("file.")}

    (tmp_path / "Photos").mkdir()
    for number in range(40):
        Image.new("RGB", (9, 9), (number, 0, 200)).save(tmp_path / f"Photos/{number:02}.png")
    game = start("puzzle").click("nav.open")
    assert list(listed())[0] == "Photos" and ".local" not in listed()
    game.click(listed()["Photos"]).click("browser.list", WHEEL_DOWN, times=20)
    game.click(listed()["39.png"]).settle()
    assert middle(game.picture("puzzle.preview")) == (39, 0, 200)
    game.key("ctrl+o", "BackSpace", "enter", "2", "Right", "enter").settle()
    assert middle(game.picture("puzzle.preview")) == (21, 0, 200)


def test_a_path_is_pasted_from_the_clipboard_and_with_the_middle_button(start, tmp_path):
    Image.new("RGB", (9, 9), (7, 0, 200)).save(tmp_path / "моё фото.png")
    game = start("puzzle").key("ctrl+o", "ctrl+l", "ctrl+v")  # there is nothing to paste yet
    owner = game.desk.start_helper(
        "/usr/bin/python3",
        ROOT / "tests/e2e/gtk_clipboard.py",
        f"{tmp_path}/моё ",
        "фото.png\n",
        stdout=subprocess.PIPE,
    )
    assert owner.stdout.readline() == b"ready\n"
    game.key("ctrl+v").until(lambda: game.text("browser.path") == f"{tmp_path}/моё ")
    game.click("browser.path", MIDDLE).until(lambda: game.text("browser.path").endswith(".png"))
    game.key("enter").settle()
    assert middle(game.picture("puzzle.preview")) == (7, 0, 200)


def test_a_file_dropped_from_gtk_becomes_a_puzzle_or_an_item(start, tmp_path):
    path = tmp_path / "синий камень 100%.png"
    Image.new("RGB", (60, 60), (10, 60, 250)).save(path)
    game = drop_files(start(), (400, 560), path)
    assert game.frame["screen"] == "puzzle" and middle(game.picture("puzzle.preview")) == (
        10,
        60,
        250,
    )
    drop_files(game.key("F10").click("pick.inventory").click("menu.new"), "cell.5", path)
    assert game.state["cells"][5] == {"item": "own-1", "count": 1}
    assert game.state["own"] == {"own-1": "синий камень 100%"}
    game.close()


def test_without_gdk_pixbuf_bmp_and_png_still_open(start, tmp_path):
    program = str(ROOT / "build/plain-png/orchard")
    for kind in ("bmp", "png"):
        scene().save(tmp_path / f"scene.{kind}")
        game = start("puzzle", tmp_path / f"scene.{kind}", *SOLVED, program=program).settle()
        assert difference(game.picture("board"), scene()) < 5
        game.close()
    scene().save(tmp_path / "scene.jpg")
    assert "lacks gdk-pixbuf" in command("puzzle", tmp_path / "scene.jpg", program=program).stderr
