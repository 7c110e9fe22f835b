from fractions import Fraction

import pytest

from gridmill.lexicon.settings import Language, Tile, TileFit
from gridmill.lexicon.tile_fit import fit_tiles, letter_shares


def language(alphabet, **fit):
    return Language("Test", alphabet, "x.txt", tile_fit=TileFit(**fit))


def test_many_long_words_do_not_swamp_a_short_one():
    shares = letter_shares(["AA", *["BBBBB"] * 1000, "C" * 15], "ABC", {2: 3, 5: 1})
    assert shares == {"A": Fraction(3, 4), "B": Fraction(1, 4), "C": 0}


def test_counts_follow_shares_and_an_unused_letter_gets_a_tile():
    tiles = fit_tiles(["AAAB"], language("ABC", total=15))
    assert tiles.letters == {"A": Tile(9, 1), "B": Tile(3, 2), "C": Tile(1, 10)}
    assert tiles.total == 15


def test_the_total_is_the_one_that_fits_best():
    assert fit_tiles(["AAAAABB"], language("AB", total_range=(12, 20))).total == 14 + 2


def test_equally_common_letters_are_worth_one():
    assert set(fit_tiles(["AB"], language("AB", total=10)).letters.values()) == {Tile(4, 1)}


def test_needs_a_word_of_a_weighted_length():
    with pytest.raises(ValueError, match="length_weights"):
        fit_tiles(["A" * 15], language("AB"))
