"""Every row of the promises in docs/save-format.md, on a save of every format."""

import contextlib
import fcntl
import io
import os
import random
import shutil
import sqlite3
import struct
from pathlib import Path

import pytest
from PIL import Image

from driver import PATIENCE, ROOT, command, edit, export, query
from test_damage import commit_of, replace, root_page, zero_page
from test_saves import OBEYING_PERMISSIONS, add_apple, apples, fails_with

FIXTURES = {1: "format-1-album", 2: "format-2", 3: "format-3", 4: "format-4"}
NEWEST = len(list((ROOT / "sql/migrations").iterdir()))
FORMATS = range(1, NEWEST + 1)


def pixels(path):
    """The originals: smaller copies are made again when missed, and format 2 renamed one."""
    return sorted(query(path, "SELECT png FROM picture WHERE name NOT GLOB '*.*'"))


def contents(path):
    """All of a save but the inventory, which the tests play in."""
    return {**export(path), "inventory": None, "pixels": pixels(path)}


class Save:
    """A save of one format with pictures in it, and what it held at first."""

    def __init__(self, path, version, start):
        path.parent.mkdir(parents=True, exist_ok=True, mode=0o700)
        fixture = FIXTURES[min(version, max(FIXTURES))]
        edit(path, (ROOT / f"tests/fixtures/{fixture}.sql").read_text())
        if version not in FIXTURES:
            start().saved().close()
            path.with_name(f"{path.name}.format-{max(FIXTURES)}").unlink()
        if not pixels(path):
            png = io.BytesIO()
            Image.new("RGB", (48, 32), "red").save(png, "PNG")
            query(path, "INSERT INTO album VALUES (1, 'Red', 48, 32, '')")
            query(path, "INSERT INTO picture VALUES ('album-1', ?)", png.getvalue())
        assert query(path, "PRAGMA user_version") == [(version,)]
        self.path, self.version = path, version
        self.bytes, self.contents, self.apples = path.read_bytes(), contents(path), apples(path)

    def beside(self, ending):
        return Path(f"{self.path}.{ending}")

    def is_whole(self, path, new_apples):
        assert contents(path) == self.contents and apples(path) == self.apples + new_apples
        return True

    def is_untouched(self):
        return self.path.read_bytes() == self.bytes


def play(game):
    """Adds an apple to the grid, wherever there is room for one."""
    cells = enumerate(game.state["cells"])
    cell = next(i for i, stack in cells if not stack or stack["item"] == "apple")
    return game.drag("source.apple", f"cell.{cell}")


@contextlib.contextmanager
def locked(path):
    with contextlib.closing(sqlite3.connect(path, isolation_level=None)) as other:
        other.execute("BEGIN EXCLUSIVE")
        yield


@contextlib.contextmanager
def held_by_an_orchard(path):
    """Takes the lock that every Orchard since 1.1 holds on its save."""
    with open(path, "r+b") as file:
        lock = struct.pack("hhqqi4x", fcntl.F_WRLCK, 0, 0x40000200, 1, 0)
        fcntl.fcntl(file, fcntl.F_OFD_SETLK, lock)
        yield


def killed(start, save):
    play(start("inventory")).saved().kill()
    assert save.is_whole(save.path, 1)


def signalled(start, save):
    game = play(start("inventory"))
    game.process.terminate()
    assert game.status() == 0 and save.is_whole(save.path, 1)


def disk_cannot_be_written(start, save):
    save.path.parent.chmod(0o500)
    game = play(start("inventory", wrapper=OBEYING_PERMISSIONS))
    assert fails_with(game, "permission is denied") and save.is_untouched()
    save.path.parent.chmod(0o700)
    play(game).saved().close()
    assert save.is_whole(save.path, 2)


def locked_for_a_while(start, save):
    with locked(save.path):
        game = play(start("inventory"))
        assert fails_with(game, "locked")
    game.saved().close()
    assert save.is_whole(save.path, 1)


def locked_beyond_quitting(start, save):
    with locked(save.path):
        game = play(start("inventory"))
        assert fails_with(game, "locked")
        game.process.terminate()
        for _ in range(10 * PATIENCE):
            if game.read(0.1):
                game.set_clock_ahead(15)
    assert game.status() == 0 and "conflict-1" in game.stderr()
    assert save.is_untouched() and save.is_whole(save.beside("conflict-1"), 1)


def held_by_another_orchard(start, save):
    with held_by_an_orchard(save.path):
        game = play(start("inventory")).saved()
        assert "conflict-1" in game.frame["notice"]
        play(game).close()
    assert save.is_untouched() and save.is_whole(save.beside("conflict-1"), 2)


def changed_by_another_orchard(start, save):
    with held_by_an_orchard(save.path):
        game = start("inventory")
        edit(save.path, "DELETE FROM picture")
    assert "changed the save" in play(game).saved().frame["notice"]
    game.close()
    assert pixels(save.path) == [] and save.is_whole(save.beside("conflict-1"), 1)


def free_again_and_as_it_was(start, save):
    with held_by_an_orchard(save.path):
        game = start("inventory")
    play(game).saved().close()
    assert save.is_whole(save.path, 1) and not save.beside("conflict-1").exists()


def changed_during_play(start, save):
    game = play(start("inventory")).saved()
    replace(save.path, save.bytes)
    play(game).saved().close()
    assert save.is_untouched() and save.is_whole(save.beside("conflict-1"), 2)


def from_a_newer_orchard(start, save):
    """The save of this format is the one that lies beside it, and is played on there."""
    shutil.copy(save.path, save.beside("conflict-1"))
    edit(save.path, "PRAGMA user_version = 99")
    newer = save.path.read_bytes()
    game = start("inventory").settle().notice("notice.action").settle().click("saves.other")
    play(game).saved().close()
    assert save.path.read_bytes() == newer and save.is_whole(save.beside("conflict-1"), 1)


