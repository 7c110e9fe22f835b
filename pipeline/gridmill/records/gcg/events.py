"""Reads what follows `>nickname:` on a line of a record."""

import re

from gridmill.errors import InputError
from gridmill.records.gcg.record import Event, Kind
from gridmill.records.notation import COORDINATE, Notation

UNKNOWN_RACK = "_"
"""As Quackle writes it."""

_TILES = r"[^\s\d()+-]+"
_ACTIONS = {
    Kind.PLAY: rf"(?P<coordinate>{COORDINATE}) (?P<word>[^\s\d+-]+)",
    Kind.WITHDRAWAL: "--",
    Kind.PASS: "-",
    Kind.EXCHANGE: rf"-(?P<tiles>{_TILES}|[1-7])",
    Kind.TIME_PENALTY: r"\((?i:time)\)",
    Kind.CHALLENGE: r"\((?i:challenge)\)",
    Kind.END_RACK: rf"\((?P<tiles>{_TILES})\)",
}
# Some programs write a loss as `+-5`, or list the cross-words after the total.
_SCORES = r"\+?(?P<points>-?[0-9]{1,6}) (?P<total>-?[0-9]{1,6})(?: (?P<comment>[^\d+-].*))?"
_PATTERNS = {
    kind: re.compile(f"(?:(?P<rack>{_TILES}) )?{action} {_SCORES}")
    for kind, action in _ACTIONS.items()
}


def read_event(text: str, line: int, seat: int) -> Event:
    """`text` has single spaces."""
    for kind, pattern in _PATTERNS.items():
        if match := pattern.fullmatch(text):
            if kind is Kind.TIME_PENALTY and _is_rack_of_time(match):
                continue
            parts = match.groupdict("")
            return Event(
                line=line,
                seat=seat,
                kind=kind,
                rack="" if parts["rack"] == UNKNOWN_RACK else parts["rack"],
                points=int(parts["points"]),
                total=int(parts["total"]),
                placement=Notation(parts["coordinate"], parts["word"]) if "word" in parts else None,
                tiles=parts.get("tiles", ""),
                comment=parts["comment"],
            )
    example = "DINNVWY 8D WINDY +32 32"
    raise InputError(f"expected rack, move, points and total, as in {example}; found {text[:60]!r}")


def _is_rack_of_time(match: re.Match[str]) -> bool:
    """(TIME) is also four tiles left over: another player's, which gain, or one's own rack."""
    is_own = sorted(match["rack"] or "") == sorted("TIME")
    return "(time)" not in match[0] and (is_own or int(match["points"]) > 0)
