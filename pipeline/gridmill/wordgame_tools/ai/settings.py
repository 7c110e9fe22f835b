"""The values of `configs/ai.yaml`: integers, which the engines look up by dotted name."""

from typing import Annotated

from msgspec import Meta
from msgspec.structs import asdict

from gridmill.support.settings import Settings
from gridmill.wordgame.knowledge import OPENING_BONUS

Equity = Annotated[int, Meta(ge=0, le=10_000)]
Count = Annotated[int, Meta(ge=1, le=1000)]
Work = Annotated[int, Meta(ge=0, le=10**7)]


class HumanSettings(Settings, frozen=True):
    words: Annotated[int, Meta(ge=0, le=10**7)]
    short_length: Annotated[int, Meta(ge=0, le=15)]
    short_words: Annotated[int, Meta(ge=0, le=10**7)]
    long_tiles: Annotated[int, Meta(ge=2, le=7)]
    long_percent: Annotated[int, Meta(ge=0, le=100)]
    bingo_percent: Annotated[int, Meta(ge=0, le=100)]
    leave_percent: Annotated[int, Meta(ge=0, le=100)]
    unranked_span: Annotated[int, Meta(ge=1, le=10**6)]


class HardSettings(Settings, frozen=True):
    leftover_weight: Annotated[int, Meta(ge=0, le=1000)]
    stuck_penalty: Equity
    leader_exchange_percent: Annotated[int, Meta(ge=0, le=99)]
    opening_bonus: Equity = OPENING_BONUS


class RetiredExpertSettings(Settings, frozen=True):
    """Keys that no level reads. A config may give them, and a bundle must: an app with the engine
    of 0.2 built in takes a site's settings, and refuses every level if one of these is missing."""

    candidates: Count = 8
    work: Work = 2400
    prior_samples: Count = 50
    noise: Count = 28
    batch: Count = 4
    drop_tenths: Work = 15
    closing_bag: Work = 12
    closing_candidates: Count = 16
    closing_work: Work = 4000
    closing_prior_samples: Count = 6
    closing_noise: Count = 50
    win_bonus: Work = 60
    sure_margin: Count = 12

    def changed_retired_keys(self) -> list[str]:
        defaults = asdict(RetiredExpertSettings())
        return [key for key, default in defaults.items() if getattr(self, key) != default]


class ExpertSettings(RetiredExpertSettings, frozen=True, kw_only=True):
    endgame_work: Work
    endgame_root_plays: Count
    endgame_inner_plays: Count


class PlannerSettings(Settings, frozen=True):
    candidates: Count
    work: Work
    closing_candidates: Count
    closing_work: Work
    endgame_work: Work
    guesses: Annotated[int, Meta(ge=0, le=100_000)]


class PriorSettings(Settings, frozen=True):
    blank: Equity
    further_blank: Equity
    per_tile_point: Equity
    duplicate: Equity
    rare_duplicate: Equity
    vowel_percent: Annotated[int, Meta(ge=0, le=100)]
    imbalance: Equity


class TrainingSettings(Settings, frozen=True):
    generations: Annotated[int, Meta(ge=1, le=20)]
    games: Annotated[int, Meta(ge=1, le=10**7)]
    ridge: Annotated[int, Meta(ge=1, le=10**6)]


class AiSettings(Settings, frozen=True, omit_defaults=True):
    easy: HumanSettings
    medium: HumanSettings
    hard: HardSettings
    expert: ExpertSettings
    prior: PriorSettings
    training: TrainingSettings
    planner: PlannerSettings | None = None
    """Without it, the engine has the values of the default project."""
