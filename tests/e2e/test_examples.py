"""The toolkit's examples, which know nothing of Orchard."""

import shutil
import subprocess

import pytest

from desk import RIGHT
from driver import MAKE, ROOT, command
from pixels import has_apple

EXAMPLES = ROOT / "build/examples"


def test_the_counter_counts_clicks_and_keys(start):
    counter = start(program=EXAMPLES / "counter")
    before = counter.picture("counter.value")
    assert counter.text("counter.value") == "0"
    assert counter.click("counter.more").text("counter.value") == "1"
    assert counter.picture("counter.value") != before
    assert counter.key("Tab", "enter", "space").text("counter.value") == "3"
    assert counter.window.get_wm_class() == ("counter", "Counter")
    counter.close()


def test_the_inventory_drags_stacks_and_eats(start):
    game = start(program=EXAMPLES / "inventory")
    game.drag("source.apple", "cell.0", times=2).drag("source.apple", "cell.4")
    game.drag("cell.0", "cell.4").drag("cell.4", (2, 2)).click("cell.4", RIGHT)
    assert [game.text(f"cell.{cell}") for cell in range(9)] == list("000020000")
    assert has_apple(game.picture("cell.4")) and not has_apple(game.picture("cell.0"))
    game.close()


@pytest.mark.parametrize("name", ["counter", "inventory"])
def test_an_example_links_nothing_of_orchards(name):
    libraries = subprocess.check_output(["readelf", "-d", EXAMPLES / name], text=True)
    assert "libX11" in libraries and "sqlite" not in libraries and "asound" not in libraries
    assert b"items/apple.png" not in (EXAMPLES / name).read_bytes()


def test_a_program_is_built_outside_the_checkout_from_the_installed_library(start, tmp_path):
    subprocess.run([*MAKE, "install-toolkit", f"PREFIX={tmp_path}/usr"], check=True)
    shutil.copy(ROOT / "docs/examples/stopwatch.c", tmp_path)
    build = (
        "export PKG_CONFIG_PATH=usr/lib/pkgconfig;"
        "cc -o watch stopwatch.c $(pkg-config --cflags --libs orchard-toolkit)"
    )
    subprocess.run(build, shell=True, cwd=tmp_path, check=True)
    assert command(program=tmp_path / "watch").stderr.startswith("watch: cannot open")
    watch = start(program=tmp_path / "watch").key("s", "Next", "Alt_L+l", "F1", "l")
    assert [name for name in watch.widgets if name.startswith("lap.")] == ["lap.0", "lap.1"]
    assert watch.key("Tab", "Tab", "Tab", "space").widgets["watch.exact"]["selected"]
    watch.close()
