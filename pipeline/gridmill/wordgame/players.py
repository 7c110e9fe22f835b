"""The computer players. Each is a function of the game and a view, and keeps no state.

They make the same moves as the C++ ones in cpp/wordgame/ai/.
"""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from typing import NamedTuple, Protocol

from .knowledge import OPENING_BONUS, HasKnowledge, knowledge_of, words_made
from .leaves import POINT
from .movegen import ScoredPlay
from .moves import BLANK, Exchange, Move, Pass, Play
from .outlook import draw_gains
from .rng import Rng
from .rules import RACK_SIZE, Rules, TileSet
from .state import View

_MOST_LEAVE = 100_000_000
_BLANK_NUMBER = 64


class RankedPlay(NamedTuple):
    play: Play
    score: int
    equity: int
    """The score plus the value of the tiles kept, in hundredths of a point."""


class PlayableGame(HasKnowledge, Protocol):
    """The part of a `Game` that a computer player uses."""

    @property
    def rules(self) -> Rules: ...

    @property
    def tiles(self) -> TileSet: ...

    def plays(self, view: View) -> list[ScoredPlay]: ...


def greedy(game: PlayableGame, view: View) -> Move:
    """The top-scoring play, or a pass. It never exchanges, so its games always end."""
    plays = game.plays(view)
    return plays[0].play if plays else Pass()


def hard(game: PlayableGame, view: View, seed: int) -> Move:
    """The move with the highest score plus leave that makes no avoided word."""
    leaves = leaves_in(game, view)
    best, _, equity = next(clean_plays(game, view, leaves), (None, None, None))
    if equity is not None and view.grid.is_empty:
        # A view counts no exchanges, but each earlier seat has had an empty turn.
        bonus = knowledge_of(game).settings.get("hard.opening_bonus", OPENING_BONUS)
        equity += bonus * (1 + view.seat)
    return better_exchange(game, view, leaves, equity, seed) or best or Pass()


def clean_plays(game: PlayableGame, view: View, leaves: dict[str, int]) -> Iterator[RankedPlay]:
    """The plays that make no avoided word, highest equity first."""
    rack = game.tiles.in_order(view.rack)
    for play, equity in ranked_plays(game, view, leaves).items():
        if knowledge_of(game).vocabulary.is_clean_play(view.grid, play):
            yield RankedPlay(play, (equity - leaves[_without(rack, play.faces)]) // POINT, equity)


def ranked_plays(game: PlayableGame, view: View, leaves: dict[str, int]) -> dict[Play, int]:
    """Each play's equity, highest first. Ties keep the order of `Game.plays`."""
    rack = game.tiles.in_order(view.rack)
    equities = (
        (play, POINT * score + leaves[_without(rack, play.faces)])
        for play, score in game.plays(view)
    )
    return dict(sorted(equities, key=lambda entry: -entry[1]))


def better_exchange(
    game: PlayableGame, view: View, leaves: dict[str, int], equity: int | None, seed: int
) -> Exchange | None:
    """The best exchange, if it beats the `equity` of the player's play, or if there is no play."""
    if not _may_exchange(game, view, equity is not None, seed):
        return None
    rack = game.tiles.in_order(view.rack)
    choices = (kept for kept in leaves if 0 < len(rack) - len(kept) <= view.bag_size)
    kept = max(choices, key=leaves.__getitem__, default=None)
    if kept is None or (equity is not None and leaves[kept] <= equity):
        return None
    return Exchange(_without(rack, kept))


def leaves_in(game: PlayableGame, view: View) -> dict[str, int]:
    """What keeping each part of the rack is worth: by the model while the bag holds tiles, and
    then by what leftover tiles do to the scores."""
    knowledge = knowledge_of(game)
    parts = [""]
    for face in game.tiles.in_order(view.rack):
        parts += [part + face for part in parts]
    if view.bag_size and (outlook := knowledge.outlook):
        draws = draw_gains(knowledge.leaves, game.tiles, view)
        return {
            part: knowledge.leaves.value(part) + draws(part) + outlook.timing_of(view, part)
            for part in parts
        }
    if view.bag_size:
        return {part: knowledge.leaves.value(part) for part in parts}
    weight = knowledge.setting("hard.leftover_weight")
    penalty = knowledge.setting("hard.stuck_penalty")
    leaves = {part: -penalty - weight * game.tiles.worth(part) for part in parts}
    leaves[""] = weight * game.tiles.worth(view.unseen)
    return {part: max(-_MOST_LEAVE, min(value, _MOST_LEAVE)) for part, value in leaves.items()}


def _may_exchange(game: PlayableGame, view: View, has_play: bool, seed: int) -> bool:
    """Whether a computer player may exchange on this turn.

    The limits make every game end: nobody exchanges after a pass, so one seat that declines is
    enough to break a run of exchanges.
    """
    if view.passes or view.bag_size < game.rules.min_bag_to_exchange:
        return False
    _, leader = max((score, seat) for seat, score in enumerate(view.scores))
    if leader != view.seat:
        return True
    # The rack joins the draw, for callers that give one seed on every turn.
    numbers = bytes(
        _BLANK_NUMBER if face == BLANK else game.tiles.alphabet.index(face) + 1
        for face in game.tiles.in_order(view.rack)
    )
    roll = Rng(seed, "exchange", int.from_bytes(numbers)).below(100)
    return has_play and roll < knowledge_of(game).setting("hard.leader_exchange_percent")


def _without(rack: str, faces: str) -> str:
    for face in faces:
        rack = rack.replace(face, "", 1)
    return rack


def human(level: str, game: PlayableGame, view: View, seed: int) -> Move:
    """The best move that a person would find. `level` names their block of the settings."""
    person = _Person(level, game, view, seed)
    leaves = {kept: person.weigh(value) for kept, value in leaves_in(game, view).items()}
    equities = ranked_plays(game, view, leaves)
    found = next(filter(person.finds, equities), None)
    # An exchange may be the better opening, but to a person it looks like a fault.
    if found and view.grid.is_empty:
        return found
    equity = equities[found] if found else None
    return better_exchange(game, view, leaves, equity, seed) or found or person.try_tiles(equities)


class _Person:
    """Someone who knows only familiar words, and overlooks some long plays."""

    def __init__(self, level: str, game: PlayableGame, view: View, seed: int) -> None:
        self._level, self._grid, self._seed = level, view.grid, seed
        self._knowledge, self._alphabet = knowledge_of(game), game.tiles.alphabet
        self._vocabulary = self._knowledge.vocabulary

    def weigh(self, leave: int) -> int:
        """The share of a leave's value that this person counts, rounded towards zero as in C++."""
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
        return rank < limit and not self._vocabulary.avoids(word)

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


LEVELS: dict[str, Callable[[PlayableGame, View, int], Move]] = {
    "greedy": lambda game, view, _seed: greedy(game, view),
    "easy": partial(human, "easy"),
    "medium": partial(human, "medium"),
    "hard": hard,
}
"""The levels that the reference plays. `expert` exists only in C++."""
