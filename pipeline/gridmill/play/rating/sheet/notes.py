"""Notes on the lines that were read in a way that their author may not expect."""

from collections import defaultdict

_MOST_LINES_NAMED = 5


class Notes:
    """Collects notes. One that holds for many lines is given once, so that it hides no other."""

    def __init__(self) -> None:
        self._single: list[tuple[int, str]] = []
        self._repeated: dict[str, list[tuple[int, object]]] = defaultdict(list)

    def add(self, line: int, message: str) -> None:
        self._single.append((line, message))

    def repeated(self, line: int, template: str, detail: object = None) -> None:
        """The first line's `detail` fills the template's `{}`."""
        self._repeated[template].append((line, detail))

    def by_line(self) -> list[tuple[int, str]]:
        notes = list(self._single)
        for template, cases in self._repeated.items():
            (line, detail), *others = sorted(cases, key=lambda case: case[0])
            message = template.format(detail)
            if others:
                lines = ", ".join(str(other) for other, _ in others[:_MOST_LINES_NAMED])
                if len(others) > _MOST_LINES_NAMED:
                    lines += f" and {len(others) - _MOST_LINES_NAMED:,} more"
                message += f" (likewise {'line' if len(others) == 1 else 'lines'} {lines})"
            notes.append((line, message))
        return sorted(notes, key=lambda note: note[0])
