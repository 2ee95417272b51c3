"""The shapes of Snake's walls, each for one cell in a square of 100. The program colours them."""

from svg import box, disc, line, oval, path, polar

INK = "#fff"


def bush() -> str:
    """It fills its square to the corners, so that a row of them is one hedge."""
    rim = [(22, 22), (50, 19), (78, 22), (81, 50), (78, 78), (50, 81), (22, 78), (19, 50)]
    return box(20, 20, 60, 60, INK) + "".join(disc(x, y, 19, INK) for x, y in rim)


def leaves() -> str:
    places = [(26, 26, -35), (70, 22, 30), (78, 60, -20), (28, 68, 35), (54, 80, -10)]
    return "".join(
        oval(x, y, 10, 5.5, INK, transform=f"rotate({turn} {x} {y})") for x, y, turn in places
    )


def crown() -> str:
    lobes = (polar(50, 50, 31, 360 * i / 7 - 90) for i in range(7))
    return disc(50, 50, 34, INK) + "".join(disc(x, y, 19, INK) for x, y in lobes)


def boughs() -> str:
    arcs = "M22 44Q22 26 40 25M50 30Q64 18 75 36M26 62Q34 76 46 68M58 72Q74 74 77 56"
    return line(arcs, INK, 7)


def blossom() -> str:
    def flower(x: float, y: float) -> str:
        return "".join(disc(*polar(x, y, 6.5, 72 * i - 90), 4.8, INK) for i in range(5))

    return flower(30, 30) + flower(73, 42) + flower(40, 74)


def bricks() -> str:
    """Two courses of joints, which meet those of the cells around."""
    joints = [(0, 22, 100, 5), (0, 72, 100, 5), (66, 0, 5, 22), (22, 27, 5, 45), (66, 77, 5, 23)]
    return "".join(box(x, y, width, height, INK) for x, y, width, height in joints)


def rails(first: float, last: float) -> str:
    """For a square of four cells: two rails between the middles of a left one and a right one."""
    return "".join(line(f"M25 {first + drop}L75 {last + drop}", INK, 8) for drop in (-7, 13))


SHAPES = {
    "bush": bush(),
    "leaves": leaves(),
    "crown": crown(),
    "boughs": boughs(),
    "blossom": blossom(),
    "bricks": bricks(),
    "diamond": path("M50 0L100 50L50 100L0 50Z", INK),
    "picket": path("M50 3L77 27V97H23V27Z", INK),
    "rails-down": rails(25, 75),
    "rails-up": rails(75, 25),
    "ripple": line("M22 36q9-11 18 0t18 0t18 0", INK, 5.5),
}
