"""Saves with a large album that are damaged, synced, locked or killed."""

import contextlib
import fcntl
import os
import random
import shutil
import sqlite3
import struct
import subprocess
from pathlib import Path

import pytest
from PIL import Image

from desk import WHEEL_UP
from driver import PROGRAM, ROOT, edit, export, query
from pixels import middle
from players import click_tile, solution, solve_puzzle

PAGE = 4096
PHOTOS = 12


def photo(path, number, size=(640, 480)):
    """Noise, so that it fills many pages, with a patch in the middle to know it by."""
    noise = random.Random(number).randbytes(3 * size[0] * size[1])
    picture = Image.frombytes("RGB", size, noise)
    picture.paste(colour(number), (size[0] // 4, size[1] // 4, size[0] * 3 // 4, size[1] * 3 // 4))
    picture.save(path)
    return path


def colour(number):
    return (number * 20, 90, 200)


@pytest.fixture(scope="session")
def made():
    return {}


@pytest.fixture
def album(start, save, tmp_path_factory, made):
    """A save with twelve photos, a record, and an apple in the first cell."""
    if not made:
        folder = tmp_path_factory.mktemp("photos")
        for number in range(1, PHOTOS + 1):
            photo(folder / f"IMG_{number}.bmp", number)
        start("puzzle", folder).settle().saved().close()
        solve_puzzle(start("puzzle", "--set", "picture=2,columns=2,rows=2")).key("enter").close()
        start("inventory").drag("source.apple", "cell.0").close()
        made.update(content=save.read_bytes(), folder=folder)
    save.parent.mkdir(parents=True, exist_ok=True, mode=0o700)
    save.write_bytes(made["content"])
    return save


def zero_page(path, number):
    with open(path, "r+b") as file:
        file.seek((number - 1) * PAGE)
        file.write(bytes(PAGE))


def page_inside(path, name, offset=200000):
    (png,) = query(path, "SELECT png FROM picture WHERE name = ?", name)[0]
    content = path.read_bytes()
    places = (content.find(png[at:][:40]) for at in (offset, offset + 100))
    return max(places) // PAGE + 1


def root_page(path, name):
    return query(path, "SELECT rootpage FROM sqlite_schema WHERE name = ?", name)[0][0]


def leaves(path, name):
    """The children of a table's root page, by SQLite's file format."""
    page = path.read_bytes()[(root_page(path, name) - 1) * PAGE:][:PAGE]
    assert page[0] in (2, 5)
    cells = struct.unpack_from(f">{struct.unpack_from('>H', page, 3)[0]}H", page, 12)
    return [struct.unpack_from(">I", page, at)[0] for at in (*cells, 8)]


def pictures(path):
    """Without the medium renders, which are made again whenever they are missed."""
    return dict(query(path, "SELECT name, png FROM picture WHERE name NOT LIKE '%.medium'"))


def open_album(start):
    return start("puzzle").press("puzzle.album").settle()


def test_a_bad_picture_costs_only_itself(start, album):
    before = pictures(album)
    for name in ("album-1", "album-7"):
        zero_page(album, page_inside(album, name))
    game = open_album(start).click("album.remove").click("album.4")
    game.click("notice.close").saved()
    assert "damaged-1" in game.frame["notice"] and "the picture “IMG_7”." in game.frame["notice"]
    assert middle(game.settle().picture("album.4")) == colour(2)
    game.close()
    lost = {"album-1", "album-1.small", "album-7"}
    assert pictures(album) == {name: png for name, png in before.items() if name not in lost}
    assert start().settle().frame["notice"] is None


@pytest.mark.parametrize("offset", [200000, -100])
def test_a_picture_found_bad_in_play_is_reported_and_can_be_mended(start, album, made, offset):
    """At the end of its chain of pages, SQLite cannot tell that a picture has been zeroed."""
    before = pictures(album)
    zero_page(album, page_inside(album, "album-3", offset - 100))
    game = start("puzzle", "--set", "picture=8")
    game.until(lambda: "damaged" in (game.frame["notice"] or "")).saved()
    game.open_file(made["folder"] / "IMG_3.bmp").saved().close()
    assert pictures(album) == before and len(export(album)["album"]) == PHOTOS


@pytest.mark.parametrize(
    "table, words, field",
    [
        ("result", "some records", "records"),
        ("inventory", "some of the inventory", "inventory"),
        ("setting", "some settings", None),
        ("album", "the names of some pictures", "album"),
    ],
)
def test_a_bad_table_costs_only_itself(start, album, table, words, field):
    before, pixels = export(album), pictures(album)
    zero_page(album, root_page(album, table))
    game = start().saved()
    assert f"could not be read: {words}." in game.frame["notice"]
    game.close()
    after = export(album)
    assert [key for key in before if before[key] != after[key]] == ([field] if field else [])
    assert pictures(album) == pixels
    assert [one["width"] for one in after["album"]] == [640] * PHOTOS


def test_the_rows_between_two_bad_pages_are_kept(start, album):
    edit(
        album,
        """
        WITH RECURSIVE n (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 2000)
        INSERT INTO finished SELECT 'snake', 'm', i, i, i, '2026-01-01', i, 'ranked' FROM n;
        INSERT INTO tally VALUES ('snake', 'm', 2000)""",
    )
    pages, content = leaves(album, "finished"), album.read_bytes()
    bad = [pages[2], pages[-3]]
    lost = sum(struct.unpack_from(">H", content, (page - 1) * PAGE + 3)[0] for page in bad)
    for page in (*bad, root_page(album, "setting")):
        zero_page(album, page)
    game = start().saved()
    assert "finished games" in game.frame["notice"]
    game.close()
    (kept,) = query(album, "SELECT count(*) FROM finished WHERE mode = 'm'")[0]
    assert 2000 - lost - 2 <= kept <= 2000 - lost  # a row above a bad page may go with it


@pytest.mark.parametrize("view", ["", "CREATE VIEW extra AS SELECT 1"])  # see is_corrupt
def test_a_file_with_only_its_free_pages_damaged_is_never_offered(start, album, view):
    edit(album, f"CREATE TABLE spare AS SELECT zeroblob(99999); DROP TABLE spare; {view}")
    content = bytearray(album.read_bytes())
    trunk = struct.unpack_from(">I", content, 32)[0]
    content[(trunk - 1) * PAGE: trunk * PAGE] = b"\xa5" * PAGE
    Path(f"{album}.damaged-1").write_bytes(content)
    assert start().settle().frame["notice"] is None


def test_the_file_that_the_save_was_rebuilt_from_is_never_offered(start, album, made):
    zero_page(album, root_page(album, "setting"))
    start().saved().close()
    Path(f"{album}.damaged-1").write_bytes(made["content"])  # as if the disk had recovered
    assert start().settle().frame["notice"] is None


def test_a_link_stays_and_its_target_is_rebuilt(start, album, tmp_path):
    target = Path(shutil.move(album, tmp_path / "synced.db"))
    album.symlink_to(target)
    zero_page(target, root_page(target, "setting"))
    game = start("inventory").drag("source.apple", "cell.0").saved()
    assert f"{target}.damaged-1" in game.frame["notice"]
    game.close()
    assert os.listdir(album.parent) == [album.name] and album.readlink() == target
    assert export(target)["inventory"]["cells"][0]["count"] == 2


def replace(path, content):
    path.with_name("t").write_bytes(content)
    path.with_name("t").rename(path)


def test_a_synced_copy_is_adopted(start, album):
    game = start("inventory")
    for count in (2, 3, 4):
        assert game.drag("source.apple", "cell.0").saved().frame["notice"] is None
        assert export(album)["inventory"]["cells"][0]["count"] == count
        replace(album, album.read_bytes())
    game.close()
    assert os.listdir(album.parent) == [album.name] and len(pictures(album)) == 2 * PHOTOS


@pytest.mark.parametrize("put", [replace, Path.write_bytes])
def test_a_synced_file_that_differs_is_left_alone(start, album, made, put):
    game = start("inventory").drag("source.apple", "cell.0").saved()
    put(album, made["content"])
    game.drag("source.apple", "cell.0").saved()
    ours = Path(f"{album}.conflict-1")
    assert str(ours) in game.frame["notice"]
    game.drag("source.apple", "cell.0").close()
    assert album.read_bytes() == made["content"] and pictures(ours) == pictures(album)
    assert export(ours)["inventory"]["cells"][0]["count"] == 4


def test_another_save_written_over_ours_lends_it_no_photos(start, album, made, tmp_path):
    other = tmp_path / "other.db"
    ours = pictures(album)
    stranger = photo(tmp_path / "stranger.bmp", 0)
    start("--db", other, "puzzle", made["folder"] / "IMG_1.bmp", stranger).settle().close()
    game = start("inventory").saved()
    album.write_bytes(other.read_bytes())
    notice = game.drag("source.apple", "cell.0").saved().frame["notice"]
    assert "conflict-1" in notice and f"and {PHOTOS - 2} more" in notice
    assert pictures(f"{album}.conflict-1") == {
        name: ours[name] for name in ("album-1", "album-1.small")
    }


def test_play_is_kept_when_the_file_is_replaced_after_the_last_move(start, album, made):
    game = start("inventory").drag("source.apple", "cell.0").saved()
    replace(album, made["content"])
    game.key("F10").process.terminate()
    assert game.status() == 0 and f"{album}.conflict-1" in game.stderr()
    assert export(f"{album}.conflict-1")["inventory"]["cells"][0]["count"] == 2


def test_a_deleted_save_comes_back_with_its_album(start, album):
    before = pictures(album)
    game = start("inventory").saved()
    shutil.rmtree(album.parent)
    game.drag("source.apple", "cell.0").saved().close()
    assert pictures(album) == before


def test_a_save_that_is_deleted_again_while_it_comes_back_keeps_its_album(start, save, tmp_path):
    start("puzzle", photo(tmp_path / "one.bmp", 1, (40, 30))).settle().close()
    before = pictures(save)
    game = start("inventory", "--cells", "apple").point("cell.0").saved()
    notices = set()
    game.watchers.append(lambda frame: notices.add(frame["notice"] or ""))
    chance = random.Random(1)
    for _ in range(300):
        game.desk.click(WHEEL_UP)
        for _ in range(chance.randrange(2000)):  # so the deletions end at any step of a write
            save.unlink(missing_ok=True)
        game.sync()
    game.click("cell.0", WHEEL_UP).saved().close()
    assert pictures(save) == before and export(save)["inventory"]["cells"][0]["count"] == 302
    assert not any("permission" in notice or "left alone" in notice for notice in notices)


@pytest.mark.parametrize("named", [False, True])
def test_a_kill_in_the_first_write_is_rolled_back(desk, start, save, tmp_path, named):
    large = photo(tmp_path / "large.bmp", 1, (1400, 1050))
    arguments = ["--db", save] if named else []
    subprocess.run(
        [PROGRAM, "--mute", *arguments, "puzzle", large],
        env={
            **desk.environment(),
            "HOME": tmp_path,
            "LD_PRELOAD": ROOT / "build/tests/e2e/bad_disk.so",
            "ORCHARD_FATAL_WRITE": "60",
        },
    )
    assert save.read_bytes()[:16] == bytes(16) and Path(f"{save}-journal").exists()
    game = start(*arguments, "inventory").drag("source.apple", "cell.0").saved()
    assert game.frame["notice"] is None and os.listdir(save.parent) == [save.name]


def is_locked_by_sqlite(path):
    with open(path, "r+b") as file:
        try:
            fcntl.lockf(file, fcntl.LOCK_EX | fcntl.LOCK_NB, 512, 0x40000000)
        except OSError:
            return True
    return False


@contextlib.contextmanager
def commit_of(move, slow_disk):
    """Makes the move, and holds its commit up, with the save locked."""
    brake = slow_disk["ORCHARD_BRAKE"]
    os.mkfifo(brake)
    move()
    with open(brake, "w"):  # which returns once the commit has begun to wait
        brake.unlink()
        yield


def test_the_open_dialog_leaves_the_locks_of_a_slow_commit_alone(start, tmp_path, slow_disk):
    save = tmp_path / "my.db"
    game = start("--db", save, "inventory", **slow_disk).saved()
    with commit_of(lambda: game.drag("source.apple", "cell.0"), slow_disk):
        game.open_file(save)
        assert "not a picture" in game.frame["notice"] and is_locked_by_sqlite(save)
    game.saved().close()
    assert export(save)["inventory"]["cells"][0]["count"] == 1


@pytest.mark.parametrize("delete", [Path.unlink, lambda path: shutil.rmtree(path.parent)])
def test_a_save_that_is_deleted_during_a_commit_comes_back(start, album, slow_disk, delete):
    game = start("inventory", **slow_disk).saved()
    with commit_of(lambda: game.drag("source.apple", "cell.0"), slow_disk):
        delete(album)
    assert game.drag("source.apple", "cell.0").saved().frame["notice"] is None
    game.drag("source.apple", "cell.0").close()
    assert os.listdir(album.parent) == [album.name] and len(pictures(album)) == 2 * PHOTOS
    assert export(album)["inventory"]["cells"][0]["count"] == 4


def test_a_screen_that_waits_for_a_slow_commit_is_not_final(start, album, slow_disk):
    game = start("puzzle", "--size", "4x4", **slow_disk).settle().saved()
    with commit_of(lambda: game.key("Up", "Down"), slow_disk):
        game.press("puzzle.album").skip(60)
        assert game.frame["animating"] and middle(game.picture("album.4")) != colour(1)
    assert middle(game.settle().picture("album.4")) == colour(1)


@pytest.mark.parametrize("geometry", ["400x300", "480x760"])
def test_a_win_during_a_slow_commit_leaves_the_photo_in_view(start, album, slow_disk, geometry):
    """In these windows the ending makes the board smaller, so its picture is loaded again."""
    board = ("--board", "1 2 3 4 5 6 7 8 9 10 11 12 0 13 14 15", "--set", "picture=8")
    game = start("puzzle", *board, "--geometry", geometry, **slow_disk).settle().saved()
    before = game.widgets["board"]["rect"]
    with commit_of(lambda: click_tile(game, 13), slow_disk):
        solve_puzzle(game).skip(1).skip(1)
        assert game.widgets["board"]["rect"][2] != before[2]
        assert middle(game.picture("board")) == colour(3)


def test_a_locked_album_is_not_read_and_fills_in_when_the_lock_goes(start, album):
    game = start("puzzle").saved()
    other = sqlite3.connect(album, isolation_level=None)
    other.execute("BEGIN EXCLUSIVE")
    assert middle(game.press("puzzle.album").settle().picture("album.4")) != colour(1)
    other.close()
    game.until(lambda: middle(game.picture("album.4")) == colour(1))


def test_averages_are_right_while_the_file_is_locked(start, save):
    game = start("puzzle", "--size", "2x2")
    for _ in range(4):
        solve_puzzle(game).settle().click("dialog.yes")
    game.close()
    game = start("puzzle").saved()
    other = sqlite3.connect(save, isolation_level=None)
    other.execute("BEGIN EXCLUSIVE")
    assert "records.ao5" in solve_puzzle(game).key("F4").widgets
    other.close()


def test_a_save_is_not_read_in_the_middle_of_a_write(start, album):
    other = sqlite3.connect(album, isolation_level=None)
    other.executescript("PRAGMA cache_size = 1; BEGIN; DELETE FROM inventory; DELETE FROM picture")
    game = start("inventory").drag("source.apple", "cell.5")
    assert "locked" in game.saved().frame["notice"]
    other.close()
    game.close()
    assert export(f"{album}.conflict-1")["inventory"]["cells"][5]["count"] == 1
    assert len(pictures(album)) == 2 * PHOTOS and export(album)["inventory"]["cells"][5] is None


def test_a_game_replaced_from_the_command_line_can_be_brought_back(start):
    game = start("puzzle")
    for tile in solution(game.state)[:3]:
        click_tile(game, tile)
    before = game.state
    game.close()
    game = start("puzzle", "--seed", 12345)
    assert game.state["seed"] == 12345 and game.click("notice.action").state == before


@pytest.mark.parametrize("cut", [1, PAGE, None], ids=["a byte", "a page", "half"])
def test_a_save_cut_short_keeps_what_it_still_holds(start, album, cut):
    before, pixels, content = export(album), pictures(album), album.read_bytes()
    ruin = content[: -cut if cut else len(content) // 2]
    album.write_bytes(ruin)
    game = start().saved()
    notice = game.frame["notice"]
    game.close()
    after, kept = export(album), pictures(album)
    photos = [name for name in kept if "." not in name]
    assert after["records"] == before["records"] and after["inventory"] == before["inventory"]
    assert kept.items() <= pixels.items() and len(photos) >= (PHOTOS - 1 if cut else PHOTOS // 3)
    assert ("could not be read: the picture" in notice) == (len(photos) < PHOTOS)
    assert album.with_name("orchard.db.damaged-1").read_bytes() == ruin


def test_a_removal_can_be_undone_while_another_program_holds_the_lock(start, album):
    before = pictures(album)
    game = open_album(start).saved()
    other = sqlite3.connect(album, isolation_level=None)
    other.execute("BEGIN EXCLUSIVE")
    game.click("album.remove").click("album.4")
    assert game.text("caption.4") == "IMG_2"
    assert game.notice("notice.action").text("caption.4") == "IMG_1"
    other.close()
    game.saved().close()
    assert pictures(album) == before and len(export(album)["album"]) == PHOTOS


def test_quitting_during_an_import_says_how_many_pictures_were_left_out(start, save, tmp_path):
    (tmp_path / "photos").mkdir()
    one = photo(tmp_path / "one.bmp", 1)
    for number in range(100):
        (tmp_path / f"photos/{number}.bmp").hardlink_to(one)
    game = start("puzzle", tmp_path / "photos")
    game.close(saying="pictures were left out")
    message = game.stderr().removeprefix("orchard: ").strip()
    assert 1 < int(message.split()[0]) <= 100
    game = start()
    assert game.frame["notice"] == message
    game.close()
    assert start().frame["notice"] is None
