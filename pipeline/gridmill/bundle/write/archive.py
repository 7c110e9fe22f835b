"""A bundle as one ZIP file, the same bytes on every machine."""

import io
import stat
import zipfile
from collections.abc import Mapping

_UNIX = 3


def archive(files: Mapping[str, bytes]) -> bytes:
    """Entries are stored, not deflated: each zlib deflates in its own way, and an app can map a
    stored dictionary straight from the archive."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_STORED) as zipped:
        for name in sorted(files):
            entry = zipfile.ZipInfo(name, date_time=(1980, 1, 1, 0, 0, 0))
            entry.create_system = _UNIX
            entry.external_attr = (stat.S_IFREG | 0o644) << 16
            zipped.writestr(entry, files[name])
    return buffer.getvalue()
