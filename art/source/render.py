"""Renders every picture and sound in art/ from the sources beside this file."""

import struct
import subprocess
import wave
from pathlib import Path

from cards import CARDS, any_picture, modes
from dishes import DISHES, sapling, tree
from guests import ANIMALS, guest
from icons import ICONS
from items import ITEMS
from land import SHAPES
from pictures import PICTURES
from sounds import RATE, SOUNDS
from svg import document

ART = Path(__file__).resolve().parent.parent


def run(command: list[str], data: bytes) -> bytes:
    return subprocess.run(command, input=data, stdout=subprocess.PIPE, check=True).stdout


def render(name: str, drawing: str, widths: list[int]) -> None:
    """The first width is NAME.png, and the smaller ones NAME.1.png and so on.

    Some are just above what the default window shows at scales 1 and 2, for a quick start.
    """
    for step, width in enumerate(widths):
        png = run(["rsvg-convert", "--width", str(width)], drawing.encode())
        # Flat colours suit a palette, which makes a file a third of the size and faster to decode.
        png = run(["pngquant", "--nofs", "--speed", "1", "--strip", "-"], png)
        target = ART / (f"{name}.{step}.png" if step else f"{name}.png")
        target.parent.mkdir(exist_ok=True)
        target.write_bytes(png)


def main() -> None:
    for name, item in ITEMS.items():
        render(f"items/{name}", document(100, 100, item()), [640, 320, 192, 128, 64, 40])
    for name, dish in DISHES.items():
        render(f"items/{name}", document(100, 100, dish()), [512, 256, 128, 64])
    for name in ANIMALS:
        render(f"guests/{name}", document(100, 100, guest(name, False)), [256, 104])
        render(f"guests/{name}-happy", document(100, 100, guest(name, True)), [256, 104])
    render("scenery/sapling", document(100, 100, sapling()), [240, 80])
    for kind in range(3):
        render(f"scenery/tree-{kind}", document(100, 100, tree(kind)), [240, 148, 80])
    for name, icon in ICONS.items():
        render(f"icons/{name}", document(24, 24, icon), [120, 40])
    for name, shape in SHAPES.items():
        render(f"land/{name}", document(100, 100, shape), [160, 56])
    for name, picture in PICTURES.items():  # at 180 the small picture needs no shrinking
        render(f"pictures/{name}", document(1000, 1000, picture()), [1400, 1000, 500, 180])
    render("pictures/any", document(1000, 1000, any_picture()), [160])
    for name, card in CARDS.items():
        render(f"cards/{name}", document(400, 300, card()), [600, 400, 208])
    for name, mode in modes().items():
        render(f"modes/{name}", document(240, 140, mode), [300])
    (ART / "orchard.svg").write_text(document(100, 100, ITEMS["apple"]()) + "\n")

    (ART / "sounds").mkdir(exist_ok=True)
    for name, sound in SOUNDS.items():
        with wave.open(str(ART / f"sounds/{name}.wav"), "wb") as file:
            file.setparams((1, 2, RATE, 0, "NONE", ""))
            file.writeframes(
                b"".join(struct.pack("<h", round(32767 * sample)) for sample in sound())
            )


if __name__ == "__main__":
    main()
