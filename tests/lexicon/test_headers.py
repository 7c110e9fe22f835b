"""A word list's header is no word, with or without a title above it."""

import pytest

from gridmill.lexicon.entries import find_entries
from gridmill.lexicon.settings import Ingest

WORDS = ["pear", "apple", "fig", "walnut", "cherry", "lemon"]
TITLES = ["", "My word list\n", "Club words 2027\nExported 2 Jan 2027\n\n"]


def entries(text, tmp_path):
    return find_entries(text, tmp_path / "list.csv", Ingest())[0]["entry"].to_list()


@pytest.mark.parametrize("title", TITLES)
@pytest.mark.parametrize(
    ("header", "row"),
    [("Word", "{}"), ("Term,Explanation", "{},a kind of plant"), ("Woord\tUitleg", "{}\tplant")],
)
def test_a_label_in_another_case_than_the_words_is_a_header(tmp_path, title, header, row):
    text = title + "\n".join([header, *map(row.format, WORDS)])
    assert entries(text, tmp_path) == WORDS


def test_a_label_under_a_word_is_a_word(tmp_path):
    words = ["Aaron", "Word", *WORDS]
    assert entries("\n".join(words), tmp_path) == words


@pytest.mark.parametrize("title", TITLES[:2])
@pytest.mark.parametrize(("header", "rows"), [("count", 3), ("uses", 30)])
def test_the_header_of_a_column_of_numbers_is_no_word(tmp_path, title, header, rows):
    numbers = [str(900 - row) for row in range(rows)]
    assert entries(title + "\n".join([header, *numbers]), tmp_path) == numbers


def test_a_word_above_a_few_numbers_is_a_word(tmp_path):
    assert entries("darn\n69\n420\n", tmp_path) == ["darn", "69", "420"]


@pytest.mark.parametrize("title", TITLES)
def test_a_header_that_labels_only_the_definitions_may_have_a_title(tmp_path, title):
    rows = "".join(f"{word}\ta green plant\n" for word in WORDS)
    assert entries(f"{title}Name\tDescription\n{rows}", tmp_path) == WORDS
