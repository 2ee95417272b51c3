"""The puzzle's pictures. Every tile, even at 8×8, must look different from all the others."""

import math

from items import apple, pear
from scenery import bird, cloud, flower, house, pine, rays, rings, round_tree, scatter, shadow
from svg import box, clipped, disc, line, mix, oval, path, placed, polar, star, tag, through


def apple_tree() -> str:
    result = shadow(350, 815, 190) + path(
        "M262 815Q318 770 310 640Q300 560 200 470l26-22Q300 500 325 540Q330 450 320 390h50"
        "Q372 480 368 545Q420 500 480 440l24 24Q400 560 388 640Q382 770 440 815Z",
        "#7a4b2a",
    )
    result += line("M345 790Q356 720 348 660M366 620Q372 590 400 556", "#5d3a21", 7)
    puffs = [
        (150, 420, 92),
        (290, 440, 84),
        (430, 425, 88),
        (545, 385, 76),
        (115, 300, 84),
        (520, 270, 92),
        (215, 195, 98),
        (385, 175, 104),
        (320, 310, 135),
    ]
    for color, shift, size in (("#2e6b33", 0, 1), ("#46903a", 12, 0.86), ("#69b043", 28, 0.56)):
        result += "".join(
            disc(x + shift * 0.7, y - shift, radius * size, color) for x, y, radius in puffs
        )
    for x, y in (
        (85, 275),
        (190, 150),
        (330, 105),
        (440, 160),
        (535, 255),
        (255, 260),
        (385, 285),
        (140, 400),
        (285, 400),
        (470, 375),
    ):
        result += placed(apple(), x - 10, y - 10, 0.62, x % 40 - 20)
    return result + line(
        "M440 480L520 830M490 470L575 822"
        + "".join(f"M{449 + 11.5 * i} {520 + 50 * i}l50-9" for i in range(6)),
        "#e0b070",
        10,
    )


def orchard() -> str:
    result = rings(850, 170, ["#fff3c4", "#ffdf9e", "#a9dcea", "#56a6dc"], 1000, 13)
    result += (
        rays(850, 170, 16, 0.15) + disc(850, 170, 74, "#ffc93c") + disc(842, 162, 58, "#ffdc64")
    )
    result += cloud(90, 80, 0.9) + cloud(625, 85, 0.75) + cloud(900, 370, 1) + cloud(10, 520, 0.7)
    result += "".join(
        bird(x, y, size, "#44526b")
        for x, y, size in ((690, 290, 1), (745, 335, 0.75), (950, 55, 0.9), (290, 40, 0.8))
    )
    result += path("M0 600Q160 520 340 570T680 490T1000 500V1000H0Z", "#8fc4a0")
    result += path("M0 680Q300 600 560 610T1000 570V1000H0Z", "#b5d465")
    result += "".join(
        round_tree(x, y, size, "#5aa047")
        for x, y, size in (
            (600, 570, 0.9),
            (665, 560, 0.7),
            (955, 575, 1.2),
            (60, 640, 1),
            (165, 625, 0.8),
        )
    )
    result += house(725, 640, 150, 115, "#f8ecd0", "#cf4b35")
    result += path("M0 745Q350 680 1000 715V1000H0Z", "#8bbf4a")
    result += path("M0 880Q400 820 1000 860V1000H0Z", "#6aa63e")
    result += path("M782 640Q760 700 690 760T560 1000H760Q730 880 790 780T818 640Z", "#ecd39b")
    result += line("M0 742L230 718M0 775L230 750", "#f1e4c6", 9)
    result += "".join(
        path(f"M{x} {800 - x / 9}v-76l11-15 11 15v76Z", "#fffaf0") for x in range(8, 230, 48)
    )
    result += apple_tree() + oval(915, 790, 115, 48, "#e0cf98") + oval(918, 788, 102, 39, "#58b2d8")
    result += placed(
        path("M-30 0q30 34 62-4l8-16q-20 12-40 4Z", "#fffaf0")
        + disc(-22, -18, 14, "#fffaf0")
        + path("M-34-22l-16 6 16 5Z", "#f7941e")
        + disc(-25, -21, 2.5, "#222"),
        915,
        782,
    )
    colors = ["#fffaf0", "#f77fa5", "#9d7be0", "#ff7a4d", "#6fc3f2"]
    result += "".join(
        flower(x, y, 0.8 + chance * 0.5, colors[int(chance * 50) % 5])
        for x, y, chance in scatter(3, 26, (15, 840, 985, 975))
        if not 540 < x < 790
    )
    result += shadow(235, 962, 105) + placed(apple(), 150, 820, 0.8, -10)
    result += placed(pear(), 250, 800, 0.85, 14) + placed(apple(), 200, 832, 0.75)
    result += path("M145 885H325L302 960H168Z", "#c68a46") + line(
        "M155 912H315M163 938H307M195 890l6 68M235 890v68M275 890l-6 68", "#94602c", 5
    )
    return result + line("M142 885H328", "#e0ac66", 14) + placed(apple(), 640, 880, 0.7, 25)


