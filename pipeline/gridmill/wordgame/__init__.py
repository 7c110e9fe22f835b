"""The reference rules and AI of the word game. `public.py` lists the names that users rely on.

A bundle holds this folder as `engine/`, so it imports only itself, the standard library and
dawg-python. The names load on first use, which keeps the import of `errors` alone cheap.
"""

import importlib
import typing

if typing.TYPE_CHECKING:
    from .public import *  # noqa: F403
else:

    def __getattr__(name: str) -> object:
        public = importlib.import_module(".public", __name__)
        if name != "__all__" and name not in public.__all__:
            raise AttributeError(f"module '{__name__}' has no attribute '{name}'")
        return getattr(public, name)

    def __dir__() -> list[str]:
        return __getattr__("__all__")
