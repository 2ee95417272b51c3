"""The pictures on the menu's cards, each 400 by 300, and the puzzle's "any picture"."""

from items import apple, cherry, golden_apple, pear, plum, strawberry
from pictures import PICTURES, orchard
from svg import box, clipped, disc, line, placed


def inventory() -> str:
    result = box(0, 0, 400, 300, "#8a5a36")
    fruit = [apple(), "", pear(), plum(), golden_apple(), ""]
    for i, item in enumerate(fruit):
        x, y = 12 + i % 3 * 129, 26 + i // 3 * 129
        result += (
            box(x, y + 2, 118, 118, "#ab7646", rx=14)
            + box(x, y, 118, 118, "#2f1f13", rx=14)
            + box(x, y + 6, 118, 112, "#46301f", rx=14)
            + placed(item, x + 9, y + 9)
        )
    return (
        result
        + box(272, 157, 114, 114, "#75562d", rx=12, stroke="#f2b84b", stroke_width=5)
        + placed(apple(), 268, 128, 1.15, 10)
    )


def puzzle() -> str:
    result = box(0, 0, 400, 300, "#2f1f13")
    shifts = {10: (46, 0)}
    for i in range(11):
        x, y = i % 4 * 100, i // 4 * 100
        outline = f"M{x + 2} {y + 10}q0-8 8-8h80q8 0 8 8v80q0 8-8 8h-80q-8 0-8-8Z"
        result += placed(
            clipped(f"tile{i}", outline, placed(orchard(), 0, -24, 0.4)), *shifts.get(i, (0, 0))
        )
    return result


def snake() -> str:
    result = box(0, 0, 400, 300, "#2f4a35")
    result += "".join(
        disc(x, y, 4, "#486a48") for x in range(25, 400, 50) for y in range(25, 300, 50)
    )
    for x, y in ((300, 200), (350, 200), (250, 200), (0, 0), (50, 0)):
        result += box(x, y, 50, 50, "#6e6a5b", rx=10) + box(x + 2, y + 2, 46, 40, "#b3ab96", rx=10)
    trail = "M25 125H75V225H175V75H250"
    result += (
        line("M270 75h32", "#d9412f", 8) + line(trail, "#1b2e17", 46) + disc(250, 75, 31, "#1b2e17")
    )
    result += line(trail, "#9bd050", 39) + disc(250, 75, 27.5, "#9bd050")
    result += "".join(
        disc(x, y, 7, "#72a93a")
        for x, y in (
            (75, 125),
            (75, 175),
            (75, 225),
            (125, 225),
            (175, 225),
            (175, 175),
            (175, 125),
            (175, 75),
        )
    )
    for y in (60, 90):
        result += (
            disc(248, y, 15, "#1b2e17") + disc(248, y, 13, "#fff") + disc(253, y, 7, "#1b2e17")
        )
    return result + placed(strawberry(), 312, 36, 0.76) + placed(cherry(), 240, 128, 0.6)


def any_picture() -> str:
    return "".join(
        placed(
            clipped(f"quarter{i}", "M10 10H990V990H10Z", picture()), i % 2 * 500, i // 2 * 500, 0.5
        )
        for i, picture in enumerate(PICTURES.values())
    )


CARDS = {"inventory": inventory, "puzzle": puzzle, "snake": snake}
