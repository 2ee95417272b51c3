"""Runs the real program and follows it through --inspect. Nothing here sleeps."""

import contextlib
import fcntl
import itertools
import json
import os
import select
import sqlite3
import struct
import subprocess
import tempfile
import time
from datetime import datetime
from pathlib import Path

from desk import LEFT

ROOT = Path(__file__).resolve().parents[2]
PROGRAM = os.environ.get("ORCHARD_PROGRAM", str(ROOT / "build/orchard"))
SANITIZED = str(ROOT / os.environ.get("ORCHARD_SANITIZED", "build/address/orchard"))
# For installing the build under test. With -o it is not built again, whatever flags it had.
BUILD = os.environ.get("ORCHARD_BUILD", "build")
MAKE = ["make", "-sC", ROOT, f"BUILD={BUILD}", "-o", f"{BUILD}/orchard", "-o", f"{BUILD}/settings"]
PATIENCE = int(os.environ.get("ORCHARD_PATIENCE", 60))  # seconds; only a failing test waits so long
stamps = itertools.count(1)


def command(*arguments, program=PROGRAM, env=None, **more):
    """Runs the program without a display."""
    return subprocess.run(
        [program, *map(str, arguments)],
        env=env or {},
        text=True,
        capture_output=True,
        timeout=600,
        **more,
    )


def export(path):
    result = command("--db", path, "export")
    assert result.returncode == 0, result.stderr
    return json.loads(result.stdout)


def at_time(moment):
    """The environment in which the calendar starts at that time, in UTC."""
    return {"CALENDAR_STARTS": int(datetime.fromisoformat(f"{moment}+00:00").timestamp())}


def includes(found, expected):
    """Whether `found` is `expected`, but for fields that have been added."""
    if isinstance(expected, dict):
        return all(includes(found[key], value) for key, value in expected.items())
    if isinstance(expected, list):
        return len(found) == len(expected) and all(map(includes, found, expected))
    return found == expected


def query(path, sql, *values):
    with contextlib.closing(sqlite3.connect(path, isolation_level=None)) as database:
        return database.execute(sql, values).fetchall()


def edit(path, script):
    """Changes a save as a determined person could, with its checks switched off."""
    with contextlib.closing(sqlite3.connect(path, isolation_level=None)) as database:
        database.executescript("PRAGMA ignore_check_constraints = ON;" + script)


