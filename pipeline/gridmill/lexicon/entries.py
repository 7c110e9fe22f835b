"""Finds the entries in a word list's text, without comments, headings, definitions or counts."""

import re
import unicodedata
from pathlib import Path

import polars as pl

from gridmill.lexicon.columns import Columns, find_columns, setting
from gridmill.lexicon.headings import Places, find_places
from gridmill.lexicon.list_formats import json_entries, refuse_other_formats
from gridmill.lexicon.settings import Ingest
from gridmill.support.errors import at_line
from gridmill.support.tables import join_quoted_lines, refuse_rows, split_cells
from gridmill.support.text import counted

# Soft hyphens, zero-width spaces and the byte order marks of joined files.
INVISIBLE = "[\u00ad\u200b\u2060\ufeff]"

_LINES_NAMED = 5
_COMMENT_OR_EMPTY = r'^(?:"?(?:#|//)|[;%!]+\s[^,;]*$|[\s,;|"]*$)'
_PRESCRIBED_HEADER = re.compile(r"\W*word\W+definition\W*", re.IGNORECASE)
_DASH_OR_COLON = r"^(?:[,;|:]|[-\u2013\u2014]\s)\s*"


def find_entries(
    text: str, path: Path, rules: Ingest, has_definitions: bool = False
) -> tuple[pl.DataFrame, list[str]]:
    """A row for each `entry`, with its `line`; and notices of what was guessed or left out.

    With `has_definitions`, each row also has its `definition`, which may be empty.
    """
    with at_line(path):
        if from_json := json_entries(text):
            entries, notices = from_json
            visible = pl.col("entry").str.replace_all(INVISIBLE, "")
            entries = entries.with_columns(visible.str.normalize("NFC"))
        else:
            refuse_other_formats(text, path)
            rows, left_out = _content_lines(unicodedata.normalize("NFC", text))
            is_read = pl.col("line") > (rules.skip_lines or 0)
            if rules.layout == "words":
                entries, notices = _every_word(rows.filter(is_read))
            else:
                above = "".join(rows.filter(~is_read)["text"].tail(1))
                entries, notices = _one_column(rows.filter(is_read), above, rules, has_definitions)
            notices += left_out
    if has_definitions and "definition" not in entries:
        entries = entries.with_columns(definition=pl.lit(""))
    damaged = entries.filter(pl.col("entry").str.contains("\ufffd", literal=True))
    if len(damaged):
        notices.append(
            f"letters were lost on {_lines(damaged)} before the file was saved: "
            f"{damaged['entry'][0][:60]!r} has the replacement sign U+FFFD, and is no word"
        )
    return entries.filter(pl.col("entry") != ""), notices


def _every_word(rows: pl.DataFrame) -> tuple[pl.DataFrame, list[str]]:
    """Reads every field of every line as an entry.

    Spaces part words only in a file without other delimiters, so that a phrase stays whole.
    """
    has_delimiters = rows["text"].str.contains(r"[,;|\t]").any()
    field = r"[^,;|\t]+" if has_delimiters else r"\S+"
    entries = rows.select("line", entry=pl.col("text").str.extract_all(field)).explode("entry")
    return entries.with_columns(_unquoted(pl.col("entry").str.strip_chars())), []


def _one_column(
    rows: pl.DataFrame, above: str, rules: Ingest, has_definitions: bool
) -> tuple[pl.DataFrame, list[str]]:
    columns = find_columns(rows, rules.layout)
    places = find_places(columns, rules.column, rules.skip_lines, above)
    rows, notices = columns.rows, []
    if headings := rows.filter(pl.col("line") <= places.last_heading)["text"].to_list():
        if len(headings) > 1 or not _PRESCRIBED_HEADER.fullmatch(headings[0]):
            shown = ", ".join(repr(heading[:60]) for heading in headings)
            advice = "" if has_definitions else " (see ingest.skip_lines)"
            notices.append(f"skipped as title or header: {shown}{advice}")
        rows = rows.filter(pl.col("line") > places.last_heading)
        if len(places.headings) > 1:  # Joined files repeat their header.
            rows = rows.filter(pl.col("text") != headings[-1])
    if _ends_with_total(columns, rows):
        notices.append(f"skipped as a total: {rows['text'][-1][:60]!r}")
        rows = rows.head(-1)
    if columns.cut_at_space and rules.layout == "auto":
        notices.append(
            "read as a word and a definition on each line, so a phrase gives its first word; "
            "a tab after each entry prevents that (see ingest.layout)"
        )
    if columns.separator:
        wanted = (places.definition, places.definition + 1) if has_definitions else ()
        rows = rows.hstack(_cells(rows, columns.separator, places.word, *wanted))
        rows = rows.with_columns(entry=pl.col(str(places.word)).str.strip_chars())
    else:
        rows = rows.with_columns(entry=_unquoted(pl.col("text")))
    if columns.separator and rules.column is None and not has_definitions:
        notices += _unread_text(rows)
    if len(empty := rows.filter(pl.col("entry") == "")):
        notices.append(f"skipped {_lines(empty)}, with nothing in column {places.word + 1}")
    if has_definitions and columns.separator:
        if columns.separator in ",;" and len(places.headings) <= places.definition + 1:
            _refuse_split_sentences(rows, places, columns.separator)
        definition = pl.col(str(places.definition)).str.strip_chars()
        rows = rows.with_columns(definition=definition.str.replace(_DASH_OR_COLON, ""))
        return rows.select("line", "entry", "definition"), notices + _unshipped_columns(rows)
    return rows.select("line", "entry"), notices


