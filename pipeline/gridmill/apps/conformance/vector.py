"""Defines a conformance vector: one call to an engine, with the answer that it must give."""

from collections.abc import Callable
from typing import Any, Literal

import msgspec

Call = Literal[
    "check_word",
    "tiles",
    "board",
    "start",
    "view",
    "plays",
    "suggest",
    "preview",
    "apply",
    "apply_as",
    "statistics",
    "new_words",
    "ai_move",
    "review",
    "rate",
    "tier",
    "hint",
]
Document = dict[str, Any]
Question = tuple[Call, Document]


class Vector(msgspec.Struct, frozen=True):
    format: Literal[1]
    call: Call
    request: Document
    response: Document

    def differences(self, engine: Callable[..., Document]) -> list[str]:
        """The fields of the response that `engine(call, **request)` lacks or gets wrong."""
        answer = engine(self.call, **self.request)
        return [
            name
            for name, expected in self.response.items()
            if name not in answer or answer[name] != expected
        ]


def plain(value: object) -> Any:
    """`value` as it comes back from JSON."""
    return msgspec.json.decode(msgspec.json.encode(value))
