"""The puzzle's six rules, and what goes with them."""

import datetime
import os
import pwd

import pytest
from PIL import Image

from driver import edit, export, query
from pixels import cream, difference, gold, middle, overlap, part
from players import click_tile, solution, solve_puzzle

NEARLY = "1 2 3 4 5 6 7 8 9 10 11 12 0 13 14 15"
HARDEST = "0 12 9 13 15 11 10 14 3 7 2 5 4 8 6 1"  # one of the 17 boards that need 80 moves


def color_of(tile):
    return (tile * 15, 255 - tile * 15, tile % 4 * 80)


@pytest.fixture
def patches(tmp_path):
    """A BMP whose sixteen pieces each have a colour of their own."""
    picture = Image.new("RGB", (4, 4))
    picture.putdata([color_of(tile) for tile in range(1, 17)])
    picture.resize((400, 400), Image.Resampling.NEAREST).save(tmp_path / "patches.bmp")
    return tmp_path / "patches.bmp"


def shows_its_tiles(game):
    return all(
        middle(game.picture(f"cell.{cell}")) == color_of(tile)
        for cell, tile in enumerate(game.state["tiles"])
        if tile
    )


def test_1_a_picture_is_cut_into_16_and_shuffled_without_its_last_piece(start, patches):
    game = start("puzzle", patches)
    tiles = game.state["tiles"]
    assert (game.state["columns"], game.state["rows"], game.state["solved"]) == (4, 4, False)
    assert sorted(tiles) == list(range(16)) and len(solution(game.state)) > 20
    assert shows_its_tiles(game) and max(middle(game.picture(f"cell.{tiles.index(0)}"))) < 60
    assert game.click("nav.new").state["tiles"] != tiles


def test_a_new_player_is_dealt_a_new_board(start, tmp_path):
    games = [start("puzzle", "--db", tmp_path / name, SEEDS_START=None) for name in "ab"]
    assert games[0].state["tiles"] != games[1].state["tiles"]


def test_2_3_only_a_tile_next_to_the_gap_slides_and_is_counted(start):
    game = start("puzzle", "--board", NEARLY)
    tiles, before = game.state["tiles"], game.picture("puzzle.moves")
    for cell in (0, 4, 9, 12, 14, 15):
        game.click(f"cell.{cell}")
    assert (game.state["tiles"], game.state["moves"]) == (tiles, 0)
    assert game.click("cell.8").state["tiles"][8:13] == [0, 10, 11, 12, 9]
    assert game.text("puzzle.moves") == "1" and difference(before, game.picture("puzzle.moves")) > 5
    assert game.click("nav.menu").click("menu.new").state["moves"] == 0


def test_4_numbers_are_off_at_first_and_tiles_have_borders(start, patches):
    game = start("puzzle", patches, "--board", NEARLY)
    tile = game.picture("cell.5")
    assert cream(tile) == 0 and max(tile.getpixel((0, 60))) < 60
    assert cream(part(game.click("puzzle.numbers").picture("cell.5"), 0, 0, 0.4, 0.4)) > 0.01
    game.close()
    assert start("puzzle").text("cell.5") == "6"


def test_5_a_result_is_entered_at_once_and_its_name_stays_plain_text(start, save, desk):
    game = solve_puzzle(start("puzzle", "--size", "3x2")).saved()
    login = pwd.getpwuid(os.getuid()).pw_name
    (record,) = query(save, "SELECT game, mode, score, name, date FROM record")
    assert record[:4] == ("puzzle", "3x2", game.state["moves"], login)
    assert abs((datetime.date.fromisoformat(record[4]) - datetime.date.today()).days) <= 1
    game.click("dialog.name").key("ctrl+a").type("<i>'\"; ")
    desk.run("setxkbmap", "ru")
    game.key("shift+z", "y", "f", "enter").saved()
    assert export(save)["records"][0]["name"] == game.text("dialog.name") == "<i>'\"; Яна"
    assert solve_puzzle(game.click("dialog.yes")).text("dialog.name") == "<i>'\"; Яна"
    game.close()