def boat(x: float, y: float, scale: float, hull: str, sail: str) -> str:
    return placed(
        oval(0, 40, 110, 10, "#102c55", opacity=0.3)
        + line("M0 0V-200", "#54341f", 6)
        + path("M8-190Q90-100 96-14H8Z", "#fffaf0")
        + path("M-8-165Q-50-90-84-14H-8Z", sail)
        + path("M8-80H82l7 26H8Z", sail)
        + path("M0-202l38 11-38 11Z", "#e8483a")
        + path("M-104 0H112Q90 40 64 40H-66Q-94 36-104 0Z", hull)
        + line("M-94 12H98", "#fffaf0", 5),
        x,
        y,
        scale,
    )


def lighthouse() -> str:
    tower = "M795 560L820 250H890L915 560Z"
    stripes = "".join(path(f"M780 {y}l150-34v52l-150 34Z", "#dd4435") for y in (300, 404, 508))
    return (
        path("M855 212L0 -20V290ZM855 212L1000 165V250Z", "#fff3b0", opacity=0.28)
        + clipped(
            "tower",
            tower,
            path(tower, "#fffaf0") + stripes + box(872, 240, 50, 330, "#2a1d4c", opacity=0.17),
        )
        + box(826, 186, 58, 56, "#ffe27a")
        + line("M845 188v52M865 188v52", "#3b3350", 4)
        + box(804, 238, 102, 16, "#3b3350", rx=5)
        + path("M812 190L855 140L898 190Z", "#b8322c")
        + box(841, 510, 28, 50, "#3b3350", rx=12)
        + path("M700 650L745 575L800 548H925L1000 585V690L860 675Z", "#5a4a6e")
        + path("M745 575L800 548L835 610L790 662L700 650Z", "#7c6688")
    )


