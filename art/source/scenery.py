"""Pieces that the puzzle's pictures share. A picture is a square of 1000."""

import random

from svg import box, disc, line, mix, oval, path, placed, polar, through


def rings(x: float, y: float, colors: list[str], reach: float, count: int) -> str:
    """Flat bands of colour around a point, which make each patch of sky unlike the others."""
    result = box(0, 0, 1000, 1000, colors[-1])
    for i in range(count, 0, -1):
        place = (i - 1) / count * (len(colors) - 1)
        result += disc(
            x, y, reach * i / count, mix(colors[int(place)], colors[int(place) + 1], place % 1)
        )
    return result


def rays(x: float, y: float, count: int, opacity: float) -> str:
    return "".join(
        path(
            through(
                [
                    (x, y),
                    polar(x, y, 1600, 360 * i / count),
                    polar(x, y, 1600, 360 * (i + 0.45) / count),
                ]
            ),
            "#fff",
            opacity=opacity,
        )
        for i in range(count)
    )


def cloud(x: float, y: float, scale: float, color: str = "#fffaf0", shade: str = "#dbe7ee") -> str:
    outline = "M-80 20a24 24 0 0 1 4-47a34 34 0 0 1 50-20a42 42 0 0 1 76 16" "a26 26 0 0 1 34 51Z"
    return placed(placed(path(outline, shade), 3, 8) + path(outline, color), x, y, scale)


def bird(x: float, y: float, scale: float, color: str) -> str:
    return placed(line("M-24 2Q-11-13 0 3Q11-13 24 0", color, 5), x, y, scale, (x % 30) - 15)


def flower(x: float, y: float, scale: float, color: str) -> str:
    petals = "".join(disc(*polar(0, 0, 10, angle), 7.5, color) for angle in range(0, 360, 72))
    return placed(
        line("M0 0q4 18 0 34", "#2f6b2c", 4) + petals + disc(0, 0, 6, "#ffd54a"), x, y, scale
    )


def pine(x: float, y: float, scale: float, color: str) -> str:
    outline = "M0-100L24-58H13L36-22H21L44 10H-44L-21-22H-36L-13-58H-24Z"
    return placed(
        box(-5, 0, 10, 24, "#5d3a21")
        + path(outline, color)
        + path("M0-100L24-58H13L36-22H21L44 10H0Z", "#000", opacity=0.16),
        x,
        y,
        scale,
    )


def round_tree(x: float, y: float, scale: float, color: str) -> str:
    return placed(
        box(-5, -10, 10, 34, "#6b4327")
        + disc(0, -32, 32, mix(color, "#123018", 0.3))
        + disc(-5, -37, 26, color),
        x,
        y,
        scale,
    )


def house(x: float, y: float, width: float, height: float, wall: str, roof: str) -> str:
    """`x, y` is its bottom left corner."""
    result = (
        box(width * 0.66, -height - width * 0.44, width * 0.14, width * 0.4, "#6e4636")
        + box(0, -height, width, height, wall)
        + box(width * 0.8, -height, width * 0.2, height, "#000", opacity=0.12)
        + path(
            f"M-8 {-height}L{width / 2} {-height - width * 0.5}L{width + 8} {-height}Z",
            roof,
            stroke=roof,
            stroke_width=6,
        )
        + disc(width / 2, -height - width * 0.16, width * 0.08, "#fff1c1")
        + box(width * 0.38, -36, width * 0.24, 36, "#54341f", rx=5)
    )
    for top in range(int(-height) + 14, -58, 42):
        for left in (0.16, 0.58):
            result += box(
                width * left,
                top,
                width * 0.24,
                26,
                "#ffe9a3",
                rx=3,
                stroke="#fffaf0",
                stroke_width=3,
            )
    return placed(result, x, y)


def scatter(
    seed: int, count: int, area: tuple[float, float, float, float]
) -> list[tuple[float, float, float]]:
    """Places in an area, from back to front, each with a random number from 0 to 1."""
    dice = random.Random(seed)
    left, top, right, bottom = area
    return sorted(
        (
            (dice.uniform(left, right), dice.uniform(top, bottom), dice.random())
            for _ in range(count)
        ),
        key=lambda place: place[1],
    )


def shadow(x: float, y: float, radius: float) -> str:
    return oval(x, y, radius, radius / 5, "#12301a", opacity=0.25)
