"""Just enough SVG to draw with. Every function returns markup."""

import math
from collections.abc import Iterable

Point = tuple[float, float]


def tag(name: str, content: str = "", /, **attributes: object) -> str:
    def shown(value: object) -> str:
        return f"{value:.2f}" if isinstance(value, float) else str(value)

    listed = " ".join(
        f'{key.replace("_", "-")}="{shown(value)}"' for key, value in attributes.items()
    )
    return f"<{name} {listed}>{content}</{name}>"


def document(width: int, height: int, content: str) -> str:
    return tag(
        "svg",
        content,
        xmlns="http://www.w3.org/2000/svg",
        viewBox=f"0 0 {width} {height}",
        stroke_linecap="round",
        stroke_linejoin="round",
    )


def path(outline: str, fill: str, **more: object) -> str:
    return tag("path", d=outline, fill=fill, **more)


def line(outline: str, color: str, width: float, **more: object) -> str:
    return path(outline, "none", stroke=color, stroke_width=width, **more)


def oval(x: float, y: float, rx: float, ry: float, fill: str, **more: object) -> str:
    return tag("ellipse", cx=x, cy=y, rx=rx, ry=ry, fill=fill, **more)


def disc(x: float, y: float, radius: float, fill: str, **more: object) -> str:
    return oval(x, y, radius, radius, fill, **more)


def box(x: float, y: float, width: float, height: float, fill: str, **more: object) -> str:
    return tag("rect", x=x, y=y, width=width, height=height, fill=fill, **more)


def through(points: Iterable[Point]) -> str:
    return "M" + "L".join(f"{x:.2f} {y:.2f}" for x, y in points)


def polar(x: float, y: float, radius: float, degrees: float) -> Point:
    return (
        x + radius * math.cos(math.radians(degrees)),
        y + radius * math.sin(math.radians(degrees)),
    )


def star(x: float, y: float, outer: float, inner: float, points: int) -> str:
    return (
        through(
            polar(x, y, inner if i % 2 else outer, i * 180 / points - 90) for i in range(2 * points)
        )
        + "Z"
    )


def placed(
    content: str, x: float, y: float, scale: float = 1, turn: float = 0, mirror: bool = False
) -> str:
    return tag(
        "g",
        content,
        transform=f"translate({x} {y}) rotate({turn}) "
        f"scale({-scale if mirror else scale} {scale})",
    )


def clipped(name: str, outline: str, content: str) -> str:
    return tag("clipPath", path(outline, "#000"), id=name) + tag(
        "g", content, clip_path=f"url(#{name})"
    )


def mix(first: str, second: str, part: float) -> str:
    pairs = zip(bytes.fromhex(first[1:]), bytes.fromhex(second[1:]))
    return "#" + "".join(f"{round(a + (b - a) * part):02x}" for a, b in pairs)
