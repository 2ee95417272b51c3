"""Boards as people write them, for `solve` and `--board`."""

import re

import pytest

from driver import command
from players import solution


@pytest.mark.parametrize(
    "text",
    [
        "1,2,3\r\n4,0,6\r\n7,5,8\r\n",
        '\ufeff"1";"2";"3"\n\n"4";"_";"6"\n"7";"5";"8"',
        "# My boards\n3x3\n| 1 | 2 | 3 |\n| 4 | X | 6 |\n| 7 | 5 | 8 |",
        "123406758",
        "123\n406\n758",
        "12\n123/4_6/758",
        "1023\n1 2 3 4 0 6 7 5 8",
        "1,2,3\n4,,6\n7,5,8",
        "1,,2,3\n4,,,6\n7,,5,8",
        "1,,2,3\n4,,0,6\n7,,5,8",
        "1,,2,,3\n4,,,,6\n7,,5,,8",
        "1;2;3;;\n4;;6;;\n7;5;8;;",
        "1.0\t2.0\t3.0\n4.0\t\t6.0\n7.0\t5.0\t8.0",
        "12. [[1, 2, 3], [4, 9, 6], [7, 5, 8]]",
    ],
)
def test_every_spelling_gives_the_same_answer(text):
    result = command("solve", input=text)
    assert (result.returncode, result.stdout) == (0, "2 optimal 5 8\n")


@pytest.mark.parametrize("margin", ["", ","])
@pytest.mark.parametrize("gap", range(9))
def test_a_spreadsheets_empty_cell_is_the_gap_wherever_it_is(gap, margin):
    cells = list("12345678")
    cells.insert(gap, "")
    rows = "".join(margin + ",".join(cells[at:][:3]) + margin + "\n" for at in (0, 3, 6))
    result = command("solve", input=rows)
    plain = command("solve", " ".join(cell or "0" for cell in cells))
    assert (result.returncode, result.stdout, result.stderr) == (0, plain.stdout, "")


@pytest.mark.parametrize("bad", range(9))
@pytest.mark.parametrize("word", ["NA", "#N/A"])
def test_a_bad_cell_is_the_one_fault_named(bad, word):
    cells = list("123456780")
    cells[bad] = word
    rows = "".join(",".join(cells[at:][:3]) + "\n" for at in (0, 3, 6))
    result = command("solve", input=rows + "1 2 0 3\n")
    (message,) = result.stderr.splitlines()
    assert f"line {bad // 3 + 1}: “{word}” is not a tile number" in message
    assert result.stdout == "1 optimal 3\n"


@pytest.mark.parametrize(
    "text",
    ["12", "1\n9", "123405788", "123\n405\n78", "1 2 3\n4 5 6\n7 8", "1 2 3\n4 5 0\n7 8", "11 11"],
)
def test_what_is_no_board_gets_a_message_and_no_answer(text):
    result = command("solve", input=text)
    assert (result.returncode, result.stdout) == (1, "") and "line" in result.stderr


def test_packed_boards_follow_one_another():
    result = command("solve", input="123456708\n1203\n1230\n123\n456\n708\n")
    assert result.stdout == "1 optimal 8\n1 optimal 3\n0 optimal\n1 optimal 8\n"


def test_a_title_is_named_and_the_board_under_it_solved():
    result = command("solve", input="My boards\n1 2 0 3\n")
    assert (result.returncode, result.stdout) == (1, "1 optimal 3\n")
    assert "line 1" in result.stderr and "starts with #" in result.stderr


def test_solve_reads_boards_as_people_write_them(data):
    for line in (data / "boards/as-people-write-them.tsv").read_text().splitlines()[1:]:
        text, options, expected = line.split("\t")
        result = command("solve", *options.split(), input=text.replace("\\n", "\n") + "\n")
        if expected.startswith("status 1"):
            assert result.returncode == 1 and "unsolvable" in result.stdout + result.stderr, line
            assert ("--goal first" in result.stdout + result.stderr) >= ("names" in expected)
        else:
            assert (result.returncode, result.stdout) == (0, expected + "\n"), line


def test_an_unfinished_board_is_named_by_its_line():
    result = command("solve", input="1 2 3 0\n# next\n1 2 3\n4 5\n")
    assert result.returncode == 1 and re.search("line [34]", result.stdout + result.stderr)


def test_board_takes_the_same_notations(start):
    game = start("puzzle", "--board", "[[1, 2, _], [4, 5, 3]]")
    assert (game.state["columns"], solution(game.state)) == (3, [3])


@pytest.mark.parametrize("first", ["0,,1,3", ",,1,3"])
def test_an_empty_column_beside_a_gap_in_the_first_row(first):
    assert command("solve", input=f"{first}\n4,,2,6\n7,,5,8\n").stdout == "4 optimal 1 2 5 8\n"


def test_empty_columns_that_cannot_be_told_from_the_gap_are_named():
    result = command("solve", input="1,,,3\n4,2,,,6\n7,5,8\n")
    assert result.returncode == 1 and "empty column" in result.stderr


def test_a_gap_after_two_empty_columns_stays_at_the_end():
    assert command("solve", input="1,,2,,3\n4,,5,,6\n7,,8,,\n").stdout == "0 optimal\n"


def test_more_numbers_than_any_board_has_are_refused():
    for last in (65, 80, 500):
        result = command("solve", input=" ".join(map(str, range(last + 1))))
        assert result.returncode == 1 and "more than 64 numbers" in result.stderr
