"""XML as people save it, parsed safely: no DTD is loaded and no entity is declared."""

import re
from html.entities import name2codepoint
from xml.etree.ElementTree import Element, ParseError, TreeBuilder
from xml.parsers.expat import ErrorString

from defusedxml import DefusedXmlException
from defusedxml.ElementTree import DefusedXMLParser

from gridmill.errors import InputError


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
    """The text is already decoded, so its declaration goes. webpbn's DTD lends HTML's entities,
    which become numbers here."""
    text = re.sub(r"(?i)<\?xml\s[^>]*>", lambda match: "\n" * match[0].count("\n"), text, count=1)
    text = re.sub(
        r"(?i)<!doctype\s+\w+(\s+(system|public))?", lambda m: m[0].upper(), text, count=1
    )
    return re.sub(r"(?s)<!\[CDATA\[.*?(?:\]\]>|\Z)|&(\w+);", _numbered, text)


def _numbered(match: re.Match[str]) -> str:
    name = match[1] or ""
    code = name2codepoint.get(name) or name2codepoint.get(name.lower())
    return f"&#{code};" if code else match[0]
