"""The texts that players read in one language, as a bundle's `messages/CODE.json` holds them."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

FORMAT = 1
SECTIONS = ("hints", "refusals", "coach", "review_page", "book")
PLURAL_TABLE_SIZE = 200
PLACEHOLDER = re.compile(r"\{([a-z_]+)\}")
OTHER = "other"
"""The plural form of every count that meets no condition."""

_COUNTED_BY = {
    "hints.whole": "size",
    "hints.whole_longest": "size",
    "hints.too_narrow": "size",
    "hints.block": "size",
    "hints.numbered_block": "size",
    "coach.gives_points": "points",
    "coach.blocks": "reply",
    "coach.best_block": "reply",
    "coach.sets_up": "follow_up",
    "coach.best_set_up": "follow_up",
    "coach.chance_inaccuracy": "lost",
    "coach.chance_mistake": "lost",
    "coach.chance_blunder": "lost",
    "review_page.chance": "percent",
    "review_page.loses_chance": "percent",
    "review_page.played": "score",
    "review_page.better": "score",
    "review_page.new_record": "value",
}
"""The texts whose number has another name than `count`. Stored files and apps rely on the names."""

Text = str | dict[str, str]
"""One wording, or one for each plural form."""


@dataclass(frozen=True)
class Messages:
    """One language's texts, by section and key."""

    language: str
    plural: Sequence[str] = field(repr=False)
    """The name of the plural form for each count below `PLURAL_TABLE_SIZE`."""
    sections: Mapping[str, Mapping[str, Text]] = field(repr=False)
    notices: Sequence[str] = field(default=(), repr=False, compare=False)
    """What a translator should hear about the file that these came from."""

    def say(self, section: str, key: str, /, **values: object) -> str:
        """The text with its placeholders filled in, in the plural form that its number asks for."""
        text = self.sections[section][key]
        if not isinstance(text, str):
            count = values[counted_by(f"{section}.{key}")]
            text = text[self.plural_form(int(str(count)))]
        return fill(text, values)

    def plural_form(self, count: int) -> str:
        count = abs(count)
        return self.plural[count if count < PLURAL_TABLE_SIZE else 100 + count % 100]

    def completed_from(self, fallback: "Messages") -> "Messages":
        """The texts that `fallback` has, in this language's wording wherever there is one.

        A borrowed text keeps its own plural rule. Russian's `one` holds for 1 and 21, but English
        says "21 points", so that form is split: `one+one` for 1, and `one` for the rest.
        """
        borrows_forms = any(
            not isinstance(text, str) and key not in self.sections.get(section, {})
            for section, texts in fallback.sections.items()
            for key, text in texts.items()
        )
        pairs = list(zip(self.plural, fallback.plural, strict=True))
        partners = Counter(own for own, _ in set(pairs))
        plural = [
            f"{own}+{borrowed}"
            if borrows_forms and partners[own] > 1 and borrowed != OTHER
            else own
            for own, borrowed in pairs
        ]

        def in_new_forms(text: Text, old_plural: Sequence[str]) -> Text:
            if isinstance(text, str):
                return text
            forms = {new: text[old] for new, old in zip(plural, old_plural, strict=True)}
            # An engine reads `other` where it has no count, even if no count takes that form.
            return {OTHER: text[OTHER]} | forms if OTHER in text else forms

        def completed(own: Mapping[str, Text], borrowed: Mapping[str, Text]) -> dict[str, Text]:
            return {
                key: in_new_forms(own[key], self.plural)
                if key in own
                else in_new_forms(text, fallback.plural)
                for key, text in borrowed.items()
            }

        sections = {
            section: completed(self.sections.get(section, {}), texts)
            for section, texts in fallback.sections.items()
        }
        return Messages(self.language, plural, sections, self.notices)

    def document(self) -> dict[str, object]:
        """The content of the bundle's file."""
        return {"format": FORMAT, "language": self.language, "plural": self.plural, **self.sections}


def counted_by(key: str) -> str:
    """The placeholder whose number picks the plural form of a text, such as `coach.blocks`."""
    return _COUNTED_BY.get(key, "count")


def wordings(text: Text) -> list[str]:
    return [text] if isinstance(text, str) else list(text.values())


def placeholders(text: Text) -> set[str]:
    """The names of the placeholders in any of a text's wordings."""
    return {name for wording in wordings(text) for name in PLACEHOLDER.findall(wording)}


def fill(wording: str, values: Mapping[str, object]) -> str:
    """Replaces each `{placeholder}`. Braces inside a value stay as they are."""
    return PLACEHOLDER.sub(lambda found: str(values[found[1]]), wording)
