"""The values of `configs/ai.yaml`: integers, which the engines look up by dotted name."""

from typing import Annotated

from msgspec import Meta

from gridmill.support.settings import Settings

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


class ExpertSettings(Settings, frozen=True):
    candidates: Count
    work: Work
    prior_samples: Count
    noise: Count
    batch: Count
    drop_tenths: Annotated[int, Meta(ge=0, le=100)]
    closing_bag: Annotated[int, Meta(ge=0, le=225)]
    closing_candidates: Count
    closing_work: Work
    closing_prior_samples: Count
    closing_noise: Count
    win_bonus: Annotated[int, Meta(ge=0, le=1000)]
    sure_margin: Count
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
