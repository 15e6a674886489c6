"""PNG files with the dimensions and weight of a component's snapshot."""

import random
import struct
import zlib
from functools import cache

# A phone's width at 3x.
WIDTH = 1179
# Compressing 10,000 different images would take longer than every measure together.
DISTINCT_PICTURES = 16


def snapshot(number: int) -> bytes:
    """One of a few pictures, with a comment that makes each file's bytes its own."""
    comment = _chunk(b"tEXt", b"Comment\0%d" % number)
    return _picture(number % DISTINCT_PICTURES) + comment + _chunk(b"IEND", b"")


@cache
def _picture(seed: int) -> bytes:
    """A plain background with a band of noise, which compresses about as a line of text does."""
    generator = random.Random(seed)
    height = generator.randrange(132, 600)
    background = generator.randbytes(3) + b"\xff"
    rows = [b"\0" + background * WIDTH] * height
    for y in range(40, 80):
        ink = b"".join(bytes([generator.randrange(0, 256, 32)] * 3) + b"\xff" for _ in range(400))
        rows[y] = b"\0" + ink + background * (WIDTH - 400)
    header = struct.pack(">IIBBBBB", WIDTH, height, 8, 6, 0, 0, 0)
    return b"\x89PNG\r\n\x1a\n" + _chunk(b"IHDR", header) + _chunk(b"IDAT", zlib.compress(b"".join(rows)))


def _chunk(kind: bytes, data: bytes) -> bytes:
    return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))


def screenshot(number: int, is_changed: bool, is_filtered: bool) -> bytes:
    """A whole phone's screen of list rows. A change redraws one row."""
    rows = list((_filtered_screen if is_filtered else _plain_screen)(number % 4))
    if is_changed:
        rows[1000:1040] = rows[400:440][::-1]
    header = struct.pack(">IIBBBBB", WIDTH, len(rows), 8, 6, 0, 0, 0)
    head = b"\x89PNG\r\n\x1a\n" + _chunk(b"IHDR", header) + _chunk(b"tEXt", b"Comment\0%d" % number)
    return head + _chunk(b"IDAT", _compressed(b"".join(rows))) + _chunk(b"IEND", b"")


_compressed = cache(zlib.compress)


@cache
def _plain_screen(seed: int) -> tuple[bytes, ...]:
    """Rows with no filter, as in the screenshots that iOS recorded for home-assistant/iOS."""
    generator, paper = random.Random(seed), b"\xf2\xf2\xf7\xff"
    inks = (paper, paper, paper, b"\x20\x20\x20\xff", b"\x90\x90\x90\xff")
    return tuple(
        b"\0" + (b"".join(generator.choices(inks, k=700)) + paper * (WIDTH - 700) if y % 200 < 40 else paper * WIDTH)
        for y in range(2556)
    )


@cache
def _filtered_screen(seed: int) -> tuple[bytes, ...]:
    """Each row is the difference from its left or from above, as other encoders write. zlib is slowest on these."""
    generator = random.Random(seed)
    rows = []
    for y in range(2556):
        ink = (
            b"".join(bytes([generator.choice((0, 0, 0, 32, 224))] * 3) + b"\0" for _ in range(700))
            if y % 200 < 40
            else b""
        )
        rows.append(
            b"\1" + (b"\xf2\xf2\xf7\xff" + ink).ljust(WIDTH * 4, b"\0") if y % 200 <= 40 else b"\2" + bytes(WIDTH * 4)
        )
    return tuple(rows)
