"""Stores the word game's rules and tiles, and copies the engine that plays by them."""

from pathlib import Path

from gridmill import wordgame
from gridmill.bundle.layout import ENGINE_FILE
from gridmill.bundle.write.rules import data_files
from gridmill.project.context import Files
from gridmill.project.folder import Project
from gridmill.stages.stage import Stage


def stage(project: Project) -> Stage:
    config = project.config
    settings: dict[str, object] = {"wordgame": config.wordgame}
    for code, language in config.languages.items():
        settings[f"languages.{code}.name"] = language.name
        settings[f"languages.{code}.alphabet"] = language.tiles
        settings[f"tiles.{code}"] = config.tiles.get(code)
    return Stage("wordgame", lambda _: data_files(config) | engine_files(), settings)


def engine_files() -> Files:
    sources = sorted(Path(wordgame.__file__).parent.glob("*.py"))
    return {ENGINE_FILE.format(path.stem): path.read_bytes() for path in sources}
