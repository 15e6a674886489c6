"""Real PNG files from the standard library alone."""

import struct
import zlib

Colour = str | tuple[int, ...]

LFS_POINTER = f"version https://git-lfs.github.com/spec/v1\noid sha256:{'0123456789abcdef' * 4}\nsize 12345\n"


def png(width: int = 60, height: int = 30, colour: Colour = "#0A84FF") -> bytes:
    """An 8-bit RGBA image of one colour: `#RRGGBB`, `#RRGGBBAA`, or a tuple of three or four bytes."""
    channels = bytes.fromhex(colour.removeprefix("#")) if isinstance(colour, str) else bytes(colour)
    assert len(channels) in (3, 4), f"{colour!r} is not a colour"
    row = b"\0" + channels.ljust(4, b"\xff") * width
    return (
        b"\x89PNG\r\n\x1a\n"
        + chunk(b"IHDR", struct.pack(">IIBBBBB", width, height, 8, 6, 0, 0, 0))
        + chunk(b"IDAT", zlib.compress(row * height))
        + chunk(b"IEND", b"")
    )


def chunk(kind: bytes, data: bytes) -> bytes:
    return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))
