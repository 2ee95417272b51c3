"""Saves of the released format, and sound saves that a released version set aside."""

import fcntl
import json
import os
import random
import shutil
import subprocess
import time

import pytest

from driver import PROGRAM, ROOT, at_time, command, edit, export, includes, query
from pixels import middle

FIXTURES = ROOT / "tests/fixtures"
EXPECTED = json.loads((FIXTURES / "format-1-album.json").read_text())
KILLS = int(os.environ.get("ORCHARD_KILLS", 20))


def write(path, fixture="format-1-album"):
    path.parent.mkdir(parents=True, exist_ok=True, mode=0o700)
    edit(path, (FIXTURES / f"{fixture}.sql").read_text())
    return path


def expected_of(fixture):
    return json.loads((FIXTURES / f"{fixture}.json").read_text())


def version(path):
    return query(path, "PRAGMA user_version")[0][0]


def test_a_released_save_opens_whole_and_is_kept(start, save):
    content = write(save).read_bytes()
    assert includes(export(save), EXPECTED) and save.read_bytes() == content
    game = start("inventory").saved().settle()
    assert game.frame["notice"] is None and middle(game.picture("cell.5")) == (200, 40, 160)
    assert game.key("ctrl+y").counts[4] == 2
    assert not any(game.key(*["ctrl+z"] * 9).counts) and game.state["eaten"] == {}
    game.key(*["ctrl+y"] * 8, "F10").click("pick.puzzle").click("menu.continue").settle()
    assert game.state["ranked"]
    assert game.press("puzzle.album").widgets["album.4"]["selected"]
    game.key("esc", "F4").click("record.2.watch").click("replay.speed.more", times=3).settle()
    assert game.frame["replay"]["solved"] and game.frame["replay"]["moves"] == 19
    game.close()
    kept = export(save)
    assert includes(kept, EXPECTED) and version(save) == 5
    assert [(one["width"], one["height"]) for one in kept["album"]] == [(48, 32)]
    copy = save.with_name("orchard.db.format-1")
    assert version(copy) == 1 and includes(export(copy), EXPECTED)
    assert query(save, "PRAGMA foreign_key_check") == []


def test_a_format_2_save_opens_whole(start, save):
    expected = expected_of("format-2")
    assert includes(export(write(save, "format-2")), expected)
    game = start("inventory").saved()
    assert game.frame["notice"] is None and game.key("ctrl+y").counts[0] == 1
    game.key("ctrl+z", "F10").click("pick.puzzle").click("menu.continue").settle()
    assert middle(game.picture("puzzle.preview")) == (40, 60, 200)
    game.key("F4").click("record.0.watch").settle()
    assert game.frame["replay"]["solved"] and middle(game.picture("board")) == (200, 40, 160)
    game.close()
    assert includes(export(save), expected)


@pytest.mark.parametrize("fixture", ["format-2-packed", "format-3"])
def test_stars_streaks_days_and_dnfs_survive(start, save, fixture):
    expected = expected_of(fixture)
    assert includes(export(write(save, fixture)), expected)
    game = start(**at_time("2026-12-20 20:00:00")).click("pick.cafe").click("open.daily").saved()
    assert game.frame["notice"] is None and game.state["streak"] == 3
    assert (game.state["moves"], game.state["stars"]) == (6, 3) and "dialog.share" in game.widgets
    game.click("cafe.levels")
    assert [game.text(name).split(": ")[1] for name in ("level.1", "level.2", "level.3")] == [
        "3 stars",
        "2 stars",
        "done with help",
    ]
    assert "2 stars" in game.text("cafe.day.2")
    game.key("esc", "F4")
    assert [game.text(f"record.{i}.par") for i in range(3)] == ["+0", "+0", "+1"]
    state = game.key("F10").click("pick.puzzle").click("open.daily").state
    assert state["ranked"] and state["moves"] == 1
    assert not game.key("F10").click("pick.snake").click("open.daily").state["ranked"]
    game.close()
    assert version(save) == 5 and export(save)["history"] == expected["history"]
    assert query(save, "SELECT name FROM setting WHERE name GLOB '*.*.*'") == []


def test_days_and_levels_under_way_survive(start, save):
    expected = expected_of("format-3-under-way")
    found = export(write(save, "format-3-under-way"))
    assert includes(found, expected)
    assert [(one["game"], one["kind"], one["score"]) for one in found["unfinished"]] == [
        ("puzzle", "day", 3),
        ("snake", "level", 0),
        ("snake", "day", 0),
        ("cafe", "level", 4),
        ("cafe", "day", 1),
    ]
    game = start(**at_time("2026-12-22 20:00:00")).click("pick.snake").click("open.daily")
    assert (game.state["tick"], game.state["phase"], game.state["ranked"]) == (3, "paused", True)
    game.key("F10").click("pick.cafe").click("open.daily")
    assert game.state["moves"] == 1 and not game.key("ctrl+r").state["ranked"]
    assert "2 stars" in game.click("cafe.levels").text("cafe.day.1")  # help had taken them
    assert includes(game.click("level.40").state, expected["cafe"])