class Orchard:
    def __init__(self, desk, arguments, environment, program=PROGRAM, wrapper=(), hasty=False):
        self.desk = desk
        self.errors = tempfile.TemporaryFile()
        self.clock = tempfile.NamedTemporaryFile()
        self.ahead = 0
        self.set_clock_ahead(0)
        self.hasty = hasty
        if hasty:
            built = ROOT / "build/tests/e2e"
            preloads = f"{built}/hasty_clock.so {built}/counted_seeds.so"
            preloads += f" {environment.get('LD_PRELOAD', '')}"
            environment = {**environment, "LD_PRELOAD": preloads, "CLOCK_AHEAD": self.clock.name}
        self.process = subprocess.Popen(
            [*wrapper, program, "--inspect", *map(str, arguments)],
            stdout=subprocess.PIPE,
            stderr=self.errors,
            env={
                name: str(value)
                for name, value in {**desk.environment(), **environment}.items()
                if value is not None
            },
        )
        self.pipe = self.process.stdout.fileno()
        fcntl.fcntl(self.pipe, fcntl.F_SETPIPE_SZ, 1 << 18)
        self.unread = b""
        self.frame = None
        self.watchers = []  # called with every frame

    def stderr(self):
        self.errors.seek(0)
        return self.errors.read().decode(errors="replace")

    def read(self, timeout, also=()):
        """Takes in the frames that have arrived. False once the program has gone."""
        while self.pipe in select.select([self.pipe, *also], [], [], timeout)[0]:
            data = os.read(self.pipe, 1 << 20)
            if not data:
                return False
            *lines, self.unread = (self.unread + data).split(b"\n")
            for line in lines if self.watchers else lines[-1:]:
                self.frame = json.loads(line)
                for watcher in self.watchers:
                    watcher(self.frame)
            timeout = 0
        return True

    def until(self, condition, also=()):
        deadline = time.monotonic() + PATIENCE
        while not (self.frame and condition()):
            assert time.monotonic() < deadline, f"gave up waiting at {self.frame}"
            assert self.read(1, also), f"status {self.status()}: {self.stderr()} after {self.frame}"
        return self

    def sync(self):
        """Returns once everything sent so far has been acted on, drawn and described."""
        stamp = next(stamps)
        self.until(lambda: True)
        self.desk.send_protocol(self.frame["window"], "_NET_WM_PING", stamp)
        self.until(lambda: stamp in self.desk.pings_answered(), [self.desk.x.fileno()])
        self.read(0)
        return self

    def set_clock_ahead(self, seconds):
        self.ahead += int(seconds * 1e6)
        os.pwrite(self.clock.fileno(), struct.pack("q", self.ahead), 0)

    def skip(self, seconds):
        """Lets time pass at once, on the clock of animations, ticks and time limits."""
        assert self.hasty
        self.set_clock_ahead(seconds)
        return self.sync()

    def settle(self):
        """Animations are skipped. What another thread or process is doing takes its time."""
        self.sync()
        for _ in range(4):
            if self.hasty and self.frame["animating"]:
                self.skip(0.3)
        return self.until(lambda: not self.frame["animating"])

    def saved(self):
        return self.sync().until(lambda: self.frame["saved"])

    @property
    def state(self):
        return self.frame["state"]

    @property
    def counts(self):
        return [cell["count"] if cell else 0 for cell in self.state["cells"]]

    @property
    def widgets(self):
        return {widget["id"]: widget for widget in self.frame["widgets"]}

    @property
    def window(self):
        return self.desk.window(self.frame["window"])

    def text(self, name):
        return self.widgets[name]["text"]

    def enabled(self):
        return {name for name, widget in self.widgets.items() if widget["enabled"]}

    def point(self, target):
        """Moves the pointer to the middle of a widget, or to a point of the window."""
        if isinstance(target, str):
            x, y, width, height = self.widgets[target]["rect"]
            target = (x + width // 2, y + height // 2)
        origin = self.desk.root.translate_coords(self.window, 0, 0)
        self.desk.move(origin.x + target[0], origin.y + target[1])
        return self

    def reveal(self, name):
        """Turns the pages of a full panel or dialog until the widget is shown."""
        for way in ("less", "more"):
            while name not in self.widgets:
                pagers = [id for id in self.enabled() if id.endswith(".page." + way)]
                if not pagers:
                    break
                self.click(pagers[0])
        return self

    def notice(self, name):
        """Presses a notice's button, also where another notice lies over it."""
        return (self if name in self.widgets else self.click("notice.more")).click(name)

    def press(self, name, *arguments, **more):
        return self.reveal(name).click(name, *arguments, **more)

    @contextlib.contextmanager
    def holding(self, key):
        if key:
            self.desk.key_down(key)
        yield
        if key:
            self.desk.key_up(key)

    def click(self, target, button=LEFT, times=1, key=None):
        self.point(target)
        with self.holding(key):
            for _ in range(times):
                self.desk.click(button)
        return self.sync()

    def lift(self, source, target, key=None):
        self.point(source)
        with self.holding(key):
            self.desk.press()
        return self.point(target).sync()

    def drop(self):
        self.desk.release()
        return self.sync()

    def drag(self, source, target, times=1, key=None):
        for _ in range(times):
            self.lift(source, target, key).drop()
        return self

    def key(self, *chords):
        self.desk.key(*chords)
        return self.sync()

    def type(self, text):
        self.desk.type(text)
        return self.sync()

    def resize(self, width, height):
        self.window.configure(width=width, height=height)
        return self.sync().until(lambda: self.frame["size"] == [width, height])

    def open_file(self, path):
        return self.key("ctrl+o", "ctrl+l").type(str(path)).key("enter").settle()

    def picture(self, name=None):
        whole = self.desk.capture(self.frame["window"])
        if not name:
            return whole
        x, y, width, height = self.widgets[name]["rect"]
        return whole.crop((x, y, x + width, y + height))

    def status(self):
        deadline = time.monotonic() + PATIENCE
        while self.read(1):
            assert time.monotonic() < deadline, "the program did not exit"
        return self.process.wait(PATIENCE)

    def close(self, saying=""):
        self.desk.send_protocol(self.frame["window"], "WM_DELETE_WINDOW")
        assert self.status() == 0 and saying in self.stderr(), self.stderr()
        assert saying or not self.stderr(), self.stderr()

    def kill(self):
        self.process.kill()
        self.process.wait()
