"""Makes the computer players' files: their settings, leave values and word lists."""

import shlex
from dataclasses import replace
from functools import partial
from itertools import pairwise
from typing import TYPE_CHECKING

from gridmill.bundle.contents import Bundle, json_file
from gridmill.bundle.layout import (
    FAMILIAR_FILE,
    LEAVES_FILE,
    SETTINGS_FILE,
    SHARED_LICENCE_FILE,
    SLURS_FILE,
    VULGAR_FILE,
)
from gridmill.project import ai_word_lists
from gridmill.project.context import Context, Files
from gridmill.project.folder import Project
from gridmill.stages.stage import Stage
from gridmill.stages.steps import run_step
from gridmill.support.errors import InputError
from gridmill.support.files import MEGABYTE, read_bytes, read_text

if TYPE_CHECKING:
    from gridmill.wordgame.fields import Field


def stage(project: Project) -> Stage:
    codes = sorted(project.config.languages)
    inputs = [project.leaves_path(code) for code in codes]
    inputs += [path for code in codes for path in ai_word_lists.inputs(project, code)]
    needs = [*(f"dictionary-{code}" for code in codes), "wordgame", "editions"]
    return Stage("ai", partial(_make, project), _settings(project), inputs, needs)


def _settings(project: Project) -> dict[str, object]:
    return ai_word_lists.settings(project) | {
        "ai": project.config.ai,
        "release.uninflected_languages": project.config.release.uninflected_languages,
    }


def _make(project: Project, context: Context) -> Files:
    from gridmill.bundle.withheld import WORD_FILES
    from gridmill.wordgame import content

    if unread := project.config.ai.expert.changed_retired_keys():
        keys = ", ".join(f"ai.expert.{key}" for key in unread)
        context.notice(f"no level reads {keys}; the expert's effort is set under ai.planner")
    models: Files = {}
    lists: Files = {}
    for code in sorted(project.config.languages):
        models[LEAVES_FILE.format(code)] = _leaves_file(project, code, context)
        # Outside the step, which says nothing when it comes from the cache.
        if cause := ai_word_lists.lack_of_lists(project, code):
            context.notice(cause)
        step = Stage(
            f"ai-{code}",
            partial(_word_lists, project, code),
            _settings(project) | {"language": project.config.language(code)},
            ai_word_lists.inputs(project, code),
        )
        words = Bundle(context.needed).only(name.format(code) for name in WORD_FILES)
        lists |= run_step(step, dict(words.files), project.root, context)
    # The word lists are optional, so `verify` needs their names to notice that one is lost.
    settings = {
        "format": content.FORMAT,
        "settings": project.config.ai,
        "word_lists": sorted(lists),
    }
    return {SETTINGS_FILE: json_file(settings)} | models | lists


def _word_lists(project: Project, code: str, context: Context) -> Files:
    """A language's three lists, word by word, and the licences of those that it has."""
    from gridmill.bundle.withheld import ReleaseWords, word_list_file
    from gridmill.project.words import read_inflections

    made = ReleaseWords(Bundle(context.needed), code)
    playable = made.dictionary
    # With the forms that this dictionary lacks, since an older edition may have them.
    avoided = {
        kind: listed.among(playable) | listed.words
        for kind, listed in ai_word_lists.read_avoided_sets(
            project, code, read_inflections(project, code)
        ).items()
    }
    familiar = ai_word_lists.read_familiar(project, code, playable, context.notice)
    words = {
        FAMILIAR_FILE: _sorted_in_bands(familiar, project),
        # An app may have an engine of 0.2 built in, which knows no blocked list.
        SLURS_FILE: sorted(avoided["slurs"] | made.blocked.words),
        VULGAR_FILE: sorted(avoided["vulgar"]),
    }
    if 0 < (ranked := len(familiar)) <= project.config.ai.easy.words < len(playable):
        context.notice(
            f"'{code}' has only {ranked:,} familiar words, so medium knows no more than easy; "
            "rank more, or lower ai.easy.words"
        )
    files = {template.format(code): word_list_file(listed) for template, listed in words.items()}
    for kind, licence in ai_word_lists.LICENCES.items():
        path = project.sources / licence
        if ai_word_lists.list_path(project, code, kind).exists() and path.exists():
            files[SHARED_LICENCE_FILE.format(path.name)] = read_bytes(path, MEGABYTE)
    return files


def _sorted_in_bands(ranked: list[str], project: Project) -> list[str]:
    """Sorts the words between two limits by spelling, which cuts their download by a quarter.

    A level only asks whether a rank is below its limit, and so does a fair-play baseline.
    """
    from gridmill.wordgame_tools.rating.baselines import BEST_KNOWN_WORDS

    levels = project.config.ai.easy, project.config.ai.medium
    limits = (limit for level in levels for limit in (level.words, level.short_words))
    cuts = sorted({0, BEST_KNOWN_WORDS, *limits, len(ranked)})
    return [word for start, end in pairwise(cuts) for word in sorted(ranked[start:end])]


def _leaves_file(project: Project, code: str, context: Context) -> bytes:
    """The trained values, even if they are out of date; or the prior, if none fit the alphabet."""
    from gridmill.wordgame import DataError, content
    from gridmill.wordgame.fields import parse
    from gridmill.wordgame.leaves import FORMAT, LeaveModel
    from gridmill.wordgame.outlook import Outlook
    from gridmill.wordgame.rules import read_rules
    from gridmill.wordgame_tools.ai.leave_files import Values, fingerprints, model_file, prior_model

    read = context.needed.__getitem__
    path = project.leaves_path(code)
    advice = f"run 'gridmill ai train --lang {shlex.quote(code)}'"
    try:
        games = {}
        for name in content.tiles_document(read, code)["rule_sets"].entries():
            rules = read_rules(name, content.rule_sets(read)[name])
            games[name] = rules, content.read_tiles(read, code, rules)
        _, tiles = games["standard"]
        prior = model_file(prior_model(tiles, project.config.ai.prior), code)
        if not path.exists():
            context.notice(f"'{code}' has leave values estimated from its tiles; {advice}")
            return prior
        document = parse(read_text(path, MEGABYTE), str(path), FORMAT)
        if document["learnt"]["alphabet"].text() != tiles.alphabet:
            context.notice(f"{path} is for another alphabet, so estimates stand in; {advice}")
            return prior
        stored = content.trained_rule_sets(document)
        trained = {name: stored[name] for name in games if name in stored}
        for name, part in ({"standard": document} | trained).items():
            now = fingerprints(*games[name])
            if changed := " and ".join(k for k in now if part["learnt"][k].text() != now[k]):
                context.notice(
                    f"the {changed} changed since {path} was learnt for '{name}'; {advice}"
                )
        for name in games if stored else ():
            if name not in stored:
                context.notice(f"{path} has no values for the rule set '{name}'; {advice}")
        entries = {
            name: Values(LeaveModel.read(part, tiles.alphabet), Outlook.read(part)).entry(
                _learnt_of(part)
            )
            for name, part in trained.items()
        }
        model = LeaveModel.read(document, tiles.alphabet)
        return model_file(model, code, _learnt_of(document), entries)
    except DataError as error:
        raise InputError(error.cause, error.file) from None


def _learnt_of(part: "Field") -> dict[str, object]:
    """How values were trained. It ships as it stands, so it must be fit to write as JSON."""
    return {
        replace(field, value=key).text(): (
            field.value if isinstance(field.value, int) else field.text()
        )
        for key, field in part["learnt"].entries().items()
    }
