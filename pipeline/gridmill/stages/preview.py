"""Gathers what the preview shows. No part of the bundle's plan: it leaves build/bundle alone."""

import functools
from collections.abc import Callable
from pathlib import Path

from gridmill.bundle.contents import Bundle, decode_json
from gridmill.bundle.layout import (
    BOARDS_FILE,
    DICTIONARY_FILES,
    FOLDER,
    FULL_WASM_FILE,
    SUMMARY_FILE,
    TILES_FILE,
    WASM_FILE,
    codes_in,
)
from gridmill.bundle.manifest import languages
from gridmill.bundle.read.load import load_bundle
from gridmill.bundle.write.rules import tiles_file
from gridmill.lexicon.summary import DictionarySummary
from gridmill.preview.folder import File
from gridmill.preview.game import game_files
from gridmill.preview.site import Content, DictionaryReport, Reports, site_files, static_files
from gridmill.project.context import Context, Files
from gridmill.project.folder import Project
from gridmill.project.lock import has_lock, read_lock
from gridmill.project.messages import message_languages, project_messages
from gridmill.schedule.lock import Lock
from gridmill.stages import cache
from gridmill.stages.build import Request, build
from gridmill.support.errors import InputError
from gridmill.wordgame_tools.boards.board import Board


def whole_site(project: Project, context: Context) -> tuple[Lock, dict[str, File]]:
    """The lock as it is, and every file of the site that shows it."""
    if not has_lock(project):
        _built(project, ["nonograms"], context)  # A new project has no calendar to show yet.
    lock = read_lock(project).within(project.config.schedule)
    if missing := set(project.config.schedule.dates()).difference(lock.days):
        context.notice(
            f"the lock lacks {len(missing):,} of the config's days, from {min(missing)}; "
            "'gridmill build' adds them"
        )
    if (project.build / FOLDER / WASM_FILE).is_file() and not has_game(project):
        context.notice(
            "the word game is left out, as the last release's engine is too old for its page; "
            "'gridmill build --release' brings it back"
        )
    content = content_of(project, lock, functools.cache(lambda: reports_of(project, context)))
    return lock, site_files(content) | static_files() | game_of(project)


def content_of(project: Project, lock: Lock, reports: Callable[[], Reports]) -> Content:
    return Content(
        lock,
        reports,
        functools.cache(
            lambda: [project_messages(project, code) for code in message_languages(project)]
        ),
        project.config.schedule.packs,
        has_game(project),
    )


def has_game(project: Project) -> bool:
    return (project.build / FOLDER / FULL_WASM_FILE).is_file()


def game_of(project: Project, has_desk: bool = False) -> dict[str, File]:
    """The word game's files, if the last bundle has the WebAssembly engine."""
    return game_files(load_bundle(project.build / FOLDER), has_desk) if has_game(project) else {}


def reports_of(project: Project, context: Context) -> Reports:
    """Brings the boards and dictionaries up to date."""
    built, bundle = _built(project, ["dictionary", "boards"], context), project.build / FOLDER
    return Reports(
        [decode_json(line, Board, BOARDS_FILE) for _, line in built.lines(BOARDS_FILE)],
        [_report(project, built, code) for code in languages(built)],
        unbuilt_boards=not _holds(bundle, BOARDS_FILE, built.read(BOARDS_FILE)),
        unbuilt_languages=_unbuilt_languages(project, built, bundle),
    )


def _holds(bundle: Path, name: str, content: bytes) -> bool:
    return (bundle / name).is_file() and (bundle / name).read_bytes() == content


def _unbuilt_languages(project: Project, built: Bundle, bundle: Path) -> list[str]:
    def is_built(code: str) -> bool:
        names = [name.format(code) for name in (SUMMARY_FILE, *DICTIONARY_FILES.values())]
        try:
            tiles = tiles_file(project.config, code)
        except InputError:
            return False  # The build fits missing tiles, or says what is wrong with them.
        files = {name: built.read(name) for name in names if name in built.files}
        files[TILES_FILE.format(code)] = tiles
        return all(_holds(bundle, name, content) for name, content in files.items())

    summaries = bundle.glob(SUMMARY_FILE.format("*"))
    shipped = codes_in([path.relative_to(bundle).as_posix() for path in summaries], SUMMARY_FILE)
    codes = languages(built)
    return sorted({*shipped, *codes} - {code for code in codes if is_built(code)})


def _built(project: Project, stages: list[str], context: Context) -> Bundle:
    files: Files = {}
    # Read between the stages, while this build still keeps others out.
    for outcome in build(project, Request(stages), context):
        files |= cache.load(project.root, outcome.name)
    return Bundle(files)


def _report(project: Project, built: Bundle, code: str) -> DictionaryReport:
    names = {suffix: name.format(code) for suffix, name in DICTIONARY_FILES.items()}
    return DictionaryReport(
        code,
        built.json(SUMMARY_FILE.format(code), DictionarySummary),
        {suffix: len(built.read(name)) for suffix, name in names.items() if name in built.files},
        project.config.tiles.get(code),
    )
