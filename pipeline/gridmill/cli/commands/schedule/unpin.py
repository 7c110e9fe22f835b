import click

from gridmill.cli.commands.schedule._editing import Request, edit_options, parse_target


@click.command("unpin", epilog="Example: gridmill schedule unpin 2027-02-14")
@click.argument("date", metavar="DATE|PLACE")
@click.option("--keep", is_flag=True, help="Leave the puzzle there, for a reroll to replace.")
@edit_options
def command(request: Request, date: str, keep: bool) -> None:
    """Take a pinned puzzle off its day or out of its place, such as christmas-003.

    The place is drawn again, if the config asks for it.
    """
    target = parse_target(date)
    request.apply(lambda lock: request.editor.unpin(lock, target, keep))