def test_5_a_full_table_takes_only_a_better_result(start, save):
    start("puzzle", "--size", "2x2").close()
    edit(
        save,
        "INSERT INTO result VALUES (NULL, 'puzzle', '2x2', 9, -9, 0, 'old', '', 0, 1, '[]', '');"
        * 10,
    )
    game = solve_puzzle(start("puzzle"), detours=5)
    assert "dialog.name" not in game.widgets and "prize.golden-apple" not in game.widgets
    solve_puzzle(game.click("dialog.yes")).saved()
    assert [one["score"] for one in export(save)["records"]] == [game.state["moves"]] + [9] * 9


@pytest.mark.parametrize("geometry", ["800x600", "400x300", "480x1000", "480x760"])
def test_6_the_piece_fades_in_and_the_dialog_leaves_the_picture_in_view(start, patches, geometry):
    game = solve_puzzle(
        start("puzzle", patches, "--board", NEARLY, "--geometry", geometry)
    ).settle()
    assert game.text("dialog.text") == "Congratulations! You did it. Again?"
    assert middle(game.picture("cell.15")) == color_of(16)
    assert difference(game.picture("board"), Image.open(patches)) < 3
    assert not any(
        overlap(game.widgets["board"]["rect"], one["rect"])
        for name, one in game.widgets.items()
        if name.startswith("dialog.")
    )
    assert game.until(lambda: game.state["par"]).text("dialog.detail") == "Moves: 3 · Par: 3"


def test_6_the_dialogs_buttons(start):
    game = solve_puzzle(start("puzzle", "--size", "2x2", "--lang", "ru"))
    assert game.text("dialog.text") == "Поздравляю! Вы справились с поставленной задачей! Ещё раз?"
    assert not game.click("dialog.yes").state["solved"] and game.state["columns"] == 2
    assert solve_puzzle(game).click("dialog.menu").frame["screen"] == "menu"
    assert "menu.continue" not in game.widgets
    assert solve_puzzle(game.click("menu.new")).key("esc").frame["screen"] == "menu"
    solve_puzzle(game.click("menu.new")).point("dialog.no").desk.click()
    assert game.status() == 0


def test_arrows_undo_and_retry(start):
    game = start("puzzle")
    first = game.state["tiles"]
    down, across = ("Down" if first.index(0) >= 4 else "Up"), (
        "Right" if first.index(0) % 4 else "Left"
    )
    assert game.key(down, across).state["moves"] == 2
    game.key("ctrl+z").click("nav.undo").key("ctrl+z")
    assert (game.state["tiles"], game.state["moves"], game.state["ranked"]) == (first, 4, True)
    game.key(down).click("puzzle.retry")
    assert (game.state["tiles"], game.state["moves"], game.state["ranked"]) == (first, 0, False)


def test_a_drag_pushes_a_row_and_a_setting_lets_a_click_do_so(start):
    game = start("puzzle", "--board", NEARLY)
    assert game.drag("cell.4", "cell.5").state["moves"] == 0
    assert game.lift("cell.0", "cell.4").point("cell.0").drop().state["moves"] == 0
    game.drag("cell.0", "cell.4")
    assert (game.state["tiles"][::4], game.state["moves"]) == ([0, 1, 5, 9], 3)
    game.key("F3").click("option.push.more").key("esc").click("cell.3")
    assert (game.state["tiles"][:4], game.state["moves"]) == ([2, 3, 4, 0], 6)


def test_clicks_at_any_speed_are_never_lost(start):
    game = start("puzzle", "--board", NEARLY)
    spots = [game.widgets[name]["rect"] for name in ("cell.8", "cell.12")]
    for x, y, *_ in spots * 100:
        game.desk.move(x + 20, y + 20)
        game.desk.click()
    assert game.sync().state["moves"] == 200


