"""A search of a whole list finds what asking for each word finds."""

from hypothesis import given
from hypothesis import strategies as st

from gridmill.wordgame.word_set import WordSet

ENTRIES = st.from_regex(r"!?\*?[AB]{1,2}\*?", fullmatch=True)


@given(st.lists(ENTRIES, max_size=4), st.lists(st.text("ABC", max_size=4)))
def test_among_agrees_with_in(entries, words):
    covered = WordSet(entries)
    assert covered.among(iter(words)) == {word for word in words if word in covered}
