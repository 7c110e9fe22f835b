"""Declares the settings that belong to no subject: the word game's rules and a release's guards."""

from typing import Annotated

import msgspec
from msgspec import Meta

from gridmill.lexicon.settings import Tiles
from gridmill.support.settings import Settings


class ReleaseSettings(Settings, frozen=True):
    max_words_lost_percent: Annotated[float, Meta(ge=0, le=100)]


Factor = Annotated[int, Meta(ge=1, le=5)]
Players = Annotated[int, Meta(ge=2, le=4)]
Row = Annotated[str, Meta(pattern=r"\A[.dtDT]{15}\Z")]


class Multipliers(Settings, frozen=True):
    double_letter: Factor
    triple_letter: Factor
    double_word: Factor
    triple_word: Factor


class RuleSet(Settings, frozen=True):
    min_players: Players
    max_players: Players
    min_opening_tiles: Annotated[int, Meta(ge=2, le=7)]
    min_bag_to_exchange: Annotated[int, Meta(ge=1, le=255)]
    pass_rounds: Annotated[int, Meta(ge=1, le=10)]
    bingo_bonus: Annotated[int, Meta(ge=0, le=1000)]
    blank_value: Annotated[int, Meta(ge=0, le=100)]
    multipliers: Multipliers
    board: Annotated[list[Row], Meta(min_length=15, max_length=15)] | None = None
    tiles: dict[str, Tiles] = msgspec.field(default_factory=dict)

    def __post_init__(self) -> None:
        if self.min_players > self.max_players:
            raise ValueError("min_players is more than max_players")


class WordGameSettings(Settings, frozen=True):
    rule_sets: dict[str, RuleSet]

    def __post_init__(self) -> None:
        if "standard" not in self.rule_sets:
            raise ValueError("rule_sets needs one named 'standard', which is played by default")
