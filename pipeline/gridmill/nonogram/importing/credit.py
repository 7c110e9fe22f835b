"""Reads the title, author and licence in an image's metadata.

Cameras and editors stamp their owner's name, often with an address, on every picture. Only a
licence shows that the text was meant for the public.
"""

import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING
from xml.etree.ElementTree import Element, ParseError

from defusedxml import ElementTree

from gridmill.nonogram.formats.entry import Entry, printable
from gridmill.nonogram.titles import language_code, tidy_titles

if TYPE_CHECKING:
    from PIL import Image

_LONGEST_TEXT = 500
_KNOWN_LICENCE = re.compile(
    r"""\b(
        CC[-\s]?(0|BY|Zero) | creative\s?commons | public\s?domain | unlicense | [AL]?GPL(v\d)?
        | GFDL | OFL | Apache[-\s]2 | BSD-\d | ^(MIT|ISC|BSD)$
        | (MIT|ISC|BSD|Apache|Free\sArt|Open\sFont|Open\sGovernment|General\sPublic)\slicen[cs]e
    )\b""",
    re.IGNORECASE | re.VERBOSE,
)
_REFUSAL = re.compile(
    r"all rights reserved|\bnot?\b.{0,24}(public domain|creative commons|\bCC\b)", re.IGNORECASE
)
# What people put into a licence's own field when there is none.
_BARE_NOTICE = re.compile(
    r"^(©|\(c\)|copyright)|^\W*(none|no licen[cs]e|unknown|unlicensed|n/a|proprietary)?\W*$",
    re.IGNORECASE,
)
_XMP_WRAPPERS = ("xmpmeta", "RDF", "Description", "Work")
# Design programs put the name of a layer or an asset, such as "ic_home_24px", into <title>.
_LAYER_NAME = re.compile(
    r"^(artboard|asset|combined shape|frame|group|icon|layer|page|path|shape|slice|untitled|vector)"
    r"([\W\d]|copy)*$|[_/]|^\S*[\d-]\S*$",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class Credit:
    title: str = ""
    author: str = ""
    licence: str = ""
    copyright: str = ""
    titles: Mapping[str, str] = field(default_factory=dict, hash=False)
    """The title by language."""

    @property
    def names_rights(self) -> bool:
        return bool(self.author or self.licence or self.copyright)

    def filled_from(self, other: "Credit") -> "Credit":
        """This credit, with the other's fields where it has none, each on one line."""
        return Credit(
            printable(self.title) or printable(other.title),
            printable(self.author) or printable(other.author),
            printable(self.licence) or printable(other.licence),
            printable(self.copyright) or printable(other.copyright),
            tidy_titles({**other.titles, **self.titles}.items()),
        )

    def given_to(self, entry: Entry) -> Entry:
        """The entry with this credit, and its own where this has none."""
        labels = {name: label for name, label in vars(self.filled_from(Credit())).items() if label}
        if self.titles:
            labels["titles"] = tidy_titles({**entry.titles, **self.titles}.items())
        return replace(entry, **labels)


def credit_in(image: "Image.Image") -> tuple[Credit, bool]:
    """The credit, and whether one was left out because the metadata states no licence.

    Each field comes from PNG's text chunks, XMP or EXIF, in that order.
    """
    from PIL import ExifTags  # Commands load this module for `Credit` alone.

    texts = {str(key).lower(): value for key, value in image.info.items()}
    try:
        packet = _text(texts.get("xml:com.adobe.xmp") or texts.get("xmp"))
        xmp = _xmp_properties([ElementTree.fromstring(packet.strip("\0 \n"))])
    except (ParseError, ValueError):
        xmp = {}
    exif, tags = image.getexif(), ExifTags.Base
    titles = _lines(
        texts.get("title"),
        xmp.get("title"),
        _text(exif.get(tags.XPTitle), "utf-16-le"),
        exif.get(tags.ImageDescription),
    )
    authors = _lines(
        texts.get("author"),
        xmp.get("creator"),
        xmp.get("attributionName"),
        exif.get(tags.Artist),
        _text(exif.get(tags.XPAuthor), "utf-16-le"),
    )
    named = _lines(texts.get("licence"), texts.get("license"), xmp.get("license"))
    # These fields mostly hold an owner's name and "all rights reserved".
    notices = _lines(
        *(xmp.get(key) for key in ("UsageTerms", "rights", "WebStatement")),
        texts.get("copyright"),
        exif.get(tags.Copyright),
    )
    return _licensed(titles, authors, named, notices)


def credit_in_svg(root: Element) -> tuple[Credit, bool]:
    """As `credit_in`, from the Dublin Core and Creative Commons metadata that editors write.

    The drawing's own `<title>` is made to be shown, so it counts without a licence.
    """
    data = _xmp_properties(root.findall("{*}metadata"))
    credit, is_left_out = _licensed(
        _lines(data.get("title")),
        _lines(data.get("creator"), data.get("attributionName")),
        _lines(data.get("license")),
        _lines(*(data.get(key) for key in ("UsageTerms", "rights", "WebStatement"))),
    )
    titles: dict[str, str] = {}
    for element in root.findall("{*}title"):
        language = next((code for key, code in element.items() if _local(key) == "lang"), "")
        for text in _lines(element.text):
            if not _LAYER_NAME.search(text):
                with suppress(ValueError):
                    titles.setdefault(language and language_code(language), text)
    title = titles.pop("", next(iter(titles.values()), ""))
    return credit.filled_from(Credit(title, titles=titles)), is_left_out


def _licensed(
    titles: list[str], authors: list[str], named: list[str], notices: list[str]
) -> tuple[Credit, bool]:
    licences = [text for text in named if not _BARE_NOTICE.search(text)]
    licences += [text for text in named + notices if _KNOWN_LICENCE.search(text)]
    licences = [text for text in licences if not _REFUSAL.search(text)]
    if not licences:
        return Credit(), bool(authors or notices)
    return Credit(next(iter(titles), ""), next(iter(authors), ""), licences[0]), False


def _lines(*values: object) -> list[str]:
    """The values that hold text, each as one line that is short enough to show."""
    lines = filter(None, (printable(_text(value)) for value in values))
    return [line if len(line) <= _LONGEST_TEXT else f"{line[:_LONGEST_TEXT]}..." for line in lines]


def _text(value: object, encoding: str = "utf-8") -> str:
    if isinstance(value, bytes):
        return value.decode(encoding, "replace")
    if not isinstance(value, str):
        return ""
    with suppress(UnicodeError):  # Programs write UTF-8 into fields that Pillow reads as Latin-1.
        return value.encode("latin-1").decode()
    return value


def _xmp_properties(holders: list[Element]) -> dict[str, str]:
    """The image's own properties, by their names without the namespace.

    Those nested deeper describe something else, such as the files that an editor placed in it.
    """
    found: list[tuple[str, str]] = []
    for holder in holders:
        found += [(_local(key), value) for key, value in holder.attrib.items()]
        for element in holder:
            if (name := _local(element.tag)) in _XMP_WRAPPERS:
                holders.append(element)
                continue
            values = [value.strip() for value in _xmp_values(element) if value.strip()]
            # Several creators all count. Several titles are one title in several languages.
            found.append((name, ", ".join(values if name == "creator" else values[:1])))
    return {name: value for name, value in reversed(found) if value}


def _xmp_values(element: Element) -> Iterator[str]:
    """A property's text, items, agent's name or link, without other details such as an address."""
    for part in (element, *element.iterfind("*/{*}li"), *element.iterfind("{*}Agent/{*}title")):
        yield part.text or ""
    if _local(element.tag) != "creator":
        yield from (link for key, link in element.attrib.items() if _local(key) == "resource")


def _local(name: str) -> str:
    return name.rpartition("}")[2]
