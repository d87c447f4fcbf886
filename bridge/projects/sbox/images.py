"""Reads the pixel size of a PNG or JPEG file from its header."""

import struct

from bridge.projects.reading import read_bytes

_MAX_HEADER_BYTES = 1_000_000
_PNG_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_JPEG_FRAME_MARKERS = frozenset(range(0xFFC0, 0xFFD0)) - {0xFFC4, 0xFFC8, 0xFFCC}


def read_image_size(path: str) -> tuple[int, int] | None:
    """Return the width and the height, or None for a missing or truncated file or another format."""
    data = read_bytes(path, _MAX_HEADER_BYTES) or b""
    if data.startswith(_PNG_SIGNATURE) and len(data) >= 24:
        width, height = struct.unpack_from(">II", data, 16)
        return width, height
    offset = 2 if data.startswith(b"\xff\xd8") else len(data)
    while offset + 9 <= len(data):
        marker, length, height, width = struct.unpack_from(">HHxHH", data, offset)
        if marker in _JPEG_FRAME_MARKERS:
            return width, height
        offset += 2 + length
    return None
