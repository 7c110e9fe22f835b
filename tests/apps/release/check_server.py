"""Plays on the release's example server. `make release-check` runs this."""

import json
import re
import subprocess
from concurrent.futures import ThreadPoolExecutor
from http.client import HTTPConnection

import pytest

from apps.release.check_release import release, run  # noqa: F401


class Server:
    def __init__(self, address):
        self.address = address

    def ask(self, path, token="", body=None):
        """The status and the answer. A body that is not bytes is sent as JSON."""
        if not isinstance(body, bytes | None):
            body = json.dumps(body)
        connection = HTTPConnection(self.address.removeprefix("http://"), timeout=120)
        try:
            headers = {"Authorization": f"Bearer {token}"}
            connection.request("GET" if body is None else "POST", path, body, headers)
            response = connection.getresponse()
            return response.status, json.load(response)
        finally:
            connection.close()

    def join(self, *names):
        return [self.ask("/join", body={"name": name})[1]["token"] for name in names]


@pytest.fixture
def server(release, request):  # noqa: F811
    command = "node", release / "examples/server.mjs", "0", getattr(request, "param", "en")
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            yield Server(process.stdout.readline().strip())
        finally:
            process.terminate()


@pytest.mark.parametrize("server", ["en", "nl"], indirect=True)
def test_two_clients_play_a_rated_game(release, server):  # noqa: F811
    def play(name):
        return run("node", release / "examples/client.mjs", name, server.address)

    with ThreadPoolExecutor() as threads:
        outputs = list(threads.map(play, ["Ada", "Zoë"]))
    for output in outputs:
        own, other = map(int, re.search(r"you (\d+), your opponent (\d+)", output).groups())
        rating, tier = re.search(r"Rating: (\d+), (\w+)", output).groups()
        won, lost, drew = ("1662", "Advanced"), ("1338", "Casual"), ("1500", "Intermediate")
        assert (rating, tier) == (won if own > other else lost if own < other else drew)
        assert re.search(r"Review: \d+ of your [1-9]\d* moves", output)
        played = re.findall(r"^[A-Z?]+ +\d+  (.+)$", output, re.MULTILINE)
        words = dict.fromkeys(", ".join(played).split(", "))
        assert f"Wordbook: {len(words)} words. New: {', '.join(words)}." in output


def test_a_player_sees_and_moves_only_for_their_own_seat(server):
    first, second = server.join("Ada", "Bo")
    view = server.ask("/view", second)[1]["view"]
    assert view["seat"] == 1
    assert not view.keys() & {"racks", "bag", "rng"}
    for move in ({"kind": "pass"}, {"kind": "abandon", "player": 0}):
        status, answer = server.ask("/move", second, move)
        assert (status, answer["reason"]) == (400, "wrong_seat")
    assert server.ask("/result", first)[0] == 409
    assert server.ask("/view", "guess")[0] == 401
    assert server.ask("/view", second)[1]["view"] == view


def test_ratings_carry_over_to_the_next_game(server):
    ratings = []
    for _ in range(2):
        winner, leaver = server.join("constructor", "Bo")
        assert server.ask("/move", leaver, {"kind": "abandon", "player": 1})[0] == 200
        assert server.ask("/move", leaver, {"kind": "abandon", "player": 1})[0] == 400
        ratings.append(server.ask("/result", winner)[1]["rating"]["rating"])
    assert 1500 < ratings[0] < ratings[1]


def test_a_bad_request_is_refused_and_the_server_goes_on(server):
    (first,) = server.join("Ada")
    assert server.ask("/move", first, {"kind": "pass"})[0] == 409
    assert server.ask("/join", body={"name": "Ada"})[0] == 409
    server.join("Bo")
    for body in (b"", b"{", b"null", b"[]", b'{"name": 1, "kind": "play"}'):
        assert [server.ask(path, first, body)[0] for path in ("/join", "/move")] == [400, 400]
    assert server.ask("/move", first, b" " * 5000)[0] == 413
    assert server.ask("/state", first)[0] == 404
    assert server.ask("/move", first, {"kind": "pass"})[0] == 200


def test_other_games_go_on_during_a_review(server):
    reviewed, other = server.join("Ada", "Bo"), server.join("Cy", "Di")
    for turn in range(100):
        if server.ask("/move", reviewed[turn % 2], {"kind": "pass"})[1]["view"]["outcome"]:
            break
    with ThreadPoolExecutor() as threads:
        result = threads.submit(server.ask, "/result", reviewed[0])
        served = 0
        while not result.done():
            served += server.ask("/view", other[0])[0] == 200
    assert len(result.result()[1]["review"]["moves"]) == turn + 1
    assert served > 20  # A server that blocks answers one or two.
