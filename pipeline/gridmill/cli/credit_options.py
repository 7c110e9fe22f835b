"""The options that give pictures their titles and credits."""

import functools
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from gridmill.cli.options import PATH
from gridmill.cli.output import notice, printable
from gridmill.cli.puzzle_options import as_label, title_option
from gridmill.nonogram.importing.credit import Credit

if TYPE_CHECKING:
    from gridmill.nonogram.importing.credit_table import CreditTable


@dataclass(frozen=True)
class Credits:
    """What the command line says of all pictures, and its table of each."""

    common: Credit
    table: "CreditTable | None"

    def of(self, name: str, title: str = "") -> Credit:
        if self.table is None:
            return Credit().filled_from(self.common)
        from gridmill.nonogram.importing.credit_table import require_row  # This loads polars.

        if not self.common.names_rights:
            require_row([self.table], name, title)
        return self.table.credit_for(name, _notice, title).filled_from(self.common)

    def is_table(self, path: Path) -> bool:
        return self.table is not None and self.table.path.resolve() == path.resolve()


def credit_options(command: Callable[..., None]) -> Callable[..., None]:
    """Adds the options, and passes them on as `credits: Credits`."""

    @title_option
    @click.option(
        "--titles",
        "table",
        type=PATH,
        metavar="TABLE",
        help="A CSV file with the columns file, one for each language code, and optionally title, "
        "author, copyright and licence. Its cells go before the other options.",
    )
    @click.option("--author", default="", callback=as_label, help="[default: the picture's own]")
    @click.option("--copyright", default="", callback=as_label, help="[default: the picture's own]")
    @click.option(
        "--licence", "--license", default="", callback=as_label, help="[default: the picture's own]"
    )
    @functools.wraps(command)
    def with_credits(
        *args: Any,
        given_titles: dict[str, str],
        table: Path | None,
        author: str,
        copyright: str,
        licence: str,
        **arguments: Any,
    ) -> None:
        titles = {code: text for code, text in given_titles.items() if code}
        common = Credit(given_titles.get("", ""), author, licence, copyright, titles)
        credits = Credits(common, _read(table) if table else None)
        command(*args, credits=credits, **arguments)
        if credits.table:
            credits.table.notice_unused_rows(_notice)

    return with_credits


def _read(table: Path) -> "CreditTable":
    from gridmill.nonogram.importing.credit_table import read_credit_table  # This loads polars.

    return read_credit_table(table, _notice)


def _notice(message: str) -> None:
    notice(printable(message))
