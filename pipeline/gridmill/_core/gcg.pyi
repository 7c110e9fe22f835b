from collections.abc import Callable

_Spell = Callable[[str, bool], str]

def write(
    game: object, nicknames: list[str], names: list[str], alphabet: str, spell: _Spell, /
) -> str: ...