def test_a_format_4_save_keeps_every_try_and_its_dnfs(start, save):
    def dnfs():
        game.saved()
        return [one["mode"] for one in export(save)["history"] if not one["finished"]]

    expected = expected_of("format-4")
    found = export(write(save, "format-4"))
    lost = [one for one in found["unfinished"] if one["state"].get("phase") == "lost"]
    found["unfinished"].remove(lost[0])  # a lost level that can go on counts as unfinished now
    assert includes(found, expected)
    game = start(**at_time("2026-12-30 20:00:00")).click("pick.puzzle")
    assert game.text("menu.earlier") == "Unfinished: 6" and dnfs() == ["3x3", "4x3"]
    game.click("menu.continue").key("b")
    assert "unfinished.4" in game.widgets and game.click("album.4").state["moves"] == 6
    assert game.key("Up", "Down").state["ranked"] and dnfs() == ["3x3", "4x3"]
    game.key("F10").click("menu.earlier").click("earlier.1").key("Up", "Down")  # the one with help
    assert dnfs() == ["3x3", "4x3", "3x3"]
    game.key("F10").click("menu.earlier").key("End", "enter", "ctrl+r", "Up", "Down")
    assert game.key("F10").text("menu.earlier") == "Unfinished: 4"  # both tries at that board went
    game.click("daily.cafe")
    assert game.state["moves"] == 2 and not game.key("ctrl+r").state["ranked"]


@pytest.mark.parametrize("last_played, is_ranked", [("2026-12-30", False), ("2026-12-29", True)])
def test_help_on_a_days_deal_counts_if_the_day_was_open(start, save, last_played, is_ranked):
    edit(write(save, "format-4"), "DELETE FROM play WHERE game = 'cafe' AND daily")
    os.utime(save, (0, at_time(f"{last_played} 12:00:00")["CALENDAR_STARTS"]))
    game = start(**at_time("2026-12-30 20:00:00"))
    assert game.widgets["pick.snake"]["selected"]  # which was played last
    assert game.click("daily.cafe").state["ranked"] == is_ranked


def test_a_day_whose_score_was_not_kept_is_done_and_not_helped(start, save):
    edit(write(save, "format-3"), "UPDATE day SET best = NULL, best_log = NULL")
    game = start("cafe", **at_time("2026-12-20 20:00:00")).settle().key("l")
    assert game.text("cafe.day.1").endswith(": done")


def test_the_migration_gives_every_old_deal_its_par(start, save):
    lines = [line.split() for line in (ROOT / "art/cafe-deals.txt").read_text().splitlines()[1:]]
    deals = [(2, 7, 7), (3, 999999999999, 200 + 999999999999 % 300), (4, 20270309, 500 + 86)]
    write(save, "format-2")
    for guests, seed, _ in deals:
        query(
            save,
            "INSERT INTO result VALUES (NULL, 'cafe', ?, 9, -9, 1, '', '', 0, ?, '[]', '')",
            f"guests-{guests}",
            seed,
        )
    start().saved().close()
    merits = query(save, "SELECT merit FROM result WHERE game = 'cafe' ORDER BY mode")
    assert merits == [(int(lines[index][2]) - 9,) for *_, index in deals]


REPACKINGS = [
    "PRAGMA journal_mode = WAL",
    "PRAGMA page_size = 512; VACUUM",
    "PRAGMA page_size = 16384; PRAGMA auto_vacuum = FULL; VACUUM",
    "CREATE TABLE notes AS SELECT zeroblob(600000)",
]


@pytest.mark.parametrize("change", REPACKINGS)
def test_a_save_that_another_tool_has_repacked_is_played_on(start, save, change):
    edit(write(save, "format-2"), change)
    game = start("inventory").drag("source.apple", "cell.8").saved()
    assert game.frame["notice"] is None
    game.close()
    kept = export(save)
    assert kept["inventory"]["cells"][8]["count"] == 2 and len(kept["album"]) == 2
    assert query(save, "SELECT count(*) FROM picture") == [(4,)]


@pytest.mark.parametrize("change", REPACKINGS)
def test_a_repacked_save_of_this_format_is_played_on_and_beside(start, save, tmp_path, change):
    start("inventory", "--cells", "apple:3").close()
    edit(save, change)
    game = start("inventory").drag("source.apple", "cell.0").saved()
    assert game.frame["notice"] is None
    write(tmp_path / "other.db").rename(save)
    game.drag("source.apple", "cell.0").saved().close()
    assert export(f"{save}.conflict-1")["inventory"]["cells"][0]["count"] == 5


