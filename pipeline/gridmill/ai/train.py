"""Learns leave values by self-play: `hard` plays itself, and a regression fits what followed."""

from collections import Counter
from dataclasses import replace

from gridmill.ai.leave_files import fingerprints, model_file, prior_model
from gridmill.ai.settings import PriorSettings, TrainingSettings
from gridmill.ai.train_fit import fit
from gridmill.native import NativeGame
from gridmill.native.selfplay import leave_lessons
from gridmill.wordgame.knowledge import knowledge_of
from gridmill.wordgame.leaves import LeaveModel
from gridmill.wordgame.rng import Rng
from gridmill.workers import Progress, no_progress


def games_by_generation(training: TrainingSettings) -> list[int]:
    return [max(training.games >> later, 1) for later in reversed(range(training.generations))]


def train(
    game: NativeGame,
    prior: PriorSettings,
    training: TrainingSettings,
    seed: int,
    jobs: int = 1,
    progress: Progress = no_progress,
) -> LeaveModel:
    """`jobs`, the slur list and the values that `game` has now do not change the result."""
    model = start = prior_model(game.tiles, prior)
    for generation, games in enumerate(games_by_generation(training)):
        # A stream of its own keeps the training's deals out of matches with the same seed.
        deals_seed = Rng(seed, "training", generation).state
        learner = replace(game, knowledge=replace(knowledge_of(game), leaves=model, slurs=b""))
        turns: Counter[str] = Counter()
        equities: Counter[str] = Counter()
        for kept, count, equity in leave_lessons(learner, range(games), deals_seed, jobs, progress):
            turns[kept] += count
            equities[kept] += equity
        model = fit(start, turns, equities, training.ridge)
    return model


def trained_file(
    game: NativeGame, model: LeaveModel, training: TrainingSettings, seed: int
) -> bytes:
    learnt = {
        "alphabet": game.tiles.alphabet,
        **fingerprints(game.rules, game.tiles),
        "seed": seed,
        "generations": training.generations,
        "games": training.games,
        "ridge": training.ridge,
    }
    return model_file(model, game.language, learnt)
