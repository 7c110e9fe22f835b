"""Reads a Hunspell `.aff` file: its prefixes and suffixes, and what its special flags mean."""

import codecs
import re
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from gridmill.lexicon.hunspell.limits import LONGEST_WORD
from gridmill.support.errors import InputError, at_line
from gridmill.support.files import MEGABYTE, decode, exact_encoding, read_bytes

Flags = frozenset[str]

_LIMIT = 16 * MEGABYTE
_SPECIAL_FLAGS = {
    "FORBIDDENWORD": "forbidden",
    "NEEDAFFIX": "needs_affix",
    "PSEUDOROOT": "needs_affix",
    "ONLYINCOMPOUND": "only_in_compound",
    "CIRCUMFIX": "circumfix",
}
# Python also knows codecs that are no code page. Each of them changes this text, or fails on it.
_PLAIN_TEXT = r"SFX +AEE- \u0041"
_FIELD = re.compile(r"\S+", re.ASCII)  # Any other space may be a flag.
_STRAY_BYTE = re.compile("[\udc80-\udcff]")
_EMPTY_OR_OPEN = re.compile(r"\[\^?\]|\[[^\]]*")
_CONDITION_PART = re.compile(r"\[[^\]]*\]?|[^\[\]]")


@dataclass(frozen=True)
class Affix:
    """One rule of a class: it takes `strip` off a word that meets its condition, and adds `add`."""

    flag: str
    strip: str
    add: str
    condition: tuple[str, ...]
    """A regular expression for each letter at that end of the word."""
    continuation: Flags
    combines: bool
    """Whether it may be used together with an affix at the other end."""


@dataclass
class Affixes:
    """What an `.aff` file says about single words. All that concerns compounds is left out."""

    encoding: str
    prefixes: dict[str, list[Affix]] = field(default_factory=dict)
    suffixes: dict[str, list[Affix]] = field(default_factory=dict)
    forbidden: str | None = None
    needs_affix: str | None = None
    only_in_compound: str | None = None
    circumfix: str | None = None
    may_strip_all: bool = False
    ignored: str = ""
    """Characters that do not count, such as vowel marks."""
    output: dict[str, str] = field(default_factory=dict)
    """What the dictionary writes in its own way, and the usual spelling of each."""
    never_seen: list[str] = field(default_factory=list)
    """What Hunspell rewrites in a word before it looks, so that no word with it is ever found."""
    flag_style: str = "byte"
    aliases: list[Flags] = field(default_factory=list)
    _known: dict[Flags, Flags] = field(default_factory=dict)
    """One object for each set of flags, so that comparing two takes no time."""

    def flags(self, text: str) -> Flags:
        """Reads the flags behind a stem or an affix."""
        if not (self.aliases and text):
            return self.spelt_flags(text)
        if not (text.isdecimal() and len(text) <= 9 and 1 <= int(text) <= len(self.aliases)):
            cause = f"expected an AF alias from 1 to {len(self.aliases)}, found {text[:40]!r}"
            raise InputError(cause)
        return self.aliases[int(text) - 1]

    def spelt_flags(self, text: str) -> Flags:
        flags = frozenset(self._split_flags(text))
        return self._known.setdefault(flags, flags)

    def one_flag(self, text: str) -> str:
        if not (flags := self._split_flags(text[:LONGEST_WORD])):
            cause = f"expected a flag in the style '{self.flag_style}', found {text[:40]!r}"
            raise InputError(cause)
        return flags[0]

    def _split_flags(self, text: str) -> list[str]:
        if self.flag_style == "num":
            # Hunspell reads each number as far as it has digits.
            return re.findall(r"(?:^|,)\s*0*(\d+)", text)
        if self.flag_style == "utf-8":
            return list(self.as_text(text))
        # A flag is one byte or two, even where those are part of a letter in UTF-8.
        if self.encoding == "utf-8":
            text = text.encode(errors="surrogateescape").decode("latin-1")
        return re.findall("..", text) if self.flag_style == "long" else list(text)

    def as_text(self, text: str) -> str:
        """Gives back a part of a word. Unlike flags and remarks, it must be in the encoding."""
        if stray := _STRAY_BYTE.search(text):
            byte = stray[0].encode(errors="surrogateescape")[0]
            raise InputError(
                f"byte 0x{byte:02X} is not {self.encoding} text; "
                "the line SET in the .aff must name the encoding of both files"
            )
        return text


def read_affixes(path: Path) -> Affixes:
    data = read_bytes(path, _LIMIT)
    affixes = Affixes(_declared_encoding(data, path))
    lines = enumerate(decode_as(data, path, affixes.encoding).split("\n"), start=1)
    rows = [(number, fields) for number, line in lines if (fields := _FIELD.findall(line))]
    # The style and the aliases hold for the whole file, wherever they stand.
    rows.sort(key=lambda row: (row[1][0] != "FLAG", row[1][0] != "AF"))
    reader = _Reader(affixes)
    for number, fields in rows:
        with at_line(path, number):
            reader.read(*fields)
    with at_line(path):
        reader.require_whole_class()
    return affixes


