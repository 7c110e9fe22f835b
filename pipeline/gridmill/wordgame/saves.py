"""Saves a game or a move as JSON, and reads it back."""

import json
import re
from collections import Counter
from dataclasses import asdict, fields, replace

from .board import CENTRE, SIZE, Grid, read_board
from .editions import edition_named_in
from .fields import Field, parse
from .game import Game, settle
from .moves import Abandon, Exchange, Move, Pass, Placed, Play, Timeout
from .rules import RACK_SIZE
from .state import Ending, Outcome, State, Turn, Word

FORMAT = 1
_ANY_NUMBER = 2**31 - 1
MOVE_KINDS = {
    Play: "play",
    Exchange: "exchange",
    Pass: "pass",
    Timeout: "timeout",
    Abandon: "abandon",
}


def to_json(state: State | Move) -> str:
    """A saved game or a move, in the form that the npm package and the C interface take."""
    document = _state_document(state) if isinstance(state, State) else _move_document(state)
    return json.dumps(document, ensure_ascii=False, separators=(",", ":"))


def _state_document(state: State) -> dict[str, object]:
    document = {"format": FORMAT, **_by_name(state)}
    if state.edition is None:
        del document["edition"]
    document["board"] = state.board.rows
    document["grid"] = state.grid.tiles()
    document["rng"] = f"{state.rng:016x}"  # JavaScript would round a number of 64 bits.
    document["history"] = [
        _by_name(turn) | {"move": _move_document(turn.move)} for turn in state.history
    ]
    document["outcome"] = state.outcome and _by_name(state.outcome)
    return document


def _move_document(move: Move) -> dict[str, object]:
    if type(move) not in MOVE_KINDS:
        raise TypeError(f"expected a State or a move, found a {type(move).__name__}")
    return {"kind": MOVE_KINDS[type(move)], **_by_name(move)}


def _by_name(value: State | Turn | Move | Outcome) -> dict[str, object]:
    """The fields themselves. `asdict` would copy every tile of the game."""
    return {field.name: getattr(value, field.name) for field in fields(value)}


def from_json(game: Game, text: str | bytes, file: str = "saved game") -> State:
    """Reads and checks a saved game. Raises DataError.

    Words on the board are not looked up, since the word list may have changed since the save. A
    game of another edition is read too, though `game` will not play it. Its tiles may have had
    other counts and values, so neither these nor its outcome are checked.
    """
    document = parse(text, file, FORMAT)
    for key, expected in (("language", game.language), ("rules", game.rules.name)):
        if (found := document[key].text()) != expected:
            raise document[key].error(f"expected '{expected}', found '{found}'")
    racks = tuple(_faces(game, rack, RACK_SIZE) for rack in document["racks"].elements())
    seats = len(racks)
    if not game.rules.min_players <= seats <= game.rules.max_players:
        raise document["racks"].error(f"the rules allow no game of {seats}")
    if not re.fullmatch("[0-9a-f]{16}", document["rng"].text()):
        raise document["rng"].error("expected 16 hexadecimal digits")
    edition = edition_named_in(document)
    is_own = game.edition is None or edition in (None, game.edition)
    most_passes = game.rules.pass_rounds * seats if is_own else _ANY_NUMBER
    state = State(
        language=game.language,
        rules=game.rules.name,
        board=read_board(document["board"]),
        grid=Grid().with_tiles(_tiles(game, document["grid"])),
        racks=tuple(map(game.tiles.in_order, racks)),
        scores=tuple(score.number() for score in document["scores"].elements(seats)),
        bag=_faces(game, document["bag"], len(game.tiles.full_bag) if is_own else _ANY_NUMBER),
        rng=int(document["rng"].text(), 16),
        to_move=document["to_move"].number(0, seats - 1),
        passes=document["passes"].number(0, most_passes),
        history=tuple(_turn(game, turn, seats) for turn in document["history"].elements()),
        edition=edition,
    )
    if not is_own:
        return replace(state, outcome=_outcome(document["outcome"], seats))
    _check_position(game, state, document)
    return _with_outcome(game, state, document["outcome"])


def move_from_json(game: Game, text: str | bytes) -> Move:
    """Reads a move. Raises DataError. Whether it is legal is for `apply` to say."""
    return _move(game, parse(text, "move"), game.rules.max_players)


def _faces(game: Game, field: Field, most: int) -> str:
    faces = field.text()
    if len(faces) > most:
        raise field.error(f"expected at most {most} tiles, found {len(faces)}")
    if unknown := set(faces) - set(game.tiles.counts):
        raise field.error(f"'{min(unknown)}' is no tile of this game")
    return faces


def _tiles(game: Game, field: Field) -> list[Placed]:
    tiles, letters = {}, set(game.tiles.alphabet)
    for element in field.elements():
        row, column, letter, is_blank = element.elements(4)
        tile = Placed(
            row.number(0, SIZE - 1), column.number(0, SIZE - 1), letter.text(), is_blank.flag()
        )
        if tile.letter not in letters:
            raise letter.error(f"'{tile.letter}' is no letter of this game")
        if tile.square in tiles:
            raise element.error("two tiles cannot share a square")
        tiles[tile.square] = tile
    return list(tiles.values())


def _turn(game: Game, field: Field, seats: int) -> Turn:
    words = (word.elements(2) for word in field["words"].elements())
    return Turn(
        player=field["player"].number(0, seats - 1),
        rack=_faces(game, field["rack"], RACK_SIZE),
        move=_move(game, field["move"], seats),
        score=field["score"].number(),
        words=tuple(Word(text.text(), score.number()) for text, score in words),
    )


def _move(game: Game, field: Field, seats: int) -> Move:
    match field["kind"].text():
        case "play":
            return Play(_tiles(game, field["tiles"]))
        case "exchange":
            return Exchange(_faces(game, field["tiles"], RACK_SIZE))
        case "pass":
            return Pass()
        case "timeout":
            return Timeout()
        case "abandon":
            return Abandon(field["player"].number(0, seats - 1))
    raise field["kind"].error(f"expected one of: {', '.join(MOVE_KINDS.values())}")


def _outcome(field: Field, seats: int) -> Outcome | None:
    if field.value is None:
        return None
    if field["ending"].text() not in tuple(Ending):
        raise field["ending"].error(f"expected one of: {', '.join(Ending)}")
    return Outcome(
        Ending(field["ending"].text()),
        tuple(change.number() for change in field["adjustments"].elements(seats)),
        tuple(rank.number(1, seats) for rank in field["ranks"].elements(seats)),
    )


def _check_position(game: Game, state: State, document: Field) -> None:
    found = Counter(state.faces)
    for face, count in game.tiles.counts.items():
        if found[face] != count:
            raise document.error(f"expected {count} tiles '{face}' in all, found {found[face]}")
    if state.bag and any(len(rack) < RACK_SIZE for rack in state.racks):
        raise document["racks"].error("a rack is short of tiles while the bag has some")
    if not state.grid.is_empty and not state.grid.holds(*CENTRE):
        raise document["grid"].error("no tile covers the centre")


def _with_outcome(game: Game, state: State, saved: Field) -> State:
    """Settles the game anew, and checks that the saved outcome agrees."""
    if saved.value is not None:
        changes = saved["adjustments"].elements(len(state.scores))
        scores = (s - change.number() for s, change in zip(state.scores, changes, strict=True))
        state = replace(state, scores=tuple(scores))
    state = settle(state, game.rules, game.tiles)
    if saved.value != json.loads(json.dumps(state.outcome and asdict(state.outcome))):
        raise saved.error("does not follow from the position")
    return state
