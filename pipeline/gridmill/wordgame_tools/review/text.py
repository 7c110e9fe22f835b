"""Puts a review into words: the lines for a terminal, and the parts that the page shares."""

import textwrap
from collections.abc import Iterator, Sequence

from gridmill.wordgame.game_statistics import MomentKind
from gridmill.wordgame.messages import Messages
from gridmill.wordgame.state import Ending
from gridmill.wordgame_tools.review.profile import ProfileChange
from gridmill.wordgame_tools.review.report import (
    Choice,
    PlayerSummary,
    Review,
    ReviewedMove,
    as_percent,
    as_points,
)

_SECTION = "review_page"
_WIDTH = 100
_INDENT = " " * 5
_HIGHLIGHTED = (MomentKind.WINNING_LEAD, MomentKind.TOP_SCORE)
_LEAST_LOSS_SHOWN = 5
"""In hundredths of a point. Less would read as 0.0."""
_MOVE_COLUMNS = ("player", "rack_heading", "move", "score", "total", "plot_heading")
_SUMMARY_COLUMNS = ("score", "best_moves", "points_lost", "equity_lost", "missed_bingos")


class ReviewText:
    """Words reviews in one language."""

    def __init__(self, messages: Messages) -> None:
        self.messages = messages

    def say(self, key: str, /, **values: object) -> str:
        return self.messages.say(_SECTION, key, **values)

    def ending(self, ending: Ending | None) -> str:
        return self.say(f"ending_{ending or 'unfinished'}")

    def headline(self, review: Review) -> str:
        """How the game ended and what it was played by. A project's own rules go by their name."""
        rules = self.messages.sections[_SECTION].get(f"rules_{review.rules}", review.rules)
        ending = self.ending(review.ending)
        return self.say("headline", ending=ending, language=review.language, rules=rules)

    def label(self, choice: Choice) -> str:
        """A move in short, such as `8G ZA` or `exchange QV`."""
        if choice.kind == "play":
            return choice.label
        return self.say(f"move_{choice.kind}", tiles=choice.text).strip()

    def summary_headings(self) -> list[str]:
        return [self.say(column) for column in _SUMMARY_COLUMNS]

    def summary_cells(self, player: PlayerSummary) -> list[str]:
        return [
            str(player.score),
            self.say("best_of_rated", best=player.best_moves, count=player.moves_rated),
            str(player.points_lost),
            as_points(player.equity_lost, self.messages),
            str(player.missed_bingos),
        ]

    def highlights(self, review: Review) -> Iterator[str]:
        """A sentence for the winner, for each notable move, and for the tiles left at the end."""
        if winners := [player.name for player in review.players if player.rank == 1]:
            yield self.say("draw") if winners[1:] else self.say("winner", player=winners[0])
        statistics = review.statistics
        for moment in statistics.moments:
            if moment.kind in _HIGHLIGHTED:
                name = review.players[moment.player].name
                yield self.say(moment.kind, move=moment.turn + 1, player=name, count=moment.score)
        for seat, player in enumerate(review.players):
            if penalty := statistics.leftover_penalties[seat]:
                yield self.say("leftover_penalty", player=player.name, count=penalty)
            if gain := statistics.leftover_gains[seat]:
                yield self.say("leftover_gain", player=player.name, count=gain)

    def lines(self, review: Review, change: ProfileChange | None = None) -> Iterator[str]:
        """The whole review for a terminal, and what it changed in a profile."""
        yield from (self.headline(review), *textwrap.wrap(self.say("notation"), _WIDTH), "")
        yield from self._move_lines(review)
        yield ""
        yield from self._summary_lines(review)
        if highlights := list(self.highlights(review)):
            yield from ("", *highlights)
        if change:
            yield from ("", *self._profile_lines(change))

    def _move_lines(self, review: Review) -> Iterator[str]:
        headings = ["", *map(self.say, _MOVE_COLUMNS), ""]
        rows = [
            [
                f"{move.number}.",
                review.players[move.seat].nickname,
                move.rack,
                self.label(move.played),
                f"{move.played.score:+}",
                str(move.scores[move.seat]),
                f"{as_percent(move.chances[move.seat])}%",
                self._verdict(move),
            ]
            for move in review.moves
        ]
        heading, *lines = _table([headings, *rows], alignment="><<<>>><")
        yield heading
        for line, move in zip(lines, review.moves, strict=True):
            yield from (line, *_indented(move.comment))

    def _verdict(self, move: ReviewedMove) -> str:
        """The rating, and what the move lost if that is enough to show."""
        rating = self.say(f"rating_{move.rating}")
        if move.lookahead:
            if percent := move.lookahead.sure_loss:
                return self.say("loses_chance", rating=rating, percent=percent)
        elif move.equity_lost and move.equity_lost >= _LEAST_LOSS_SHOWN:
            lost = as_points(move.equity_lost, self.messages)
            return self.say("loses", rating=rating, equity=lost)
        return rating

    def _summary_lines(self, review: Review) -> Iterator[str]:
        headings = [self.say("player"), *self.summary_headings()]
        rows = [[player.name, *self.summary_cells(player)] for player in review.players]
        yield from _table([headings, *rows], alignment="<" + ">" * len(_SUMMARY_COLUMNS))
        yield from textwrap.wrap(self.say("summary_note"), _WIDTH)

    def _profile_lines(self, change: ProfileChange) -> Iterator[str]:
        yield self.say(
            "profile_added" if change.counted else "profile_unchanged",
            player=change.player,
            games=self.say("games", count=change.games),
            words=self.say("words", count=change.wordbook_size),
        )
        for name in change.new_records:
            value, word = getattr(change.records, name)
            record = self.say(f"record_{name}")
            yield from _indented(self.say("new_record", record=record, value=value, word=word))
        if change.new_words:
            words = ", ".join(change.new_words)
            yield from _indented(self.say("new_words", words=words, count=len(change.new_words)))


def _table(rows: Sequence[Sequence[str]], alignment: str) -> Iterator[str]:
    """Lines up columns. `alignment` has a `<` or a `>` for each."""
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        cells = zip(row, alignment, widths, strict=True)
        yield "  ".join(f"{cell:{side}{width}}" for cell, side, width in cells).rstrip()


def _indented(text: str) -> list[str]:
    return textwrap.wrap(text, _WIDTH, initial_indent=_INDENT, subsequent_indent=_INDENT)
