from collections.abc import Sequence

_Lines = tuple[tuple[int, ...], ...]

def clues_of(picture: Sequence[str], /) -> tuple[_Lines, _Lines]: ...

class PictureIndex:
    def add(self, picture: Sequence[str], position: int, /) -> None: ...
    def near(
        self, picture: Sequence[str], percent: int, first: int, last: int, /
    ) -> list[tuple[int, int]]: ...
