"""JSON that is checked as it is read, with errors that name the file and the field."""

import json
import re
from dataclasses import dataclass
from typing import TypeVar

from .errors import DataError

T = TypeVar("T")


@dataclass(frozen=True)
class Field:
    """A JSON value, and where it stands."""

    value: object
    file: str
    path: str = ""

    def error(self, cause: str) -> DataError:
        return DataError(self.file, f"{self.path}: {cause}" if self.path else cause)

    def __getitem__(self, key: str) -> "Field":
        entries = self._expect(dict, "an object")
        if key not in entries:
            raise self.error(f"'{key}' is missing")
        return Field(entries[key], self.file, f"{self.path}.{key}" if self.path else key)

    def __contains__(self, key: str) -> bool:
        return key in self._expect(dict, "an object")

    def entries(self) -> dict[str, "Field"]:
        return {key: self[key] for key in self._expect(dict, "an object")}

    def elements(self, count: int | None = None) -> list["Field"]:
        values = self._expect(list, "a list")
        if count not in (None, len(values)):
            raise self.error(f"expected {count} items, found {len(values)}")
        return [Field(value, self.file, f"{self.path}[{i}]") for i, value in enumerate(values)]

    def text(self) -> str:
        text = self._expect(str, "text")
        if not text.isprintable():
            raise self.error(f"expected printable text, found {text!a:.40}")
        return text

    def prose(self) -> str:
        """Text for people, which may hold such characters as a narrow no-break space."""
        text = self._expect(str, "text")
        if re.search("[\ud800-\udfff]", text):
            raise self.error(f"expected text, found half a character in {text!a:.40}")
        return text

    def flag(self) -> bool:
        return self._expect(bool, "true or false")

    def number(self, low: int = -(2**31), high: int = 2**31 - 1) -> int:
        number = self._expect(int, "a whole number")
        if not low <= number <= high:
            raise self.error(f"expected {low} to {high}, found {number}")
        return number

    def _expect(self, kind: type[T], description: str) -> T:
        if not isinstance(self.value, kind) or type(self.value) is not kind:  # True is no number.
            raise self.error(f"expected {description}, found {self.value!a:.40}")
        return self.value


def parse(data: bytes | str, file: str, version: int | None = None) -> Field:
    """Parses JSON. With a `version`, the document must give it as its `format`."""
    try:
        text = data.removeprefix("\ufeff") if isinstance(data, str) else data
        document = Field(json.loads(text), file)
    except (ValueError, RecursionError) as error:
        raise DataError(file, f"is not JSON: {error}") from None
    if version is not None and (found := document["format"].number()) != version:
        raise document.error(f"this engine reads format {version}, found {found}")
    return document
