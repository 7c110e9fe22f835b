import click

from gridmill.bundle.contents import decode_json
from gridmill.bundle.layout import ARCHIVE, FOLDER, MANIFEST
from gridmill.bundle.manifest import Manifest, short_version
from gridmill.cli.options import (
    HERE,
    chosen_workers,
    jobs_option,
    json_option,
    scheduler_option,
    set_option,
)
from gridmill.cli.output import notice, print_json, printable, progress_bar
from gridmill.project.context import Context
from gridmill.project.folder import Project, open_project
from gridmill.stages.build import Request, build
from gridmill.stages.plan import plan
from gridmill.stages.runner import Outcome
from gridmill.support.errors import GridmillError


def _stage_names(ctx: click.Context, param: click.Parameter, incomplete: str) -> list[str]:
    try:
        stages = plan(open_project(HERE))
    except GridmillError:
        return []
    return [stage.name for stage in stages if stage.name.startswith(incomplete)]


@click.command("build", epilog="Example: gridmill build --dry-run --set schedule.days=365")
@click.argument("stages", metavar="[STAGE]...", nargs=-1, shell_complete=_stage_names)
@click.option("--dry-run", is_flag=True, help="Say what would be built and why; write nothing.")
@click.option("--force", is_flag=True, help="Ignore the caches, but never the schedule's lock.")
@click.option(
    "--locked",
    is_flag=True,
    help="Exit with 1 rather than change the schedule's lock, or write outside build/ at all.",
)
@click.option(
    "--release",
    is_flag=True,
    help="Add the engine for apps: WebAssembly, C++ sources and examples.",
)
@jobs_option
@scheduler_option
@set_option
@json_option
def command(
    stages: tuple[str, ...],
    dry_run: bool,
    force: bool,
    locked: bool,
    release: bool,
    jobs: int,
    scheduler: str | None,
    overrides: tuple[str, ...],
    as_json: bool,
) -> None:
    """Turn sources/ and configs/ into a verified bundle.

    Builds only what has changed. With STAGE names, as --dry-run lists them, builds those alone.
    Adds the days and practice puzzles that sources/schedule.lock lacks, and changes none in it.
    """
    request = Request(stages, dry_run=dry_run, force=force, locked=locked, release=release)
    outcomes = []
    try:
        project = open_project(HERE, overrides)
        with chosen_workers(jobs, scheduler) as workers:
            for outcome in build(project, request, Context(workers, progress_bar, notice)):
                outcomes.append(outcome)
                if not as_json:
                    click.echo(_row(outcome))
    except GridmillError as error:
        if as_json:
            file = error.file and click.format_filename(error.file)
            failure = {"file": file, "line": error.line, "cause": printable(error.cause)}
            print_json({"stages": outcomes, "error": failure})
        raise
    if as_json:
        print_json({"stages": outcomes})
    elif outcomes[-1].name == "bundle" and not dry_run:
        click.echo(_summary(project))


def _row(outcome: Outcome) -> str:
    seconds = f"{outcome.seconds:.1f} s" if outcome.status == "built" else ""
    return f"{outcome.status}  {outcome.name:<14} {seconds:>7}  {outcome.reason}"


def _summary(project: Project) -> str:
    folder = project.build / FOLDER
    version = decode_json((folder / MANIFEST).read_bytes(), Manifest, MANIFEST).content_version
    return f"{folder} and {project.build / ARCHIVE} are verified: version {short_version(version)}"
