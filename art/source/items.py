"""The fruit, each in a square of 100."""

import random

from svg import clipped, disc, line, mix, oval, path, placed, polar, star

OUTLINE = 2.2
APPLE = (
    "M50 29C42 21 25 19 16 32C6 47 11 69 22 83C29 92 38 95 44 92.5C48 90.5 52 90.5 "
    "56 92.5C62 95 71 92 78 83C89 69 94 47 84 32C75 19 58 21 50 29Z"
)


def circle_outline(x: float, y: float, radius: float) -> str:
    return (
        f"M{x - radius} {y}a{radius} {radius} 0 1 0 {2 * radius} 0"
        f"a{radius} {radius} 0 1 0 {-2 * radius} 0Z"
    )


def body(
    name: str, outline: str, colors: str, light: tuple[float, float, float], marks: str = ""
) -> str:
    """A shape in three tones, lit from the upper left. `colors` is edge, shade, skin, light."""
    edge, shade, skin, bright = colors.split()
    x, y, radius = light
    lit = disc(x, y, radius * 1.3, mix(skin, bright, 0.4)) + disc(x - 2, y - 2, radius, bright)
    inside = (
        path(outline, shade)
        + placed(path(outline, mix(shade, skin, 0.5)), -2.5, -3.5)
        + placed(clipped(name + "-skin", outline, path(outline, skin) + placed(lit, 6, 8)), -6, -8)
    )
    return clipped(name, outline, inside + marks) + line(outline, edge, OUTLINE)


def shine(outline: str, x: float, y: float, width: float = 4.2) -> str:
    return line(outline, "#fff8ec", width, opacity=0.85) + disc(
        x, y, width * 0.46, "#fff8ec", opacity=0.85
    )


def stem(outline: str, color: str = "#8a5a36", width: float = 3.2) -> str:
    return line(outline, "#3a2412", width + 3.2) + line(outline, color, width)


def leaf(x: float, y: float, scale: float, turn: float, mirror: bool = False) -> str:
    outline = "M0 0C4-11 17-14 30-7C25 4 11 9 0 0Z"
    return placed(
        path(outline, "#8cc63f")
        + path("M0 0Q14-4 30-7C25 4 11 9 0 0Z", "#5f9e32")
        + line("M2-.5Q13-3.5 23-5.5", "#3c6e22", 1.2)
        + line(outline, "#274a17", OUTLINE / scale),
        x,
        y,
        scale,
        turn,
        mirror,
    )


def speckles(
    seed: int, count: int, color: str, radius: float, area: tuple[float, float, float, float]
) -> str:
    dice = random.Random(seed)
    left, top, right, bottom = area
    return "".join(
        disc(dice.uniform(left, right), dice.uniform(top, bottom), radius, color, opacity=0.55)
        for _ in range(count)
    )


def apple_of(name: str, colors: str, streak: str) -> str:
    shade = colors.split()[1]
    marks = (
        line("M66 34Q78 48 72 68M58 42Q64 56 60 72", streak, 1.8, opacity=0.3)
        + speckles(4, 11, "#ffd9a0", 0.7, (42, 46, 78, 82))
        + path("M37 29Q50 43 64 29Q50 22 37 29Z", shade)
    )
    return (
        body(name, APPLE, colors, (31, 44, 16), marks)
        + stem("M50 33Q49 19 43 9")
        + leaf(50, 20, 1, -14)
        + shine("M20.5 49Q21 38 30 33.5", 21, 57)
    )


def apple() -> str:
    return apple_of("apple", "#54130f #a3261f #d9412f #f0703f", "#ff9d5c")


def golden_apple() -> str:
    sparkles = "".join(
        path(star(x, y, size, size / 4, 4), "#fffbe6", stroke="#b9801a", stroke_width=0.9)
        for x, y, size in ((83, 33, 12), (14, 19, 8), (72, 72, 6.5))
    )
    return apple_of("golden", "#63400a #cf8a14 #f7c335 #ffe683", "#fff3b8") + sparkles


