"""What a move leaves behind besides its tiles: the bag, the board and the chance to win."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from typing import Self

from .fields import Field
from .leaves import MOST_TERM, LeaveModel
from .rules import RACK_SIZE, TileSet
from .state import View

TIMED_BAG = 21
BOARD_TERMS = 195
MOST_VARIANCE = 1_000_000
_WHOLE = 1 << 16


@dataclass(frozen=True)
class Outlook:
    """Values learnt for one rule set. Only `expert`, in C++, reads more than `timing`."""

    turn: int
    """What it is worth to be next, in hundredths of a point, as are `timing` and `board`."""
    timing: tuple[tuple[int, ...], ...]
    """By the tiles in the bag, then the tiles used, both from 1."""
    board: tuple[int, ...]
    """In the order of cpp/wordgame/ai/board_terms.cpp."""
    variance_at_end: int
    """Of what the rest of the game does to a lead, once the bag is empty. In square points."""
    variance_per_tile: int
    """What each tile in the bag adds to that."""

    @classmethod
    def read(cls, field: Field) -> Self:
        def terms(listed: Field, count: int) -> tuple[int, ...]:
            return tuple(term.number(-MOST_TERM, MOST_TERM) for term in listed.elements(count))

        return cls(
            field["turn"].number(-MOST_TERM, MOST_TERM),
            tuple(terms(row, RACK_SIZE) for row in field["timing"].elements(TIMED_BAG)),
            terms(field["board"], BOARD_TERMS),
            field["variance_at_end"].number(0, MOST_VARIANCE),
            field["variance_per_tile"].number(0, MOST_VARIANCE),
        )

    def timing_of(self, view: View, kept: str) -> int:
        """What it is worth, between two players, to use the rest of the rack now."""
        used = len(view.rack) - len(kept)
        applies = used and len(view.scores) == 2 and view.bag_size <= TIMED_BAG
        return self.timing[view.bag_size - 1][used - 1] if applies else 0


def draw_gains(model: LeaveModel, tiles: TileSet, view: View) -> Callable[[str], int]:
    """Gives a function of a leave: how much better than usual the tiles are that it will draw."""
    unseen, hidden, total = Counter(view.unseen), len(view.unseen), len(tiles.full_bag)
    surplus = {
        face: _WHOLE * unseen[face] // hidden - _WHOLE * count // total
        for face, count in tiles.counts.items()
    }

    def together(held: str, drawn: str) -> int:
        term = model.terms.get(tiles.in_order(held + drawn), 0)
        return term - model.terms.get(held, 0) if held == drawn else term

    alone = sum(share * model.terms.get(face, 0) for face, share in surplus.items())
    more_vowels = sum(share for face, share in surplus.items() if face in model.vowels)
    beside = {
        held: sum(share * together(held, face) for face, share in surplus.items())
        for held in view.rack
    }

    def gain(kept: str) -> int:
        drawn = min(len(view.rack) - len(kept), view.bag_size)
        if not drawn:
            return 0
        vowels, others = model.shape(kept)
        per_vowel = model.balance[vowels + 1][others] - model.balance[vowels][others + 1]
        per_tile = alone + sum(beside[held] for held in set(kept)) + more_vowels * per_vowel
        return per_tile * drawn // _WHOLE

    return gain
