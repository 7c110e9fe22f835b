"""Options of the commands that read puzzle files."""

import math
import re

import click
from click.decorators import FC

from gridmill.nonogram.formats.entry import printable
from gridmill.nonogram.titles import language_code

_WHOLE_TITLE = "If all of it is the title, put = before it"
_LANGUAGE_AND_TEXT = re.compile(r"(?:\s*([A-Za-z]{2}[\w-]*)\s*)?=(.*)", re.DOTALL | re.ASCII)


def _refuse_nan(ctx: click.Context, param: click.Parameter, seconds: float | None) -> float | None:
    if seconds is not None and math.isnan(seconds):  # It passes every range check.
        raise click.BadParameter("expected a number of seconds")
    return seconds


timeout_option = click.option(
    "--timeout",
    type=click.FloatRange(0, 86_400, min_open=True),
    callback=_refuse_nan,
    metavar="SECONDS",
    help="Time for each proof.  [default: nonograms.proof_seconds]",
)


def as_label(ctx: click.Context, param: click.Parameter, value: str | None) -> str | None:
    """The callback of an option whose text ships with a puzzle."""
    if value and click.format_filename(value) != value:
        raise click.BadParameter("it has bytes that are not UTF-8; check the terminal's encoding")
    return value and printable(value)


def _by_language(
    ctx: click.Context, param: click.Parameter, values: tuple[str, ...]
) -> dict[str, str]:
    given: dict[str, str] = {}
    for value in values:
        as_label(ctx, param, value)
        if slip := re.match(r"([a-z]{2}(?:[-_]\w+)?):", value):
            raise click.BadParameter(f"write {slip[1]}= for a language. {_WHOLE_TITLE}")
        match = _LANGUAGE_AND_TEXT.fullmatch(value)
        language, text = match.groups() if match else (None, value)
        try:
            code = language_code(language) if language else ""
        except ValueError as error:
            raise click.BadParameter(f"{error}. {_WHOLE_TITLE}") from None
        if code in given:
            raise click.BadParameter(
                f"there are two titles {f'in {code}' if code else 'without a language'}"
            )
        given[code] = printable(text)
    return given


title_option = click.option(
    "--title",
    "given_titles",
    multiple=True,
    callback=_by_language,
    metavar="[LANG=]TEXT",
    help="The title, or with nl=Hart that in one language. Can be repeated.",
)
"""Passes `given_titles: dict[str, str]` for `Puzzle.retitled`: by language, `title` under ""."""


def _refuse_both(ctx: click.Context, param: click.Parameter, value: object) -> object:
    """Refuses --index together with --id. Whichever is parsed second finds the other."""
    is_taken = any(isinstance(ctx.params.get(name), int | str) for name in ("index", "wanted_id"))
    if value is not None and is_taken:
        raise click.UsageError("give --index or --id, not both")
    return value


_index_option = click.option(
    "--index",
    type=click.IntRange(0),
    callback=_refuse_both,
    metavar="N",
    help="Take this one of the file's puzzles, counted from 0.",
)
_id_option = click.option(
    "--id", "wanted_id", callback=_refuse_both, metavar="ID", help="Take the puzzle with this id."
)


def choice_options(command: FC) -> FC:
    """Passes `index: int | None` and `wanted_id: str | None`, of which at most one is given."""
    return _index_option(_id_option(command))