def lying_beside(kind):
    def row(start, save):
        save.path.rename(save.beside(f"{kind}-1"))
        game = add_apple(start("inventory")).settle().click("notice.action").settle()
        play(game.click("saves.other")).saved().close()
        assert save.is_whole(save.path, 1) and apples(save.beside("copy-1")) == 1
        assert save.beside(f"{kind}-1").read_bytes() == save.bytes

    row.__name__ = f"lying_beside_as_{kind}"
    return row


def damaged(start, save):
    zero_page(save.path, root_page(save.path, "setting"))
    ruin = save.path.read_bytes()
    game = play(start("inventory")).saved()
    assert "could not be read: some settings." in game.frame["notice"]
    game.close()
    assert save.beside("damaged-1").read_bytes() == ruin and save.is_whole(save.path, 1)


def with_a_column_renamed(start, save):
    save.path.write_bytes(save.bytes.replace(b"    png  BLOB", b"    pnq  BLOB"))
    game = play(start("inventory")).saved()
    assert "Nothing was lost" in game.frame["notice"]
    game.close()
    assert save.is_whole(save.path, 1)


def cut_short(start, save):
    edit(save.path, "CREATE TABLE last AS SELECT zeroblob(99999)")
    os.truncate(save.path, save.path.stat().st_size - 5000)
    play(start("inventory")).saved().close()
    assert save.beside("damaged-1").exists() and save.is_whole(save.path, 1)


def edited_into_nonsense(start, save):
    edit(save.path, "INSERT INTO inventory VALUES (99, 'pear', 1)")
    edited = save.path.read_bytes()
    game = play(start("inventory")).saved()
    assert "1 entry" in game.frame["notice"]
    game.close()
    assert save.beside("copy-1").read_bytes() == edited and save.is_whole(save.path, 1)


def migrated(start, save):
    play(start("inventory")).saved().close()
    kept = [path.read_bytes() for path in save.path.parent.glob(f"*.format-{save.version}")]
    assert kept == [save.bytes] * (save.version < NEWEST) and save.is_whole(save.path, 1)
    assert query(save.path, "PRAGMA user_version") == [(NEWEST,)]


def a_link(start, save):
    target = save.path.rename(save.path.parent.with_name("synced.db"))
    save.path.symlink_to(target)
    play(start("inventory")).saved().close()
    assert os.listdir(save.path.parent) == [save.path.name] and save.path.is_symlink()
    assert save.is_whole(target, 1)


def deleted_during_play(start, save):
    game = start("inventory").saved()
    shutil.rmtree(save.path.parent)
    play(game).saved().close()
    assert save.is_whole(save.path, 1)


def replaced_by_its_copy(start, save):
    game = start("inventory").saved()
    replace(save.path, save.path.read_bytes())
    assert play(game).saved().frame["notice"] is None
    game.close()
    assert save.is_whole(save.path, 1)


ROWS = [
    killed,
    signalled,
    disk_cannot_be_written,
    locked_for_a_while,
    locked_beyond_quitting,
    held_by_another_orchard,
    changed_by_another_orchard,
    free_again_and_as_it_was,
    changed_during_play,
    from_a_newer_orchard,
    lying_beside("conflict"),
    lying_beside("damaged"),
    damaged,
    with_a_column_renamed,
    cut_short,
    edited_into_nonsense,
    migrated,
    a_link,
    deleted_during_play,
    replaced_by_its_copy,
]


@pytest.mark.parametrize("version", FORMATS)
@pytest.mark.parametrize("row", ROWS, ids=lambda row: row.__name__)
def test_each_promise_holds_for_each_format(start, save, row, version):
    row(start, Save(save, version, start))


def schema_bytes(path):
    """The offsets in the file of each name, kind and definition of the schema, but for comments."""
    content, offsets = path.read_bytes(), []
    for row in query(path, "SELECT type || name || tbl_name, sql FROM sqlite_schema"):
        for line in [row[0], *(row[1] or "").splitlines()]:
            words = line.split("--")[0].strip().encode()
            at = content.find(words)
            offsets += range(at, at + len(words)) if at >= 0 else []
    return offsets


@pytest.mark.parametrize("version", FORMATS)
def test_no_changed_byte_of_the_schema_stops_play_or_saving(start, save, version):
    original = Save(save, version, start).bytes
    offsets = schema_bytes(save)
    dice = random.Random(version)
    for _ in range(int(os.environ.get("ORCHARD_SCHEMA_TRIALS", 12))):
        at = dice.choice(offsets)
        byte = dice.choice([original[at] ^ 1, dice.choice(b"aZ09 (),'"), dice.randrange(256)])
        print(original[at - 30: at], bytes([byte]), original[at + 1: at + 30])
        for path in save.parent.iterdir():
            path.unlink()
        save.write_bytes(original[:at] + bytes([byte]) + original[at + 1:])
        game = play(start("inventory")).saved()
        game.close()
        result = command("--db", save, "export")
        assert result.stderr == "" and export(save)["inventory"]["cells"] == game.state["cells"]


def test_a_write_that_never_ends_is_reported_and_does_not_hold_up_quitting(start, save, tmp_path):
    disk = {"LD_PRELOAD": ROOT / "build/tests/e2e/bad_disk.so", "ORCHARD_BRAKE": tmp_path / "brake"}
    game = start("inventory", **disk).saved()
    with commit_of(lambda: add_apple(game), disk):
        assert fails_with(game, "taking too long")  # with no input to wake the window
    assert game.saved().frame["notice"] is None
    with commit_of(lambda: add_apple(game), disk):
        game.close(saying="The last moves were not saved")
    assert apples(save) == 1
