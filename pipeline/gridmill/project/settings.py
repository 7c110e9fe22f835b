"""Declares the settings that belong to no subject: the word game's rules and a release's guards."""

from typing import Annotated

import msgspec
from msgspec import Meta

from gridmill.lexicon.settings import Tiles
from gridmill.support.settings import Settings
from gridmill.wordgame.rules import MULTIPLIER_RANGE, NUMERIC_RULES


class ReleaseSettings(Settings, frozen=True):
    max_words_lost_percent: Annotated[float, Meta(ge=0, le=100)]
    require_ai_lists: bool = False
    uninflected_languages: tuple[str, ...] = ()


def _range_of(rule: str) -> Meta:
    return Meta(ge=NUMERIC_RULES[rule].low, le=NUMERIC_RULES[rule].high)


Factor = Annotated[int, Meta(ge=MULTIPLIER_RANGE.low, le=MULTIPLIER_RANGE.high)]
Row = Annotated[str, Meta(pattern=r"\A[.dtDT]{15}\Z")]


class Multipliers(Settings, frozen=True):
    double_letter: Factor
    triple_letter: Factor
    double_word: Factor
    triple_word: Factor


class RuleSet(Settings, frozen=True):
    min_players: Annotated[int, _range_of("min_players")]
    max_players: Annotated[int, _range_of("max_players")]
    min_opening_tiles: Annotated[int, _range_of("min_opening_tiles")]
    min_bag_to_exchange: Annotated[int, _range_of("min_bag_to_exchange")]
    pass_rounds: Annotated[int, _range_of("pass_rounds")]
    bingo_bonus: Annotated[int, _range_of("bingo_bonus")]
    blank_value: Annotated[int, _range_of("blank_value")]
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
