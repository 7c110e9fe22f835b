"""The `gridmill` command."""

import atexit
import errno
import gc
import os
from pathlib import Path
from typing import Any

import click

from gridmill.cli.interrupts import Terminated, interruptible, tidy_streams
from gridmill.cli.lazy_commands import PackageGroup
from gridmill.cli.suggestions import FOLDER_KEY
from gridmill.support.errors import CheckError, GridmillError
from gridmill.support.files import is_standard_output
from gridmill.wordgame.errors import WordGameError

_INTERRUPTED = 130  # As shells report Ctrl-C. click's own 1 would read as a failed check.
_PIPE_CLOSED = 141
_TERMINATED = 143
# With Python's 700, up to a third of a command goes into searching modules and puzzles for cycles.
_OBJECTS_PER_COLLECTION = 200_000


class _Gridmill(PackageGroup):
    """Turns every expected error into one line on stderr and its exit status."""

    def main(self, *args: Any, **kwargs: Any) -> Any:
        gc.set_threshold(_OBJECTS_PER_COLLECTION)
        atexit.register(gc.freeze)  # Spares the last such search.
        with tidy_streams():
            return super().main(*args, **kwargs)

    def invoke(self, ctx: click.Context) -> Any:
        try:
            with interruptible():
                return super().invoke(ctx)
        except (GridmillError, WordGameError) as error:
            click.echo(f"error: {error}", err=True)
            ctx.exit(1 if isinstance(error, CheckError) else 2)
        except (KeyboardInterrupt, ImportError) as error:
            # An extension module that is interrupted while it loads reports a failed import.
            cause = error.__cause__ if isinstance(error, ImportError) else error
            if not isinstance(cause, KeyboardInterrupt):
                raise
            terminated = isinstance(cause, Terminated)
            click.echo("terminated" if terminated else "\ninterrupted", err=True)
            ctx.exit(_TERMINATED if terminated else _INTERRUPTED)
        except OSError as error:
            if error.errno == errno.EPIPE and is_standard_output(Path(error.filename or "")):
                ctx.exit(_PIPE_CLOSED)  # The command's only work was to fill that pipe.
            place = f"{error.filename}: " if error.filename else ""
            click.echo(f"error: {place}{error.strerror or error}", err=True)
            ctx.exit(2)


def _change_folder(ctx: click.Context, param: click.Parameter, folder: Path | None) -> None:
    if folder is not None:
        before = Path.cwd()
        os.chdir(folder)
        ctx.meta[FOLDER_KEY] = folder
        if not ctx.resilient_parsing:  # Shell completion closes the context before it completes.
            ctx.call_on_close(lambda: os.chdir(before))


@click.group(
    "gridmill",
    cls=_Gridmill,
    package="gridmill.cli.commands",
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
    epilog="Example: gridmill init my-games && gridmill -C my-games build",
)
@click.option(
    "-C",
    metavar="DIR",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    callback=_change_folder,
    expose_value=False,
    help="Run as if started in DIR, as with make and git.",
)
@click.version_option(package_name="gridmill")
def main() -> None:
    """Build and check the content of a word game and a daily nonogram."""