def test_the_clock_starts_at_the_first_move_and_the_menu_hides_the_board(start, patches, save):
    game = start("puzzle", patches, "--board", NEARLY).skip(1).skip(1).key("F10").saved()
    assert query(save, "SELECT elapsed_ms FROM play WHERE game = 'puzzle'") == [(0,)]
    assert game.key("esc").skip(1).click("cell.8").text("puzzle.time") == "0:00"
    assert game.skip(1).text("puzzle.time") != "0:00"
    game.key("F10").saved()
    stopped = query(save, "SELECT elapsed_ms FROM play WHERE game = 'puzzle'")
    menu = game.point((0, 0)).settle().picture()
    game.close()
    assert query(save, "SELECT elapsed_ms FROM play WHERE game = 'puzzle'") == stopped
    assert stopped[0][0] >= 1000
    assert difference(menu, start("puzzle").key("Up", "F10").settle().picture()) == 0


def test_the_game_survives_a_restart_without_its_picture_file(start, patches):
    game = start("puzzle", patches)
    first = game.state["tiles"]
    state = click_tile(game, solution(game.state)[0]).state
    game.close()
    patches.unlink()
    game = start().click("pick.puzzle").click("menu.continue").point((3, 3)).settle()
    assert game.state == state and shows_its_tiles(game)
    assert game.key("ctrl+z").state["tiles"] == first


@pytest.mark.parametrize(
    "size, optimal", [("4x4", True), ("3x4", True), ("5x3", False), ("5x5", False)]
)
def test_following_hints_finishes(start, size, optimal):
    game = start("puzzle", "--size", size, "--seed", 3)
    fewest = len(solution(game.state))
    while not game.state["solved"]:
        game.key("h").until(lambda: game.state["hint"])
        assert game.state["hint_optimal"] == optimal == ("Shortest" in game.text("puzzle.advice"))
        click_tile(game, game.state["hint"])
    assert game.state["moves"] == fewest
    assert game.until(lambda: game.state["par"] or not optimal).state["par"] == (
        fewest if optimal else None
    )


def test_a_hint_is_marked_and_unranks_and_solve_plays_it_out(start, save):
    game = start("puzzle", "--size", "3x2")
    assert game.state["ranked"] and "game.unranked" not in game.widgets
    game.click("puzzle.hint").until(lambda: game.state["hint"])
    assert gold(game.picture(f"cell.{game.state['tiles'].index(game.state['hint'])}")) > 0.03
    assert game.text("game.unranked") == "Not ranked: hints were used"
    game.click("puzzle.solve").until(lambda: game.state["solved"]).saved()
    assert "dialog.unranked" in game.widgets
    assert export(save)["records"] == [] and export(save)["harvest"] == {}


def test_a_board_too_hard_for_three_seconds_still_gets_a_hint(start):
    game = start("puzzle", "--board", HARDEST).click("puzzle.hint")
    assert game.text("puzzle.thinking") == "Thinking…" and not game.state["ranked"]
    assert game.key("n").text("cell.1") == "12"
    assert not game.until(lambda: game.state["hint"]).state["hint_optimal"]
    game.close()


def test_sizes_are_chosen_in_the_options(start):
    game = start("puzzle").key("F3")
    game.click("option.columns.more", times=6).click("option.rows.less", times=6).click(
        "options.new"
    )
    assert (game.state["columns"], game.state["rows"], game.state["ranked"]) == (8, 2, True)
    board, last = game.widgets["board"]["rect"], game.widgets["cell.15"]["rect"]
    assert board[2:] == [8 * last[2], 2 * last[3]] and last[0] + last[2] == board[0] + board[2]


def test_the_album_offers_sizes_and_a_gentle_shuffle_with_tables_of_its_own(start, save):
    game = start("puzzle").click("puzzle.album").click("album.size.3").click("album.gentle")
    state = game.key("esc").state
    assert (state["columns"], state["rows"], state["mode"]) == (3, 3, "3x3-gentle")
    assert 4 <= solve_puzzle(game).state["moves"] <= 9
    assert game.text("dialog.next") == "Next picture"
    assert game.saved() and export(save)["harvest"] == {"plum": 1}
    assert game.key("F4").text("records.mode") == "3×3, gentle"