def harbour() -> str:
    result = rings(560, 540, ["#ffeaa6", "#ffb067", "#ee7183", "#8a5aa8", "#3b3f8f"], 800, 15)
    result += disc(560, 520, 88, "#fff6cf") + path(
        "M120 45a48 48 0 1 0 50 66a40 40 0 0 1-50-66Z", "#fff6cf"
    )
    result += "".join(
        path(star(x, y, 6 + 8 * chance, 2 + 2 * chance, 4), "#fff6cf")
        for x, y, chance in scatter(8, 24, (10, 12, 990, 150))
    )
    result += "".join(
        cloud(x, y, size, "#ffd9c9", "#e58f9d")
        for x, y, size in ((330, 215, 0.95), (690, 370, 0.7), (990, 370, 0.7), (40, 235, 0.6))
    )
    result += "".join(
        bird(x, y, size, "#fffaf0")
        for x, y, size in ((480, 320, 1.2), (560, 275, 0.9), (700, 90, 1))
    )
    for row in range(9):
        top = 550 + row * 52
        waves = "q30 22 60 0" * 19 if row else "H1100"
        result += path(
            f"M{-row * 23 % 60 - 70} {top}{waves}V1000H-70Z", mix("#56b7c9", "#1b3a78", row / 8)
        )
    result += "".join(
        line(f"M{x - 20 - 30 * chance} {y}h{40 + 60 * chance}", "#ffe3a1", 7, opacity=0.8)
        for x, y, chance in scatter(2, 14, (500, 562, 620, 730))
    )
    result += path("M0 380Q150 370 260 470T420 640H0Z", "#4f7f5c") + lighthouse()
    result += pine(215, 440, 0.8, "#2f5f48") + house(20, 470, 84, 110, "#f7d774", "#b8473a")
    result += house(118, 500, 80, 105, "#9fd0c7", "#55487a")
    result += "".join(
        house(x, 640, 86, height, wall, roof)
        for x, height, wall, roof in (
            (4, 105, "#ee8f7c", "#6b3d4f"),
            (102, 80, "#fff1d6", "#d0603a"),
            (200, 125, "#7fa6e0", "#9c3540"),
            (298, 84, "#f4b04f", "#3f5f78"),
        )
    )
    result += box(0, 636, 430, 34, "#a99a92", rx=6)
    result += "".join(box(x, 668, 16, 56, "#54341f", rx=4) for x in range(30, 430, 90))
    result += boat(690, 690, 0.5, "#3b3350", "#f2b84b") + boat(215, 900, 1, "#c9402f", "#58c0b0")
    result += boat(560, 905, 0.72, "#f2b84b", "#e8627e")
    result += placed(
        oval(0, 26, 40, 7, "#e6f7ff")
        + path("M-24 24L-8-34H8L24 24Z", "#e8483a")
        + path("M-18 2l5-18h26l5 18Z", "#fffaf0")
        + disc(0, -42, 10, "#ffe27a"),
        58,
        812,
        turn=-6,
    )
    whale = (
        path(
            "M-95 20Q-95-55-15-55Q50-55 72 0Q92-5 92-40l-22-22q24-2 34 14q14-14 36-6"
            "l-24 22Q122 30 70 36H-80Z",
            "#9db8e8",
        )
        + disc(-52, -8, 6, "#1b2450")
        + line("M-88 12q26 12 48 2", "#1b2450", 4)
        + line("M-25-62q0-36-26-40M-25-62q0-42 24-46", "#e6f7ff", 7)
    )
    return result + placed(whale, 835, 860) + line("M720 896" + "q22 14 44 0" * 6, "#e6f7ff", 8)


def balloon(x: float, y: float, scale: float, first: str, second: str) -> str:
    def gore(width: float, color: str, **more: object) -> str:
        return path(
            f"M0-100C{width * 1.28}-100 {width * 1.2} 25 {width * 0.24} 104H{-width * 0.24}"
            f"C{-width * 1.2} 25 {-width * 1.28}-100 0-100Z",
            color,
            **more,
        )

    gores = "".join(
        gore(width, (first, second)[i % 2]) for i, width in enumerate((100, 80, 52, 19))
    )
    return placed(
        line("M-22 104l8 32M22 104l-8 32", "#54341f", 3)
        + gores
        + path("M0-100C128-100 120 25 24 104H10C80 25 95-85 0-100Z", "#2a1d4c", opacity=0.16)
        + line("M-70-30q4-34 30-48", "#fff", 7, opacity=0.55)
        + box(-26, 98, 52, 11, "#54341f", rx=4)
        + box(-18, 132, 36, 28, "#b57b3e", rx=6)
        + box(-21, 130, 42, 8, "#dba764", rx=4),
        x,
        y,
        scale,
    )


