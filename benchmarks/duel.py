"""Plays a Gridmill level against another engine, or against `expert` with another bundle's values.

Games 2n and 2n + 1 are a pair. They share deal n, and each side opens one of them. Each side has
one thread.

Another engine plays English by the classic rules. Once the bag is empty, our `expert` plays for
both sides, so the result measures the play before the endgame. That engine is a command that runs
until its input ends. For each of its turns it reads one line: a seed below 2**31, and a position in
CGP.

    1234567 15/15/15/15/15/15/15/3WINDY7/15/15/15/15/15/15/15 AILRSS?/ 0/32 0

The position has the board, the mover's rack (the other is left empty), the scores with the mover's
first, and the count of passes in a row, which an exchange resets. The engine answers one line, and
flushes it:

    E6 RA.LS      a play: 8D runs across and D8 down, lower case is a blank, and a tile that lay
                  there before is a dot or its letter, with or without round brackets
    -LR?          an exchange
    -             a pass

Our referee checks every move, and one that it refuses stops the run. A line stands alone: the first
is an opening that belongs to no game, so that the engine's loading is not timed.
"""

import json
import re
import shlex
import subprocess
import time
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import asdict, dataclass, field, replace
from functools import cache, partial
from multiprocessing.util import Finalize
from pathlib import Path
from statistics import fmean

import click
import psutil
from measure import print_table

from gridmill.support.errors import CheckError, GridmillError, InputError
from gridmill.support.workers import start_workers
from gridmill.wordgame.errors import WordGameError
from gridmill.wordgame.knowledge import knowledge_of
from gridmill.wordgame.moves import Exchange, Move, Pass
from gridmill.wordgame.rng import Rng
from gridmill.wordgame.rules import TileSet
from gridmill.wordgame.state import State
from gridmill.wordgame_tools import engine
from gridmill.wordgame_tools.ai.match import share_interval
from gridmill.wordgame_tools.engine.selfplay import PLAYERS
from gridmill.wordgame_tools.records.cgp import position_of, write_position
from gridmill.wordgame_tools.records.notation import Notation, read_play, read_tiles
from gridmill.wordgame_tools.records.setup import Setup

ENDGAME_LEVEL = "expert"
SEEDS = 2**31
SECONDS_TO_EXIT = 2


@dataclass(frozen=True)
class Duel:
    """What is played. Pairs add up to one result only if all of this is the same."""

    level: str
    command: str | None
    seed: int
    other_bundle: str | None
    language: str
    rules: str
    settings: str
    """Ours that differ from the bundle's, as `NAME=VALUE` with spaces between."""


@dataclass
class Side:
    """One side's scores in the two games of a pair, and the time that its turns took in all."""

    scores: list[int] = field(default_factory=list)
    turns: int = 0
    wall_seconds: float = 0
    cpu_seconds: float = 0

    @contextmanager
    def timing_a_turn(self, cpu_clock: Callable[[], float]) -> Iterator[None]:
        cpu_before, wall_before = cpu_clock(), time.perf_counter()
        yield
        self.wall_seconds += time.perf_counter() - wall_before
        self.cpu_seconds += cpu_clock() - cpu_before
        self.turns += 1


@dataclass(frozen=True)
class Pair:
    """The two games of a deal. We open the first."""

    deal: int
    ours: Side
    theirs: Side

    @property
    def share(self) -> float:
        games = zip(self.ours.scores, self.theirs.scores, strict=True)
        return fmean(0.5 if our == their else our > their for our, their in games)


class Opponent:
    """The other engine, running as a child process."""

    def __init__(self, command: str) -> None:
        try:
            self._child = subprocess.Popen(
                shlex.split(command),
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                encoding="utf-8",
                errors="replace",
            )
        except (OSError, ValueError, IndexError) as error:
            raise InputError(f"cannot start the engine {command!r}: {error}") from None
        Finalize(self, self.stop, exitpriority=0)  # Unlike atexit, this runs in workers too.

    def ask(self, question: str) -> str:
        assert self._child.stdin and self._child.stdout
        with suppress(BrokenPipeError):
            print(question, file=self._child.stdin, flush=True)
            if answer := self._child.stdout.readline():
                return answer.strip()
        raise CheckError(f"the engine ended without an answer to: {question}")

    def cpu_seconds(self) -> float:
        """Of the child and its descendants, since the command may be a script around the engine."""
        child = psutil.Process(self._child.pid)
        total = 0.0
        for process in (child, *child.children(recursive=True)):
            with suppress(psutil.NoSuchProcess):
                used = process.cpu_times()
                total += used.user + used.system + used.children_user + used.children_system
        return total

    def stop(self) -> None:
        try:
            self._child.communicate(timeout=SECONDS_TO_EXIT)
        except subprocess.TimeoutExpired:
            self._child.kill()


