"""A translator adds a language with one file."""

import shutil
import subprocess

from driver import ROOT, command

CATALOGUE = r"""
msgid ""
msgstr ""
"Content-Type: text/plain; charset=UTF-8\n"
"Plural-Forms: nplurals=3; plural=n%10==1 && n%100!=11 ? 0 : n%10>=2 && "
"n%10<=4 && (n%100<10 || n%100>=20) ? 1 : 2;\n"

msgid "The name of this language, in itself"
msgstr "Українська"

msgid "Exit"
msgstr "Вихід"

msgid "%d order"
msgid_plural "%d orders"
msgstr[0] "%d одне"
msgstr[1] "%d кілька"
msgstr[2] "%d багато"
"""


def test_a_catalogue_dropped_in_is_built_chosen_and_listed(start, tmp_path):
    tree = tmp_path / "tree"
    for name in ("art", "scripts", "sql", "src", "tests", "build/src"):
        shutil.copytree(ROOT / name, tree / name)
    shutil.copy2(ROOT / "Makefile", tree)
    (tree / "art/locale/uk.po").write_text(CATALOGUE)
    # The objects that were copied are as good as new.
    subprocess.run(["make", "-s", "-C", tree, "-o", "build/settings"], check=True)
    program = str(tree / "build/orchard")
    assert "en, ru or uk" in command("--lang", "de", program=program).stderr
    game = start(program=program, LANG="uk_UA.UTF-8")
    assert (game.text("menu.exit"), game.text("menu.new")) == ("Вихід", "New game")
    assert game.text("orchard.orders") == "3 кілька"
    game.close()
    game = start(program=program).key("F3")
    assert game.text("setting.language.3") == "Українська"
    game.click("setting.language.3").close()
    assert start(program=program).text("menu.exit") == "Вихід"
