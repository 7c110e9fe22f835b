"""The computer players' settings, and what they know of each language."""

from pathlib import Path

from gridmill.bundle.encode import json_file
from gridmill.errors import InputError
from gridmill.files import MEGABYTE, read_text
from gridmill.project import word_lists
from gridmill.project.folder import Project
from gridmill.stages.stage import Context, Files, Stage


def stage(project: Project) -> Stage:
    codes = sorted(project.config.languages)

    def make(context: Context) -> Files:
        from gridmill.wordgame.content import FORMAT
        from gridmill.wordgame.knowledge import LEAVES_FILE, SETTINGS_FILE

        leaves: Files = {}
        lists: Files = {}
        for code in codes:
            leaves[LEAVES_FILE.format(code)] = _leaves_file(project, code, context)
            lists |= word_lists.bundle_files(project, code)
        # The lists are optional, so `verify` can only miss one that is named here.
        settings = {"format": FORMAT, "settings": project.config.ai, "word_lists": sorted(lists)}
        return {SETTINGS_FILE: json_file(settings)} | leaves | lists

    inputs = [leaves_path(project, code) for code in codes]
    inputs += [path for code in codes for path in word_lists.inputs(project, code)]
    spellings = {f"languages.{code}.ingest": project.config.language(code).ingest for code in codes}
    return Stage("ai", make, {"ai": project.config.ai, **spellings}, inputs, needs=["wordgame"])


def leaves_path(project: Project, code: str) -> Path:
    return project.sources / "leaves" / f"{code}.json"


def _leaves_file(project: Project, code: str, context: Context) -> bytes:
    """The trained values, even if they are out of date; or the prior, if none fit the alphabet."""
    from gridmill.ai.leave_files import fingerprints, model_file, prior_model
    from gridmill.wordgame import DataError, content, leaves
    from gridmill.wordgame.fields import parse
    from gridmill.wordgame.rules import read_rules

    read = context.needed.__getitem__
    rules = read_rules("standard", content.rule_sets(read)["standard"])
    path, advice = leaves_path(project, code), f"run 'gridmill ai train --lang {code}'"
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
