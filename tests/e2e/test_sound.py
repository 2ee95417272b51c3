"""The bite on a card that plays in real time."""

import pytest

from desk import RIGHT
from driver import ROOT


@pytest.fixture
def with_card(start, sound, tmp_path):
    log = tmp_path / "card.log"
    log.touch()
    sound.config.write_text(
        f'pcm_type.timed {{ lib "{ROOT}/build/tests/e2e/timed_card.so" }}\n'
        "pcm.!default { type timed }"
    )

    def run(period):
        game = start("inventory", "--cells", "apple:99", CARD_PERIOD=period, CARD_LOG=log)
        return game, lambda: log.read_text().splitlines()

    return run


def eat(game, events):
    """What the card says of one bite, up to its first stop."""
    before = len(events())
    game.click("cell.0", RIGHT)
    game.until(lambda: any(line.startswith("played") for line in events()[before:]))
    return events()[before:]


@pytest.mark.parametrize("period", [256, 1024, 2048, 3072, 4096, 8192])
def test_the_whole_bite_is_played_whatever_the_period(with_card, bite, period):
    """A busy machine can starve any card now and then. Too short a lead starves it every time."""
    game, events = with_card(period)
    whole = len(bite) * 48000 / 44100
    for _ in range(5):
        heard = eat(game, events)
        if "underrun" not in heard:
            break
        game.until(lambda: events()[-1] == "close")
    (played,) = [int(line.split()[1]) for line in heard if line.startswith("played")]
    assert "underrun" not in heard and played >= 0.99 * whole


def test_the_device_stays_open_between_bites_and_then_closes(with_card):
    game, events = with_card(1024)
    eat(game, events)
    eat(game, events)
    game.until(lambda: events()[-1] == "close")
    assert events().count("open") == 1
