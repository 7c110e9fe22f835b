"""The hard level: score plus leave. It makes the same moves as the C++ one."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .knowledge import knowledge_of
from .leaves import POINT
from .moves import BLANK, Exchange, Move, Pass, Play
from .rng import Rng
from .state import View

if TYPE_CHECKING:
    from .game import Game

_MOST_LEAVE = 100_000_000
_BLANK_NUMBER = 64


def hard(game: Game, view: View, seed: int) -> Move:
    leaves = leaves_in(game, view)
    equities = ranked_plays(game, view, leaves)
    vocabulary = knowledge_of(game).vocabulary
    best = next((play for play in equities if vocabulary.is_clean_play(view.grid, play)), None)
    equity = equities[best] if best else None
    return better_exchange(game, view, leaves, equity, seed) or best or Pass()


def ranked_plays(game: Game, view: View, leaves: dict[str, int]) -> dict[Play, int]:
    """Each play's equity, highest first. Ties keep the order of `Game.plays`."""
    rack = game.tiles.in_order(view.rack)
    equities = (
        (play, POINT * score + leaves[_without(rack, play.faces)])
        for play, score in game.plays(view)
    )
    return dict(sorted(equities, key=lambda entry: -entry[1]))


def better_exchange(
    game: Game, view: View, leaves: dict[str, int], equity: int | None, seed: int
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


def leaves_in(game: Game, view: View) -> dict[str, int]:
    """What keeping each part of the rack is worth: by the model while the bag holds tiles, and
    then by what leftover tiles do to the scores."""
    knowledge = knowledge_of(game)
    parts = [""]
    for face in game.tiles.in_order(view.rack):
        parts += [part + face for part in parts]
    if view.bag_size:
        return {part: knowledge.leaves.value(part) for part in parts}
    weight = knowledge.setting("hard.leftover_weight")
    penalty = knowledge.setting("hard.stuck_penalty")
    leaves = {part: -penalty - weight * game.tiles.worth(part) for part in parts}
    leaves[""] = weight * game.tiles.worth(view.unseen)
    return {part: max(-_MOST_LEAVE, min(value, _MOST_LEAVE)) for part, value in leaves.items()}


def _may_exchange(game: Game, view: View, has_play: bool, seed: int) -> bool:
    """Games between players that obey this end: nobody exchanges after a pass, so one seat that
    declines is enough to break a run of exchanges."""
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
