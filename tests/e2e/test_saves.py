"""Disks that refuse, saves that are damaged or somebody else's, and other programs in the way."""

import json
import os
import resource
import shutil
import sqlite3
import stat
import subprocess
from pathlib import Path

import pytest

from driver import ROOT, SANITIZED, command, edit, export, includes, query
from players import solve_puzzle

FIXTURES = ROOT / "tests/fixtures"

# Root ignores permissions, unless it gives that power up.
OBEYING_PERMISSIONS = (
    ["setpriv", "--bounding-set=-dac_override,-dac_read_search", "--inh-caps=-all"]
    if os.getuid() == 0
    else []
)


def apples(path):
    return query(path, "SELECT sum(count) FROM inventory WHERE item = 'apple'")[0][0] or 0


def add_apple(game):
    return game.drag("source.apple", "cell.0")


def fails_with(game, cause):
    game.until(lambda: cause in (game.frame["notice"] or ""))
    return game.frame["notice"].startswith("Not saving") and not game.frame["saved"]


def resumes(game):
    return add_apple(game).saved().frame["notice"] is None


@pytest.fixture
def old_save(save):
    """The format-1 fixture, with all three games, records and an own item."""
    save.parent.mkdir(parents=True, mode=0o700)
    edit(save, (FIXTURES / "format-1.sql").read_text())
    return save


def test_a_format_1_save_opens_whole(start, old_save):
    expected = json.loads((FIXTURES / "format-1.json").read_text())
    game = start("inventory").saved()
    assert game.frame["notice"] is None and includes(game.state, expected["inventory"])
    assert game.picture("cell.4").getpixel((75, 75)) == (10, 60, 250)
    assert game.key("ctrl+z").state["cells"][4] is None
    for name in ("puzzle", "snake"):
        game.key("F4").click(f"records.{name}").click("record.0.watch").click(
            "replay.speed.more", times=3
        )
        replayed = game.settle().frame["replay"]
        best = next(one for one in expected["records"] if one["game"] == name)
        assert replayed.get("moves", replayed.get("score")) == best["score"]
        game.key("esc", "esc")
    game.key("ctrl+y").close()
    assert includes(export(old_save), expected)


def test_the_save_is_marked_and_private(start, save):
    save.parent.mkdir(parents=True, mode=0o755)
    start().close()
    assert query(save, "PRAGMA application_id") == [(int.from_bytes(b"ORCH", "big"),)]
    assert [stat.S_IMODE(path.stat().st_mode) for path in (save.parent, save)] == [0o700, 0o600]


def on_a_mounted_disk(start, old_save, small):
    if subprocess.run(["unshare", "-rm", "true"]).returncode:
        pytest.skip("no user namespaces here, as in a chroot or a container")
    script = (
        f"mount -t tmpfs -o size=512k none {small} && cp {old_save} {small}/save.db && "
        f'{{ cat /dev/zero >{small}/filler; exec "$@"; }} 2>/dev/null'
    )
    game = start(
        "inventory", "--db", small / "save.db", wrapper=["unshare", "-rm", "sh", "-c", script, "sh"]
    )
    return game, Path(f"/proc/{game.process.pid}/root{small}")


def on_a_simulated_disk(start, old_save, small):
    save, filler = shutil.copy(old_save, small / "save.db"), small / "filler"
    filler.touch()
    library = ROOT / "build/tests/e2e/full_disk.so"
    return start("inventory", "--db", save, LD_PRELOAD=library, ORCHARD_FILLER=filler), small


@pytest.mark.parametrize("start_full", [on_a_mounted_disk, on_a_simulated_disk])
def test_a_full_disk(start, old_save, tmp_path, start_full):
    small = tmp_path / "small"
    small.mkdir()
    game, inside = start_full(start, old_save, small)
    assert fails_with(add_apple(add_apple(game)), "the disk is full")
    assert (inside / "save.db").read_bytes() == old_save.read_bytes()
    (inside / "filler").unlink()
    assert resumes(game)
    assert apples(shutil.copy(inside / "save.db", tmp_path)) == apples(old_save) + 3


@pytest.mark.parametrize("what", ["folder", "folder and file", "folder without a save"])
def test_a_read_only_folder(start, old_save, what):
    before, content = apples(old_save), old_save.read_bytes()
    if what == "folder without a save":
        old_save.unlink()
        before = 0
    elif what == "folder and file":
        old_save.chmod(0o400)
    old_save.parent.chmod(0o500)
    game = start("inventory", wrapper=OBEYING_PERMISSIONS)
    assert fails_with(add_apple(game), "permission is denied")
    assert not before or old_save.read_bytes() == content
    for path in (old_save.parent, *old_save.parent.iterdir()):
        path.chmod(0o700)
    assert resumes(game) and apples(old_save) == before + 2


