"""The easy and medium levels, which play like people. They make the same moves as the C++ ones."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING

from .hard import better_exchange, leaves_in, ranked_plays
from .knowledge import knowledge_of
from .moves import Move, Pass, Play
from .rng import Rng
from .rules import RACK_SIZE
from .state import View
from .vocabulary import words_made

if TYPE_CHECKING:
    from .game import Game


def human(level: str, game: Game, view: View, seed: int) -> Move:
    """`level` names a block of the settings."""
    person = _Person(level, game, view, seed)
    leaves = {kept: person.weigh(value) for kept, value in leaves_in(game, view).items()}
    equities = ranked_plays(game, view, leaves)
    found = next(filter(person.finds, equities), None)
    equity = equities[found] if found else None
    return better_exchange(game, view, leaves, equity, seed) or found or person.try_tiles(equities)


class _Person:
    def __init__(self, level: str, game: Game, view: View, seed: int) -> None:
        self._level, self._grid, self._seed = level, view.grid, seed
        self._knowledge, self._alphabet = knowledge_of(game), game.tiles.alphabet
        self._vocabulary = self._knowledge.vocabulary

    def weigh(self, leave: int) -> int:
        """Rounds towards zero, as C++ does."""
        share = abs(leave) * self._setting("leave_percent") // 100
        return share if leave >= 0 else -share

    def finds(self, play: Play) -> bool:
        words = list(words_made(self._grid, play))
        return all(map(self._knows, words)) and self._spots(len(play.tiles), words[0])

    def try_tiles(self, ranked: Iterable[Play]) -> Move:
        """Someone who knows no word that fits tries one tile, then two, until one is accepted."""
        clean = (play for play in ranked if self._vocabulary.is_clean_play(self._grid, play))
        return min(clean, key=lambda play: len(play.tiles), default=None) or Pass()

    def _knows(self, word: str) -> bool:
        is_short = len(word) <= self._setting("short_length")
        limit = self._setting("short_words" if is_short else "words")
        if self._vocabulary.ranks:
            rank = self._vocabulary.ranks.get(word, limit)
        else:
            span = self._setting("unranked_span") * (len(word) - 1) ** 2
            rank = Rng(0, "word-rank", self._key(word)).below(span)
        return rank < limit and word not in self._vocabulary.slurs

    def _spots(self, tiles: int, word: str) -> bool:
        if tiles < self._setting("long_tiles"):
            return True
        chance = self._setting("bingo_percent" if tiles == RACK_SIZE else "long_percent")
        return Rng(self._seed, "spot", self._key(word)).below(100) < chance

    def _key(self, word: str) -> int:
        """`word_key` of cpp/wordgame/movegen/words.hpp. The generator keeps its low 64 bits."""
        key = 0
        for letter in word:
            key = key * 67 + self._alphabet.index(letter) + 1
        return key

    def _setting(self, key: str) -> int:
        return self._knowledge.setting(f"{self._level}.{key}")
