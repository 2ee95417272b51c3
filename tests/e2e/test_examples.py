"""The toolkit's examples, which know nothing of Orchard."""

import re
import shutil
import subprocess

import pytest

from desk import RIGHT, WHEEL_UP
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


def todo_with(start, count):
    todo = start(program=EXAMPLES / "todo")
    for number in range(count):
        todo.type(f"t{number}").key("enter")
    return todo


def tasks(todo):
    return [todo.text(name) for name in todo.widgets if re.fullmatch(r"task\.\d+", name)]


def test_the_todo_list_adds_ticks_reorders_and_asks_before_it_removes(start):
    todo = todo_with(start, 3).click("task.0.done").drag("task.0", "task.2")
    assert tasks(todo) == ["t1", "t2", "t0"] and todo.widgets["task.2.done"]["selected"]
    assert tasks(todo.click("task.1").click("task.0")) == ["t2", "t1", "t0"]
    assert todo.click("task.1.remove").text("ask.task") == "t1"
    assert tasks(todo.key("Escape")) == ["t2", "t1", "t0"]
    assert tasks(todo.click("task.1.remove").key("enter")) == ["t2", "t0"]
    todo.close()


def test_a_list_scrolls_under_a_dragged_task_by_the_wheel_at_its_edge_and_by_keys(start):
    todo = todo_with(start, 20)
    assert "task.19" in todo.widgets and "task.0" not in todo.widgets
    todo.lift("task.19", "task.15").click("task.15", WHEEL_UP, times=7)
    assert "task.19" not in todo.widgets
    assert tasks(todo.point("task.1").drop())[:3] == ["t0", "t19", "t1"]
    x, y, width, height = todo.widgets["tasks"]["rect"]
    todo.lift("task.0", (x + width // 2, y + height - 2))
    todo.until(lambda: "task.19" in todo.widgets)
    assert tasks(todo.point("task.19").drop())[-2:] == ["t18", "t0"]
    todo.click("task.19").key("Tab")
    while todo.frame["focus"] != "task.19":
        todo.key("Tab")
    assert tasks(todo.key(*["Up"] * 19, "enter"))[:2] == ["t0", "t19"]
    todo.close()


@pytest.mark.parametrize("name", ["counter", "inventory"])
def test_an_example_links_nothing_of_orchards(name):
    libraries = subprocess.check_output(["readelf", "-d", EXAMPLES / name], text=True)
    assert "libX11" in libraries and "sqlite" not in libraries and "asound" not in libraries
    assert b"items/apple.png" not in (EXAMPLES / name).read_bytes()


@pytest.fixture(scope="module")
def installed(tmp_path_factory):
    prefix = tmp_path_factory.mktemp("usr")
    subprocess.run([*MAKE, "install-toolkit", f"PREFIX={prefix}"], check=True)
    return prefix


def build(prefix, source):
    """As the guide says, and far from the checkout."""
    line = (
        f"export PKG_CONFIG_PATH={prefix}/lib/pkgconfig;"
        f"cc -Wall -Werror -Wno-unused -o {source.stem} {source.name}"
        " $(pkg-config --cflags --libs orchard-toolkit)"
    )
    subprocess.run(line, shell=True, cwd=source.parent, check=True)
    return source.with_suffix("")


def test_an_installed_example_is_built_on_the_installed_library(start, installed, tmp_path):
    source = shutil.copy(installed / "share/doc/orchard-toolkit/examples/stopwatch.c", tmp_path)
    program = build(installed, tmp_path / source)
    assert command(program=program).stderr.startswith("stopwatch: cannot open")
    watch = start(program=program).key("s", "Next", "Alt_L+l", "F1", "l")
    assert [name for name in watch.widgets if name.startswith("lap.")] == ["lap.0", "lap.1"]
    assert watch.key("Tab", "Tab", "Tab", "space").widgets["watch.exact"]["selected"]
    watch.close()


def test_the_guides_snippets_compile_and_link(installed, tmp_path):
    guide = (installed / "share/doc/orchard-toolkit/toolkit.md").read_text()
    snippets = re.findall(r"```c\n(.*?)```", guide, re.DOTALL)
    assert len(snippets) >= 9
    for snippet in snippets:
        main = "" if "int main(" in snippet else "int main(void) { return 0; }\n"
        (tmp_path / "snippet.c").write_text(f'#include "toolkit/toolkit.h"\n{snippet}{main}')
        assert build(installed, tmp_path / "snippet.c").exists()


def test_the_library_exports_what_its_headers_declare_and_no_more(installed, tmp_path):
    headers = list((installed / "include/orchard-toolkit").rglob("*.h"))
    assert not {"internals.h", "canvas.h", "stamps.h"} & {header.name for header in headers}
    listing = subprocess.check_output(["nm", "-gP", "--defined-only", *installed.glob("lib/*.a")])
    symbols = re.findall(r"^([a-z]\w*) ", listing.decode(), re.MULTILINE)
    assert "button" in symbols
    (tmp_path / "all.c").write_text(
        "".join(f'#include "{header}"\n' for header in headers)
        + f"const void *all[] = {{{', '.join('&' + name for name in symbols)}}};\n"
        + "int main(void) { return 0; }\n"
    )
    build(installed, tmp_path / "all.c")


def test_a_newcomers_program_links_and_hears_once_of_a_missing_icon(start, installed, tmp_path):
    (tmp_path / "own.c").write_text(
        """#include "toolkit/toolkit.h"
        int send_message, tooltip, random_below;
        static void view(Ui *ui, void *state) {
            draw_icon(ui, (Rect){0, 0, 40, 40}, "undo", COLOR_TEXT);
            draw_icon(ui, (Rect){50, 0, 20, 20}, "undo", COLOR_TEXT);
            draw_icon(ui, (Rect){80, 0, 20, 20}, "check", COLOR_TEXT);
        }
        int main(int argc, char **argv) { return toolkit_run((Program){.view = view}, argc, argv); }
        """
    )
    program = start(program=build(installed, tmp_path / "own.c")).resize(700, 500).settle()
    assert program.stderr() == "own: there is no icon “icons/undo.png”\n"
    program.close(saying="no icon")
