"""Prints the CPU seconds that the desk's server takes for an `edit`, or for a `page` after one."""

import json
import os
import subprocess
import sys
from collections.abc import Callable
from statistics import fmean
from urllib.error import HTTPError
from urllib.parse import urlsplit
from urllib.request import ProxyHandler, Request, build_opener

import psutil

DAYS = [f"{os.environ['NEXT']}-04-{day}" for day in range(10, 14)]


class Desk:
    def __init__(self, server: "subprocess.Popen[str]") -> None:
        assert server.stdout
        self.site = server.stdout.readline().split()[-1].rsplit("/", 1)[0]
        self.process = psutil.Process(server.pid)
        self.ask("api/calendar")

    def ask(self, path: str, body: object = None) -> bytes:
        headers = {"Origin": f"http://{urlsplit(self.site).netloc}"}
        data = None if body is None else json.dumps(body).encode()
        request = Request(f"{self.site}/{path}", data, headers)
        with build_opener(ProxyHandler({})).open(request) as response:
            return bytes(response.read())

    def veto(self, day: str) -> None:
        action = {"action": "veto", "version": json.loads(self.ask("api/version"))}
        try:
            self.ask("api/edit", action | {"place": day, "exception": True})
        except HTTPError:  # Gridmill 0.2 knows dates, not places.
            self.ask("api/edit", action | {"date": day})

    def seconds_for(self, work: Callable[..., object], argument: str) -> float:
        before = sum(self.process.cpu_times()[:4])
        work(argument)
        return float(sum(self.process.cpu_times()[:4]) - before)


def edit(desk: Desk, day: str) -> float:
    return desk.seconds_for(desk.veto, day)


def page(desk: Desk, day: str) -> float:
    desk.veto(day)
    return desk.seconds_for(desk.ask, "index.html")


def main() -> None:
    measure = {"edit": edit, "page": page}[sys.argv[1]]
    command = ["gridmill", "desk", "--no-browser", "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            desk = Desk(server)
            _with_imports, *times = (measure(desk, day) for day in DAYS)
            print(fmean(times))
        finally:
            server.terminate()


if __name__ == "__main__":
    main()