@click.command(help=__doc__.splitlines()[0])
@click.option("--engine", "command", help="The other engine's command line.")
@click.option("--other-bundle", type=click.Path(exists=True), help="In place of an engine.")
@click.option("--lang", "language", default="en")
@click.option("--rules", default="classic")
@click.option("--set", "settings", multiple=True, help="For our side, as in planner.work=1000.")
@click.option("--level", type=click.Choice(PLAYERS), default="expert")
@click.option("--games", type=click.IntRange(min=2), default=1000, help="An even number.")
@click.option("--seed", default=1)
@click.option(
    "--first", type=click.IntRange(min=0), default=0, help="The first game's number, an even one."
)
@click.option("--jobs", type=click.IntRange(min=1), default=1, help="Each runs its own engine.")
@click.option("--bundle", type=click.Path(exists=True, path_type=Path), default="build/bundle")
@click.option(
    "--log",
    type=click.Path(dir_okay=False, path_type=Path),
    help="Gets a JSON line for each pair. Pairs that it has are reported, and not played again.",
)
def main(
    command: str | None,
    other_bundle: str | None,
    language: str,
    rules: str,
    settings: tuple[str, ...],
    level: str,
    games: int,
    seed: int,
    first: int,
    jobs: int,
    bundle: Path,
    log: Path | None,
) -> None:
    if games % 2 or first % 2:
        raise click.UsageError("--games and --first must be even, as games are played in pairs")
    if (command is None) == (other_bundle is None):
        raise click.UsageError("give either --engine or --other-bundle")
    if command and (language, rules) != ("en", "classic"):
        raise click.UsageError("another engine plays English by the classic rules")
    if not all(re.fullmatch(r"[\w.]+=\d+", setting) for setting in settings):
        raise click.UsageError("--set takes a name and a whole number, as in planner.work=1000")
    duel = Duel(level, command, seed, other_bundle, language, rules, " ".join(settings))
    try:
        pairs = read_log(log, duel) if log else {}
        missing = [deal for deal in range(first // 2, (first + games) // 2) if deal not in pairs]
        with start_workers(jobs) as workers:
            for pair in workers.map(partial(play_pair, duel, bundle), missing):
                pairs[pair.deal] = pair
                if log:
                    append_to_log(log, duel, pair)
    except (GridmillError, WordGameError, OSError) as error:
        raise click.ClickException(str(error)) from None
    report(level, list(pairs.values()))


@cache
def set_up(duel: Duel, bundle: Path) -> tuple[engine.NativeGame, Opponent | engine.NativeGame]:
    """This process's game and opponent, both with their loading behind them."""
    game = engine.load(bundle, duel.language, duel.rules, anagram_table=True)
    if duel.settings:
        changes = (setting.split("=") for setting in duel.settings.split())
        known = knowledge_of(game)
        settings = {**known.settings, **{name: int(value) for name, value in changes}}
        game = replace(game, knowledge=replace(known, settings=settings))
    if duel.command is None:
        other = engine.load(str(duel.other_bundle), duel.language, duel.rules)
        return game, replace(game, knowledge=other.knowledge)
    opponent = Opponent(duel.command)
    opponent.ask(write_question(game.start(seed=0), seed=0))
    return game, opponent


def play_pair(duel: Duel, bundle: Path, deal: int) -> Pair:
    game, opponent = set_up(duel, bundle)
    ours, theirs = Side(), Side()

    def choose(level: str, state: State, seed: int) -> Move:
        return game.choose(level, game.view(state), seed, allow_vulgar=True)

    def take_turn(state: State, our_seat: int, seed: int) -> State:
        if state.to_move == our_seat:
            with ours.timing_a_turn(time.process_time):
                move = choose(duel.level if state.bag else ENDGAME_LEVEL, state, seed)
            return game.apply(state, move)
        if isinstance(opponent, engine.NativeGame):
            with theirs.timing_a_turn(time.process_time):
                move = opponent.choose("expert", game.view(state), seed, allow_vulgar=True)
            return game.apply(state, move)
        if not state.bag:
            return game.apply(state, choose(ENDGAME_LEVEL, state, seed))
        question = write_question(state, seed)
        with theirs.timing_a_turn(opponent.cpu_seconds):
            answer = opponent.ask(question)
        try:
            return game.apply(state, read_answer(answer, state, game.tiles))
        except (InputError, WordGameError) as error:
            cause = f"in deal {deal}, the engine's move {answer!r} is refused: {error}"
            raise CheckError(f"{cause}\nIt was asked: {question}") from None

    for our_seat in (0, 1):
        state = game.start(duel.seed, board=game.random_board(duel.seed, deal), index=deal)
        seeds = Rng(duel.seed, "duel-turns", deal)
        while not state.outcome:
            state = take_turn(state, our_seat, seeds.below(SEEDS))
        ours.scores.append(state.scores[our_seat])
        theirs.scores.append(state.scores[1 - our_seat])
    return Pair(deal, ours, theirs)


def write_question(state: State, seed: int) -> str:
    position = replace(position_of(state), racks=(state.racks[state.to_move], ""), setup=Setup())
    return f"{seed} {write_position(position)}"


def read_answer(answer: str, state: State, tiles: TileSet) -> Move:
    match answer.split():
        case ["-"]:
            return Pass()
        case [exchange] if exchange.startswith("-"):
            return Exchange(read_tiles(exchange.removeprefix("-"), tiles))
        case [coordinate, word]:
            return read_play(state.grid, Notation(coordinate, word), tiles)
    raise InputError("expected a play such as '8D WINDY', '-TILES' or '-'")


def read_log(log: Path, duel: Duel) -> dict[int, Pair]:
    """The pairs that the log has, by their deals."""
    pairs = {}
    for number, line in enumerate(log.read_bytes().splitlines() if log.exists() else (), 1):
        try:
            entry = json.loads(line)
            logged = Duel(**entry["duel"])
            pair = Pair(entry["deal"], Side(**entry["ours"]), Side(**entry["theirs"]))
        except (ValueError, KeyError, TypeError):
            cause = "is no pair of a duel; if an interruption cut this line short, delete it"
            raise InputError(cause, log, number) from None
        if logged != duel:
            raise InputError(f"is of another duel: {json.dumps(asdict(logged))}", log, number)
        pairs[pair.deal] = pair
    return pairs


def append_to_log(log: Path, duel: Duel, pair: Pair) -> None:
    with log.open("a", encoding="utf-8") as file:
        file.write(json.dumps({"duel": asdict(duel), **asdict(pair)}) + "\n")


def report(level: str, pairs: Sequence[Pair]) -> None:
    shares = [pair.share for pair in pairs]
    low, high = share_interval(Counter(shares))
    print_table(
        f"`{level}` against the other side",
        ["side", "mean score", "wall ms a turn", "CPU ms a turn"],
        [
            [f"`{level}`, endgame included", *means([pair.ours for pair in pairs])],
            ["the other side, in the turns that it chose", *means([pair.theirs for pair in pairs])],
        ],
    )
    print(
        f"\n{2 * len(pairs):,} games. Our share is {fmean(shares):.1%}"
        f" (95% interval {low:.1%} to {high:.1%})."
    )


def means(sides: Sequence[Side]) -> list[str]:
    turns = sum(side.turns for side in sides)
    return [
        f"{fmean(score for side in sides for score in side.scores):.1f}",
        f"{1000 * sum(side.wall_seconds for side in sides) / turns:.1f}",
        f"{1000 * sum(side.cpu_seconds for side in sides) / turns:.1f}",
    ]


if __name__ == "__main__":
    main()
