"""One X server, and programs started on it to be measured from outside."""

import contextlib
import os
import re
import select
import shutil
import signal
import subprocess
import time
from pathlib import Path

from desk import Desk
from driver import PROGRAM, ROOT, Orchard

TOOLS = ROOT / "build/tests/bench"
RUNS = int(os.environ.get("BENCH_RUNS", 21))
EVERYWHERE = (0, 0, 3840, 2160)
missed = []


def target(name, value, limit, unit=""):
    verdict = "" if value <= limit else ": MISSED"
    print(f"- {name}: {value:.4g}{unit} (at most {limit:g}{unit}){verdict}")
    if value > limit:
        missed.append(name)


def total(pid, name, pattern):
    """A figure from /proc, summed over the threads."""
    return sum(
        int(number)
        for task in Path(f"/proc/{pid}/task").iterdir()
        for number in re.findall(pattern, (task / name).read_text())
    )


def wake_ups(pid):
    return total(pid, "status", r"ctxt_switches:\s*(\d+)")


def cpu_ms(pid):
    return total(pid, "schedstat", r"^(\d+)") / 1e6


def memory_mb(pid, field="RssAnon"):
    return int(re.search(field + r":\s*(\d+)", Path(f"/proc/{pid}/status").read_text())[1]) / 1024


class Rig:
    def __init__(self, folder, size="3840x2160", options=()):
        self.folder = folder
        self.desk = Desk(size, options=options)
        (folder / "alsa.conf").write_text("pcm.!default { type null }")
        self.environment = {
            **self.desk.environment(),
            "HOME": str(folder),
            "ALSA_CONFIG_PATH": str(folder / "alsa.conf"),
            "GDK_GL": "disable",
            "NO_AT_BRIDGE": "1",
            "GSETTINGS_BACKEND": "memory",
            "DBUS_SESSION_BUS_ADDRESS": "disabled:",
        }

    def probe(self, *words):
        output = subprocess.run(
            [TOOLS / "probe", *map(str, words)],
            env=self.environment,
            stdout=subprocess.PIPE,
            check=True,
        ).stdout
        return [float(word) for word in output.split()]

    @contextlib.contextmanager
    def running(self, *command):
        """Gives its pid, its time to start and the bytes of its pixmaps."""
        self.desk.move(4, 4)
        self.desk.x.sync()
        pid, *figures = self.probe("start", *command)
        handle = os.pidfd_open(int(pid))
        try:
            yield (int(pid), *figures)
        finally:
            signal.pidfd_send_signal(handle, signal.SIGTERM)
            select.select([handle], [], [])
            os.close(handle)

    def orchard(self, save, *arguments):
        """The command for a run on a fresh copy of a save."""
        copy = shutil.copy(self.folder / save, self.folder / "run.db")
        with open(copy) as file:
            os.fsync(file.fileno())
        return [PROGRAM, "--db", copy, *arguments]

    def inspected(self, save, *arguments):
        """For preparing a save or finding a widget. --inspect would slow what is measured."""
        return Orchard(self.desk, ["--db", self.folder / save, *arguments], self.environment).sync()

    def rect(self, name, save, *arguments):
        game = self.inspected(save, *arguments)
        game.close()
        return game.widgets[name]["rect"]

    def times_to_save(self, save):
        """In milliseconds, for 200 moves in a copy of the save."""
        self.orchard(save)
        game = self.inspected("run.db", "inventory", "--cells", "apple").point("cell.0").saved()
        delays = []
        for _ in range(200):
            count, began = game.counts[0], time.perf_counter()
            self.desk.click(4)
            game.until(lambda: game.counts[0] > count and game.frame["saved"])
            delays.append((time.perf_counter() - began) * 1000)
        game.close()
        return delays
