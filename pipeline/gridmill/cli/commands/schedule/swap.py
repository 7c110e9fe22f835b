import click

from gridmill.cli.commands.schedule._editing import (
    Request,
    edit_options,
    exception_option,
    parse_target,
)


@click.command("swap", epilog="Example: gridmill schedule swap 2027-03-01 2027-03-08")
@click.argument("one", metavar="DATE|PLACE")
@click.argument("other", metavar="OTHER")
@exception_option
@edit_options
def command(request: Request, one: str, other: str, exception: bool) -> None:
    """Exchange the puzzles of two days, or of two places in packs.

    Pins and notes move with their puzzles. Places such as christmas-003 are pinned by a swap.
    """
    targets = parse_target(one), parse_target(other)
    request.apply(lambda lock: request.editor.swap(lock, *targets, exception))
