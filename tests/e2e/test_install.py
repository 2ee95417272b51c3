"""Installing, and the script that fetches what the build needs."""

import os
import re
import shutil
import subprocess

import pytest

from desk import RIGHT
from driver import MAKE, PROGRAM, ROOT, command, export
from pixels import has_apple


def files_under(folder):
    return sorted(str(path.relative_to(folder)) for path in folder.rglob("*") if path.is_file())


def test_the_installed_program_plays_and_uninstalls(start, save, tmp_path):
    root = tmp_path / "a root"
    make = [*MAKE, f"DESTDIR={root}", "PREFIX=/opt/games"]
    subprocess.run([*make, "install"], check=True)
    prefix = root / "opt/games"
    assert len(files_under(prefix)) == 8 and (prefix / "share/man/man6/orchard.6").exists()
    entry = prefix / "share/applications/orchard.desktop"
    assert (
        subprocess.run(["desktop-file-validate", entry], capture_output=True, check=True).stdout
        == b""
    )

    assert "\nMimeType" not in entry.read_text() and "\nExec=orchard %F\n" in entry.read_text()

    (metainfo,) = (prefix / "share/metainfo").iterdir()
    report = subprocess.run(
        ["appstreamcli", "validate", "--no-net", metainfo], capture_output=True, text=True
    )
    assert "alidation" in report.stdout and not re.search("^E:", report.stdout, re.MULTILINE)
    converted = tmp_path / "converted.yml"
    subprocess.run(["appstreamcli", "convert", metainfo, converted], check=True)
    assert command("--version").stdout.split()[1] in converted.read_text()

    game = start(program=prefix / "bin/orchard")
    assert re.findall(r"Exec=orchard (\w+)", entry.read_text()) == [
        name[5:] for name in game.widgets if name.startswith("pick.")
    ]
    game.click("menu.new").drag("source.apple", "cell.0", times=2).click("cell.0", RIGHT)
    assert has_apple(game.settle().picture("cell.0"))
    game.close()
    assert export(save)["inventory"]["cells"][0] == {"item": "apple", "count": 1}
    subprocess.run([*make, "uninstall"], check=True)
    assert files_under(root) == []


@pytest.mark.parametrize("page", ["orchard.6", "scripting.md"])
def test_every_option_is_documented(page):
    text = (ROOT / "docs" / page).read_text().replace("\\-", "-")
    assert [
        flag for flag in re.findall(r"--[a-z-]+", command("--help").stdout) if flag not in text
    ] == []


@pytest.mark.parametrize(
    "typed, offered", [("s", "snake solve"), ("--ge", "--geometry"), ("--lang r", "ru")]
)
def test_bash_completes(typed, offered):
    script = (
        f". art/orchard.bash; COMP_WORDS=(orchard {typed}); COMP_CWORD={len(typed.split())}; "
        f'_orchard {PROGRAM}; echo "${{COMPREPLY[*]}}"'
    )
    assert subprocess.check_output(["bash", "-c", script], cwd=ROOT, text=True) == offered + "\n"


def need(folder, **stand_ins):
    """Runs scripts/need where the only commands are the basic ones and these stand-ins."""
    for name in ("sh", "dirname", "grep", "env"):
        (folder / name).symlink_to(shutil.which(name))
    for name, body in stand_ins.items():
        (folder / name.replace("_", "-")).write_text(f"#!/bin/sh\n{body}\n")
        (folder / name.replace("_", "-")).chmod(0o755)
    return subprocess.run(
        [ROOT / "scripts/need", "play"],
        env={"PATH": str(folder), "OS_RELEASE": str(folder / "os-release")},
        capture_output=True,
        text=True,
    )


@pytest.mark.parametrize("user", [0, 1000])
def test_only_missing_packages_are_installed_with_sudo_only_when_not_root(tmp_path, user):
    result = need(
        tmp_path,
        id=f"echo {user}",
        sudo='echo sudo; "$@"',
        apt_get='echo "apt-get $*"',
        dpkg_query='[ "$4" = gettext ] || echo install ok installed',
    )
    assert result.returncode == 0 and result.stdout.startswith("Installing: gettext\n")
    assert result.stdout.endswith("--no-install-recommends gettext\n") and (
        "sudo" in result.stdout
    ) == (user != 0)


@pytest.mark.parametrize("candidate, tried", [("(none)", False), ("1.0", True)])
def test_an_optional_package_never_stops_the_install(tmp_path, candidate, tried):
    result = need(
        tmp_path,
        id="echo 0",
        apt_cache=f'echo "  Candidate: {candidate}"',
        apt_get='echo "apt-get $*"; case "$*" in *webp*) exit 100;; esac',
        dpkg_query='case $4 in gettext | webp*) ;; *) echo install ok installed;; esac',
    )
    assert result.returncode == 0 and "recommends gettext\n" in result.stdout
    assert ("recommends webp-pixbuf-loader\n" in result.stdout) == tried


def make_with_old(folder, library, version):
    """What make would do if pkg-config found that version of the library."""
    (folder / f"{library}.pc").write_text(f"Name: old\nDescription: old\nVersion: {version}\n")
    return subprocess.run(
        ["make", "-snC", ROOT, f"BUILD={folder}", f"{folder}/src/main.o"],
        env={"PATH": os.environ["PATH"], "PKG_CONFIG_PATH": str(folder)},
        capture_output=True,
        text=True,
    )


def test_make_names_a_library_that_is_too_old(tmp_path):
    result = make_with_old(tmp_path, "sqlite3", "3.36.0")
    (sentence,) = result.stderr.splitlines()
    assert "Orchard needs sqlite3 3.37 or newer, and pkg-config finds 3.36.0." in sentence
    assert result.returncode == 2


def test_an_optional_library_that_is_too_old_is_left_out(tmp_path):
    result = make_with_old(tmp_path, "atk-bridge-2.0", "2.38.0")
    assert result.returncode == 0 and "-DHAVE_LCMS" in result.stdout
    assert "-DHAVE_ATK" not in result.stdout


def test_the_package_has_the_same_bytes_in_every_time_zone(tmp_path):
    packages = set()
    for zone in ("UTC0", "XXX-9"):
        folder = tmp_path / zone
        environment = {**os.environ, "TZ": zone, "SOURCE_DATE_EPOCH": "1798588800"}
        subprocess.run([*MAKE, "deb", f"DEB_FOLDER={folder}"], env=environment, check=True)
        (package,) = folder.glob("*.deb")
        packages.add(package.read_bytes())
    assert len(packages) == 1


def test_elsewhere_what_is_missing_is_named(tmp_path):
    result = need(tmp_path, cc="", make="", msgfmt="", pkg_config='[ "$2" != alsa ]')
    assert (result.returncode, result.stderr) == (
        1,
        "Please install what Debian calls: libasound2-dev\n",
    )


@pytest.mark.parametrize(
    "release, tool",
    [
        ("ID=manjaro\nID_LIKE=arch", "pacman -S"),
        ('ID="void"', "xbps-install"),
        ("ID=alpine", "apk add"),
        ("ID=fedora", "dnf install"),
    ],
)
def test_another_system_gets_its_own_command(tmp_path, release, tool):
    (tmp_path / "os-release").write_text(release)
    result = need(tmp_path)
    assert result.returncode == 1 and result.stderr.count("run as root: " + tool) == 1
