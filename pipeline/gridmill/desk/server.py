"""Serves the desk to one curator's browser, and to nobody else.

Every address starts with a secret token. A cookie would not do: browsers send it to all the ports
of a host. Host and Origin are checked too, against pages elsewhere that aim at this machine.
"""

import functools
import mimetypes
import secrets
import socket
import threading
import zlib
from collections.abc import Callable, Iterable
from dataclasses import replace
from importlib import resources
from pathlib import Path

import jinja2
import msgspec
from flask import Flask, Response, abort, request
from werkzeug.exceptions import HTTPException
from werkzeug.serving import BaseWSGIServer, ThreadedWSGIServer, WSGIRequestHandler

from gridmill.bundle.layout import FOLDER, MANIFEST
from gridmill.changes.lock_transaction import ShippedDayError
from gridmill.desk import pictures
from gridmill.desk.planner import Planner, StaleError
from gridmill.desk.proposal import propose
from gridmill.desk.requests import AnyAction, place_in
from gridmill.desk.uploads import read_upload
from gridmill.nonogram.grid import Size
from gridmill.nonogram.settings import DIFFICULTIES, Difficulty, NonogramSettings
from gridmill.preview.folder import File
from gridmill.preview.site import environment, site_files, static_files
from gridmill.project.folder import Project, open_project
from gridmill.schedule.editor import BegunDayError, NeedsExceptionError
from gridmill.schedule.lost_work import LostWorkError
from gridmill.schedule.own_puzzle import Wishes
from gridmill.stages.preview import content_of, game_of, has_game, reports_of
from gridmill.support.errors import CheckError, GridmillError, InputError
from gridmill.support.files import MEGABYTE

HOST = "127.0.0.1"
_PAGE = "desk.html"
_PORTS = range(20_000, 30_000)  # Below the ephemeral ports that systems hand out.
_DESKS_A_PROJECT = 20
_LARGEST_REQUEST = 64 * MEGABYTE
_HEADERS = {
    "Cache-Control": "no-store",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "X-Frame-Options": "DENY",
}
_PAGE_POLICY = "default-src 'self'; img-src data:; base-uri 'none'; form-action 'none'"
# The field of an action that lifts each refusal.
_WAIVERS: dict[type[Exception], str] = {
    NeedsExceptionError: "exception",
    BegunDayError: "allow_begun",
    ShippedDayError: "allow_begun",
    LostWorkError: "replace",
}


class _Server(ThreadedWSGIServer):
    """Finishes the requests in hand before `serve_forever` returns, and starts no more.

    A thread that comes back from C++ while Python exits aborts the process. Joining the threads
    would not do: a browser opens connections ahead of need, and leaves them silent.
    """

    def __init__(self, app: Flask, listener: socket.socket) -> None:
        super().__init__(HOST, listener.getsockname()[1], app, _Handler, fd=listener.fileno())
        self._changed = threading.Condition()
        self._in_hand = 0
        self._is_closing = False

    def serve_forever(self, poll_interval: float = 0.5) -> None:
        try:
            super().serve_forever(poll_interval)
        finally:
            with self._changed:
                self._is_closing = True
                self._changed.wait_for(lambda: self._in_hand == 0)

    def unless_closing(self, answer: Callable[[], None]) -> None:
        with self._changed:
            if self._is_closing:
                return
            self._in_hand += 1
        try:
            answer()
        finally:
            with self._changed:
                self._in_hand -= 1
                self._changed.notify()


class _Handler(WSGIRequestHandler):
    server: _Server

    def run_wsgi(self) -> None:
        self.server.unless_closing(super().run_wsgi)

    def log_request(self, code: int | str = "-", size: int | str = "-") -> None:
        """Logs nothing: every address holds the token."""


def open_desk(planner: Planner, port: int | None) -> tuple[BaseWSGIServer, str]:
    """A server that waits for `serve_forever`, and the desk's address.

    Port 0 is any free one, and None the project's own.
    """
    planner.calendar()  # A broken lock or config is reported here, before a browser opens.
    ports = _own_ports(planner.root) if port is None else [port]
    with _listener(ports) as listener:
        port, token = listener.getsockname()[1], secrets.token_urlsafe(24)
        server = _Server(make_app(planner, port, token), listener)
    return server, f"http://{HOST}:{port}/{token}/{_PAGE}"


def _own_ports(root: Path) -> range:
    """The same ports at every start, since a browser keeps the drafts of each port apart."""
    first = _PORTS[zlib.crc32(bytes(root.resolve())) % len(_PORTS)]
    return range(first, first + _DESKS_A_PROJECT)


def _listener(ports: Iterable[int]) -> socket.socket:
    """Listens on the first of `ports` that is free."""
    for port in ports:
        try:
            return socket.create_server((HOST, port))
        except OSError as error:
            cause = f"cannot listen on port {port}: {error.strerror}"
    raise InputError(cause)


def make_app(planner: Planner, port: int, token: str) -> Flask:
    app = Flask(__name__, static_folder=None)
    app.config["MAX_CONTENT_LENGTH"] = _LARGEST_REQUEST
    _add_guard(app, port, token)
    _add_refusals(app)
    _add_api(app, f"/{token}/api", planner)
    _add_pages(app, f"/{token}", planner)
    return app


