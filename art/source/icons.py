"""The icons, each in a square of 24. Only their shape counts: the program colours them."""

from svg import box, disc, line, path, placed, polar, star, through

INK = "#fff"


def stroke(outline: str, width: float = 2.3) -> str:
    return line(outline, INK, width)


def solid(outline: str) -> str:
    return path(outline, INK, stroke=INK, stroke_width=1.6)


def frame(x: float, y: float, width: float, height: float) -> str:
    return box(x, y, width, height, "none", rx=2.5, stroke=INK, stroke_width=2)


UNDO = stroke("M8.5 4L3.5 9l5 5M4 9h10.5a5.5 5.5 0 0 1 0 11H9")
SPEAKER = solid("M2.5 9.5h3.5L11 5v14l-5-4.5H2.5Z")
CHEVRON = stroke("M5.5 15.2L12 8.5l6.5 6.7", 3.2)
STEP = solid("M5.5 5.5v13l10-6.5Z") + stroke("M18.5 5.5v13", 2.6)

MOUSE = box(5, 2, 14, 20, "none", rx=7, stroke=INK, stroke_width=1.5) + stroke(
    "M12 2v9M5 11h14", 1.3
)
CLICK = MOUSE + path("M12 2v9H5V9a7 7 0 0 1 7-7Z", INK)

ICONS = {
    "left-click": CLICK,
    "right-click": placed(CLICK, 24, 0, mirror=True),
    "menu": stroke("M4 6h16M4 12h16M4 18h16"),
    "undo": UNDO,
    "redo": placed(UNDO, 24, 0, mirror=True),
    "plus": stroke("M12 4.5v15M4.5 12h15", 2.8),
    "close": stroke("M6 6l12 12M18 6L6 18", 2.8),
    "check": stroke("M5 12.5l5 5L19.5 7", 3.4),
    "up": CHEVRON,
    "right": placed(CHEVRON, 24, 0, turn=90),
    "down": placed(CHEVRON, 24, 24, turn=180),
    "left": placed(CHEVRON, 0, 24, turn=270),
    "play": solid("M7.5 5v14l11.5-7Z"),
    "pause": box(5.5, 4.5, 4.5, 15, INK, rx=1.2) + box(14, 4.5, 4.5, 15, INK, rx=1.2),
    "sound": SPEAKER + stroke("M15 9q2.4 3 0 6M18.3 5.8q5 6.2 0 12.4", 2),
    "muted": SPEAKER + stroke("M15.5 9l6 6M21.5 9l-6 6", 2.1),
    "no-device": SPEAKER + stroke("M18.5 5.5v8", 2.8) + disc(18.5, 18.2, 1.7, INK),
    "help": stroke("M7.3 8.3C7.3 2.3 17 2.3 17 8C17 11.7 12 11.5 12 15.3", 2.7)
    + disc(12, 20.2, 1.8, INK),
    "trophy": solid("M7.5 3.5h9V9a4.5 4.5 0 0 1-9 0Z")
    + stroke("M7 5.5H3.2q0 5.5 5 5.7M17 5.5h3.8q0 5.5-5 5.7M12 14v5", 1.9)
    + stroke("M8 20h8", 2.8),
    "sliders": stroke("M3 6h18M3 12h18M3 18h18", 1.8)
    + disc(15.5, 6, 2.8, INK)
    + disc(7.5, 12, 2.8, INK)
    + disc(13, 18, 2.8, INK),
    "gear": disc(12, 12, 5.6, "none", stroke=INK, stroke_width=4)
    + "".join(
        line(
            through([polar(12, 12, 7, a), polar(12, 12, 10.4, a)]), INK, 3.8, stroke_linecap="butt"
        )
        for a in range(0, 360, 45)
    ),
    "picture": frame(2.5, 4, 19, 16)
    + disc(16, 9, 1.9, INK)
    + path("M3 17.5l6-7 5 5.5 2.5-2.2L21 18v2H3Z", INK),
    "calendar": frame(3.5, 5, 17, 16)
    + stroke("M8 2.5v3M16 2.5v3M4 9.5h16", 2)
    + box(12.5, 13, 5, 5, INK, rx=1),
    "sort": stroke("M3 6h10M3 12h7M3 18h4M18 5v14M14.3 15.5l3.7 3.7 3.7-3.7"),
    "hint": solid("M9.5 16c0-3-3.5-3.5-3.5-7.5a6 6 0 0 1 12 0c0 4-3.5 4.5-3.5 7.5Z")
    + stroke("M10 20.5h4"),
    "numbers": stroke("M10 4L8 20M16.5 4l-2 16M4.5 9h16M3.5 15h16", 2.1),
    "retry": stroke("M19 8A8 8 0 1 0 20 13M20 3v5.5h-5.5"),
    "endless": stroke("M12 12C8.5 5.5 2 7.5 2 12s6.5 6.5 10 0s10-4.5 10 0s-6.5 " "6.5-10 0Z"),
    "warning": stroke("M12 3L2 20.5h20Z", 2) + stroke("M12 9.5v4.3") + disc(12, 17.3, 1.3, INK),
    "folder": solid("M3 5.5h6l2 2.5h10v11H3Z"),
    "file": stroke("M6 3h8l5 5v13H6ZM13.5 3.5v5h5", 1.8),
    "home": solid("M12 3.5L3 12h3v8h3.5v-6h5v6H18v-8h3Z"),
    "share": stroke("M6.5 12l11-6.5M6.5 12l11 6.5", 1.9)
    + disc(6, 12, 3.3, INK)
    + disc(18, 5.3, 3.3, INK)
    + disc(18, 18.7, 3.3, INK),
    "step": STEP,
    "step-back": placed(STEP, 24, 0, mirror=True),
    "bin": stroke("M4 6.5h16M9.5 6V3.5h5V6M6 7l1 13.5h10L18 7M10 10.5v6M14 10.5v6", 1.9),
    "book": stroke("M12 6.5Q8 3.5 2.5 5v13.5Q8 17 12 20Q16 17 21.5 18.5V5Q16 3.5 12 6.5V20", 2),
    "flag": stroke("M5 21V3.5") + solid("M5 4.5q4-2 7.5 0t7.5 0v9q-4 2-7.5 0t-7.5 0Z"),
    "teach": solid("M12 4L1.5 9L12 14l10.5-5Z") + stroke("M6 14v3q6 5 12 0v-3", 2),
    "chart": stroke("M3 3.5V20.5H21", 2) + stroke("M7 7l4.5 6l3-3L20 16"),
    "album": "".join(box(x, y, 8, 8, INK, rx=2) for x in (3, 13) for y in (3, 13)),
    "wand": stroke("M3.5 20.5L13 11", 3)
    + path(star(17, 7, 7, 2.4, 4), INK)
    + path(star(7, 5.5, 3.4, 1.2, 4), INK)
    + path(star(19, 17.5, 3.4, 1.2, 4), INK),
    "lock": box(4.5, 10.5, 15, 11, INK, rx=2.2) + stroke("M8 11V7.5a4 4 0 0 1 8 0V11", 2.5),
    "star": solid(star(12, 12.8, 10.6, 4.9, 5) + "Z"),
    "burst": path(star(12, 12, 12, 6.5, 9), INK),
}
