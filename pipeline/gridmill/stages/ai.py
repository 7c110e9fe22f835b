"""Makes the computer players' files: their settings, leave values and word lists."""

import shlex
from functools import partial

from gridmill.bundle.contents import json_file
from gridmill.bundle.layout import (
    FAMILIAR_FILE,
    LEAVES_FILE,
    PACK_FILE,
    SETTINGS_FILE,
    SHARED_LICENCE_FILE,
    SLURS_FILE,
    VULGAR_FILE,
)
from gridmill.project import ai_word_lists
from gridmill.project.folder import Project
from gridmill.stages.stage import Context, Files, Stage
from gridmill.support.errors import InputError
from gridmill.support.files import MEGABYTE, read_bytes, read_text


def stage(project: Project) -> Stage:
    codes = sorted(project.config.languages)
    inputs = [project.leaves_path(code) for code in codes]
    inputs += [path for code in codes for path in ai_word_lists.inputs(project, code)]
    settings: dict[str, object] = {"ai": project.config.ai}
    for code in codes:
        language = project.config.language(code)
        for key in ("ingest", "lists", "endings"):
            settings[f"languages.{code}.{key}"] = getattr(language, key)
    needs = [*(f"dictionary-{code}" for code in codes), "wordgame"]
    return Stage("ai", partial(_make, project), settings, inputs, needs)


def _make(project: Project, context: Context) -> Files:
    from gridmill.wordgame import content

    models: Files = {}
    lists: Files = {}
    for code in sorted(project.config.languages):
        models[LEAVES_FILE.format(code)] = _leaves_file(project, code, context)
        lists |= _word_lists(project, code, context)
    # Engines play without these files, so `verify` misses only those named here.
    settings = {
        "format": content.FORMAT,
        "settings": project.config.ai,
        "word_lists": sorted(lists),
    }
    return {SETTINGS_FILE: json_file(settings)} | models | lists


def _word_lists(project: Project, code: str, context: Context) -> Files:
    """A language's three lists, word by word, and the licences of those that it has."""
    from gridmill.lexicon.avoided import covered_words
    from gridmill.lexicon.dictionary import Dictionary
    from gridmill.lexicon.inflections import Inflections
    from gridmill.project.words import read_inflections

    if cause := ai_word_lists.lack_of_lists(project, code):
        context.notice(cause)
    name = PACK_FILE.format(code)
    playable = list(Dictionary.from_bytes(context.needed[name], name))
    paths = (ai_word_lists.list_path(project, code, kind) for kind in ai_word_lists.AVOIDED)
    has_lists = any(path.exists() for path in paths)
    inflections = read_inflections(project, code) if has_lists else Inflections()
    avoided = ai_word_lists.read_avoided(project, code, playable, inflections)
    words = {
        FAMILIAR_FILE: ai_word_lists.read_familiar(project, code, playable, context.notice),
        SLURS_FILE: covered_words(avoided["slurs"]),
        VULGAR_FILE: covered_words(avoided["vulgar"]),
    }
    files = {
        template.format(code): "".join(f"{word}\n" for word in listed).encode()
        for template, listed in words.items()
    }
    for kind, licence in ai_word_lists.LICENCES.items():
        path = project.sources / licence
        if ai_word_lists.list_path(project, code, kind).exists() and path.exists():
            files[SHARED_LICENCE_FILE.format(path.name)] = read_bytes(path, MEGABYTE)
    return files


def _leaves_file(project: Project, code: str, context: Context) -> bytes:
    """The trained values, even if they are out of date; or the prior, if none fit the alphabet."""
    from gridmill.play.ai.leave_files import fingerprints, model_file, prior_model
    from gridmill.wordgame import DataError, content, leaves
    from gridmill.wordgame.fields import parse
    from gridmill.wordgame.rules import read_rules

    read = context.needed.__getitem__
    rules = read_rules("standard", content.rule_sets(read)["standard"])
    path = project.leaves_path(code)
    advice = f"run 'gridmill ai train --lang {shlex.quote(code)}'"
    try:
        tiles = content.read_tiles(read, code, rules)
        prior = model_file(prior_model(tiles, project.config.ai.prior), code)
        if not path.exists():
            context.notice(f"'{code}' has leave values estimated from its tiles; {advice}")
            return prior
        document = parse(read_text(path, MEGABYTE), str(path), leaves.FORMAT)
        learnt = document["learnt"]
        if learnt["alphabet"].text() != tiles.alphabet:
            context.notice(f"{path} is for another alphabet, so estimates stand in; {advice}")
            return prior
        now = fingerprints(rules, tiles)
        if changed := [part for part in now if learnt[part].text() != now[part]]:
            context.notice(f"the {' and '.join(changed)} changed since {path} was learnt; {advice}")
        record = {name: field.value for name, field in learnt.entries().items()}
        return model_file(leaves.LeaveModel.read(document, tiles.alphabet), code, record)
    except DataError as error:
        raise InputError(str(error)) from None
