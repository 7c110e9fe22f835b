"""The XML format of webpbn.com."""

import html
import re
from collections.abc import Iterable, Iterator
from functools import partial
from html.entities import name2codepoint
from xml.etree.ElementTree import Element, ParseError, TreeBuilder
from xml.parsers.expat import ErrorString

from defusedxml import DefusedXmlException
from defusedxml.ElementTree import DefusedXMLParser

from gridmill.nonogram.formats.entry import (
    Entry,
    Reading,
    clue_from,
    colour_puzzle,
    parse_number,
    printable,
    read_each,
    supported_size,
    unexpected,
)
from gridmill.nonogram.formats.facts import facts_of, with_facts
from gridmill.nonogram.grid import Clue, Clues, Picture
from gridmill.support.errors import InputError


class Document(TreeBuilder):
    """The tree up to the first fault. Names of tags and attributes are in lower case."""

    def __init__(self, text: str) -> None:
        super().__init__()
        self.root: Element | None = None
        self.fault: InputError | None = None
        self.lines: dict[Element, int] = {}
        self.complete: list[Element] = []
        """The elements whose end tag was reached, in that order."""
        parser = DefusedXMLParser(target=self)
        self._expat = parser.parser
        try:
            parser.feed(_self_contained(text))
            parser.close()
        except ParseError as error:
            cause = f"not well-formed XML: {ErrorString(error.code)}"
            self.fault = InputError(cause, line=error.position[0])
        except DefusedXmlException:
            cause = "XML that declares entities is refused; write their text out"
            self.fault = InputError(cause, line=self._expat.CurrentLineNumber)

    def start(self, tag: str, attributes: dict[str, str], /) -> Element:
        lowered = {name.lower(): value for name, value in attributes.items()}
        element: Element = super().start(_plain(tag), lowered)
        self.lines[element] = self._expat.CurrentLineNumber
        if self.root is None:
            self.root = element
        return element

    def end(self, tag: str, /) -> Element:
        self.complete.append(element := super().end(_plain(tag)))
        return element


def _plain(tag: str) -> str:
    return tag.rpartition("}")[2].lower()


def _self_contained(text: str) -> str:
    """Prepares decoded XML for the parser: drops its declaration, and writes as numbers the HTML
    entities that webpbn's DTD allows."""
    text = re.sub(r"(?i)<\?xml\s[^>]*>", lambda match: "\n" * match[0].count("\n"), text, count=1)
    text = re.sub(
        r"(?i)<!doctype\s+\w+(\s+(system|public))?", lambda m: m[0].upper(), text, count=1
    )
    return re.sub(r"(?s)<!\[CDATA\[.*?(?:\]\]>|\Z)|&(\w+);", _numbered, text)


def _numbered(match: re.Match[str]) -> str:
    name = match[1] or ""
    code = name2codepoint.get(name) or name2codepoint.get(name.lower())
    return f"&#{code};" if code else match[0]


def recognises(text: str) -> bool:
    return text.lstrip().startswith("<")


def read(text: str) -> Iterator[Reading]:
    document = Document(text)
    puzzles = (element for element in document.complete if element.tag == "puzzle")
    yield from read_each(partial(_parse, document), puzzles)
    if document.fault:
        yield document.fault


def write_all(entries: Iterable[Entry]) -> str:
    lines = (f"  {line}\n" for entry in entries for line in _puzzle_lines(entry))
    return f'<?xml version="1.0" encoding="UTF-8"?>\n<puzzleset>\n{"".join(lines)}</puzzleset>\n'


