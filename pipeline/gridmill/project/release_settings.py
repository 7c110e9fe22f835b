"""The guards that `diff` applies between two releases."""

from typing import Annotated

from msgspec import Meta

from gridmill.settings import Settings


class ReleaseSettings(Settings, frozen=True):
    max_words_lost_percent: Annotated[float, Meta(ge=0, le=100)]
