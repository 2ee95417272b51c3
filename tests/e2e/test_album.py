"""Many pictures, chosen by sight, in their true colours."""

import hashlib
import os
import random
import subprocess
import time

import pytest
from PIL import Image, PngImagePlugin

from driver import PROGRAM, export, query
from pixels import middle, part
from players import drop_files, solve_puzzle

SOLVED = ("--board", "1 2 3 0")
KILLS = int(os.environ.get("ORCHARD_KILLS", 20))


def colour(number):
    return (number * 2 % 256, 200 - number % 200, 90)


def photos(folder, count, size=(60, 40)):
    folder.mkdir(exist_ok=True)
    for number in range(1, count + 1):
        Image.new("RGB", size, colour(number)).save(folder / f"IMG_{number}.png")
    return folder


def titles(save):
    return [one["title"] for one in export(save)["album"]]


def near(found, expected, tolerance=4):
    return all(abs(a - b) <= tolerance for a, b in zip(found, expected))


def shown(game, name="board"):
    return middle(part(game.settle().picture(name), 0, 0, 0.4, 0.4))


def test_a_folder_comes_in_with_bad_ones_named_and_doubles_kept_once(start, save, tmp_path):
    folder = photos(tmp_path / "trip", 11)
    (folder / "same.png").write_bytes((folder / "IMG_3.png").read_bytes())
    (folder / "broken.png").write_bytes((folder / "IMG_4.png").read_bytes()[:60])
    game = start("puzzle", folder).settle().saved()
    assert "broken.png" in game.frame["notice"] and "11 pictures were added" in game.frame["notice"]
    assert export(save)["album"] == [
        {"title": f"IMG_{number}", "width": 60, "height": 40} for number in range(1, 12)
    ]


def test_several_dropped_files_all_come_in(start, save, tmp_path):
    files = sorted(photos(tmp_path / "trip", 3).iterdir())
    drop_files(drop_files(start("puzzle"), "board", *files[:2]), "board", files[2]).saved()
    assert titles(save) == ["IMG_1", "IMG_2", "IMG_3"]


def test_past_100_a_message_says_so(start, save, tmp_path):
    game = start("puzzle", photos(tmp_path / "trip", 103)).settle().saved()
    assert "room for 100" in game.frame["notice"] and "3 were left out" in game.frame["notice"]
    assert len(titles(save)) == 100
    assert near(
        shown(game.press("puzzle.album").press("album.103"), "puzzle.preview"), colour(100), 40
    )


def test_an_import_can_be_cancelled(start, save, tmp_path):
    folder = photos(tmp_path / "trip", 1, (3000, 2000))
    for number in range(2, 61):
        (folder / f"IMG_{number}.png").hardlink_to(folder / "IMG_1.png")
    game = start("puzzle", folder)
    assert game.until(lambda: "notice.action" in game.widgets).text("notice.action") == "Cancel"
    game.click("notice.action").settle().saved()
    assert len(titles(save)) <= 1 and "album: 59" not in game.frame["notice"]
    assert "notice.action" not in game.widgets


def test_a_record_keeps_its_picture_and_solved_ones_are_marked(start, save, tmp_path):
    folder = photos(tmp_path / "trip", 60)
    game = solve_puzzle(start("puzzle", folder / "IMG_1.png", "--size", "2x2"))
    assert not game.click("dialog.next").state["solved"]
    game.open_file(folder / "IMG_60.png").key("F4").click("record.0.watch")
    assert near(shown(game), colour(1))
    game.key("esc", "esc").click("puzzle.album")
    assert game.text("result.4").startswith("2×2 · ") and "result.5" not in game.widgets
    assert (game.text("caption.4"), game.text("caption.5")) == ("IMG_1", "IMG_60")
    game.click("album.remove").click("album.4").close()
    assert titles(save) == ["IMG_60"] and len(query(save, "SELECT name FROM picture")) == 2
    assert near(shown(start("puzzle", "--set", "picture=1", *SOLVED)), colour(60))


