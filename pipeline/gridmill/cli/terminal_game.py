"""A game in the terminal: one person, in seat 0, against computer players."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

import click

from gridmill.cli.board_art import draw_position, position_legend
from gridmill.cli.output import printable
from gridmill.support.errors import InputError
from gridmill.support.text import counted
from gridmill.wordgame import Abandon, Exchange, IllegalMove, Move, Pass, Placed, Play, State, View
from gridmill.wordgame.moves import BLANK
from gridmill.wordgame.rng import Rng
from gridmill.wordgame.rules import TileSet
from gridmill.wordgame_tools.engine import NativeGame
from gridmill.wordgame_tools.records.move_list import describe
from gridmill.wordgame_tools.records.notation import COORDINATE, Notation, read_play, read_tiles

HELP = """\
  8H word        lay a word across from row 8, column H; H8 runs down. You see its score first.
                 A blank fills in for a letter that you lack; to place one yourself, write WOrD.
  exchange QV    swap tiles; ? is a blank
  pass, hint, shuffle, board, help, quit"""


@dataclass
class TerminalGame:
    game: NativeGame
    state: State
    opponents: Sequence[str]
    seed: int
    shuffles: int = 0

    @property
    def names(self) -> list[str]:
        if len(set(self.opponents)) == len(self.opponents):
            return ["you", *self.opponents]
        return ["you", *(f"{level}-{seat}" for seat, level in enumerate(self.opponents, 1))]

    def play(self) -> None:
        click.echo(f"{position_legend()}\n\n{HELP}")
        while not self.state.outcome:
            view = self.game.view(self.state)
            try:
                self._take(view, self._own_move(view) if view.seat == 0 else self._their_move(view))
            except (click.Abort, KeyboardInterrupt):
                click.echo()
                self._take(self.game.view(self.state, 0), Abandon(0))
        self._show_table()
        winner = self.state.outcome.winner
        click.echo("A draw." if winner is None else f"The game goes to {self.names[winner]}.")

    def _their_move(self, view: View) -> Move:
        seed = Rng(self.seed, "turn", len(self.state.history)).next() >> 1
        return self.game.choose(self.opponents[view.seat - 1], view, seed)

    def _own_move(self, view: View) -> Move:
        """Asks the person for a move, until it is a legal one."""
        self._show_table()
        self._show_rack(view.rack)
        while True:
            try:
                if move := self._understood(view, click.prompt("", prompt_suffix="> ")):
                    self.game.apply(self.state, move)
                    return move
            except (InputError, IllegalMove) as error:
                click.echo(f"  {printable(str(error))}")

    def _understood(self, view: View, line: str) -> Move | None:
        """The move that the line asks for; None if it only asks to see something."""
        first, *rest = line.split() or ["help"]
        match first.lower(), "".join(rest):
            case "pass", "":
                return Pass()
            case "quit", "":
                return Abandon(0)
            case "exchange" | "swap", tiles:
                return Exchange(read_tiles(tiles, self.game.tiles))
            case "hint", "":
                advice = self.game.choose("hard", view, self.seed)
                click.echo(f"  try: {describe(self.game, view, advice)}")
            case "shuffle", "":
                self.shuffles += 1
                self._show_rack("".join(Rng(self.seed, "rack", self.shuffles).shuffled(view.rack)))
            case "board", "":
                self._show_table()
                self._show_rack(view.rack)
            case place, word if word and re.fullmatch(COORDINATE, place):
                typed = Notation(place.upper(), word)
                return self._confirmed(view, _typed_play(view, typed, self.game.tiles))
            case _:
                click.echo(HELP)
        return None

    def _confirmed(self, view: View, play: Play) -> Play | None:
        preview = self.game.preview(view, play)
        if not preview.is_legal:
            raise InputError(preview.message)
        parts = [
            f"{self.game.tiles.spelling.plain(word.text)} {word.score}" for word in preview.words
        ]
        parts += [f"all seven tiles {preview.bonus}"] if preview.bonus else []
        question = f"  {' + '.join(parts)} = {counted(preview.score, 'point')}. Play it?"
        return play if click.confirm(question, default=True) else None

    def _take(self, view: View, move: Move) -> None:
        self.state = self.game.apply(self.state, move)
        hidden = isinstance(move, Exchange) and view.seat != 0
        told = "exchange" if hidden else describe(self.game, view, move)
        click.echo(f"{self.names[view.seat]}: {told}")

    def _show_table(self) -> None:
        state = self.state
        last = state.history[-1].move if state.history else None
        play = last if isinstance(last, Play) else None
        board = draw_position(state.board, state.grid, self.game.tiles, play)
        scores = "   ".join(
            f"{n} {score}" for n, score in zip(self.names, state.scores, strict=True)
        )
        click.echo(f"\n{board}\n\n{scores}   ({len(state.bag)} in the bag)")

    def _show_rack(self, rack: str) -> None:
        tiles = self.game.tiles
        faces = (click.style(face, bold=True) + str(tiles.values[face]) for face in rack)
        click.echo(tiles.spelling.written(f"Rack: {'  '.join(faces)}"))


def _typed_play(view: View, typed: Notation, tiles: TileSet) -> Play:
    """Reads a typed play. Mixed case places the blanks; otherwise they fill what the rack lacks."""
    play = read_play(view.grid, Notation(typed.coordinate, tiles.spelling.tiled(typed.word)), tiles)
    if typed.word not in (typed.word.lower(), typed.word.upper(), typed.word.title()):
        return play
    left, laid = Counter(view.rack), []
    for row, column, letter, _ in play.tiles:
        is_blank = not left[letter] and left[BLANK] > 0
        left[BLANK if is_blank else letter] -= 1
        laid.append(Placed(row, column, letter, is_blank))
    return Play(laid)
