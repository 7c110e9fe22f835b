"""Which column of a word list holds the words, and which lines above them are not words."""

import re
from typing import NamedTuple

from gridmill.lexicon.columns import MANY_LINES, NEARLY_ALL, NUMBER, Columns, setting, unclear
from gridmill.support.tables import cells_by_line

_PREAMBLE_LINES = 10
_SAMPLE_LINES = 200

WORD_LABEL = re.compile(
    r"(head|key)?words?|(tref)?woord(en)?|term|lemma|entry|token|spelling|mot|wort|ord|palabra",
    re.IGNORECASE,
)
_DEFINITION_LABEL = re.compile(
    r"(definition|definitie|meaning|description)s?|def|gloss|betekenis|omschrijving", re.IGNORECASE
)
_OTHER_LABEL = re.compile(
    rf"{_DEFINITION_LABEL.pattern}|(count|note|comment|score|point)s?|pos|part of speech"
    r"|freq(uency|uentie)?|rank|length|id|aantal|lengte",
    re.IGNORECASE,
)
_TITLE_HINT = re.compile(
    r"\b(words|(word)?list|lexicon|dictionary|edition|version|export\w*|woorden\w*|lijst|versie)\b",
    re.IGNORECASE,
)


class Places(NamedTuple):
    """Where a list has its words and definitions. Columns count from 0."""

    word: int
    definition: int
    last_heading: int
    """The last line above the words, or 0."""
    headings: list[str]


class _Row(NamedTuple):
    line: int
    text: str
    fields: list[str]

    def field(self, column: int) -> str:
        return self.fields[column] if column < len(self.fields) else ""

    def others(self, column: int) -> list[str]:
        return [field for index, field in enumerate(self.fields) if field and index != column]


def find_places(columns: Columns, column: int | None, skip_lines: int | None, above: str) -> Places:
    """Finds the header and the columns. `above` is the last line that `skip_lines` took away."""
    sample = columns.rows.head(_SAMPLE_LINES).select("line", "text", "cells").rows()
    cells = [above[:1000], *(cells[:1000] for _, _, cells in sample)]
    separator = columns.separator
    split = (
        cells_by_line("\n".join(cells), separator) if separator else [[c.strip('"')] for c in cells]
    )
    headings = split.pop(0)
    rows = [
        _Row(line, text[:1000], fields)
        for (line, text, _), fields in zip(sample, split, strict=True)
    ]
    word = column - 1 if column else _word_column(rows)
    if column is None and separator:
        _refuse_rows_of_words(rows, columns.cut_at_space)
    start = 0
    if skip_lines is None:
        start = _first_entry(rows, word, columns.cut_at_space) if separator else _under_label(rows)
    if start:
        headings = rows[start - 1].fields
    definition = _definition_column(rows[start:], word, headings)
    return Places(word, definition, rows[start - 1].line if start else 0, headings)


def _first_entry(rows: list[_Row], column: int, cut_at_space: bool) -> int:
    """Gives the index of the first row under the title and the header."""
    top = range(min(_PREAMBLE_LINES, len(rows)))
    # All that stands above a header is a title, whatever it looks like.
    if under_header := next((at + 1 for at in top if _is_labelled(rows, at, column)), 0):
        return under_header
    for at in top[:-1]:
        if _is_labelled(rows[at:], 0, column):
            return at + 1
        if not _is_title(rows[at], rows[at + 1 :], column):
            _refuse_possible_heading(rows[at], rows[at + 1 :], column, cut_at_space)
            return at
    return max(top, default=0)


def _under_label(rows: list[_Row]) -> int:
    """Gives the index of the first row under the header of a lone column, or 0 if it has none."""
    for at, row in enumerate(rows[:_PREAMBLE_LINES]):
        below = rows[at + 1 :]
        # In a short list, a word may stand above a few numbers by chance.
        may_head_numbers = len(below) >= MANY_LINES or _OTHER_LABEL.fullmatch(row.field(0))
        is_last_text = not any(_is_text(other.text) for other in below)
        if _is_odd_label(rows[at:], 0) or (below and may_head_numbers and is_last_text):
            return at + 1
        if row.field(0).isalpha():  # It may be a word, so nothing under it is a header.
            break
    return 0


def _definition_column(rows: list[_Row], word_column: int, headings: list[str]) -> int:
    """The column labelled as definitions, or else the first with text after the words."""
    labelled = [at for at, heading in enumerate(headings) if _DEFINITION_LABEL.fullmatch(heading)]
    with_text = (
        at
        for row in rows
        for at, field in enumerate(row.fields)
        if at > word_column and _is_text(field)
    )
    return labelled[0] if labelled else min(with_text, default=word_column + 1)


