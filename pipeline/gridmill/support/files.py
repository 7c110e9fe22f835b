"""Reading text as people save it, and writing files that are whole or absent."""

import codecs
import errno
import fcntl
import io
import json
import os
import re
import stat
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from gridmill.support.binary_formats import binary_format
from gridmill.support.errors import InputError

MEGABYTE = 1 << 20
LONGEST_TEXT = 64 * MEGABYTE
GZIP_MAGIC = b"\x1f\x8b"

_MOST_LINKS = 40
_SAVE_AS_UTF8 = "save the file as UTF-8 text"
# How UTF-8 looks when it is read as Windows-1252: a Latin letter such as Ã©, a quote or a dash,
# a byte order mark, or two letters of another script.
_UTF8_LETTERS = rb"[\xc3-\xc5][\x80-\xbf]|\xe2\x80|\xef\xbb\xbf|([\xc2-\xef][\x80-\xbf]{1,2}){2}"


def read_bytes(path: Path, limit: int) -> bytes:
    """Reads a file, and raises InputError if it is larger than `limit`."""
    try:
        with path.open("rb") as stream:
            # A pipe reports no size, so the read is bounded too.
            if os.fstat(stream.fileno()).st_size > limit:
                raise _too_large(path, limit)
            data = stream.read(limit + 1)
    except OSError as error:
        raise InputError(f"cannot be read: {error.strerror}", path) from None
    if len(data) > limit:
        raise _too_large(path, limit)
    return data


def read_text(path: Path, limit: int = LONGEST_TEXT, alphabet: str = "") -> str:
    """The text of a plain or gzipped file in UTF-8, UTF-16 or Windows-1252, with `\\n` line ends.

    If Windows-1252 lacks a letter of `alphabet`, the file must be Unicode: its bytes would not
    tell which other code page it is in.
    """
    data = read_bytes(path, limit)
    if data.startswith(GZIP_MAGIC):
        data = _gunzip(data, path, limit)
    return decode(data, path, _safe_encoding(data, alphabet))


def decode(
    data: bytes, file: Path | str, encoding: str | None = None, errors: str = "strict"
) -> str:
    """The text in `data`, with `\\n` line ends. A known binary format is refused by name."""
    if found := binary_format(data):
        raise InputError(f"this is {found.name}, which cannot be read here; {found.way_out}", file)
    encoding = encoding or _safe_encoding(data)
    try:
        text = data.decode(encoding, errors)
    except LookupError:
        raise InputError(f"there is no text encoding called {encoding!r}", file) from None
    except UnicodeDecodeError as error:
        line = data[: error.start].decode(encoding, "replace").count("\n") + 1
        cause = f"byte 0x{data[error.start]:02X} is not {encoding} text"
        raise InputError(f"{cause}; {_SAVE_AS_UTF8}", file, line) from None
    text = text.removeprefix("\ufeff").removesuffix("\x1a")
    if "\r" in text:
        text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")
    if "\0" in text:
        line = text.count("\n", 0, text.index("\0")) + 1
        raise InputError(f"expected text, found binary data; {_SAVE_AS_UTF8}", file, line)
    return text


def exact_encoding(data: bytes) -> str:
    """The form of Unicode that the first bytes show, if it fits, or else Windows-1252."""
    from charset_normalizer import from_bytes  # Not every command reads text.

    # JSON's rule suits any text: a byte order mark, or else the zeros of a Latin first character.
    encodings = [json.detect_encoding(data).removesuffix("-sig"), "cp1252"]
    # An empty sample makes it take the first encoding that fits every byte. Given a sample, it
    # judges how much that looks like prose, and turns down short lists of accented words.
    match = from_bytes(
        data, steps=1, chunk_size=0, cp_isolation=encodings, preemptive_behaviour=False
    ).best()
    return codecs.lookup(match.encoding if match else "cp1252").name


def _safe_encoding(data: bytes, alphabet: str = "") -> str:
    """Insists on UTF-8 where Windows-1252 would give wrong letters, so that decoding fails."""
    encoding = exact_encoding(data)
    if encoding == "cp1252" and (
        re.search(_UTF8_LETTERS, data) or b"?" in alphabet.encode(encoding, "replace")
    ):
        return "utf-8"
    return encoding


def write_atomically(path: Path, content: bytes | str) -> None:
    """Writes a whole file, as `writing` does. A closed standard output is no error."""
    try:
        with writing(path) as stream:
            stream.write(content.encode() if isinstance(content, str) else content)
    except BrokenPipeError:
        if not is_standard_output(path):
            raise


