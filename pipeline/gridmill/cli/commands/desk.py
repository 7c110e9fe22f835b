import datetime
import threading
import webbrowser
from pathlib import Path

import click

from gridmill.cli.busy import serving
from gridmill.cli.dates import DATE, now
from gridmill.cli.output import notice
from gridmill.project.context import Context
from gridmill.support.dates import last_begun_day


@click.command("desk", epilog="Example: gridmill desk --port 8400")
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    metavar="N",
    help="The port on 127.0.0.1.  [default: the same at each start in this folder]",
)
@click.option("--no-browser", is_flag=True, help="Only print the address.")
@click.option(
    "--today", type=DATE, help="The last day that has begun.  [default: the date at UTC+14]"
)
def command(port: int | None, no_browser: bool, today: datetime.date | None) -> None:
    """Plan the calendar in a browser: approve, veto, swap, draw and undo.

    Edits are saved in the lock one by one. The desk serves the preview's pages too, to this machine
    only, until Ctrl-C.
    """
    from gridmill.desk.planner import Planner
    from gridmill.desk.server import open_desk

    context = Context.in_process(notice)
    planner = Planner(Path.cwd(), context, lambda: today or last_begun_day(now()))
    server, address = open_desk(planner, port)
    click.echo(f"Open {address}")
    notice("Ctrl-C closes the desk")
    if not no_browser:  # Opening a browser in the terminal waits until it ends.
        threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()
    with serving():
        server.serve_forever()
