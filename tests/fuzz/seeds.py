"""Writes small valid files for each fuzzer to start from, into the folder given."""

import io
import struct
import subprocess
import sys
import wave
from pathlib import Path

from PIL import Image


def pictures(formats, modes):
    for name in formats:
        for mode in modes:
            out = io.BytesIO()
            Image.radial_gradient("L").resize((9, 5)).convert(mode).save(out, name)
            yield out.getvalue()


def bmp(size, bits, compression, extra, pixels, height=2):
    header = struct.pack("<IiiHHI", size, 4, height, 1, bits, compression).ljust(40, b"\0") + extra
    return b"BM" + struct.pack("<III", 0, 0, 14 + len(header)) + header + pixels


def sound():
    out = io.BytesIO()
    with wave.open(out, "wb") as file:
        file.setparams((1, 2, 44100, 0, "NONE", ""))
        file.writeframes(bytes(range(64)))
    return out.getvalue()


def catalogue():
    source = (
        'msgid "Apple"\nmsgstr "a"\nmsgid "%d move"\nmsgid_plural "%d moves"\n'
        'msgstr[0] "b"\nmsgstr[1] "c"\nmsgstr[2] "d"\n'
    )
    return subprocess.run(
        ["msgfmt", "-o", "-", "-"], input=source.encode(), stdout=subprocess.PIPE, check=True
    ).stdout


RUNS = b"\2\1\0\3\1\0\1\0\0\0\0\2\1\0\1\1\0\1"
SEEDS = {
    "bmp": [
        *pictures(["BMP"], ["1", "L", "P", "RGB", "RGBA"]),
        bmp(40, 8, 1, bytes(8), RUNS),
        bmp(40, 4, 2, bytes(8), RUNS),
        bmp(64, 24, 4, bytes(24), RUNS),
        bmp(56, 16, 3, struct.pack("<4I", 0xF00, 0xF0, 0xF, 0xF000), bytes(16), -2),
        b"BM" + struct.pack("<IIIIHHHH", 0, 0, 32, 12, 2, 2, 1, 1) + bytes(14),
    ],
    "container": list(pictures(["PNG", "JPEG", "GIF", "WEBP", "TIFF"], ["RGB"])),
    "wav": [sound()],
    "cells": [b"apple:3,,pear:2", b" Pear : 9 ,apple"],
    "deal": [b"plum,,cherry:2,,,cherry,apple,, compote,cherry-jam 1"],
    "pasted": [
        "Look: orchard-1d-puzzle-20270113-1g-06vae🍎".encode(),
        b"orchard-1l-cafe-40-5",
        b"orchard-1s-snake-rs-11110001",
        b"orchard-1p-puzzle-0-220-1z02z00z03",
        b"orchard-1p-cafe-0-400-plumz22z2jarz1z1applez0compotez2l2z4cz3z5az4",
    ],
    "transcript": [b"G12TD3TM(1,2,3)u", b"URD\n0 15 200", b"URD\n1 x"],
    "board": [
        b"# two\n2\n1 2\n_ 3\n\n7. [[1, 2], [x, 3]]",
        b"1 2 3 / 4 5 6 / 7 0 8 ",
        b"1,2,3,4,0,5",
        b"4x3",
        "\ufeff[1\u00a02 0 3]".encode(),
    ],
    "catalogue": [catalogue()],
}

for fuzzer, seeds in SEEDS.items():
    folder = Path(sys.argv[1]) / fuzzer
    folder.mkdir(parents=True, exist_ok=True)
    for number, seed in enumerate(seeds):
        (folder / f"seed-{number}").write_bytes(seed)
