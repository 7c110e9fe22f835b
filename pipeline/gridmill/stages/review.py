"""Stores the thresholds and the win chances with which a game is reviewed."""

from gridmill.bundle.contents import json_file
from gridmill.bundle.layout import REVIEW_FILE
from gridmill.project.folder import Project
from gridmill.stages.stage import Stage
from gridmill.wordgame_tools.review.settings import StoredReview


def stage(project: Project) -> Stage:
    config = project.config
    fitted = sorted(config.chances.keys() & config.languages.keys())
    stored = StoredReview(
        format=1,
        brilliance=config.review.brilliance,
        turning_points=config.review.turning_points,
        chance_lost=config.review.chance_lost,
        fallback=config.review.fallback,
        chances={code: config.chances[code] for code in fitted},
    )
    settings: dict[str, object] = {f"chances.{code}": config.chances[code] for code in fitted}
    return Stage(
        "review", lambda _: {REVIEW_FILE: json_file(stored)}, settings | {"review": config.review}
    )
