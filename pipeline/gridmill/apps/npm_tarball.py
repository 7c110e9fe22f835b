"""Packs files as npm installs them, in the same bytes on every machine."""

import io
import struct
import tarfile
import zlib
from collections.abc import Mapping

_NPM_TIME = 499_162_500  # What `npm pack` gives every file.
_GZIP_HEADER = bytes([0x1F, 0x8B, 8, 0, 0, 0, 0, 0, 0, 255])
_LONGEST_BLOCK = 0xFFFF


def npm_tarball(files: Mapping[str, bytes]) -> bytes:
    stream = io.BytesIO()
    with tarfile.open(fileobj=stream, mode="w", format=tarfile.USTAR_FORMAT) as archive:
        for name in sorted(files):
            member = tarfile.TarInfo(f"package/{name}")
            member.size, member.mtime = len(files[name]), _NPM_TIME
            archive.addfile(member, io.BytesIO(files[name]))
    return _gzip_uncompressed(stream.getvalue())


def _gzip_uncompressed(data: bytes) -> bytes:
    """Not the gzip module: even at level 0, its bytes depend on the machine's zlib."""
    parts = [_GZIP_HEADER]
    for start in range(0, len(data), _LONGEST_BLOCK):
        block = data[start : start + _LONGEST_BLOCK]
        is_last = start + len(block) == len(data)
        parts += struct.pack("<?HH", is_last, len(block), len(block) ^ 0xFFFF), block
    return b"".join([*parts, struct.pack("<II", zlib.crc32(data), len(data))])
