import datetime
import textwrap
from collections.abc import Iterator
from itertools import groupby
from pathlib import Path

import click
import msgspec

from gridmill.bundle.diff import BundleDiff, Inventory, compare
from gridmill.bundle.layout import DAILY_FILE, WASM_FILE
from gridmill.bundle.manifest import short_version
from gridmill.bundle.read.load import load_bundle
from gridmill.bundle.read.puzzles import dailies
from gridmill.cli.dates import today_option
from gridmill.cli.guards import allow_option
from gridmill.cli.options import HERE, PATH, json_option, set_option
from gridmill.cli.output import notice, print_json, printable
from gridmill.cli.unbuilt_edits import note_unbuilt_edits
from gridmill.cli.word_changes import all_option, exit_code_option, word_change_lines
from gridmill.project.folder import Project, project_or_defaults
from gridmill.schedule.diff import spans
from gridmill.support.errors import CheckError
from gridmill.support.text import counted

_FILES_SHOWN = 8
_DATES_SHOWN = 8


@click.command("diff", epilog="Example: gridmill diff last-release.zip build/bundle")
@click.argument("old", type=PATH)
@click.argument("new", type=PATH)
@click.option("--markdown", is_flag=True, help="Print Markdown, for a pull request or release.")
@allow_option
@all_option
@exit_code_option
@today_option
@set_option
@json_option
def command(
    old: Path,
    new: Path,
    markdown: bool,
    allowed: tuple[str, ...],
    show_all: bool,
    exit_code: bool,
    today: datetime.date,
    overrides: tuple[str, ...],
    as_json: bool,
) -> None:
    """Show what changed between two bundles.

    Exits with 1 when a day that has begun differs, a vetoed puzzle or a blocked or listed word is
    back, or a language or too many words are lost.
    """
    settings = project_or_defaults(HERE, overrides).config.release
    before, after = map(Inventory.of, (load_bundle(old), load_bundle(new)))
    if before.damaged:
        raise CheckError(
            f"is damaged, so the guards could miss a loss: {printable(before.damaged[0])} does not "
            "match the manifest. Fetch or unpack it again",
            old,
        )
    diff = compare(before, after, settings, today, allowed)
    if new.resolve().parent == Project(HERE).build.resolve() and DAILY_FILE in after.bundle.files:
        note_unbuilt_edits(dailies(after.bundle))
    for path, names in ((old, diff.unlisted.old), (new, diff.unlisted.new)):
        for name in names:
            notice(f"{path}/{name}: is not listed in the manifest")
    if after.damaged:
        notice(f"{new}/{printable(after.damaged[0])}: does not match the manifest")
    if WASM_FILE in diff.files.removed:
        notice(f"{new} lacks the engine for apps that {old} has; build it with --release")
    if diff.calendar.removed:
        notice(f"{new} lacks {counted(len(diff.calendar.removed), 'day')} that {old} has")
    if as_json:
        print_json({"changed": diff.has_changes, **msgspec.structs.asdict(diff)})
    elif markdown:
        click.echo("\n".join(_markdown(diff, show_all)))
        for guard in diff.guards:  # The Markdown goes to a file, and the log needs the reason too.
            click.echo(f"DO NOT RELEASE: {guard}", err=True)
    else:
        click.echo("\n".join(_lines(diff, show_all)))
        for guard in diff.guards:
            click.secho(f"\nDO NOT RELEASE: {guard}", fg="red", bold=True)
    if diff.guards or (exit_code and diff.has_changes):
        raise click.exceptions.Exit(1)


def _lines(diff: BundleDiff, show_all: bool) -> Iterator[str]:
    if not diff.has_changes:
        yield f"no changes: both are version {short_version(diff.new_version)}"
        return
    yield f"version {short_version(diff.old_version)} -> {short_version(diff.new_version)}"
    for heading, is_changed in (("changed for players", True), ("the same in both", False)):
        if parts := [part for part, changed in diff.parts.items() if changed == is_changed]:
            yield f"{heading}: {', '.join(parts)}"
    for kind in ("added", "removed", "changed"):
        if dates := getattr(diff.calendar, kind):
            yield f"{counted(len(dates), 'day')} {kind}: {spans(dates)}"
        if ids := getattr(diff.calendar, f"practice_{kind}", None):
            yield f"{counted(len(ids), 'practice puzzle')} {kind}"
    for name, days in diff.calendar.series.items():
        for kind, dates in msgspec.structs.asdict(days).items():
            if dates:
                when = spans(dates) if len(dates) <= _DATES_SHOWN else f"{dates[0]} to {dates[-1]}"
                yield f"series {printable(name)}: {counted(len(dates), 'day')} {kind}: {when}"
    for name, pack in diff.calendar.packs.items():
        for kind, ids in msgspec.structs.asdict(pack).items():
            if ids:
                yield f"pack {printable(name)}: {counted(len(ids), 'puzzle')} {kind}"
    if names := diff.calendar.retitled:
        shown = names if show_all or len(names) <= _DATES_SHOWN else [*names[:_DATES_SHOWN], "..."]
        puzzles = counted(len(names), "puzzle")
        yield f"{puzzles} with another title or credit: {printable(', '.join(shown))}"
    for name in diff.retitled_packs:
        yield f"pack {printable(name)}: retitled"
    lists = {"": diff.words, ", avoided by the AI": diff.avoided, ", blocked": diff.blocked}
    for title, by_language in lists.items():
        for code, changes in by_language.items():
            yield f"\n{code}{title}: " + "\n".join(word_change_lines(changes, show_all))
    yield "\nfiles:"
    for kind, names in msgspec.structs.asdict(diff.files).items():
        yield from (f"  {kind:8}{name}" for name in (names if show_all else _by_folder(names)))


def _by_folder(names: list[str]) -> Iterator[str]:
    """Lists files, with one line for a folder that has many."""
    for folder, group in groupby(names, lambda name: name.partition("/")[0]):
        files = list(group)
        yield from files if len(files) <= _FILES_SHOWN else [f"{len(files)} files in {folder}/"]


def _markdown(diff: BundleDiff, show_all: bool) -> Iterator[str]:
    """Writes the report as Markdown, in indented blocks so that no bundle's text is markup."""
    sections = {"Content changes": "\n".join(_lines(diff, show_all))}
    if diff.guards:
        sections = {"Do not release": "\n".join(diff.guards), **sections}
    for title, text in sections.items():
        yield f"## {title}\n\n{textwrap.indent(text, '    ')}\n"
