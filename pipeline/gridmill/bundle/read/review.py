"""Reviews a recorded game by a bundle's words, thresholds, messages and definitions."""

from dataclasses import dataclass
from functools import cached_property

from gridmill.bundle.contents import Bundle
from gridmill.bundle.layout import REVIEW_FILE
from gridmill.bundle.read.messages import messages_for_game
from gridmill.wordgame.definitions import load_definitions
from gridmill.wordgame.messages import Messages
from gridmill.wordgame_tools.engine import NativeGame, load
from gridmill.wordgame_tools.records.gcg import Record
from gridmill.wordgame_tools.records.replay import Replay, replay, require_fitting_rules
from gridmill.wordgame_tools.review.analysis import review_game
from gridmill.wordgame_tools.review.report import Review
from gridmill.wordgame_tools.review.settings import StoredReview


@dataclass(frozen=True)
class Reviewer:
    """Makes each part of a review on first use, so that a caller can report between the steps.

    `language` and `rules` count only where the record does not name its own.
    """

    bundle: Bundle
    record: Record
    language: str
    rules: str
    coach: Messages | None
    """The review's texts, if they are not to be in the game's language."""
    quick: bool
    newest: Bundle | None = None
    """For a game of an older bundle: its withheld words, thresholds and texts apply, as in apps."""

    @property
    def current(self) -> Bundle:
        return self.newest or self.bundle

    @cached_property
    def game(self) -> NativeGame:
        setup, read = self.record.setup, self.bundle.files.__getitem__
        language, rules = setup.language or self.language, setup.rules or self.rules
        newest = self.newest.files.__getitem__ if self.newest else None
        return load(read, language, rules, anagram_table=not self.quick, newest=newest)

    @cached_property
    def replayed(self) -> Replay:
        return replay(self.record, self.game)

    @cached_property
    def messages(self) -> Messages:
        return self.coach or messages_for_game(self.current, self.game.language)

    def review(self, seed: int) -> Review:
        messages, game = self.messages, self.game
        require_fitting_rules(self.record, self.replayed, game, self.bundle.files.__getitem__)
        settings = self.current.json(REVIEW_FILE, StoredReview)
        definitions = load_definitions(self.current.files.__getitem__, game.language)
        return review_game(
            self.record,
            self.replayed,
            game,
            settings,
            messages,
            definitions,
            quick=self.quick,
            seed=seed,
        )
