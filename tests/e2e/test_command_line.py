"""The public command line, and what a seed gives."""

import json
import subprocess

import pytest

from driver import PROGRAM, ROOT, command, export

TWO_AWAY = "1 2 3 4 5 6 7 8 9 10 11 12 13 0 14 15"


def test_help_and_version():
    assert command("--version").stdout.startswith("orchard 1.")
    version = command("--version").stdout.split()[1]
    assert f'"Orchard {version}"' in (ROOT / "docs/orchard.6").read_text()
    assert "--inspect" in command("snake", "--help").stdout
    assert "показать эту справку" in command("--help", env={"LANG": "ru_RU.UTF-8"}).stdout


@pytest.mark.parametrize("environment", [{}, {"DISPLAY": ":64999"}])
def test_no_display_is_one_line_and_status_1(environment, tmp_path):
    result = command(env={**environment, "HOME": str(tmp_path)})
    assert result.returncode == 1 and "display" in result.stderr and result.stderr.count("\n") == 1
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize(
    "arguments, cause",
    [
        ("--bogus", "--bogus"),
        ("tetris", "tetris"),
        ("--seed", "needs a value"),
        ("--seed -1", "-1"),
        ("--seed 18446744073709551616", "whole number"),
        ("--lang de", "en or ru"),
        ("--scale 0", "--scale"),
        ("--scale nan", "--scale"),
        ("--geometry 0x0", "--geometry"),
        ("--geometry big", "--geometry"),
        ("puzzle --size 9x9", "9x9"),
        ("solve --size 1x4", "1x4"),
        ("snake --size 4x4", "snake"),
        ("snake photo.png", "photo.png"),
        ("snake --set speed=3", "0 to 2"),
        ("snake --set colour=1", "colour"),
        ("--db= export", "--db"),
        ("--mute=1", "--mute=1"),
    ],
)
def test_wrong_usage_names_the_cause_with_status_2(arguments, cause):
    result = command(*arguments.split())
    assert (result.returncode, result.stdout) == (2, "") and cause in result.stderr


def test_an_unusable_board_gives_status_1():
    result = command("--board", "2 1 3 0", "puzzle")
    assert result.returncode == 1 and "unsolvable" in result.stderr


def test_solve_takes_boards_from_arguments_and_from_input():
    assert command("solve", TWO_AWAY, "1 2 3 0").stdout == "2 optimal 14 15\n0 optimal\n"
    assert command("solve", *TWO_AWAY.split()).stdout == "2 optimal 14 15\n"
    assert command("--size", "3x2", "solve", "1,2,3/4,0,5").stdout == "1 optimal 5\n"
    result = command("solve", input="\ufeff1\t2\t0\t3\r\n\r\n  2 1 3 0\r\n1 0 / 3 2")
    assert (result.returncode, result.stdout) == (1, "1 optimal 3\n1 optimal 2\n")
    assert "line 3: the board is unsolvable" in result.stderr


def test_solve_gives_an_approximate_answer_when_time_is_up():
    tiles = [0, 12, 9, 13, 15, 11, 10, 14, 3, 7, 2, 5, 4, 8, 6, 1]
    count, word, *moves = command(
        "solve", "--time-limit", "0.1", " ".join(map(str, tiles))
    ).stdout.split()
    assert word == "approximate" and int(count) == len(moves) >= 80
    for tile in map(int, moves):
        gap, cell = tiles.index(0), tiles.index(tile)
        assert abs(gap // 4 - cell // 4) + abs(gap % 4 - cell % 4) == 1
        tiles[gap], tiles[cell] = tile, 0
    assert tiles == [*range(1, 16), 0]


def test_korfs_100_boards_come_out_at_their_published_lengths(data):
    rows = [line.split("\t") for line in (data / "boards/korf100.tsv").read_text().splitlines()[1:]]
    result = command("solve", "--time-limit", 600, input="\n".join(row[1] for row in rows))
    assert [line.split()[:2] for line in result.stdout.splitlines()] == [
        [row[2], "optimal"] for row in rows
    ]
    assert len(rows) == 100


def test_export_of_nothing_creates_nothing(tmp_path):
    assert export(tmp_path / "none.db") == {
        "unfinished": [],
        "format": 1,
        "inventory": None,
        "puzzle": None,
        "snake": None,
        "cafe": None,
        "records": [],
        "history": [],
        "harvest": {},
        "album": [],
    }
    assert list(tmp_path.iterdir()) == []


def test_the_save_is_where_it_is_asked_to_be(start, tmp_path):
    start(XDG_DATA_HOME=tmp_path / "data").close()
    assert (tmp_path / "data/orchard/orchard.db").exists()
    odd = tmp_path / "new folder/file:a?b#c%20 я.db"
    start("inventory", "--db", odd).drag("source.apple", "cell.0").close()
    assert export(odd)["inventory"]["cells"][0]["count"] == 1


def test_what_a_seed_gives_never_changes(start):
    promised = json.loads((ROOT / "tests/fixtures/seeds.json").read_text())
    start("puzzle", "--size", "2x2").close()  # a seed ignores what was chosen before
    for arguments, expected in promised.items():
        game = start(*arguments.split())
        assert {key: game.state[key] for key in expected} == expected
        game.close()


def test_the_example_in_the_docs_runs():
    result = subprocess.run(
        [
            "xvfb-run",
            "-a",
            "-s",
            "-screen 0 1024x768x24 -noreset",
            ROOT / "docs/example.sh",
            PROGRAM,
        ],
        capture_output=True,
        text=True,
        timeout=120,
    )
    assert (result.returncode, result.stdout) == (0, '{"item":"apple","count":1}\n'), result.stderr
