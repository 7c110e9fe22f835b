"""Shows added and removed words, for `diff` and `dict diff`."""

import textwrap
from collections.abc import Iterator
from itertools import groupby

import click

from gridmill.lexicon.changes import WordChanges

SHOWN_WORDS = 200

all_option = click.option(
    "--all", "show_all", is_flag=True, help=f"List everything, not just {SHOWN_WORDS} words."
)
exit_code_option = click.option("--exit-code", is_flag=True, help="Exit with 1 on any change.")


def word_change_lines(changes: WordChanges, show_all: bool) -> Iterator[str]:
    yield (
        f"{changes.old_words:,} -> {changes.new_words:,} words: "
        f"{len(changes.added):,} added, {len(changes.removed):,} removed"
    )
    for sign, words in (("-", changes.removed), ("+", changes.added)):
        shown = words if show_all else words[:SHOWN_WORDS]
        for _, group in groupby(shown, len):
            indent = f"  {sign} "
            yield from textwrap.wrap(
                " ".join(group), 100, initial_indent=indent, subsequent_indent=indent
            )
        if len(shown) < len(words):
            yield f"  {sign} and {len(words) - len(shown):,} more; --all lists them"
