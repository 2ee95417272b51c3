"""Questions about screenshots."""

from PIL import ImageChops, ImageStat


def share(picture, test):
    colors = picture.getcolors(picture.width * picture.height)
    return sum(count for count, color in colors if test(*color)) / (picture.width * picture.height)


def colours_in(picture):
    return {colour for _, colour in picture.getcolors(picture.width * picture.height)}


def has_apple(picture):
    return share(picture, lambda r, g, b: r > 190 and g < 120 and b < 80) > 0.15


def cream(picture):
    return share(picture, lambda r, g, b: abs(r - 0xF6) + abs(g - 0xEF) + abs(b - 0xDC) < 12)


def gold(picture):
    return share(picture, lambda *color: color == (0xF2, 0xB8, 0x4B))


def part(picture, left, top, right, bottom):
    return picture.crop(
        (
            int(left * picture.width),
            int(top * picture.height),
            int(right * picture.width),
            int(bottom * picture.height),
        )
    )


def difference(first, second):
    """The mean difference of a channel, from 0 to 255."""
    return sum(ImageStat.Stat(ImageChops.difference(first, second.resize(first.size))).mean) / 3


def middle(picture):
    return picture.getpixel((picture.width // 2, picture.height // 2))


def overlap(first, second):
    return all(
        first[i] < second[i] + second[i + 2] and second[i] < first[i] + first[i + 2] for i in (0, 1)
    )


# Full sight, and Machado, Oliveira and Fernandes's (2009) protanopia, deuteranopia and tritanopia.
SIGHTS = [
    [(1, 0, 0), (0, 1, 0), (0, 0, 1)],
    [
        (0.152286, 1.052583, -0.204868),
        (0.114503, 0.786281, 0.099216),
        (-0.003882, -0.048116, 1.051998),
    ],
    [
        (0.367322, 0.860646, -0.227968),
        (0.280085, 0.672501, 0.047413),
        (-0.011820, 0.042940, 0.968881),
    ],
    [
        (1.255528, -0.076749, -0.178779),
        (-0.078411, 0.930809, 0.147602),
        (0.004733, 0.691367, 0.303900),
    ],
]


def luminance(colour, sight):
    linear = [c / 3294.6 if c <= 10 else ((c / 255 + 0.055) / 1.055) ** 2.4 for c in colour]
    seen = [min(1, max(0, sum(a * b for a, b in zip(row, linear)))) for row in sight]
    return 0.2126 * seen[0] + 0.7152 * seen[1] + 0.0722 * seen[2]


def contrast(first, second):
    """The WCAG ratio, for the kind of sight that it is least for."""
    pairs = [(luminance(first, sight), luminance(second, sight)) for sight in SIGHTS]
    return min((max(pair) + 0.05) / (min(pair) + 0.05) for pair in pairs)
