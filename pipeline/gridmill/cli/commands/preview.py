import click

from gridmill.cli.options import HERE, jobs_option, json_option, set_option
from gridmill.cli.output import notice, print_json, progress_bar
from gridmill.project.context import Context
from gridmill.project.folder import open_project
from gridmill.support.text import counted
from gridmill.support.workers import start_workers


@click.command("preview", epilog="Example: gridmill preview")
@jobs_option
@set_option
@json_option
def command(jobs: int, overrides: tuple[str, ...], as_json: bool) -> None:
    """Write a site in which to look over the content and play it.

    The site goes to build/preview/ and needs no server. It shows the lock as it is now, with the
    boards and dictionaries of the current configs.
    """
    from gridmill.preview.calendar import FRONT_PAGE
    from gridmill.preview.folder import write_site
    from gridmill.stages.preview import whole_site
    from gridmill.support.passed import Passed

    project = open_project(HERE, overrides)
    folder = project.build / "preview"
    with start_workers(jobs) as workers:
        lock, files = whole_site(project, Context(workers, progress_bar, notice))
        with progress_bar("preview", len(files)) as progress:
            write_site(files, folder, Passed(project.build / "cache" / "preview-marks"), progress)

    index = (folder / FRONT_PAGE).resolve()
    days, practice = len(lock.days), len(lock.practice)
    if as_json:
        print_json({"index": str(index), "url": index.as_uri(), "days": days, "practice": practice})
    else:
        click.echo(f"{counted(days, 'day')} and {counted(practice, 'practice puzzle')} in {folder}")
        click.echo(f"Open {index.as_uri()}")