def test_a_late_start_never_overwrites_what_another_copy_has_saved(start, old_save):
    old_save.chmod(0o400)
    late = start("inventory", "--geometry", "400x300+850+0", wrapper=OBEYING_PERMISSIONS)
    assert fails_with(late, "permission is denied")
    old_save.chmod(0o600)
    add_apple(start("inventory")).close()
    content = old_save.read_bytes()
    assert "changed the save" in add_apple(late).saved().frame["notice"]
    assert old_save.read_bytes() == content and apples(f"{old_save}.conflict-1") == apples(old_save)


def test_a_file_size_limit(start, old_save):
    game = start("inventory").saved()
    before, content = apples(old_save), old_save.read_bytes()
    resource.prlimit(game.process.pid, resource.RLIMIT_FSIZE, (2000, resource.RLIM_INFINITY))
    assert fails_with(add_apple(game), "file size limit") and old_save.read_bytes() == content
    resource.prlimit(game.process.pid, resource.RLIMIT_FSIZE, (resource.RLIM_INFINITY,) * 2)
    assert resumes(game) and apples(old_save) == before + 2


def test_no_home(start):
    game = add_apple(start("inventory", HOME=None))
    assert game.counts[0] == 1 and fails_with(game, "HOME")
    game.close(saying="not saved: neither HOME")


def test_a_save_deleted_during_play_is_written_anew(start, old_save):
    game = start("inventory").saved()
    before = export(old_save)
    shutil.rmtree(old_save.parent)
    assert resumes(game) and export(old_save)["records"] == before["records"]


