"""Pictures that come from anywhere, and loaders that misbehave."""

import os
import select
import shutil
import subprocess
from pathlib import Path

import pytest
from PIL import Image

from driver import PATIENCE, ROOT, export, query
from pixels import middle, part
from players import drop_files


def with_bad_loader(tmp_path, way):
    (tmp_path / "lib").mkdir()
    shutil.copy(ROOT / "build/tests/e2e/bad_loader.so", tmp_path / "lib/libgdk_pixbuf-2.0.so.0")
    return {"LD_LIBRARY_PATH": tmp_path / "lib", "BAD_LOADER": way}


def picture(path, colour=(200, 30, 90), size=(60, 40)):
    path.parent.mkdir(parents=True, exist_ok=True)
    Image.new("RGB", size, colour).save(path)
    return path


def children(game):
    found = subprocess.run(["pgrep", "-P", str(game.process.pid)], capture_output=True)
    return [int(word) for word in found.stdout.split()]


def titles(game, save):
    return [one["title"] for one in game.settle().saved() and export(save)["album"]]


@pytest.mark.parametrize(
    "way, cause",
    [("abort", "crashed"), ("eat", "needs more than 2 GB"), ("eat in a child", "needs more than")],
)
def test_a_loader_that_crashes_or_eats_memory_costs_one_file(start, save, tmp_path, way, cause):
    files = [picture(tmp_path / "a.jpg"), picture(tmp_path / "b.bmp")]
    game = start("puzzle", *files, **with_bad_loader(tmp_path, way))
    assert titles(game, save) == ["b"] and f"a.jpg (its loader {cause}" in game.frame["notice"]


@pytest.mark.parametrize("end", ["cancel", "quit", "kill"])
def test_a_loader_that_spins_does_not_outlive_its_job(start, tmp_path, end):
    files = [picture(tmp_path / "a.jpg"), picture(tmp_path / "b.jpg")]
    game = start("puzzle", *files, **with_bad_loader(tmp_path, "spin"))
    child = os.pidfd_open(game.until(lambda: children(game)) and children(game)[0])
    ends = {"cancel": lambda: game.click("notice.action"), "quit": lambda: game.close("left out")}
    ends.get(end, game.kill)()
    assert select.select([child], [], [], PATIENCE)[0]
    os.close(child)


def test_a_preview_that_spins_lets_the_others_through(start, save, tmp_path):
    picture(tmp_path / "a.jpg"), picture(tmp_path / "b.bmp")
    game = start("puzzle", **with_bad_loader(tmp_path, "spin")).key("ctrl+o").settle()
    (card,) = [name for name, one in game.widgets.items() if one["text"] == "b.bmp"]
    assert middle(game.picture(card)) == (200, 30, 90)
    assert titles(game.click(card), save) == ["b"]


def test_the_game_itself_loads_no_decoder_and_keeps_a_medium_render(start, save, tmp_path):
    game = start("puzzle", picture(tmp_path / "a.jpg", size=(2000, 1500))).settle().saved()
    assert "gdk_pixbuf" not in Path(f"/proc/{game.process.pid}/maps").read_text()
    assert ("album-1.medium",) in query(save, "SELECT name FROM picture")


def test_photos_in_subfolders_are_added_to_a_depth_of_four(start, save, tmp_path):
    for depth in range(1, 6):
        picture(tmp_path.joinpath("trip", *"abcde"[:depth], f"{depth}.png"), (depth, 0, 0))
    (tmp_path / "trip/a/loop").symlink_to(tmp_path / "trip")
    assert titles(start("puzzle", tmp_path / "trip"), save) == ["1", "2", "3", "4"]


def test_display_p3_given_by_number_is_converted(start, tmp_path):
    source = picture(tmp_path / "p3.png", (200, 80, 60))
    encode = ["avifenc", "--cicp", "12/13/6", "-y", "444", "--min", "0", "--max", "0"]
    subprocess.run([*encode, source, tmp_path / "p3.avif"], check=True, capture_output=True)
    game = start("puzzle", tmp_path / "p3.avif").settle()
    assert middle(game.picture("puzzle.preview")) == pytest.approx((216, 70, 50), abs=5)


def test_avif_stills_open_and_an_animation_is_opened_or_named(start, data, save):
    game = start("puzzle", *sorted((data / "pictures/avif").iterdir()))
    opened = [title[:4] for title in titles(game, save)]
    assert opened[:2] == ["kimo", "plum"]
    assert opened[2:] == ["star"] or "it is an animation" in game.frame["notice"]


@pytest.mark.parametrize("kind", ["image/png", "text/uri-list"])
def test_ctrl_v_pastes_a_picture_or_a_file(start, desk, save, tmp_path, kind):
    path = tmp_path / "shot.png"
    Image.effect_noise((900, 900), 90).convert("RGB").save(path)  # large enough to come in pieces
    (tmp_path / "list").write_text(path.as_uri() + "\r\n")
    game = start("puzzle").point((4, 4))
    offered = path if kind == "image/png" else tmp_path / "list"
    desk.start_helper("xclip", "-quiet", "-selection", "clipboard", "-t", kind, offered)
    game.until(lambda: desk.x.get_selection_owner(desk.x.intern_atom("CLIPBOARD")))
    game.key("ctrl+v").until(lambda: save.exists() and export(save)["album"])
    assert titles(game, save) == ["Your picture" if kind == "image/png" else "shot"]


def test_a_picture_dropped_without_a_file_is_played(start, save, tmp_path):
    game = drop_files(start("puzzle"), "board", "--data", picture(tmp_path / "a.png"))
    assert titles(game, save) == ["Your picture"]
    assert middle(game.picture("puzzle.preview")) == (200, 30, 90)


def test_open_with_plays_the_file_and_its_removal_can_be_undone(start, save, tmp_path):
    game = start(picture(tmp_path / "dog.png")).settle().saved()
    before = export(save), query(save, "SELECT * FROM picture ORDER BY name")
    game.click("puzzle.album").click("album.remove").click("album.4")
    assert titles(game, save) == [] and "dog" in game.frame["notice"]
    game.click("notice.action").saved()
    assert (export(save), query(save, "SELECT * FROM picture ORDER BY name")) == before


def test_on_a_black_photo_the_gap_and_the_edges_show(start, tmp_path):
    game = start("puzzle", picture(tmp_path / "night.png", (0, 0, 0)), "--board", "1 2 0 3")
    gap, tile = (game.settle().picture(f"cell.{cell}").convert("L") for cell in (2, 3))
    assert part(gap, 0.02, 0.1, 0.1, 0.9).getextrema()[1] > 100
    assert part(tile, 0, 0.3, 0.05, 0.7).getextrema()[1] > 90


def test_a_photo_is_sharp_again_after_a_resize(start, tmp_path):
    Image.effect_noise((1200, 900), 90).convert("RGB").save(tmp_path / "grain.png")
    game = start("puzzle", tmp_path / "grain.png").settle()
    resized = game.resize(1100, 900).settle().picture("board")
    game.close()
    assert start("puzzle", "--geometry", "1100x900").settle().picture("board") == resized