@contextmanager
def writing(path: Path) -> Iterator[BinaryIO]:
    """A stream to what `path` leads to. Links stay links, and devices and pipes are written into.

    An ordinary file keeps its mode, and is replaced only if the block succeeds.
    """
    with naming(path):
        if (descriptor := _descriptor_named_by(path)) is not None:
            # Opening it again would empty a file that the shell appends to.
            with os.fdopen(descriptor, "wb", closefd=False) as stream:
                yield stream
        elif is_stream(path):
            with path.open("wb") as stream:
                yield stream
        else:
            target = real_path(path) if path.is_symlink() else path
            with replacing(target) as scratch, scratch.open("wb") as stream:
                yield stream


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Yields a scratch path, which takes `path`'s place and mode only if the block succeeds."""
    path.parent.mkdir(parents=True, exist_ok=True)
    clear_scratch(path.parent)
    scratch = path.with_name(f".{path.name}.gridmill-{os.getpid()}.tmp")
    try:
        with naming(path), scratch.open("wb") as held:
            with suppress(OSError):  # Where there are no locks, nothing is cleared either.
                fcntl.flock(held, fcntl.LOCK_SH)
            # A private file's content stays private while it is written.
            _copy_permissions(path, scratch, stat.S_IRUSR | stat.S_IWUSR)
            yield scratch
            with scratch.open("rb") as stream:
                os.fsync(stream.fileno())
            _copy_permissions(path, scratch)
            scratch.replace(path)
    except OSError as error:
        if error.filename == str(scratch):
            error.filename = str(path)
        raise
    finally:
        with suppress(OSError):
            scratch.unlink()


@contextmanager
def locked_folder(folder: Path) -> Iterator[None]:
    """Makes the folder if need be, and keeps others who lock it waiting until the block ends."""
    folder.mkdir(parents=True, exist_ok=True)
    with _descriptor_of(folder) as descriptor:
        fcntl.flock(descriptor, fcntl.LOCK_EX)
        yield


def sync_folder(folder: Path) -> None:
    """Makes the folder's new names outlast a power cut, on a system that can."""
    with _descriptor_of(folder) as descriptor, suppress(OSError):
        os.fsync(descriptor)


@contextmanager
def _descriptor_of(folder: Path) -> Iterator[int]:
    descriptor = os.open(folder, os.O_RDONLY)
    try:
        yield descriptor
    finally:
        os.close(descriptor)


def real_path(path: Path) -> Path:
    """Where `path` leads. Raises OSError for a loop of links."""
    with suppress(FileNotFoundError):
        path.stat()
    return path.resolve()


def is_present(path: Path) -> bool:
    """Whether anything has this name, even a broken link. Raises OSError if that cannot be told.

    From Python 3.14 on, `Path.exists` takes a file that it may not look at for a missing one.
    """
    with suppress(FileNotFoundError, NotADirectoryError):
        path.lstat()
        return True
    return False


def is_stream(path: Path) -> bool:
    """Whether `path` is a device, a pipe or an open descriptor such as `/dev/stdout`."""
    if _descriptor_named_by(path) is not None:
        return True
    return path.exists() and not path.is_file() and not path.is_dir()


def is_standard_output(path: Path) -> bool:
    return _descriptor_named_by(path) == 1


def clear_scratch(folder: Path) -> None:
    """Removes the scratch files of killed runs. A living run holds a lock on its own."""
    for scratch in folder.glob(".*.gridmill-[0-9]*.tmp"):
        with suppress(OSError), scratch.open("r+b") as stream:
            fcntl.flock(stream, fcntl.LOCK_EX | fcntl.LOCK_NB)
            scratch.unlink()


@contextmanager
def naming(path: Path) -> Iterator[None]:
    """Puts `path` in the error of a write that found no room or no reader, which names no file."""
    try:
        yield
    except OSError as error:
        if error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG, errno.EPIPE):
            error.filename = str(path)
        raise


def _descriptor_named_by(path: Path) -> int | None:
    """1 for `/dev/stdout`, `/dev/fd/1` or a link to them, and so on. None for any other path."""
    for _ in range(_MOST_LINKS):
        if path.name.isdecimal() and os.path.realpath(path.parent) == os.path.realpath("/dev/fd"):
            return int(path.name)
        if not path.is_symlink():
            break
        path = path.parent / path.readlink()
    return None


def _copy_permissions(old: Path, new: Path, added_mode: int = 0) -> None:
    with suppress(OSError):  # There may be no old file, and some file systems have no modes.
        status = old.lstat()
        if stat.S_ISREG(status.st_mode):
            new.chmod(stat.S_IMODE(status.st_mode) | added_mode)
            os.chown(new, status.st_uid if os.geteuid() == 0 else -1, status.st_gid)


def _gunzip(data: bytes, path: Path, limit: int) -> bytes:
    import gzip  # A build with nothing to do should not wait for it.

    try:
        with gzip.open(io.BytesIO(data)) as stream:
            unpacked = stream.read(limit + 1)
    except (OSError, EOFError, zlib.error) as error:
        raise InputError(f"damaged gzip file: {error}", path) from None
    if len(unpacked) > limit:
        raise _too_large(path, limit)
    return unpacked


def _too_large(path: Path, limit: int) -> InputError:
    return InputError(f"larger than the limit of {limit / MEGABYTE:g} MB", path)