def _add_guard(app: Flask, port: int, token: str) -> None:
    hosts = {name if port == 80 else f"{name}:{port}" for name in (HOST, "localhost")}

    @app.before_request
    def guard() -> None:
        host, origin = request.headers.get("Host"), request.headers.get("Origin")
        only_reads = origin is None and request.method in ("GET", "HEAD")
        if host not in hosts or not (only_reads or origin == f"http://{host}"):
            abort(403, "the desk answers only its own pages")
        if not secrets.compare_digest(request.path.split("/")[1].encode(), token.encode()):
            abort(403, "open the whole address that 'gridmill desk' printed")

    @app.after_request
    def add_headers(response: Response) -> Response:
        response.headers.update(_HEADERS)
        return response


def _add_refusals(app: Flask) -> None:
    def refuse(error: Exception) -> Response:
        if isinstance(error, HTTPException):
            cause, status = str(error.description), error.code or 400
        else:
            cause, status = str(error), 409 if isinstance(error, CheckError) else 400
        if "/api/" not in request.path:
            return Response(f"error: {cause}\n", status, mimetype="text/plain")
        waiver, is_stale = _WAIVERS.get(type(error)), isinstance(error, StaleError)
        at_stake = error.puzzles if isinstance(error, LostWorkError) else []
        refusal = {"error": cause, "waiver": waiver, "stale": is_stale, "at_stake": at_stake}
        return _json(refusal, status)

    for kind in (GridmillError, HTTPException, OSError, msgspec.DecodeError):
        app.register_error_handler(kind, refuse)


def _add_api(app: Flask, api: str, planner: Planner) -> None:
    def settings() -> NonogramSettings:
        return planner.read().project.config.nonograms

    def drawn() -> pictures.Drawn:
        return msgspec.json.decode(request.get_data(), type=pictures.Drawn)

    @app.get(f"{api}/version")
    def version() -> Response:
        return _json(planner.version())

    @app.get(f"{api}/calendar")
    def calendar() -> Response:
        return _json(planner.calendar())

    @app.get(f"{api}/options")
    def options() -> Response:
        return _json(
            planner.options(place_in(request.args.get("series", ""), request.args["place"]))
        )

    @app.post(f"{api}/edit")
    def edit() -> Response:
        action, seen = msgspec.json.decode(request.get_data(), type=AnyAction), planner.read()
        report = planner.perform(action)
        changes = planner.calendar(since=seen if seen.version == action.version else None)
        return _json(changes | {"report": report})

    @app.post(f"{api}/judge")
    def judge() -> Response:
        return _json(pictures.judge(drawn(), settings()))

    @app.post(f"{api}/repair")
    def repair() -> Response:
        return _json(pictures.repaired(drawn(), _difficulty(), settings()))

    @app.post(f"{api}/propose")
    def proposal() -> Response:
        series = request.args.get("series", "")
        first, last = (place_in(series, request.args[end]) for end in ("first", "last"))
        upload = read_upload(request.files.getlist("files"))
        editor, lock = planner.editor(series), planner.read().lock
        return _json(propose(editor, lock, first, last, upload, _wishes()))


def _wishes() -> Wishes:
    wishes = Wishes(exception=request.args.get("exception") == "true")
    if not (size := request.args.get("size")):
        return wishes
    try:  # A curator who picks the size judges the likeness too.
        return replace(wishes, size=Size.parse(size), likeness=0)
    except ValueError as error:
        raise InputError(str(error)) from None


def _difficulty() -> Difficulty | None:
    """The grade that the page asks a picture to be bent to."""
    name = request.args.get("difficulty")
    if name is None or name in DIFFICULTIES:
        return name
    raise InputError(f"the difficulty must be one of {', '.join(DIFFICULTIES)}")


def _add_pages(app: Flask, site: str, planner: Planner) -> None:
    own = (resources.files("gridmill.desk") / "static").iterdir()
    assets = static_files() | {f"static/{file.name}": File(file.read_bytes) for file in own}
    loaders = [jinja2.PackageLoader(f"gridmill.{package}") for package in ("desk", "preview")]
    template = environment().overlay(loader=jinja2.ChoiceLoader(loaders)).get_template(_PAGE)

    def project() -> Project:
        # Not the planner's project, whose configs follow only changes to the calendar.
        return open_project(planner.root)

    @functools.lru_cache(maxsize=1)
    def pages(version: str, manifest: bytes) -> dict[str, File]:
        reading = planner.read()
        lock = reading.lock.within(reading.project.config.schedule)
        content = content_of(reading.project, lock, lambda: reports_of(project(), planner.context))
        return site_files(replace(content, has_desk=True))

    @functools.lru_cache(maxsize=1)
    def game(manifest: bytes) -> dict[str, File]:
        return game_of(project(), has_desk=True)

    def preview_file(name: str) -> File | None:
        """As it is after the last edit of the calendar, and the last build."""
        path = project().build / FOLDER / MANIFEST
        manifest = path.read_bytes() if path.is_file() else b""
        return pages(planner.version(), manifest).get(name) or game(manifest).get(name)

    @app.get(f"{site}/")
    @app.get(f"{site}/{_PAGE}")
    def desk() -> Response:
        page = template.render(has_desk=True, has_game=has_game(project()))
        return Response(page, headers={"Content-Security-Policy": _PAGE_POLICY})

    @app.get(f"{site}/<path:name>")
    def file(name: str) -> Response:
        found = assets.get(name) or preview_file(name)
        if found is None:
            abort(404, "the desk has no such page")
        return Response(found.render(), mimetype=mimetypes.guess_type(name)[0])


def _json(value: object, status: int = 200) -> Response:
    return Response(msgspec.json.encode(value), status, mimetype="application/json")
