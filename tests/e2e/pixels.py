"""Questions about screenshots."""

from PIL import ImageChops, ImageStat


def share(picture, test):
    colors = picture.getcolors(picture.width * picture.height)
    return sum(count for count, color in colors if test(*color)) / (picture.width * picture.height)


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
