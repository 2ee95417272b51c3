"""The pictures on the menu's cards, each 400 by 300, and the puzzle's "any picture"."""

from dishes import pancakes
from guests import guest
from items import apple, cherry, golden_apple, orange, pear, plum, strawberry
from pictures import PICTURES, orchard
from svg import box, clipped, disc, line, path, placed, star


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


def lawn(width: int, height: int, cell: int) -> str:
    result = box(0, 0, width, height, "#cbe69c")
    for at in range(cell, width, 2 * cell):
        result += box(at, 0, cell, height, "#78b040", opacity=0.17)
        result += box(0, at, width, cell, "#78b040", opacity=0.17)
    return result


def snake() -> str:
    result = lawn(400, 300, 50)
    for x, y in ((300, 200), (350, 200), (250, 200), (0, 0), (50, 0)):
        result += box(x, y, 50, 50, "#4f4a3e", rx=10) + box(x + 2, y + 2, 46, 40, "#938a78", rx=10)
    trail = "M25 125H75V225H175V75H250"
    result += (
        line("M270 75h32", "#d9412f", 8) + line(trail, "#1b2e17", 46) + disc(250, 75, 31, "#1b2e17")
    )
    result += line(trail, "#3a9440", 39) + disc(250, 75, 27.5, "#3a9440")
    result += "".join(
        disc(x, y, 7, "#e9e070")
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


def cafe() -> str:
    awning = "".join(
        path(f"M{x} 0h50v30a25 25 0 0 1-50 0Z", "#d9412f" if x % 100 else "#fffaf0")
        for x in range(0, 400, 50)
    )
    return (
        box(0, 0, 400, 300, "#f1dfb6")
        + awning
        + placed(guest("fox", True), 16, 62, 1.85)
        + box(0, 240, 400, 60, "#8a5a36")
        + box(0, 240, 400, 10, "#ab7646")
        + placed(pancakes(), 212, 104, 1.7)
    )


def runner(trail: str, x: int, y: int, way: int = 1, color: str = "#3a9440") -> str:
    result = line(trail, "#1b2e17", 30) + disc(x, y, 20, "#1b2e17") + line(trail, color, 25)
    result += disc(x, y, 17.5, color)
    for side in (-10, 10):
        result += disc(x - way, y + side, 9.5, "#1b2e17") + disc(x - way, y + side, 8, "#fff")
        result += disc(x + 2 * way, y + side, 4.5, "#1b2e17")
    return result


def modes() -> dict[str, str]:
    """Snake's presets, each 240 by 140."""
    stones = "".join(box(x, 92, 28, 28, "#938a78", rx=6) for x in (150, 180))
    ring = "".join(
        box(x - 21, y - 21, 42, 42, "#22170e", rx=21, stroke="#3fd0e0", stroke_width=7)
        for x, y in ((90, 42), (130, 98))
    )
    fruit = (pear, plum, cherry, orange, strawberry)
    places = ((96, 16), (150, 12), (186, 48), (160, 86), (104, 84))
    feast = "".join(placed(one(), x, y, 0.42) for one, (x, y) in zip(fruit, places))
    pair = runner("M20 98H50V44H84", 84, 44) + runner("M220 42H190V96H156", 156, 96, -1, "#4483e0")
    chip = box(103, 53, 34, 34, "#1b2e17", rx=6) + box(112, 62, 16, 16, "#cbe69c", rx=3)
    chip += line("M112 46v48M128 46v48M96 62h48M96 78h48", "#1b2e17", 3.5)
    scenes = {
        "classic": stones
        + runner("M30 96H70V48H120", 120, 48)
        + placed(strawberry(), 164, 22, 0.5),
        "trail": runner("M24 104H96", 96, 104)
        + "".join(
            path(star(x, y, 24, 11, 5) + "Z", "#f2b84b", stroke="#1b2e17", stroke_width=3)
            for x, y in ((100, 44), (152, 58), (200, 84))
        ),
        "wrap": runner("M-10 70H70", 70, 70)
        + line("M170 70H250", "#1b2e17", 30)
        + line("M170 70H250", "#3a9440", 25)
        + line("M108 70h24m-9-10l10 10l-10 10", "#1b2e17", 5),
        "portals": ring + line("M20 42H90", "#3a9440", 22) + runner("M130 98H196", 196, 98),
        "feast": feast + runner("M10 70H58", 58, 70),
        "computer": pair + chip,
        "duel": pair + path(star(120, 70, 22, 11, 8), "#d9412f"),
    }
    return {name: lawn(240, 140, 28) + scene for name, scene in scenes.items()}


def any_picture() -> str:
    return "".join(
        placed(
            clipped(f"quarter{i}", "M10 10H990V990H10Z", picture()), i % 2 * 500, i // 2 * 500, 0.5
        )
        for i, picture in enumerate(PICTURES.values())
    )


CARDS = {"inventory": inventory, "puzzle": puzzle, "snake": snake, "cafe": cafe}
