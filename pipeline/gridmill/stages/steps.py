"""Keeps a slow part of a stage, such as one language's, for when the rest of it changes."""

import hashlib
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from gridmill.project.context import Context, Files
from gridmill.stages import cache
from gridmill.stages.stage import Stage


def run_step(step: Stage, needed: Files, root: Path, context: Context) -> Files:
    """What `step` makes of `needed`, which is all that it gets of the earlier stages' files."""
    context = replace(context, needed=needed)
    if not cache.folder(root).is_dir():  # No build is running.
        return step.make(context)
    name = f"{cache.STEPS}/{step.name}"
    digests = {file: hashlib.sha256(data).hexdigest() for file, data in needed.items()}
    key, found = cache.stage_key(step, root, digests), cache.check(root, name)
    if isinstance(found, cache.Entry) and cache.difference(found.key, key) is None:
        return cache.load(root, name)
    made = step.make(context)
    if key == cache.stage_key(step, root, digests):  # No input was edited meanwhile.
        with suppress(OSError):
            cache.store(root, name, key, made)
    return made
