"""Tile counts and values from a dictionary's letter frequencies, in exact arithmetic."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from fractions import Fraction
from math import ceil, isqrt

from gridmill.lexicon.settings import Language, Tile, TileFit, Tiles

Shares = dict[str, Fraction]


def fit_tiles(words: Iterable[str], language: Language) -> Tiles:
    """Chooses a count and a value for each letter.

    Raises ValueError if no word has a length that counts.
    """
    fit = language.tile_fit
    shares = letter_shares(words, language.alphabet, fit.length_weights)
    bags = (_apportion(shares, total - fit.blanks) for total in fit.totals)
    counts = min(bags, key=lambda bag: _misfit(bag, shares))
    values = _values(shares, sum(counts.values()), fit)
    plain = language.spelling.plain
    return Tiles(fit.blanks, {plain(tile): Tile(counts[tile], values[tile]) for tile in shares})


def letter_shares(words: Iterable[str], alphabet: str, weights: Mapping[int, int]) -> Shares:
    """Works out each letter's share of all letters.

    Each length counts for its weight, however many words it has.
    """
    by_length = defaultdict(list)
    for word in words:
        by_length[len(word)].append(word)
    shares = dict.fromkeys(alphabet, Fraction(0))
    for length, weight in weights.items():
        letters = Counter("".join(by_length[length]))
        for letter, count in letters.items():
            shares[letter] += Fraction(weight * count, letters.total())
    whole = sum(shares.values())
    if not whole:
        raise ValueError("no word has a length that tile_fit.length_weights gives a weight")
    return {letter: share / whole for letter, share in shares.items()}


def _apportion(shares: Shares, tiles: int) -> dict[str, int]:
    """Shares out the tiles: one for each letter, and the rest by the Sainte-Laguë method, which
    favours neither common nor rare letters."""
    counts = dict.fromkeys(shares, 1)
    for _ in range(tiles - len(counts)):
        counts[max(counts, key=lambda letter: shares[letter] / (2 * counts[letter] + 1))] += 1
    return counts


def _misfit(counts: Mapping[str, int], shares: Shares) -> Fraction:
    """How many tiles the counts are off, squared. Measured in shares, a larger bag would always
    win. Letters too rare to earn their one tile are off in any bag, and are left out."""
    tiles = sum(counts.values())
    ideals = {letter: share * tiles for letter, share in shares.items()}
    errors = ((counts[letter] - ideal) ** 2 for letter, ideal in ideals.items() if ideal >= 1)
    return sum(errors, Fraction(0))


def _values(shares: Shares, tiles: int, fit: TileFit) -> dict[str, int]:
    """Gives letters with at least an even share 1 point, and others more, by the square root of
    their rarity."""
    # Without a floor, one letter that hardly occurs would squeeze all the others together.
    floor = Fraction(fit.rarest_percent_of_tile, 100 * tiles)
    even = _rarity(Fraction(1, len(shares)))
    excess = {letter: max(_rarity(max(share, floor)) - even, 0) for letter, share in shares.items()}
    step = Fraction(fit.max_value - 1, max(*excess.values(), 1))
    return {letter: 1 + ceil(excess[letter] * step) for letter in shares}


def _rarity(share: Fraction) -> int:
    return isqrt(10**12 // share)
