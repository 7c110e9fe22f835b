"""Finds the definition on each line of a file. Other columns may be private, and are left out."""

import re

import polars as pl

from gridmill.lexicon.columns import Columns
from gridmill.lexicon.headings import DEFINITION_LABEL

_SAMPLE_LINES = 200
_DASH_OR_COLON = r"^(?:[,;|:]|[-\u2013\u2014]\s)\s*"


def with_definitions(
    rows: pl.DataFrame, columns: Columns, word_column: int, header: str
) -> pl.DataFrame:
    """Adds the `definition` of each `entry`, and whether its line `has_more` than those two."""
    if columns.is_spaced or not columns.delimiter:
        definition, has_more = _after_spaces()
    else:
        definition, has_more = _in_table(rows, columns, word_column, columns.split(header))
    tidy = definition.str.strip_chars().str.replace(_DASH_OR_COLON, "")
    return rows.with_columns(definition=tidy, has_more=has_more)


def _after_spaces() -> tuple[pl.Expr, pl.Expr]:
    """A definition runs to a tab, or to a wide gap if one parts it from its word too."""
    entry = pl.col("entry")
    rest = pl.col("text").str.split(entry).list.slice(1).list.join(entry).str.strip_prefix('"')
    text = rest.str.strip_chars()
    definition = (
        pl.when(rest.str.contains(r"^\s{2,}[^\s:=\u2013\u2014-]"))
        .then(text.str.replace(r"(?:\t|\s{2}).*", ""))
        .otherwise(text.str.replace(r"\t.*", ""))
    )
    return definition, definition != text


def _in_table(
    rows: pl.DataFrame, columns: Columns, word_column: int, labels: list[str]
) -> tuple[pl.Expr, pl.Expr]:
    sample = [columns.split(cells[:1000]) for cells in rows["cells"].head(_SAMPLE_LINES)]
    column = _definition_column(sample, word_column, labels)
    definition = columns.field(column)
    if not _always_parts_columns(rows, columns, sample, len(labels) > column + 1):
        # As typed by hand, without quotes: `cat,a pet, often one of 1,000`.
        mark = columns.delimiter
        prose = rf'^( *"[^"]*(?:""[^"]*)*" *(?:$|{mark})|(?:\d,\d|[^{mark}]|{mark}\s)*)'
        definition = columns.from_field(column).str.extract(prose).str.strip_suffix(mark)
    line, *read = (
        each.str.count_matches(r"\w+") for each in (pl.col("text"), pl.col("entry"), definition)
    )
    return definition, line > sum(read)


def _definition_column(sample: list[list[str]], word_column: int, labels: list[str]) -> int:
    """The column labelled as definitions, or else the first with text after the words."""
    labelled = [at for at, label in enumerate(labels) if DEFINITION_LABEL.fullmatch(label)]
    with_text = (
        at
        for cells in sample
        for at, cell in enumerate(cells)
        if at > word_column and re.search(r"[^\W\d]", cell)
    )
    return labelled[0] if labelled else min(with_text, default=word_column + 1)


def _always_parts_columns(
    rows: pl.DataFrame, columns: Columns, sample: list[list[str]], has_later_label: bool
) -> bool:
    """Whether the delimiter ends a definition even before a space, where it may be punctuation."""
    if columns.delimiter not in (",", ";") or has_later_label:
        return True
    is_padded = rows["cells"].str.contains(rf"^[^{columns.delimiter}]*{columns.delimiter}\s").all()
    return is_padded and len(sample) > 1 and len(set(map(len, sample))) == 1
