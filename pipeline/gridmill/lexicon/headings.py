"""Which column of a word list holds the words, and which lines above them are not words."""

import re
from dataclasses import dataclass

from gridmill.lexicon.columns import NEARLY_ALL, NUMBER, Columns, setting, unclear

_PREAMBLE_LINES = 10
_SAMPLE_LINES = 200

WORD_LABEL = re.compile(
    r"(head|key)?words?|(tref)?woord(en)?|term|lemma|entry|token|spelling|mot|wort|ord|palabra",
    re.IGNORECASE,
)
DEFINITION_LABEL = re.compile(
    r"(definition|definitie|meaning|description)s?|def|gloss|betekenis|omschrijving", re.IGNORECASE
)
_OTHER_LABEL = re.compile(
    rf"{DEFINITION_LABEL.pattern}|(count|note|comment|score|point)s?|pos|part of speech"
    r"|freq(uency|uentie)?|rank|length|id|aantal|lengte",
    re.IGNORECASE,
)
_TITLE_HINT = re.compile(
    r"\b(words|(word)?list|lexicon|dictionary|edition|version|export\w*|woorden\w*|lijst|versie)\b",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class _Row:
    line: int
    text: str
    fields: list[str]

    def field(self, column: int) -> str:
        return self.fields[column] if column < len(self.fields) else ""

    def others(self, column: int) -> list[str]:
        return [field for index, field in enumerate(self.fields) if field and index != column]


def find_words(columns: Columns, column: int | None, skip_lines: int | None) -> tuple[int, int]:
    """The words' column, from 0, and the number of the last line above them."""
    sample = columns.rows.head(_SAMPLE_LINES).select("line", "text", "cells").rows()
    rows = [_Row(line, text[:1000], columns.split(cells[:1000])) for line, text, cells in sample]
    if not rows or not columns.delimiter:
        has_header = skip_lines is None and _is_lone_label(rows, 0)
        return (column or 1) - 1, rows[0].line if has_header else skip_lines or 0
    index = column - 1 if column else _word_column(rows)
    if column is None:
        _refuse_rows_of_words(rows, columns.cut_at_space)
    if skip_lines is not None:
        return index, skip_lines
    # All that stands above a header is a title, whatever it looks like.
    candidates = range(min(_PREAMBLE_LINES, len(rows)))
    start = next((at + 1 for at in candidates if _is_labelled(rows, at, index)), 0)
    if not start:
        while start < min(_PREAMBLE_LINES, len(rows) - 1) and _is_title(
            rows[start], rows[start + 1 :], index, columns.cut_at_space
        ):
            start += 1
    return index, rows[start - 1].line if start else 0


def _word_column(rows: list[_Row]) -> int:
    """The column labelled as words, or else the first that holds text."""
    body = rows[len(rows) // 2 :]
    width = max(len(row.fields) for row in body)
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
        is_header = _has_text_above_numbers(row, below) or _is_lone_label(rows[at:], column)
        return bool(labels) or (at < len(rows) / 2 and is_header)
    return at == 0 and bool(labels) and bool(below)


def _is_lone_label(rows: list[_Row], column: int) -> bool:
    """Tells a first row of just `Words` from the word WORDS, by its letter case."""
    words = [row.field(column) for row in rows]
    is_label = len(words) > 2 and bool(WORD_LABEL.fullmatch(words[0]))
    return is_label and not rows[0].others(column) and _has_odd_case(words[0], words[1:])


def _is_title(row: _Row, below: list[_Row], column: int, cut_at_space: bool) -> bool:
    word, others = row.field(column), row.others(column)
    body = below[min(_PREAMBLE_LINES, len(below) // 3) :]
    if not others and all(other.others(column) for other in body):
        return True
    if not others and not WORD_LABEL.fullmatch(word):
        return False
    if _has_text_above_numbers(row, body):
        return True
    words = [other.field(column) for other in body]
    odd_case = _has_odd_case(word, words)
    keys = [other.casefold() for other in words]
    is_sorted = len(keys) > 1 and keys == sorted(keys)
    misplaced = is_sorted and word.casefold() > keys[0]
    set_apart = below[0].line > row.line + 1 and body[-1].line - body[0].line < len(body)
    is_short = all(_is_text(field) and len(field.split()) <= 2 for field in others)
    is_label = bool(WORD_LABEL.fullmatch(word)) and is_short
    hinted = is_label or bool(_TITLE_HINT.search(row.text))
    capitalised = odd_case and word.istitle() and all(field[0].isupper() for field in others)
    signs = [odd_case, misplaced, set_apart, hinted].count(True)
    if signs >= 2 and (hinted or set_apart or capitalised or cut_at_space):
        return True
    if cut_at_space and capitalised:
        return True
    if (is_label or (cut_at_space and hinted)) and not is_sorted:
        choices = f"{row.line} skips it, {row.line - 1} reads it"
        what = f"{row.text[:60]!r} is a heading or a word"
        raise unclear(what, row.line, "skip_lines", choices)
    return False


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
