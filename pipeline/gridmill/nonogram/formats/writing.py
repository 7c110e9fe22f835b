"""The formats that can be written, by name."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

from gridmill.errors import InputError
from gridmill.nonogram import render, render_png, render_svg
from gridmill.nonogram.formats import nin, non, picture, records, tatham, webpbn
from gridmill.nonogram.formats.entry import Entry

WriteAll = Callable[[Sequence[Entry]], str]


@dataclass(frozen=True)
class TextFormat:
    write: WriteAll
    holds_many: bool = True
    keeps_credit: bool = True


def _joined(write: Callable[[Entry], str], separator: str = "") -> WriteAll:
    return lambda entries: separator.join(map(write, entries))


TEXT_FORMATS = {
    "non": TextFormat(_joined(non.write, non.SEPARATOR)),
    "xml": TextFormat(webpbn.write_all),
    "json": TextFormat(records.write_document),
    "jsonl": TextFormat(_joined(records.write)),
    "nin": TextFormat(_joined(nin.write), holds_many=False, keeps_credit=False),
    "tatham": TextFormat(_joined(tatham.write), keeps_credit=False),
    "picture": TextFormat(_joined(picture.write, non.SEPARATOR), keeps_credit=False),
}
IMAGE_FORMATS: dict[str, Callable[[render.Drawing], str | bytes]] = {
    "svg": render_svg.encode,
    "png": render_png.encode,
}
_SUFFIXES = {name: name for name in ("non", "xml", "json", "jsonl", "nin", "svg", "png")} | {
    "pbn": "xml",
    "ids": "tatham",
    "txt": "picture",
}


def format_named_by(path: Path) -> str:
    if name := _SUFFIXES.get(path.suffix.lower().removeprefix(".")):
        return name
    suffixes = ", ".join(f".{suffix}" for suffix in _SUFFIXES)
    raise InputError(f"cannot tell which format to write; end the name in {suffixes}", path)