def _cells(rows: pl.DataFrame, separator: str, *places: int) -> pl.DataFrame:
    return split_cells(rows["cells"].str.join("\n").item(), separator, places).head(len(rows))


def _refuse_split_sentences(rows: pl.DataFrame, places: Places, separator: str) -> None:
    """Asks about `cat,a pet, often grey`: the rest may be prose, or a column that must not ship."""
    definition, rest = pl.col(str(places.definition)), pl.col(str(places.definition + 1))
    is_padded_table = definition.str.starts_with(" ").all() & (rest != "").all()
    goes_on = rest.str.contains(r"^ +\S") & ~is_padded_table
    in_number = definition.str.contains(r"\d$") & rest.str.contains(r"^\d{3}\b")
    cause = (
        f"unclear whether the {separator!r} after {{!r}} ends the definition; put definitions in "
        "quotes or after a tab, or add a header that names the further columns too"
    )
    refuse_rows(rows.filter(goes_on | in_number), cause, str(places.definition))


def _unquoted(entry: pl.Expr) -> pl.Expr:
    return entry.str.replace(r'^"\s*(.*?)\s*"$', "${1}")


def _unread_text(rows: pl.DataFrame) -> list[str]:
    """A notice if lines hold more than their entry."""
    text, entry = (pl.col(name).str.count_matches(r"\w+") for name in ("text", "entry"))
    cut = rows.filter((text > entry) & (pl.col("entry") != ""))
    if cut.is_empty():
        return []
    line, whole, kept = cut.select("line", "text", "entry").row(0)
    return [
        f"ignored the other columns of {counted(len(cut), 'line')}: line {line}, {whole[:60]!r}, "
        f"gives only {kept[:60]!r}. Set {setting('column')} to choose or confirm the column, "
        f"or {setting('layout')} to 'words' to read them all"
    ]


def _unshipped_columns(rows: pl.DataFrame) -> list[str]:
    """A notice if lines hold more than a word and its definition."""
    text, entry, definition = (
        pl.col(name).str.count_matches(r"\w+") for name in ("cells", "entry", "definition")
    )
    cut = rows.filter((text > entry + definition) & (pl.col("entry") != ""))
    if cut.is_empty():
        return []
    line, definition = cut.select("line", "definition").row(0)
    return [
        f"left out the other columns of {counted(len(cut), 'line')}: the definition on line {line} "
        f"is {definition[:60]!r}. A header such as 'word,note,definition' chooses the column"
    ]


def _lines(rows: pl.DataFrame) -> str:
    """`line 3`, or `2 lines (3, 4)` with the first few numbers."""
    numbers = rows["line"].unique(maintain_order=True)
    if len(numbers) == 1:
        return f"line {numbers[0]}"
    more = ", ..." if len(numbers) > _LINES_NAMED else ""
    return f"{len(numbers):,} lines ({', '.join(map(str, numbers[:_LINES_NAMED]))}{more})"


def _ends_with_total(columns: Columns, rows: pl.DataFrame) -> bool:
    """Tells a spreadsheet's row of totals from the word TOTAL, by whether its count adds up."""
    separator = columns.separator
    if not separator or len(rows) < 3 or not re.match(r'(?i)"?(totaa?l|sum)\b', rows["text"][-1]):
        return False
    for place in range(1, rows["cells"][-1][:200].count(separator) + 1):
        digits = _cells(rows, separator, place).to_series().str.replace_all(r"[ .,]", "")
        counts = digits.cast(pl.Int64, strict=False)
        if counts[-1] and counts[-1] == counts.head(-1).sum():
            return True
    return False


def _content_lines(whole: str) -> tuple[pl.DataFrame, list[str]]:
    """The lines that may hold entries, and notices of all others but comments and blank lines."""
    text, notices = pl.col("text"), []
    rows = pl.DataFrame({"text": whole.split("\n")}).with_row_index("line", offset=1)
    if (joined := join_quoted_lines(whole)) != whole:
        lines = pl.Series(joined.split("\n"))
        if len(inside := rows.filter((lines == "") & (rows["text"] != ""))):
            notices.append(f"joined {_lines(inside)} to the line above, where a quote opens")
        rows = rows.with_columns(text=lines)
    if "\t" in whole and int(rows["text"].str.contains(r"\S *\t\s*\S").sum()) > len(rows) / 2:
        # Among columns, a leading tab marks a missing word: the definition must not take its place.
        lacks_word = text.str.contains(r"^\t[^\t]*$")
        if len(skipped := rows.filter(lacks_word & text.str.contains(r"\S"))):
            notices.append(f"skipped {_lines(skipped)}, with nothing in column 1")
        rows = rows.filter(~lacks_word)
    rows = rows.with_columns(text.str.replace_all(INVISIBLE, "").str.strip_chars())
    rows = rows.filter(~text.str.contains(_COMMENT_OR_EMPTY))
    if " #" in whole:
        rows = rows.with_columns(text.str.replace(r" +#.*", ""))
    return rows, notices
