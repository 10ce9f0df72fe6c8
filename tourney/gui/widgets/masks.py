"""Small shapes with smooth edges, as PNG. Pillow could draw them, but takes a tenth of the start to load."""

import struct
import zlib
from collections.abc import Callable
from functools import lru_cache

Mask = list[bytes]
"""Row by row, how much of each pixel a shape covers, from 0 to 255."""

_PNG = b"\x89PNG\r\n\x1a\n"
_BITS, _RGBA = 8, 6


def square_mask(side: int, cover: Callable[[complex], float]) -> Mask:
    """`cover` is given the middle of each pixel."""
    rows = []
    for y in range(side):
        shares = [cover(complex(x + 0.5, y + 0.5)) for x in range(side)]
        rows.append(bytes([round(255 * max(0, min(share, 1))) for share in shares]))
    return rows


@lru_cache
def disc(radius: int, inset: int) -> Mask:
    middle, reach = complex(radius, radius), radius + 0.5 - inset
    return square_mask(2 * radius, lambda point: reach - abs(point - middle))


def rounded_mask(size: tuple[int, int], radius: int, inset: int) -> Mask:
    """A disc, stretched in the middle."""
    across, down = (side - 2 * radius for side in size)
    rows = []
    for y, row in enumerate(disc(radius, inset)):
        middle = b"\xff" if inset <= y < 2 * radius - inset else b"\0"
        rows.append(row[:radius] + middle * across + row[radius:])
    straight = bytes(inset) + b"\xff" * (size[0] - 2 * inset) + bytes(inset)
    return rows[:radius] + [straight] * down + rows[radius:]


def filled(shape: Mask, colour: str, inside: Mask | None = None, inside_colour: str = "") -> bytes:
    """A PNG of the shape in one colour, and of what is inside it in another."""
    inner = b"".join(inside or shape)
    pixels = bytearray(4 * len(inner))
    ends = zip(bytes.fromhex(colour[1:]), bytes.fromhex((inside_colour or colour)[1:]), strict=True)
    for channel, (outer_level, inner_level) in enumerate(ends):
        pixels[channel::4] = inner.translate(_gradient(outer_level, inner_level))
    pixels[3::4] = b"".join(shape)
    return _png(pixels, len(shape[0]), len(shape))


@lru_cache(maxsize=256)
def _gradient(start: int, end: int) -> bytes:
    return bytes([start + (end - start) * step // 255 for step in range(256)])


def _png(pixels: bytearray, width: int, height: int) -> bytes:
    length = 4 * width
    rows = b"".join(b"\0" + pixels[start : start + length] for start in range(0, len(pixels), length))
    header = struct.pack(">IIBB3x", width, height, _BITS, _RGBA)
    return _PNG + _chunk(b"IHDR", header) + _chunk(b"IDAT", zlib.compress(rows, 0)) + _chunk(b"IEND", b"")


def _chunk(kind: bytes, body: bytes) -> bytes:
    return struct.pack(">I", len(body)) + kind + body + struct.pack(">I", zlib.crc32(kind + body))