def decode_as(data: bytes, path: Path, declared: str) -> str:
    """Decodes a file as the `.aff` declares, unless someone has since saved it as Unicode.

    A byte that is no text stays, as a lone surrogate: it may be a flag.
    """
    found = exact_encoding(data)
    return decode(data, path, found if found.startswith("utf") else declared, "surrogateescape")


def _declared_encoding(data: bytes, path: Path) -> str:
    match = re.search(rb"(?:^|[\r\n]|\xef\xbb\xbf)SET[ \t]+([\w-]+)", data)
    name = match[1].decode().lower().removeprefix("microsoft-") if match else "iso8859-1"
    with suppress(LookupError, UnicodeError):
        encoding = codecs.lookup(name.removesuffix("-2533")).name
        if _PLAIN_TEXT.encode().decode(encoding, "replace") == _PLAIN_TEXT:
            return encoding
    raise InputError(f"SET: Hunspell has no text encoding called {name[:40]!r}", path)


class _Reader:
    def __init__(self, affixes: Affixes) -> None:
        self.affixes = affixes
        self.open_class = ("", "")
        self.rules_due = 0
        self.combines = False
        self.has_alias_count = False

    def read(self, keyword: str, *values: str) -> None:
        affixes = self.affixes
        match keyword, values:
            case "FLAG", (style, *_):
                if style.lower() not in ("long", "num", "utf-8"):
                    raise InputError(f"FLAG: expected long, num or UTF-8, found {style!r}")
                affixes.flag_style = style.lower()
            case "AF", (flags, *_):
                if self.has_alias_count:
                    affixes.aliases.append(affixes.spelt_flags(flags))
                self.has_alias_count = True
            case "PFX" | "SFX", _:
                (self._rule if self.rules_due else self._heading)(keyword, values)
            case "OCONV", (own, usual, *_) if not usual.startswith("#"):
                affixes.output[self._word_part(own)] = self._word_part(usual)
            case "ICONV", (usual, own, *_) if not own.startswith("#") and usual not in own:
                affixes.never_seen.append(affixes.as_text(usual))
            case "IGNORE", (characters, *_):
                affixes.ignored = affixes.as_text(characters)
            case "FULLSTRIP", _:
                affixes.may_strip_all = True
            case "COMPLEXPREFIXES", _:
                raise InputError("COMPLEXPREFIXES cannot be expanded; use a plain list of words")
            case _, (flag, *_) if keyword in _SPECIAL_FLAGS:
                setattr(affixes, _SPECIAL_FLAGS[keyword], affixes.one_flag(flag))

    def require_whole_class(self) -> None:
        if self.rules_due:
            kind, flag = self.open_class
            raise InputError(f"{kind} {flag} has {self.rules_due} fewer rules than it announces")

    def _heading(self, kind: str, values: tuple[str, ...]) -> None:
        if (
            len(values) < 3
            or values[1] not in ("Y", "N")
            or not re.fullmatch(r"\d{1,7}", values[2])
        ):
            found = " ".join((kind, *values))[:60]
            raise InputError(f"expected '{kind} FLAG Y|N COUNT' above its rules, found {found!r}")
        self.open_class = kind, self.affixes.one_flag(values[0])
        self.combines, self.rules_due = values[1] == "Y", int(values[2])

    def _rule(self, kind: str, values: tuple[str, ...]) -> None:
        if len(values) < 3:
            raise InputError(f"expected '{kind} FLAG STRIP ADD CONDITION'")
        flag = self.affixes.one_flag(values[0])
        if (kind, flag) != self.open_class:
            self.require_whole_class()
        add, _, continuation = values[2].partition("/")
        condition = self.affixes.as_text(values[3]) if len(values) > 3 else "."
        rule = Affix(
            flag=flag,
            strip="" if values[1] == "0" else self._word_part(values[1]),
            add="" if add == "0" else self._word_part(add),
            condition=() if condition == "." else _condition(condition),
            continuation=self.affixes.flags(continuation),
            combines=self.combines,
        )
        classes = self.affixes.prefixes if kind == "PFX" else self.affixes.suffixes
        classes.setdefault(flag, []).append(rule)
        self.rules_due -= 1

    def _word_part(self, text: str) -> str:
        _require_word_length(len(text), text)
        return self.affixes.as_text(text)


def _require_word_length(letters: int, text: str) -> None:
    if letters > LONGEST_WORD:
        raise InputError(f"{text[:20]!r}... is longer than the limit of {LONGEST_WORD} letters")


def _condition(text: str) -> tuple[str, ...]:
    parts = _CONDITION_PART.findall(text)
    if "".join(parts) != text or any(map(_EMPTY_OR_OPEN.fullmatch, parts)):
        raise InputError(f"the brackets of the condition {text[:40]!r} do not match")
    _require_word_length(len(parts), text)

    def as_pattern(part: str) -> str:
        if part.startswith("["):
            opening = "[^" if part.startswith("[^") else "["
            return f"{opening}{re.escape(part[len(opening) : -1])}]"
        return part if part == "." else re.escape(part)

    return tuple(map(as_pattern, parts))