def _word_column(rows: list[_Row]) -> int:
    """The column labelled as words, or else the first that holds text."""
    body = rows[len(rows) // 2 :]
    width = max((len(row.fields) for row in body), default=0)
    textual = [
        index
        for index in range(width)
        if 2 * sum(_is_text(row.field(index)) for row in body) >= len(body)
    ]
    for at, row in enumerate(rows[:_PREAMBLE_LINES]):
        for index in textual:
            if WORD_LABEL.fullmatch(row.field(index)) and _is_labelled(rows, at, index):
                return index
    return textual[0] if textual else 0


def _refuse_rows_of_words(rows: list[_Row], cut_at_space: bool) -> None:
    """Raises InputError for lines like `aa,ab,ad,ae`, of which one column would lose most words."""
    lines = [row.text.split() if cut_at_space else list(filter(None, row.fields)) for row in rows]
    every_word = [word for words in lines for word in words]
    is_one_run = len(rows) > 2 and every_word == sorted(every_word)

    def is_run_of_words(words: list[str]) -> bool:
        in_order = len(rows) == 1 or words == sorted(words)
        # Three fields are in order by chance too often, and a word with its forms always is.
        is_long = len(words) > 3 or (
            len(words) == 3 and is_one_run and not words[1].startswith(words[0])
        )
        return is_long and in_order and "".join(words).isalpha() and _one_case(words)

    if sum(map(is_run_of_words, lines)) > len(rows) / 2:
        choices = f"'words' reads them all; or set {setting('column')}: 1 reads the first"
        raise unclear("a line holds one word or several", rows[0].line, "layout", choices)


def _is_labelled(rows: list[_Row], at: int, column: int) -> bool:
    """A header of known labels, such as `word,count`."""
    row, below = rows[at], rows[at + 1 :]
    labels = {field for field in row.others(column) if _OTHER_LABEL.fullmatch(field)}
    if any(labels.intersection(other.fields) for other in below if other.text != row.text):
        return False
    if WORD_LABEL.fullmatch(row.field(column)):
        is_header = _has_text_above_numbers(row, below) or _is_odd_label(rows[at:], column)
        return bool(labels) or (at < len(rows) / 2 and is_header)
    return at == 0 and bool(labels) and bool(below)


def _is_odd_label(rows: list[_Row], column: int) -> bool:
    """Tells a first row such as `Words` or `Term,Use` from the word WORDS, by its letter case."""
    words = [row.field(column) for row in rows]
    is_label = len(words) > 2 and bool(WORD_LABEL.fullmatch(words[0]))
    has_prose = any(len(other.split()) > 2 or _is_number(other) for other in rows[0].others(column))
    return is_label and not has_prose and _has_odd_case(words[0], words[1:])


def _is_title(row: _Row, below: list[_Row], column: int) -> bool:
    """Whether a row cannot be one of the table's: it lacks their columns or their numbers, or it
    is in another letter case and above the only empty line."""
    words = [other.field(column) for other in below]
    if len(below) > 1 and _is_set_apart(row, below) and _has_odd_case(row.field(column), words):
        return True
    body = below[min(_PREAMBLE_LINES, len(below) // 3) :]
    if row.others(column):
        return _has_text_above_numbers(row, body)
    return all(other.others(column) for other in body)


def _refuse_possible_heading(row: _Row, below: list[_Row], column: int, cut_at_space: bool) -> None:
    """Asks about a first row that has the table's shape, but stands out from the rest."""
    word, others = row.field(column), row.others(column)
    words = [other.field(column) for other in below]
    keys = [other.casefold() for other in (word, *words)]
    texts = list(filter(_is_text, others))
    is_label = WORD_LABEL.fullmatch(word) and all(len(text.split()) <= 2 for text in texts)
    is_label = is_label and texts == others
    has_odd_case = len(below) > 1 and not word.islower() and _has_odd_case(word, words)
    is_set_apart = _is_set_apart(row, below)
    names_the_list = (cut_at_space or has_odd_case) and _TITLE_HINT.search(row.text)
    if keys == sorted(keys):  # It is where a word would be, so only a heading's capitals tell.
        stands_out = has_odd_case and any(text[0].isupper() for text in texts)
    else:
        stands_out = bool(is_label or names_the_list or (texts and (has_odd_case or is_set_apart)))
    if stands_out and " " not in word:  # A phrase is dropped, whichever it is.
        choices = f"{row.line} skips it, {row.line - 1} reads it"
        raise unclear(f"{row.text[:60]!r} is a heading or a word", row.line, "skip_lines", choices)


def _is_set_apart(row: _Row, below: list[_Row]) -> bool:
    return below[0].line > row.line + 1 and below[-1].line - below[0].line < len(below)


def _has_text_above_numbers(row: _Row, below: list[_Row]) -> bool:
    return bool(below) and any(
        _is_text(field)
        and sum(_is_number(other.field(index)) for other in below) >= NEARLY_ALL * len(below)
        for index, field in enumerate(row.fields)
    )


def _is_number(field: str) -> bool:
    return re.fullmatch(NUMBER, field) is not None


def _is_text(field: str) -> bool:
    return any(map(str.isalpha, field)) and not _is_number(field)


def _case(word: str) -> tuple[bool, bool]:
    return word.isupper(), word.islower()


def _has_odd_case(word: str, others: list[str]) -> bool:
    return sum(_case(other) != _case(word) for other in others) >= NEARLY_ALL * len(others)


def _one_case(words: list[str]) -> bool:
    return len(set(map(_case, words))) == 1