DAMAGE = {
    "junk": lambda content: b"This is not a database. " * 50,
    "half": lambda content: content[: len(content) // 2],
    "last bytes": lambda content: content[:-10],
    "header only": lambda content: content[:100],
    "scribbled": lambda content: content[:8192] + b"\xa5" * 12288 + content[20480:],
}


@pytest.mark.parametrize(
    "damage, named", [(kind, False) for kind in DAMAGE] + [("half", True), ("scribbled", True)]
)
def test_a_damaged_save_is_set_aside_under_a_fresh_name(start, old_save, damage, named):
    is_cut = damage in ("half", "last bytes")
    if is_cut:  # as Orchard writes it after a migration, and with a picture at its end
        edit(old_save, "UPDATE picture SET png = CAST(png || zeroblob(200000) AS BLOB)")
        start().saved().close()
    ruin = DAMAGE[damage](old_save.read_bytes())
    for number in (1, 2):
        old_save.write_bytes(ruin)
        assert command("export", "--db", old_save).returncode == 1
        game = start("inventory", *(["--db", old_save] if named else [])).saved()
        assert f"{old_save}.damaged-{number}" in game.frame["notice"]
        assert any(game.counts) == is_cut
        before = apples(old_save)
        add_apple(game).close()
        assert apples(old_save) == before + 1
    assert [path.read_bytes() for path in old_save.parent.glob("*.damaged-*")] == [ruin, ruin]


def test_a_save_that_lacks_a_table_counts_as_damaged(start, old_save):
    edit(old_save, "DROP TABLE tally")
    assert "damaged-1" in start().saved().frame["notice"]


@pytest.mark.parametrize(
    "kind, cause",
    [
        ("text", "not an Orchard save"),
        ("database", "not an Orchard save"),
        ("database in WAL mode", "not an Orchard save"),
    ],
)
def test_a_file_that_is_not_ours_to_write_is_not_touched(start, old_save, kind, cause):
    old_save.write_text("Dear diary" if kind == "text" else "")
    if kind.startswith("database"):
        edit(
            old_save,
            "PRAGMA journal_mode = WAL;" * ("WAL" in kind) + "CREATE TABLE inventory (thing)",
        )
    before = old_save.read_bytes(), old_save.stat().st_mtime_ns
    game = add_apple(start("inventory", "--db", old_save))
    assert game.counts[0] == 1 and fails_with(game, cause)
    game.close(saying=cause)
    result = command("export", "--db", old_save)
    assert result.returncode == 1 and cause in result.stderr
    assert (old_save.read_bytes(), old_save.stat().st_mtime_ns) == before
    assert list(old_save.parent.iterdir()) == [old_save]


EDITS = {
    "negative count": ("INSERT INTO inventory VALUES (8, 'apple', -5)", None),
    "cell 99": ("INSERT INTO inventory VALUES (99, 'apple', 1)", None),
    "unknown item": ("INSERT INTO inventory VALUES (8, 'anvil', 1)", None),
    "fruit never won": ("INSERT INTO inventory VALUES (8, 'orange', 5000)", "inventory"),
    "no apple": ("DELETE FROM item WHERE name = 'apple'", None),
    "negative record": (
        "INSERT INTO result VALUES (90, 'puzzle', '9', -1, 1, 0, '', '', 0, 1, '', '')",
        None,
    ),
    "unsolvable board": (
        "UPDATE play SET state = json_set(state, '$.tiles', json('[2,1,3,4,5,0]')) "
        "WHERE game = 'puzzle'",
        "puzzle",
    ),
    "board of 99 columns": ("UPDATE play SET options = '[0,99,4]' WHERE game = 'puzzle'", "puzzle"),
    "snake inside a wall": (
        "UPDATE play SET state = json_insert(state, '$.walls[#]', state -> '$.snake[1]') "
        "WHERE game = 'snake'",
        "snake",
    ),
    "not JSON": ("UPDATE play SET state = '{oops' WHERE game = 'snake'", "snake"),
}


@pytest.mark.parametrize("upgraded", [False, True])
@pytest.mark.parametrize("name", EDITS)
def test_rows_edited_by_hand(start, old_save, name, upgraded):
    if upgraded:
        start().saved().close()
    script, affected = EDITS[name]
    before = export(old_save)
    edit(old_save, script)
    edited = old_save.read_bytes()
    game = start(program=SANITIZED, ASAN_OPTIONS="detect_leaks=0").saved()
    assert "1 entry" in game.frame["notice"] and f"{old_save}.copy-1" in game.frame["notice"]
    assert Path(f"{old_save}.copy-1").read_bytes() == edited
    game.close()
    after = export(old_save)
    assert {key for key in before if before[key] != after[key]} <= {affected, "unfinished"}
    kept = [one for one in before["unfinished"] if one["game"] != affected]
    assert after["unfinished"] == kept
    assert affected in (None, "inventory") or after[affected] is None
    assert start().frame["notice"] is None


def test_a_valid_but_edited_game_goes_on_unranked(start, old_save):
    edit(old_save, "UPDATE play SET state = json_set(state, '$.moves', 0) WHERE game = 'puzzle'")
    assert start("puzzle").text("game.unranked") == "Not ranked: the save was edited"


@pytest.mark.parametrize("locked_first", [False, True])
def test_another_program_holds_the_lock_for_10_seconds(start, old_save, locked_first):
    before = apples(old_save)
    other = sqlite3.connect(old_save, isolation_level=None)
    if locked_first:
        other.execute("BEGIN EXCLUSIVE")
    game = start("inventory")
    if not locked_first:
        other.execute("BEGIN EXCLUSIVE")
    assert fails_with(add_apple(add_apple(game)), "locked")
    # The puzzle's own clock measures the time, and shows that the window is alive throughout.
    game.key("F10").click("pick.puzzle").click("menu.new").key("Up", "Down")
    for _ in range(10):
        game.skip(1)
    assert game.text("puzzle.time") >= "0:10" and not game.frame["saved"]
    other.close()
    assert game.until(lambda: game.frame["saved"]).frame["notice"] is None
    assert (
        apples(old_save) == before + 2
        and export(old_save)["puzzle"]["tiles"] == game.state["tiles"]
    )


def test_quitting_waits_for_the_lock(start, save):
    game = start("inventory").saved()
    other = sqlite3.connect(save, isolation_level=None)
    other.execute("BEGIN IMMEDIATE")
    assert fails_with(add_apple(game), "locked")
    game.process.terminate()
    while game.window.get_attributes().map_state:
        game.desk.x.next_event()
    other.close()
    assert game.status() == 0 and apples(save) == 1


def test_only_the_best_of_100000_results_keep_their_moves(start, old_save):
    size = old_save.stat().st_size
    edit(
        old_save,
        """
        WITH RECURSIVE n (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 100000)
        INSERT INTO result SELECT NULL, 'puzzle', '4x4',
                                  60 + i * 7919 % 100000, -60 - i * 7919 % 100000,
                                  i, 'name', '2026-01-01', 0, i, '[]', '' FROM n;
        INSERT INTO tally VALUES ('puzzle', '4x4', 100000)""",
    )
    assert old_save.stat().st_size <= size + 8192
    game = start("puzzle", "--size", "4x4").key("F4")
    assert [game.text(f"record.{i}.score") for i in range(10)] == [str(60 + i) for i in range(10)]
    assert game.text("records.played") == "Games played: 100000"


def test_100000_finished_games_take_under_60_bytes_each_and_are_all_listed(start, old_save):
    start().saved().close()
    size = old_save.stat().st_size
    edit(
        old_save,
        """
        WITH RECURSIVE n (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 100000)
        INSERT INTO finished SELECT 'puzzle', '2x3', i, 9, 60000, '2026-01-01', i, 'ranked' FROM n;
        INSERT INTO tally VALUES ('puzzle', '2x3', 100000)""",
    )
    assert old_save.stat().st_size <= size + 60 * 100000
    game = solve_puzzle(start("puzzle", "--size", "2x3")).saved().key("F4").click("records.all")
    assert game.text("records.played") == "Games played: 100001"
    assert game.text("solve.1") == "9 · 1:00.00"