def test_one_bad_row_does_not_block_the_migration(start, save):
    edit(write(save), "INSERT INTO inventory VALUES (0, 'kiwi', 3), (1, 'apple', -4)")
    game = start("inventory").saved()
    assert includes(game.state, EXPECTED["inventory"]) and game.frame["notice"]
    game.close()
    assert version(save) == 5 and includes(export(save), EXPECTED)


def test_a_record_deleted_by_hand_does_not_block_the_migration(start, save):
    edit(write(save, "format-3"), "DELETE FROM result")
    assert start().saved().frame["notice"] is None and version(save) > 3


@pytest.mark.parametrize("fixture", ["format-1-album", "format-2-packed", "format-3-under-way"])
def test_kill_9_during_the_migration_loses_nothing(desk, tmp_path, fixture):
    """Each kill comes a random moment after the program first touches the folder."""
    dice = random.Random(2)
    expected = expected_of(fixture)
    for attempt in range(KILLS):
        save = write(tmp_path / str(attempt) / "save.db", fixture)
        arguments = [PROGRAM, "--mute", "--db", save]
        process = subprocess.Popen(arguments, env=desk.environment())
        while len(os.listdir(save.parent)) == 1:
            assert process.poll() is None
        moment = time.perf_counter() + dice.random() ** 2 * 0.03
        while time.perf_counter() < moment:
            pass
        process.kill()
        process.wait()
        result = command("--db", save, "export")
        assert result.stderr == "" and includes(json.loads(result.stdout), expected)
        assert query(save, "PRAGMA integrity_check") == [("ok",)]


def test_a_failure_of_our_own_leaves_a_sound_file_alone(start, save):
    start("inventory").close()
    edit(save, "CREATE TRIGGER odd BEFORE INSERT ON inventory BEGIN SELECT * FROM nowhere; END")
    content = save.read_bytes()
    game = start("inventory").drag("source.apple", "cell.0")
    game.until(lambda: "no such table" in (game.frame["notice"] or ""))
    assert os.listdir(save.parent) == [save.name] and save.read_bytes() == content


@pytest.fixture
def set_aside(start, save):
    """An empty save, a full one and a broken one lie beside a save with one apple in it."""
    start().close()
    shutil.move(save, save.with_name("orchard.db.damaged-1"))
    start("inventory").drag("source.apple", "cell.0").close()
    write(save.with_name("orchard.db.damaged-2"))
    save.with_name("orchard.db.damaged-3").write_bytes(save.read_bytes()[:5000])


def test_restoring_keeps_the_present_save_and_is_offered_no_more(start, save, set_aside):
    start().close()
    game = start().settle().click("notice.action").settle().click("saves.other").saved()
    copy = save.with_name(game.frame["notice"].split("“")[1].split("”")[0].split("/")[-1])
    assert includes(game.state, EXPECTED["inventory"])
    game.close()
    assert includes(export(save), EXPECTED) and export(copy)["inventory"]["cells"][0]["count"] == 1
    assert start().frame["notice"] is None


def test_a_declined_save_is_offered_no_more(start, set_aside):
    start().settle().click("notice.close").close()
    game = start("inventory")
    assert game.frame["notice"] is None and game.counts[0] == 1


def test_our_lock_holds_no_data(start, save):
    game = start("inventory").saved()
    with open(save, "r+b") as file:
        fcntl.lockf(file, fcntl.LOCK_EX | fcntl.LOCK_NB, save.stat().st_size)
        game.close()


def test_export_names_a_missing_save(tmp_path):
    assert "no such save" in command("--db", tmp_path / "none.db", "export").stderr


def test_the_migration_ranks_the_wins_of_a_level_by_their_steps(start, save):
    write(save, "format-3")
    edit(save, "DELETE FROM result WHERE game = 'snake'; DELETE FROM result_detail")
    runs = [(4, 2100, "G12TU3TL10T"), (2, 900, "G13T"), (4, 3400, "G8TUTTTL6T")]
    for score, ms, log in runs:
        query(
            save,
            "INSERT INTO result VALUES (NULL, 'snake', 'level-1', ?1, ?1, ?2, '', '', 0, 1,"
            " '[0,1,1,0,0,0,0,1,1]', ?3)",
            *(score, ms, log),
        )
    edit(save, "INSERT INTO result_detail SELECT id, 3, '' FROM result WHERE game = 'snake'")
    game = start("snake", "--set", "level=1").key("F4")
    assert [game.text(f"record.{n}.score") for n in range(3)] == ["17", "25", "—"]
    assert game.state["ghost"]


def test_a_format_5_save_opens_whole(start, save):
    assert includes(export(write(save, "format-5")), expected_of("format-5"))
    game = start(**at_time("2027-01-13 18:00:00")).click("daily.puzzle").saved()
    assert game.frame["notice"] is None and game.state["moves"] == 3
    assert game.text("game.challenge") == "To beat: 52 moves"