def test_kill_9_during_an_import_leaves_whole_pictures(start, save, tmp_path):
    folder, dice = photos(tmp_path / "trip", 40, (300, 200)), random.Random(3)
    for _ in range(KILLS // 4):
        save.unlink(missing_ok=True)
        game = start("puzzle", folder)
        moment = time.perf_counter() + dice.random() * 0.1
        while time.perf_counter() < moment:
            pass
        game.kill()
        count = len(titles(save))
        assert query(save, "PRAGMA integrity_check") == [("ok",)]
        assert count == 0 or query(save, "SELECT count(*) FROM picture") == [(2 * count,)]


def browse(start, folder, **environment):
    return (
        start("puzzle", **environment)
        .key("ctrl+o", "ctrl+l")
        .type(str(folder))
        .key("enter")
        .settle()
    )


def test_the_open_dialog_sorts_finds_and_chooses_several(start, save, tmp_path):
    folder = photos(tmp_path / "trip", 12)
    (folder / "notes.png").write_text("not a picture")
    game = browse(start, folder.as_uri())
    assert [game.text(f"file.{i}") for i in range(3)] == ["IMG_1.png", "IMG_2.png", "IMG_3.png"]
    assert game.text("browser.status") == "Pictures: 12"
    assert near(middle(part(game.picture("file.1"), 0, 0, 0.15, 1)), colour(2))
    game.click("tick.0").type("img_11").key("ctrl+space").click("browser.open").settle().saved()
    assert titles(save) == ["IMG_1", "IMG_11"] and game.frame["overlay"] is None


def test_names_sort_without_regard_to_case_in_any_script(start, tmp_path):
    names = ["арбуз.png", "Банан.png", "вишня.png"]
    for name in names:
        Image.new("RGB", (4, 4)).save(tmp_path / name)
    game = start("puzzle").key("ctrl+o").settle()
    assert [game.text(f"file.{i}") for i in range(3)] == names


def test_it_stays_open_on_an_error_and_remembers_any_folder(start, tmp_path):
    folder = tmp_path / os.fsdecode(b"\xff" + b"a" * 200) / ("b" * 200)
    folder.parent.mkdir()
    photos(folder, 1)
    game = start("puzzle").open_file(tmp_path / "none.png")
    assert game.frame["overlay"] == "open" and "none.png" in game.frame["notice"]
    for _ in range(3):
        game.point((3, 3)).click("file.0").settle()
    game.close()
    assert start("puzzle").key("ctrl+o").text("file.0") == "IMG_1.png"


@pytest.mark.parametrize("age, expected", [(0, (0, 0, 255)), (5, colour(1))])
def test_a_shared_thumbnail_is_used_while_it_is_current(start, tmp_path, age, expected):
    path = photos(tmp_path / "Pictures", 1) / "IMG_1.png"
    notes = PngImagePlugin.PngInfo()
    notes.add_text("Thumb::URI", path.as_uri())
    notes.add_text("Thumb::MTime", str(int(path.stat().st_mtime) - age))
    cache = tmp_path / ".cache/thumbnails/normal"
    cache.mkdir(parents=True)
    name = hashlib.md5(path.as_uri().encode()).hexdigest() + ".png"
    Image.new("RGB", (60, 40), "blue").save(cache / name, pnginfo=notes)
    game = start("puzzle").key("ctrl+o").click("browser.pictures").settle()
    assert near(middle(part(game.picture("file.0"), 0, 0, 0.15, 1)), expected)


@pytest.mark.parametrize("kind", ["png", "jpg", "webp", "tiff"])
def test_a_colour_profile_is_applied_and_a_broken_one_ignored(start, data, tmp_path, kind):
    source = Image.open(data / "pictures/colour/d03020-in-prophoto.png")
    profile, plain = source.info["icc_profile"], source.convert("RGB")
    for content, expected in [(profile, (0xD0, 0x30, 0x20)), (profile[:200], middle(plain))]:
        plain.save(tmp_path / f"red.{kind}", icc_profile=content, quality=100, lossless=True)
        game = start("puzzle", tmp_path / f"red.{kind}", *SOLVED)
        assert near(shown(game), expected)
        game.close()


@pytest.mark.parametrize("kind", ["heic", "avif"])
def test_the_profile_of_a_phones_format_is_applied_once(start, data, tmp_path, kind):
    path = encoded(data / "pictures/colour/d03020-in-prophoto.png", tmp_path / f"red.{kind}")
    assert near(shown(start("puzzle", path, *SOLVED)), (0xD0, 0x30, 0x20), 8)


def encoded(source, path):
    encoder = ["heif-enc", source, "-o"] if path.suffix == ".heic" else ["avifenc", source]
    subprocess.run([*encoder, path], check=True, capture_output=True)
    return path


def quartered():
    picture = Image.new("RGB", (128, 64), "blue")
    picture.paste("red", (0, 0, 64, 32))
    return picture


@pytest.mark.parametrize("kind", ["png", "webp", "jpg", "tiff"])
def test_orientation_is_obeyed(start, tmp_path, kind):
    exif = Image.Exif()
    exif[0x112] = 6
    quartered().transpose(Image.Transpose.ROTATE_90).save(
        tmp_path / f"a.{kind}", exif=exif.tobytes()
    )
    game = start("puzzle", tmp_path / f"a.{kind}", *SOLVED)
    assert (
        near(shown(game), (255, 0, 0), 12)
        and game.picture("board").width > 1.9 * game.picture("board").height
    )


@pytest.mark.parametrize("kind", ["heic", "avif", "svg"])
def test_other_formats_open_through_their_loaders(start, tmp_path, kind):
    source, path = tmp_path / "a.png", tmp_path / f"a.{kind}"
    quartered().save(source)
    if kind == "svg":
        path.write_text(
            '<svg xmlns="http://www.w3.org/2000/svg" width="20" height="10">'
            '<rect width="10" height="5" fill="red"/></svg>'
        )
    else:
        encoded(source, path)
    assert near(shown(start("puzzle", path, *SOLVED)), (255, 0, 0), 12)


def test_a_missing_loader_is_named_by_its_package(start, tmp_path):
    needs = ["pkg-config", "--print-requires-private", "gdk-pixbuf-2.0"]
    if b"glycin" in subprocess.check_output(needs):
        pytest.skip("on glycin, gdk-pixbuf's loaders are built in and cannot be taken away")
    (tmp_path / "loaders").write_text("")
    (tmp_path / "a.jxl").write_bytes(b"\0\0\0\x0cJXL \r\n\x87\n" + bytes(40))
    game = start("puzzle", GDK_PIXBUF_MODULE_FILE=tmp_path / "loaders")
    assert "libjxl-gdk-pixbuf" in game.open_file(tmp_path / "a.jxl").frame["notice"]


def test_pixel_art_is_scaled_without_blur(start, tmp_path):
    quartered().resize((8, 8), Image.Resampling.NEAREST).save(tmp_path / "dots.png")
    game = start("inventory").open_file(tmp_path / "dots.png").drag("source.own-1", "cell.8")
    assert len(part(game.settle().picture("cell.8"), 0.25, 0.25, 0.7, 0.7).getcolors()) == 2


def test_undo_brings_back_every_picture_removed_in_a_row_also_during_an_import(
    start, save, tmp_path
):
    game = start("puzzle", photos(tmp_path / "trip", 3)).settle().key("b").click("album.remove")
    game.click("album.4").point("album.0").click("album.4")
    more = [PROGRAM, "puzzle", tmp_path / "new.png"]
    Image.new("RGB", (60, 40), "white").save(more[-1])
    subprocess.run(more, env={**game.desk.environment(), "HOME": str(tmp_path)}, check=True)
    assert "“IMG_2” and 1 more were removed" in game.settle().frame["notice"]
    game.notice("notice.action").close()
    assert titles(save) == ["IMG_1", "IMG_2", "IMG_3", "new"]


def test_the_album_holds_still_and_waits_while_several_pictures_come(start, tmp_path):
    game = start("puzzle").press("puzzle.album")
    places, seed = set(), game.state["seed"]
    game.watchers.append(
        lambda frame: places.update(
            tuple(one["rect"]) for one in frame["widgets"] if one["id"] == "album.size.3"
        )
    )
    drop_files(game, "album.0", *photos(tmp_path / "trip", 30).iterdir())
    game.until(lambda: "30 pictures were added" in (game.frame["notice"] or "")).settle()
    assert game.frame["overlay"] == "album" and game.state["seed"] == seed and len(places) == 1
    assert "notice.action" not in game.widgets


def test_the_offer_of_a_picture_goes_with_the_next_move(start, tmp_path):
    start("puzzle", "--board", "1 2 3 4 0 5 7 8 6").close()
    game = start("puzzle", photos(tmp_path / "trip", 30, size=(900, 600)))
    game.key("Up").until(lambda: "in the album." in (game.frame["notice"] or ""))
    assert "in the album." not in (game.key("Down").frame["notice"] or "")


def remove_first(game, count):
    game.press("puzzle.album").settle().click("album.remove")
    for place in reversed(range(4, 4 + count)):
        game.click(f"album.{place}")
    return game


@pytest.mark.parametrize("added, lost", [(1, "1 picture"), (2, "2 pictures")])
def test_undo_brings_back_only_what_the_album_has_room_for(start, save, tmp_path, added, lost):
    folder = photos(tmp_path / "all", 102)
    new = [(folder / f"IMG_{last}.png").rename(tmp_path / f"{last}.png") for last in (101, 102)]
    game = remove_first(start("puzzle", folder).settle(), 2).key("esc")
    for path in new[:added]:
        game.open_file(path)
    if added == 2:  # nor is there room to add a removed one again
        assert "room for 100" in game.open_file(folder / "IMG_1.png").frame["notice"]
    assert f"{lost} could not come back" in game.notice("notice.action").frame["notice"]
    game.close()
    assert len(titles(save)) == 100 and ("IMG_1" in titles(save)) == (added == 1)


def test_a_stand_in_for_a_removed_picture_is_not_marked_as_solved(start, save, tmp_path):
    game = start("puzzle", "--size", "2x2", photos(tmp_path / "one", 1)).settle()
    game.press("puzzle.album").click("album.4")
    solve_puzzle(remove_first(game, 1).key("esc")).saved()
    assert query(save, "SELECT subject FROM mark") == []
    solve_puzzle(game.settle().click("dialog.yes")).saved()
    assert len(query(save, "SELECT subject FROM mark WHERE subject GLOB 'pictures/*'")) == 1


def test_a_game_of_numbers_offers_no_next_picture_and_ticks_none(start, save):
    game = solve_puzzle(start("puzzle", "--size", "2x2", "--set", "plain=1")).settle()
    assert "dialog.yes" in game.widgets and "dialog.next" not in game.widgets
    game.close()
    assert query(save, "SELECT * FROM mark") == []
    game = solve_puzzle(start("puzzle", "--size", "2x2", "--set", "plain=0")).settle().saved()
    assert "dialog.next" in game.widgets and len(query(save, "SELECT * FROM mark")) == 1


def test_ctrl_o_works_in_the_album(start):
    assert start("puzzle").key("b", "ctrl+o").frame["overlay"] == "open"


def test_the_room_under_a_few_pictures_invites_more(start, tmp_path):
    game = start("puzzle", "--geometry", "480x1000").key("b").settle()
    assert "album.empty" in game.widgets and "album.more" not in game.widgets
    drop_files(game, "album.empty", *photos(tmp_path / "trip", 2).iterdir())
    game.until(lambda: "2 pictures were added" in (game.frame["notice"] or "")).settle()
    assert "album.empty" not in game.widgets and "room for more" in game.text("album.more")
