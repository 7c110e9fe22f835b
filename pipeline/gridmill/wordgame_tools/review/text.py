"""Puts a review into words: the lines for a terminal, and the parts that the page shares."""

import textwrap
from collections.abc import Iterator

from gridmill.wordgame.game_statistics import MomentKind
from gridmill.wordgame.messages import Messages
from gridmill.wordgame.state import Ending
from gridmill.wordgame_tools.review.profile import ProfileChange
from gridmill.wordgame_tools.review.report import (
    Choice,
    PlayerSummary,
    Review,
    as_percent,
    as_points,
)

_SECTION = "review_page"
_WIDTH = 100
_INDENT = " " * 5
_HIGHLIGHTED = (MomentKind.WINNING_LEAD, MomentKind.TOP_SCORE)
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
            return choice.text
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
        """A sentence for each notable move, and for the tiles left at the end."""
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
        yield from (self.headline(review), "")
        yield from self._move_lines(review)
        yield ""
        yield from self._summary_lines(review)
        if highlights := list(self.highlights(review)):
            yield from ("", *highlights)
        if change:
            yield from ("", *self._profile_lines(change))

    def _move_lines(self, review: Review) -> Iterator[str]:
        width = max(len(player.nickname) for player in review.players)
        for move in review.moves:
            nickname = review.players[move.seat].nickname
            verdict = self.say(f"rating_{move.rating}")
            if move.lookahead:
                if percent := move.lookahead.sure_loss:
                    verdict = self.say("loses_chance", rating=verdict, percent=percent)
            elif move.equity_lost:
                lost = as_points(move.equity_lost, self.messages)
                verdict = self.say("loses", rating=verdict, equity=lost)
            yield (
                f"{move.number:3}. {nickname:{width}}  {move.rack:7}  {self.label(move.played):22}"
                f"{move.played.score:+4} {move.scores[move.seat]:4} "
                f"{as_percent(move.chances[move.seat]):4}%  {verdict}"
            )
            yield from _indented(move.comment)

    def _summary_lines(self, review: Review) -> Iterator[str]:
        headings = [heading.lower() for heading in self.summary_headings()]
        rows = [self.summary_cells(player) for player in review.players]
        widths = [max(map(len, column)) for column in zip(headings, *rows, strict=True)]
        yield "  ".join(map(str.rjust, headings, widths))
        for player, cells in zip(review.players, rows, strict=True):
            yield "  ".join([*map(str.rjust, cells, widths), player.name])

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


def _indented(text: str) -> list[str]:
    return textwrap.wrap(text, _WIDTH, initial_indent=_INDENT, subsequent_indent=_INDENT)
