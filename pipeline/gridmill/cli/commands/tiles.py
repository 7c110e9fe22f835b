import click

from gridmill.cli.options import HERE, json_option, language_option, set_option
from gridmill.cli.output import print_json
from gridmill.project.folder import open_project

_STATUS = {
    "written": "wrote {path}",
    "unchanged": "{path} holds these tiles already",
    "kept": "{path} holds other tiles; --force replaces them",
}


@click.group("tiles", epilog="Example: gridmill tiles fit --lang nl")
def command() -> None:
    """Fit tile sets to dictionaries."""


@command.command("fit", epilog="Example: gridmill tiles fit --lang nl --force")
@language_option("The language to fit.")
@click.option("--force", is_flag=True, help="Replace the tiles that the language has now.")
@set_option
@json_option
def fit(code: str, force: bool, overrides: tuple[str, ...], as_json: bool) -> None:
    """Fit tile counts and values to a dictionary, and keep them in configs/tiles/."""
    # Imported here, since `gridmill --help` loads this file.
    from gridmill.changes.tiles import fit_and_write_tiles, tiles_path

    project = open_project(HERE, overrides)
    tiles, status = fit_and_write_tiles(project, code, replace=force)
    path = tiles_path(project, code)
    if as_json:
        fit = {"total": tiles.total, "blanks": tiles.blanks, "letters": tiles.letters}
        print_json({"file": path.as_posix(), "status": status, **fit})
        return
    click.echo("tile  count  value")
    for letter, tile in tiles.letters.items():
        click.echo(f"{letter:5} {tile.count:5} {tile.value:6}")
    click.echo(f"blank {tiles.blanks:5} {0:6}\ntotal {tiles.total:5}")
    click.echo(_STATUS[status].format(path=path))
