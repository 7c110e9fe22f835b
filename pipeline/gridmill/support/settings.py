"""What the settings of every subject have in common."""

from typing import Annotated

import msgspec

Seed = Annotated[int, msgspec.Meta(ge=0, le=2**63 - 1)]


class Settings(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """A block of `configs/`. Ranges go in `msgspec.Meta`, rules that span keys in `__post_init__`,
    which raises ValueError. The loader adds the file, the line and the key."""