def balloons() -> str:
    result = rings(90, 640, ["#fff0c8", "#ffd3b0", "#a5dfe6", "#4c9ad8", "#3873c4"], 1150, 16)
    result += rays(90, 640, 22, 0.1) + disc(90, 610, 66, "#fff8dc")
    result += "".join(
        cloud(*place)
        for place in (
            (70, 70, 0.9),
            (590, 60, 0.65),
            (960, 400, 0.9),
            (150, 450, 0.7),
            (640, 540, 0.8),
        )
    )
    for x, top, reach, color in (
        (250, 590, 230, "#9d92c9"),
        (860, 500, 320, "#7674b5"),
        (540, 610, 220, "#8a84c2"),
    ):
        result += path(f"M{x - reach} 780L{x} {top}L{x + reach} 780Z", color)
        result += path(f"M{x} {top}L{x + reach} 780H{x + 30}Z", "#2a1d4c", opacity=0.17)
        result += path(
            f"M{x} {top}l62 {62 * (780 - top) / reach}l-34-6-22 22-26-24-42 8Z", "#fffaf0"
        )
    fields = ["#8bbf4a", "#e9c75a", "#5f9e46", "#d98a4c", "#b5d465", "#b58ad0", "#74b86a"]
    for row in range(4):
        for column in range(8):

            def corner(i: int, j: int) -> tuple[float, float]:
                return (500 + (i - 4) * (135 + j * 26), 745 + j * 72 + 22 * math.sin(i * 0.9 + j))

            corners = [corner(column + i, row + j) for i, j in ((0, 0), (1, 0), (1, 1), (0, 1))]
            result += path(
                through(corners) + "Z",
                fields[(row * 3 + column * 2) % 7],
                stroke="#3f7a3a",
                stroke_width=5,
            )
    result += line("M610 742Q500 790 580 840T470 1020", "#5cb8e2", 36)
    result += house(770, 905, 78, 66, "#fff1d6", "#cf4b35") + house(
        215, 850, 56, 46, "#fff1d6", "#55487a"
    )
    result += "".join(
        pine(x, y, size, "#2f6b45")
        for x, y, size in (
            (45, 960, 1.2),
            (125, 985, 0.9),
            (945, 800, 0.8),
            (690, 985, 0.9),
            (890, 770, 0.6),
        )
    )
    result += round_tree(350, 950, 1, "#e8803c") + round_tree(420, 795, 0.7, "#5aa047")
    result += "".join(
        balloon(*place)
        for place in (
            (390, 250, 1.9, "#e2483a", "#fff1d6"),
            (775, 215, 1.3, "#f7c335", "#2f9c95"),
            (105, 245, 0.8, "#8a5ac8", "#ffb3c8"),
            (770, 505, 0.62, "#f7941e", "#fff1d6"),
            (935, 70, 0.48, "#ee6fa0", "#fff1d6"),
            (250, 545, 0.42, "#58b04a", "#fff08a"),
        )
    )
    return result + "".join(
        bird(x, y, 0.8, "#2c3a66")
        for x, y in ((560, 440), (615, 400), (225, 45), (940, 255), (700, 30), (40, 385))
    )


def fish(x: float, y: float, scale: float, colors: str, mirror: bool = False) -> str:
    skin, stripe, fin = colors.split()
    outline = "M-62 0Q-30-44 14-36Q44-28 56 0Q44 28 14 36Q-30 44-62 0Z"
    stripes = line("M-20-44Q-8 0-20 44M20-44Q30 0 20 44", stripe, 13)
    return placed(
        path("M48 0L88-30Q76 0 88 30ZM-20-32Q10-66 38-24ZM0 32L22 54L28 28Z", fin)
        + clipped(
            f"fish{x}-{y}",
            outline,
            path(outline, skin) + stripes + oval(0, 44, 70, 26, "#000", opacity=0.12),
        )
        + disc(-38, -7, 8.5, "#fff")
        + disc(-40, -7, 4.8, "#16213e")
        + path("M-4 4l22-6q2 18-10 22Z", fin),
        x,
        y,
        scale,
        x % 20 - 10,
        mirror,
    )


def coral(x: float, y: float, length: float, angle: float, color: str, depth: int = 3) -> str:
    tip = polar(x, y, length, angle)
    branches = (
        "".join(
            coral(*tip, length * 0.74, angle + turn, mix(color, "#ffffff", 0.1), depth - 1)
            for turn in (-30, 26)
        )
        if depth
        else ""
    )
    return line(through([(x, y), tip]), color, 11 + 5 * depth) + branches