def _puzzle_lines(entry: Entry) -> Iterator[str]:
    yield '<puzzle type="grid" defaultcolor="black">'
    # The format has no place for a licence, and it must not get lost.
    rights = ", ".join(filter(None, (entry.copyright, entry.licence)))
    texts = {"id": entry.id, "title": entry.title, "author": entry.author, "copyright": rights}
    for tag, text in texts.items():
        if text:
            yield f"  <{tag}>{html.escape(printable(text), quote=False)}</{tag}>"
    yield '  <color name="white" char=".">fff</color>'
    yield '  <color name="black" char="X">000</color>'
    for kind, clues in (("columns", entry.clues.columns), ("rows", entry.clues.rows)):
        yield f'  <clues type="{kind}">'
        for clue in clues:
            yield f"    <line>{''.join(f'<count>{block}</count>' for block in clue)}</line>"
        yield "  </clues>"
    if entry.goal:
        yield '  <solution type="goal"><image>'
        yield from (f"    |{row.replace('#', 'X')}|" for row in entry.goal)
        yield "  </image></solution>"
    for name, text in facts_of(entry).items():
        yield f"  <note>{name}: {html.escape(text, quote=False)}</note>"
    yield "</puzzle>"


def _parse(document: Document, puzzle: Element) -> Entry:
    line = document.lines[puzzle]
    if (kind := _attribute(puzzle, "type", "grid")) != "grid":
        raise unexpected("a puzzle of type 'grid'", kind, line)
    default = _attribute(puzzle, "defaultcolor", "black")
    inks = {_attribute(count, "color", default) for count in puzzle.iter("count")}
    if len(inks) > 1:
        raise colour_puzzle(f"its clues have {len(inks)} colours", line)

    goal = _goal(document, puzzle)
    rows, columns = _clues(document, puzzle, "rows"), _clues(document, puzzle, "columns")
    if rows is not None and columns is not None:
        clues = Clues(rows, columns)
    elif rows is None and columns is None and goal and len(set(map(len, goal))) == 1:
        clues = Clues.of(goal)
    else:
        raise InputError("a puzzle needs clues for rows and columns, or an even goal", line=line)
    supported_size(*clues.size, line)

    def text(tag: str, inherited: bool = False) -> str:
        of_set = document.root.findtext(tag) if inherited and document.root is not None else ""
        return printable(puzzle.findtext(tag) or of_set or "")

    author, rights = text("author", inherited=True), text("copyright", inherited=True)
    entry = Entry(clues, goal, text("title"), author, rights, id=text("id"))
    notes = ((note.text or "").partition(":") for note in puzzle.findall("note"))
    return with_facts(entry, ((name, value) for name, _, value in notes))


def _clues(document: Document, puzzle: Element, kind: str) -> tuple[Clue, ...] | None:
    found = [clues for clues in puzzle.findall("clues") if _attribute(clues, "type", "") == kind]
    if len(found) > 1:
        raise InputError(f"a second set of clues for the {kind}", line=document.lines[found[1]])
    return tuple(_clue(line, document.lines[line]) for line in found[0]) if found else None


def _clue(line: Element, number: int) -> Clue:
    stray = "".join([line.text or "", *(count.tail or "" for count in line)]).strip()
    if line.tag != "line" or stray or any(count.tag != "count" for count in line):
        raise InputError("expected a <line> with only <count> elements in it", line=number)
    return clue_from([parse_number(count.text or "", number) for count in line], number)


def _goal(document: Document, puzzle: Element) -> Picture | None:
    for solution in puzzle.findall("solution"):
        if _attribute(solution, "type", "goal") == "goal":
            rows = re.findall(r"\|([^|]+)\|", solution.findtext("image", ""))
            empty = _background_character(puzzle)
            if not empty.isspace():
                rows = ["".join(row.split()) for row in rows]
            if len(set("".join(rows).lower()) - {empty.lower()}) > 1:
                raise colour_puzzle("its goal has several colours", document.lines[solution])
            cells = (("." if cell == empty else "#" for cell in row) for row in rows)
            return tuple(map("".join, cells)) or None
    return None


def _background_character(puzzle: Element) -> str:
    background = _attribute(puzzle, "backgroundcolor", "white")
    for colour in puzzle.findall("color"):
        if _attribute(colour, "name", "") == background and colour.get("char"):
            return colour.attrib["char"]
    return "X" if background == "black" else "."


def _attribute(element: Element, name: str, default: str) -> str:
    return element.get(name, default).strip().lower()
