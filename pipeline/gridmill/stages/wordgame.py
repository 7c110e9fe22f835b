"""The stages that store what a game needs beside its words, boards and computer players."""

from functools import partial
from pathlib import Path

from gridmill import wordgame
from gridmill.bundle.contents import Bundle, json_file, json_lines
from gridmill.bundle.layout import (
    BOARD_VECTORS_FILE,
    ENGINE_FILE,
    GAME_VECTORS_FILE,
    HINT_VECTORS_FILE,
    MESSAGES_FILE,
    MESSAGES_FOLDER,
    RATING_FILE,
    RATING_VECTORS_FILE,
    REVIEW_FILE,
)
from gridmill.bundle.write.rules import data_files
from gridmill.project.context import Context, Files
from gridmill.project.folder import Project
from gridmill.project.messages import message_files, message_languages, project_messages
from gridmill.stages.stage import Stage
from gridmill.stages.steps import run_step
from gridmill.support.errors import InputError
from gridmill.support.messages import BUILT_IN_FILES, FORMER_TEXTS_FILE
from gridmill.wordgame_tools.review.settings import StoredReview


def stage(project: Project) -> Stage:
    """Stores the rules, tiles and rating settings, and copies the engine that plays by them."""
    config = project.config
    rating = config.rating.stored()
    settings: dict[str, object] = {"wordgame": config.wordgame, "rating": rating}
    for code, language in config.languages.items():
        settings[f"languages.{code}.name"] = language.name
        settings[f"languages.{code}.alphabet"] = language.tiles
        settings[f"tiles.{code}"] = config.tiles.get(code)

    def make(_: Context) -> Files:
        return data_files(config) | {RATING_FILE: json_file(rating)} | engine_files()

    return Stage("wordgame", make, settings)


def engine_files() -> Files:
    sources = sorted(Path(wordgame.__file__).parent.glob("*.py"))
    return {ENGINE_FILE.format(path.stem): path.read_bytes() for path in sources}


def review_stage(project: Project) -> Stage:
    """Stores the thresholds with which a game is reviewed."""
    config = project.config
    stored = StoredReview(
        format=1,
        brilliance=config.review.brilliance,
        turning_points=config.review.turning_points,
        chance_lost=config.review.chance_lost,
    )
    return Stage("review", lambda _: {REVIEW_FILE: json_file(stored)}, {"review": config.review})


def messages_stage(project: Project) -> Stage:
    """Compiles each language's messages. Every text is there, as apps of 0.2 need them all."""

    def make(context: Context) -> Files:
        made = {}
        for code in message_languages(project):
            messages = project_messages(project, code)
            for notice in messages.notices:
                context.notice(notice)
            made[MESSAGES_FILE.format(code)] = json_file(messages.document())
        return made

    files = BUILT_IN_FILES | message_files(project)
    return Stage("messages", make, inputs=[*files.values(), FORMER_TEXTS_FILE])


def conformance_stage(project: Project) -> Stage:
    """Makes the vectors by which an app tests its engine on the bundle's words, tiles and rules."""
    codes = sorted(project.config.languages)

    def make(context: Context) -> Files:
        from gridmill.apps.conformance.make import vectors

        made, needed = vectors(context.needed.__getitem__), Bundle(context.needed)
        files = {
            BOARD_VECTORS_FILE: json_lines(made.boards),
            HINT_VECTORS_FILE: json_lines(made.hints),
            RATING_VECTORS_FILE: json_lines(made.ratings),
        }
        for code in codes:
            step = Stage(f"conformance-{code}", partial(_game_vectors, code))
            read = {**needed.for_game(code, codes).files, **needed.under(MESSAGES_FOLDER).files}
            files |= run_step(step, read, project.root, context)
        return files

    needs = [*(f"dictionary-{code}" for code in codes), "boards", "wordgame", "editions", "ai"]
    return Stage("conformance", make, needs=[*needs, "review", "messages"])


def _game_vectors(code: str, context: Context) -> Files:
    from gridmill.apps.conformance.make import game_vectors
    from gridmill.bundle.read.messages import bundle_messages
    from gridmill.wordgame import DataError

    messages = partial(bundle_messages, Bundle(context.needed))
    try:
        made = game_vectors(context.needed.__getitem__, code, messages)
    except DataError as error:
        raise InputError(str(error)) from None
    return {GAME_VECTORS_FILE.format(code): json_lines(made)}
