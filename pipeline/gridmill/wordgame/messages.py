"""The texts that players read in one language, as a bundle's `messages/CODE.json` holds them."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

FORMAT = 1
SECTIONS = ("hints", "refusals", "coach", "review_page")
PLURAL_TABLE_SIZE = 200
PLACEHOLDER = re.compile(r"\{([a-z_]+)\}")

Text = str | dict[str, str]
"""One wording, or one for each plural form."""


@dataclass(frozen=True)
class Messages:
    """One language's texts, by section and key."""

    language: str
    plural: Sequence[str] = field(repr=False)
    """The name of the plural form for each count below `PLURAL_TABLE_SIZE`."""
    sections: Mapping[str, Mapping[str, Text]] = field(repr=False)

    def say(self, section: str, key: str, /, **values: object) -> str:
        """The text with its placeholders filled in, in the plural form that `count` asks for."""
        text = self.sections[section][key]
        if not isinstance(text, str):
            text = text[self.plural_form(int(str(values["count"])))]
        return fill(text, values)

    def plural_form(self, count: int) -> str:
        count = abs(count)
        return self.plural[count if count < PLURAL_TABLE_SIZE else 100 + count % 100]

    def document(self) -> dict[str, object]:
        """The content of the bundle's file."""
        return {"format": FORMAT, "language": self.language, "plural": self.plural, **self.sections}


def fill(wording: str, values: Mapping[str, object]) -> str:
    """Replaces each `{placeholder}`. Braces inside a value stay as they are."""
    return PLACEHOLDER.sub(lambda found: str(values[found[1]]), wording)
