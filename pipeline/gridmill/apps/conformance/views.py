"""Writes and reads a seat's view in the form of the C interface."""

import json

from gridmill.apps.conformance.vector import Document
from gridmill.wordgame import saves
from gridmill.wordgame.board import Board, Grid
from gridmill.wordgame.game import Game, Seat
from gridmill.wordgame.moves import Pass, Placed, Play
from gridmill.wordgame.state import Ending, Outcome, State, Turn, View, Word

_SECRETS = ("racks", "bag", "rng")
_OWN_FIELDS = ("seat", "rack", "rack_sizes", "bag_size", "unseen")


def view_document(game: Game, state: State, seat: Seat) -> Document:
    view, saved = game.view(state, seat), json.loads(saves.to_json(state))
    for turn in saved["history"]:
        if turn["player"] != view.seat:
            del turn["rack"]
            if turn["move"]["kind"] == "exchange":
                turn["move"]["count"] = len(turn["move"].pop("tiles"))
    public = {name: value for name, value in saved.items() if name not in _SECRETS}
    own = {name: getattr(view, name) for name in _OWN_FIELDS}
    return public | own | {"leftovers": state.racks if state.outcome else None}


def read_view(seen: Document) -> tuple[View, list[Turn]]:
    """The view, and its history as far as statistics need it: any move but a play is a pass."""
    ended = seen["outcome"]
    view = View(
        board=Board(tuple(seen["board"])),
        grid=Grid().with_tiles(tuple(map(Placed._make, seen["grid"]))),
        scores=tuple(seen["scores"]),
        to_move=seen["to_move"],
        passes=seen["passes"],
        outcome=ended
        and Outcome(Ending(ended["ending"]), tuple(ended["adjustments"]), tuple(ended["ranks"])),
        **{name: seen[name] for name in _OWN_FIELDS},
    )
    return view, [_read_turn(turn) for turn in seen["history"]]


def _read_turn(turn: Document) -> Turn:
    is_play = turn["move"]["kind"] == "play"
    move = Play(map(Placed._make, turn["move"]["tiles"])) if is_play else Pass()
    return Turn(turn["player"], "", move, turn["score"], tuple(Word(*w) for w in turn["words"]))
