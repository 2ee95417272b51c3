import array
import os
import select
import wave
from pathlib import Path

import pytest

from desk import Desk
from driver import PATIENCE, PROGRAM, ROOT, Orchard, edit


def pytest_collection_modifyitems(items):
    """The monkeys take longest, so they start first: far apart, as workers get tests in batches."""
    monkeys = [item for item in items if item.name.startswith("test_monkey[")]
    for number, monkey in enumerate(monkeys):
        items.remove(monkey)
        items.insert(number * len(items) // 16, monkey)


class Sound:
    """What ALSA is given, caught in a pipe as the program plays it."""

    def __init__(self, folder):
        self.config = folder / "alsa.conf"
        self.pipe = folder / "sound.pipe"
        os.mkfifo(self.pipe)
        self.reader = os.open(self.pipe, os.O_RDWR | os.O_NONBLOCK)
        self.data = b""
        self.use("null")

    def use(self, device):
        """ "null", "capture", "absent", or a file for ALSA to write to."""
        target = self.pipe if device == "capture" else device
        self.config.write_text(
            {"null": "pcm.!default { type null }", "absent": ""}.get(
                device, f'pcm.!default {{ type file slave.pcm {{ type null }} file "{target}" }}'
            )
        )

    def samples(self, at_least=0):
        while select.select(
            [self.reader], [], [], PATIENCE if len(self.data) < 2 * at_least else 0
        )[0]:
            self.data += os.read(self.reader, 1 << 16)
        assert len(self.data) >= 2 * at_least, "the sound did not come"
        return array.array("h", self.data).tolist()


@pytest.fixture(scope="session")
def bite():
    with wave.open(str(ROOT / "art/sounds/bite.wav")) as file:
        return array.array("h", file.readframes(file.getnframes())).tolist()


@pytest.fixture
def data():
    if not os.environ.get("ORCHARD_TEST_DATA"):
        pytest.skip("ORCHARD_TEST_DATA is not set")
    return Path(os.environ["ORCHARD_TEST_DATA"])


@pytest.fixture
def desk(request):
    """A server for each test, so that no held key or layout is left for the next."""
    one = Desk(**getattr(request, "param", {}))
    yield one
    one.close()


@pytest.fixture
def sound(tmp_path):
    one = Sound(tmp_path)
    yield one
    os.close(one.reader)


@pytest.fixture
def save(tmp_path):
    """Where the default save is."""
    return tmp_path / ".local/share/orchard/orchard.db"


@pytest.fixture
def start(desk, sound, tmp_path):
    started = []

    def run(*arguments, program=PROGRAM, wrapper=(), points=True, **environment):
        environment.setdefault("SEEDS_START", 1000 * len(started))
        game = Orchard(
            desk,
            arguments,
            {"HOME": tmp_path, "ALSA_CONFIG_PATH": sound.config, **environment},
            program,
            wrapper,
            hasty=program == PROGRAM,  # a sanitizer must be the first library loaded
        )
        started.append(game)
        return game.sync().point((3, 3)).sync() if points else game.sync()

    yield run
    for game in started:
        game.kill()


@pytest.fixture
def stocked(start, save):
    """Starts the inventory with these stacks in its first cells, and this much fruit won."""

    def run(*stacks, **won):
        start("inventory").close()
        for cell, stack in enumerate(stacks):
            edit(save, f"INSERT INTO inventory VALUES ({cell}, '{stack[0]}', {stack[1]})")
        for item, count in won.items():
            edit(save, f"INSERT INTO harvest VALUES ('{item}', {count})")
        return start("inventory")

    return run


@pytest.fixture
def slow_disk(tmp_path):
    return {"LD_PRELOAD": ROOT / "build/tests/e2e/bad_disk.so", "ORCHARD_BRAKE": tmp_path / "brake"}
