"""Which spellings name one player."""

import re
import unicodedata


def tidy(cell: str) -> str:
    """Without stray spaces, and in one Unicode form."""
    if not cell.isascii():
        cell = unicodedata.normalize("NFC", re.sub("[\u200b\ufeff]", "", cell))
    return " ".join(cell.split())


def identity(name: str) -> str:
    """The same for names that differ only in letter case, spacing or letter width."""
    return unicodedata.normalize("NFKC", tidy(name)).casefold()


class Roster:
    def __init__(self) -> None:
        self.names: dict[str, str] = {}
        """For every spelling met, that player's first one."""
        self._by_identity: dict[str, str] = {}
        self._by_letters: dict[str, str] = {}

    def find(self, name: str) -> str | None:
        return self._by_identity.get(identity(name))

    def add(self, spelling: str) -> str | None:
        """A remark, the first time that a spelling comes close to another."""
        if spelling in self.names:
            return None
        name = self.names[spelling] = self._by_identity.setdefault(identity(spelling), spelling)
        if name != spelling:
            return f"{spelling!r} is taken to be {name!r}"
        if "\ufffd" in name:
            return f"{name!r} has lost a letter, and is rated under that spelling"
        letters = "".join(filter(str.isalnum, unicodedata.normalize("NFD", identity(name))))
        lookalike = self._by_letters.setdefault(letters or name, name)
        return None if lookalike == name else f"{name!r} is rated apart from {lookalike!r}"
