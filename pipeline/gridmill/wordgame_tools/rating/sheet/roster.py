"""Decides which spellings of a name mean the same player."""

import unicodedata

from gridmill.support.cells import identity, tidy


class Roster:
    """The players met so far, each under the first spelling of their name."""

    def __init__(self) -> None:
        self.names: dict[str, str] = {}
        """For every spelling met, that player's first one."""
        self._by_identity: dict[str, str] = {}
        self._by_letters: dict[str, str] = {}

    def find(self, name: str) -> str | None:
        return self._by_identity.get(identity(name))

    def add(self, spelling: str) -> str | None:
        """Records a spelling. Returns a remark if it is new, and damaged or close to another."""
        if spelling in self.names:
            return None
        tidied = tidy(spelling)
        name = self._by_identity.setdefault(identity(spelling), tidied)
        self.names[spelling] = self.names[name] = name
        if name != tidied:
            return f"{tidied!r} is taken to be {name!r}"
        if "\ufffd" in name:
            return f"{name!r} has lost a letter, and is rated under that spelling"
        letters = "".join(filter(str.isalnum, unicodedata.normalize("NFD", identity(name))))
        lookalike = self._by_letters.setdefault(letters or name, name)
        return None if lookalike == name else f"{name!r} is rated apart from {lookalike!r}"
