from pathlib import Path

import click

from gridmill.bundle.read.load import NewerFormatError, salvage_bundle
from gridmill.bundle.verify import CHECKS, verify
from gridmill.cli.options import PATH, jobs_option, json_option
from gridmill.cli.output import print_json, printable, progress_bar
from gridmill.support.text import counted
from gridmill.support.workers import start_workers


@click.command("verify", epilog="Example: gridmill verify build/bundle.zip")
@click.argument("path", metavar="[BUNDLE]", type=PATH, default="build/bundle")
@jobs_option
@json_option
def command(path: Path, jobs: int, as_json: bool) -> None:
    """Check every promise of a bundle, a folder or an archive.

    Checks the hashes, reads each dictionary back, checks each board, proves each puzzle anew and
    plays a game in each language. Code in the bundle is never run. Exits with 1 on any problem.
    """
    try:
        bundle, problems = salvage_bundle(path)
    except NewerFormatError as error:
        if as_json:
            print_json({"ok": False, "problems": [str(error)], "newer_format": True})
        else:
            click.echo(str(error))
        raise click.exceptions.Exit(1) from None
    if bundle.files or not problems:
        with start_workers(jobs) as workers, progress_bar("verify", len(CHECKS)) as progress:
            problems += verify(bundle, workers, progress)
    if as_json:
        print_json({"ok": not problems, "problems": problems})
    elif problems:
        click.echo("\n".join(map(printable, problems)))
        click.echo(f"{path}: {counted(len(problems), 'problem')}")
    else:
        click.echo(f"{path}: ok, {counted(len(bundle.files), 'file')}")
    if problems:
        raise click.exceptions.Exit(1)