def turtle() -> str:
    plates = "".join(
        path(star(x, y, 27, 23.5, 3), "#b98a48", stroke="#6b4a22", stroke_width=4)
        for x, y in ((-52, -22), (0, -42), (52, -22))
    )
    return (
        path("M-50 10Q-70 90 10 100Q-14 60-10 14ZM60 10Q80 66 124 52Q100 30 96 6Z", "#7cc47a")
        + oval(-128, -14, 42, 29, "#8fd488")
        + disc(-142, -22, 6, "#16213e")
        + line("M-164-4q14 8 28 2", "#16213e", 3.5)
        + oval(0, 8, 104, 22, "#f0dca0")
        + path("M-104 6Q-84-80 0-80T106 6Z", "#8f6631")
        + plates
    )


def jellyfish(x: float, y: float, scale: float, color: str) -> str:
    arms = "".join(
        line(f"M{i * 20} 0q-14 26 0 48t0 {40 + i * i * 4}", color, 6, opacity=0.75)
        for i in range(-2, 3)
    )
    return placed(
        arms
        + path("M-56 4C-60-76 60-76 56 4" + "q-14 14-28 0" * 4 + "Z", color)
        + line("M-36-18q6-20 24-26", "#fff", 6, opacity=0.6),
        x,
        y,
        scale,
        10,
    )


def reef() -> str:
    result = rings(280, -60, ["#c9f5ec", "#5fd0d6", "#2a92c4", "#1f4f9c"], 1250, 15)
    result += rays(280, -160, 26, 0.09)
    result += path("M0 760Q120 640 240 770T520 780T780 700T1000 690V1000H0Z", "#21558f")
    result += "".join(
        line(f"M{x} 930" + f"q{sway} -45 0 -90t0 -90" * count, color, 20)
        for x, sway, count, color in (
            (40, 34, 3, "#2f9c68"),
            (88, -30, 2, "#58bd6a"),
            (955, 32, 3, "#2f9c68"),
            (610, 28, 1, "#58bd6a"),
        )
    )
    result += path("M0 900Q250 850 500 905T1000 880V1000H0Z", "#edd49a")
    result += "".join(
        oval(x, y, 5 + 9 * chance, 4 + 5 * chance, "#c9a86c")
        for x, y, chance in scatter(6, 30, (0, 920, 1000, 995))
    )
    result += coral(215, 925, 88, -92, "#f2607a") + coral(820, 930, 80, -86, "#f7941e")
    result += "".join(
        box(x, top, 36, 930 - top, "#9d6be0", rx=16) + oval(x + 18, top + 12, 12, 7, "#4b2a86")
        for x, top in ((420, 815), (458, 770), (496, 835))
    )
    result += placed(
        path(star(0, 0, 46, 20, 5), "#e8483a", stroke="#e8483a", stroke_width=10)
        + disc(0, 0, 7, "#ffd9a0"),
        670,
        945,
        turn=15,
    )
    result += placed(
        path("M0 26L-40-8Q0-58 40-8Z", "#ffe3e8")
        + line("M0 24L-20-22M0 24V-28M0 24L20-22", "#e39aa8", 4),
        335,
        955,
    )
    result += placed(turtle(), 640, 260, 1.25, -12) + jellyfish(885, 120, 1.1, "#ffb3dc")
    result += jellyfish(130, 350, 0.8, "#e0c8ff") + fish(
        350, 500, 1.9, "#ff8a2b #fffaf0 #e2572a", True
    )
    result += fish(790, 520, 1.25, "#ffd93c #22306b #f7b01e") + fish(
        590, 670, 0.9, "#ee6fa0 #ffe3e8 #b8407a"
    )
    result += fish(190, 130, 0.95, "#3f6be0 #9fe3ff #ffd93c", True)
    result += "".join(
        fish(x, y, 0.36, "#fff3c4 #f2b84b #e8a03a")
        for x, y in ((420, 70), (490, 45), (485, 115), (560, 80), (340, 270), (400, 310))
    )
    return result + tag(
        "g",
        "".join(
            disc(x, y, 6 + 12 * chance, "#fff", fill_opacity=0.16, stroke="#fff", stroke_width=3)
            for x, y, chance in scatter(11, 34, (15, 15, 985, 760))
        ),
        opacity=0.7,
    )


PICTURES = {"orchard": orchard, "harbour": harbour, "balloons": balloons, "reef": reef}
