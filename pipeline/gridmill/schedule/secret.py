"""Keeps the calendar secret: every place draws from a stream that only the project can work out."""

import hmac
import secrets
from dataclasses import dataclass, field
from typing import Annotated, Self

from msgspec import Meta

from gridmill.support.settings import Settings

_KEY_BYTES = 32
_SEED_BYTES = 8
_ADVICE = """\
# New puzzles follow from this key, so that nobody can work out a day to come. Commit it, and keep
# it as private as sources/schedule.lock. 'gridmill schedule reseed' replaces it; if this file is
# damaged, delete it first. If both sides of a merge have reseeded, keep either key.
"""


class Secret(Settings, frozen=True):
    """`configs/secret.yaml`."""

    key: Annotated[str, Meta(pattern=f"^[0-9a-f]{{{2 * _KEY_BYTES}}}$")]

    @classmethod
    def new(cls) -> Self:
        return cls(secrets.token_hex(_KEY_BYTES))

    def as_file(self) -> bytes:
        return f'format: 1\n\n{_ADVICE}key: "{self.key}"\n'.encode()


@dataclass(frozen=True)
class Streams:
    """The random streams of a calendar, each with a name such as `schedule 2027-01-04`.

    The generator's own mixing can be run backwards, so a published puzzle may give its stream away.
    The keyed hash between them keeps that from telling anything of another stream.
    """

    seed: int
    secret: Secret | None = field(default=None, repr=False)
    """Without one, anyone who guesses the seed can work out every stream."""

    def seed_of(self, name: str) -> int:
        key = bytes.fromhex(self.secret.key) if self.secret else b""
        digest = hmac.digest(key, f"{self.seed} {name}".encode(), "sha256")
        return int.from_bytes(digest[:_SEED_BYTES], "big")