def pear() -> str:
    outline = (
        "M50 17C40 17 37 26 35 36C33 46 19 53 19 70C19 86 33 95 50 95C67 95 81 86 81 70"
        "C81 53 67 46 65 36C63 26 60 17 50 17Z"
    )
    marks = (
        disc(69, 70, 15, "#ee9a3a", opacity=0.4)
        + disc(70, 71, 9, "#ee8434", opacity=0.3)
        + speckles(2, 20, "#6f7a1c", 0.8, (38, 40, 76, 90))
    )
    return (
        body("pear", outline, "#3d470f #8fa526 #c4d241 #e6ea76", (38, 60, 13), marks)
        + stem("M50 20Q50 11 56 5")
        + leaf(50, 15, 0.9, -2, True)
        + shine("M27 68Q28 58 36 52", 28, 75.5)
    )


def plum() -> str:
    outline = "M52 23C34 15 15 33 16 58C17 79 34 95 51 94C70 95 86 76 85 54C84 32 69 17 52 23Z"
    marks = line("M53 25Q73 52 55 91", "#3b1a5e", 2.4, opacity=0.75)
    return (
        body("plum", outline, "#22103a #4b2a86 #7648b8 #a07ddb", (35, 46, 14), marks)
        + stem("M52 26Q52 15 46 8")
        + leaf(52, 18, 0.95, -8)
        + shine("M25 53Q26 41 35 34", 25.5, 61)
    )


def cherry() -> str:
    def one(name: str, x: float, y: float) -> str:
        return body(
            name,
            circle_outline(x, y, 21),
            "#3f0a18 #86122c #c41e40 #ea4d63",
            (x - 6, y - 6, 8),
            oval(x + 1, y - 15, 6, 3, "#86122c"),
        ) + shine(f"M{x - 14} {y - 2}q1-7 6-10", x - 13.5, y + 4.5, 3.4)

    return (
        one("right", 72, 66)
        + one("left", 29, 73)
        + stem("M30 57Q36 28 57 11M73 50Q70 28 57 11", "#7fae3a", 2.6)
        + leaf(57, 12, 1.05, 18)
    )


def orange() -> str:
    marks = speckles(7, 46, "#b9560a", 0.9, (36, 42, 86, 92)) + path(
        star(50, 26, 7.5, 3.2, 5), "#5f9e32", stroke="#274a17", stroke_width=1.4
    )
    return (
        body(
            "orange",
            circle_outline(50, 57, 37),
            "#69300a #d96c10 #f7941e #ffbb4d",
            (36, 45, 15),
            marks,
        )
        + leaf(50, 25, 1.1, -32)
        + leaf(49, 24, 0.75, 22, True)
        + shine("M22 52Q24 41 32 35", 22, 60)
    )


def strawberry() -> str:
    outline = "M50 25C33 17 14 26 16 46C18 66 38 95 50 95C62 95 82 66 84 46C86 26 67 17 50 25Z"
    seeds = "".join(
        placed(
            oval(0, 0.7, 2.1, 3.1, "#a01a26") + oval(0, 0, 1.3, 2.3, "#ffe596"),
            50 + (i - (count - 1) / 2) * 12.5,
            y,
            turn=(i - (count - 1) / 2) * 9,
        )
        for y, count in ((46, 5), (58, 4), (70, 3), (81, 2))
        for i in range(count)
    )
    tips = [
        polar(50, 24, reach, angle)
        for reach, angle in ((29, 176), (25, 140), (17, 90), (25, 40), (29, 4))
    ]
    crown = "".join(
        path(
            f"M43 21Q{x - (y - 24) / 2} {(y + 30) / 2} {x} {y}"
            f"Q{(x + 50) / 2 + 6} {(y + 14) / 2} 57 21Z",
            "#6fb238",
            stroke="#274a17",
            stroke_width=1.8,
        )
        for x, y in tips
    )
    return (
        body("strawberry", outline, "#560f18 #b01f2c #ea3a44 #ff6f66", (33, 44, 12), seeds)
        + crown
        + oval(50, 22, 9, 4, "#6fb238")
        + stem("M50 21Q49 12 54 6", "#7fae3a")
    )


ITEMS = {
    "apple": apple,
    "golden-apple": golden_apple,
    "pear": pear,
    "plum": plum,
    "cherry": cherry,
    "orange": orange,
    "strawberry": strawberry,
}
