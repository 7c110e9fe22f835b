"""A site in a bucket and behind a web server, against a real S3 server."""

import json
import os
import sys
import threading
import urllib.request
from functools import partial
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest

from gridmill.site import bucket as bucket_module
from gridmill.site.bucket import LOCK_FILE, Bucket
from gridmill.site.site import ChannelMovedError, open_site
from gridmill.site.storage import StorageError, concurrently
from gridmill.support.errors import CheckError, InputError
from handmade_sites import KEY, KEYS, next_channel, problems, release
from published import write_keys
from s3 import HOST, free_ports

FILE = "files/a.json"


def web_address(server, bucket):
    return bucket.replace("s3:/", server.endpoint)


@pytest.fixture
def public(tmp_path):
    return write_keys(tmp_path, "key", 1)[1]


def test_of_many_conditional_writes_the_server_takes_one(bucket):
    storage = Bucket(bucket)

    def race(old, prefix):
        return concurrently(lambda n: storage.swap(FILE, b"%s%d" % (prefix, n), old), range(12))

    assert sum(race(None, b"first")) == 1
    assert sum(race(storage.get(FILE, 100), b"second")) == 1


def test_a_write_that_is_sent_twice_counts_as_done(bucket):
    storage = Bucket(bucket)
    assert storage.swap(FILE, b"1", None)
    assert storage.swap(FILE, b"1", None)


def test_a_server_that_ignores_conditions_gets_no_channel(bucket, monkeypatch):
    put = Bucket._put
    monkeypatch.setattr(Bucket, "_put", lambda self, *file: put(self, *file[:2], "overwrite"))
    with pytest.raises(StorageError, match="ignores conditional writes"):
        release(bucket, 1, "a")
    assert open_site(bucket).channel_names() == []


@pytest.mark.parametrize("is_first", [True, False])
def test_the_slower_of_two_publishers_must_start_again(bucket, is_first):
    if not is_first:
        release(bucket, 1, "a")
    slow = open_site(bucket)
    channel = next_channel(slow, 2, "slow")
    quick = release(bucket, 2, "quick")
    with pytest.raises(ChannelMovedError):
        slow.go_live(channel, KEY)
    assert slow.channel("stable", KEYS) == quick
    slow.go_live(next_channel(slow, 2, "slow"), KEY)
    assert open_site(bucket).channel("stable", KEYS).sequence == quick.sequence + 1
    assert problems(bucket) == []


def test_files_get_their_type_and_lifetime(s3_server, bucket):
    Bucket(bucket).put({"files/a.wasm": b"1", "files/a.mjs": b"1", "channels/a.jws": b"1"})

    def headers(path):
        with urllib.request.urlopen(f"{web_address(s3_server, bucket)}/{path}") as response:
            return response.headers["Content-Type"], response.headers["Cache-Control"]

    forever = "public, max-age=31536000, immutable"
    assert headers("files/a.wasm") == ("application/wasm", forever)
    assert headers("files/a.mjs") == ("text/javascript", forever)
    assert headers("channels/a.jws") == ("application/jose", "no-cache")


def test_damage_of_equal_size_is_seen_without_fetching_sound_files(bucket, monkeypatch):
    storage, fetched, get = Bucket(bucket), [], Bucket.get
    storage.put({"files/sound": b"abc", "files/damaged": b"abX"})
    monkeypatch.setattr(Bucket, "get", lambda *given: fetched.append(given[1]) or get(*given))
    wanted = dict.fromkeys(["files/sound", "files/damaged", "files/new"], b"abc")
    assert list(storage.lacking(wanted)) == ["files/damaged", "files/new"]
    assert fetched == ["files/damaged"]


def test_a_publisher_waits_for_a_living_lock(bucket):
    release(bucket, 1, "a")
    publisher = threading.Thread(target=release, args=(bucket, 2, "b"))
    with Bucket(bucket).alone():
        publisher.start()
        publisher.join(1)
        assert open_site(bucket).channel("stable", KEYS).sequence == 1
    publisher.join()
    assert open_site(bucket).channel("stable", KEYS).sequence == 2


def test_a_lock_that_stands_still_lapses_and_its_holder_deletes_nothing(bucket, monkeypatch):
    release(bucket, 1, "a")
    monkeypatch.setattr(bucket_module, "LOCK_SECONDS", 0.2)
    stalled = Bucket(bucket)
    with stalled.alone():
        release(bucket, 2, "b")
        with pytest.raises(CheckError, match="took over"):
            stalled.delete(list(stalled.sizes("files")))
    assert (problems(bucket), stalled.get(LOCK_FILE, 100).data) == ([], b"")


def test_a_live_address_shows_every_channel_and_its_damage(gridmill, s3_server, bucket, public):
    release(bucket, 1, "a")
    release(bucket, 1, "b", name="canary")
    address = web_address(s3_server, bucket)
    for site in (bucket, address + "/"):
        said = gridmill("verify", site, "--key", public).stdout
        assert "canary at sequence 1" in said and "stable at sequence 1" in said
    storage = Bucket(bucket)
    storage.delete(["channels/index.json"])
    assert open_site(address).channel_names() == ["stable"]
    storage.put({path: b"?" for path in storage.sizes("files") if path.endswith(".pack")})
    assert "was changed" in gridmill("verify", address, "--key", public, status=1).stdout
    with pytest.raises(InputError, match="can only be read"):
        release(address, 2, "c")


def test_each_fault_of_the_connection_is_named(gridmill, bucket, public, monkeypatch):
    def error(site):
        return gridmill("verify", site, "--key", public, status=2).stderr

    assert "has no channel" in error(bucket)
    assert "no such bucket" in error("s3://not-there/game")
    monkeypatch.setenv("AWS_SECRET_ACCESS_KEY", "wrong")
    assert "credentials were refused" in error(bucket)
    down = f"http://{HOST}:{free_ports(1)[0]}"
    monkeypatch.setenv("AWS_ENDPOINT_URL", down)
    assert "does not answer" in error(bucket)
    assert "does not answer" in error(down)


@pytest.mark.parametrize("scheme", ["s3", "gs"])
def test_without_credentials_no_client_is_made(scheme, monkeypatch):
    for names in bucket_module._CREDENTIALS[scheme]:
        monkeypatch.delenv(names[0], raising=False)
    monkeypatch.setattr(bucket_module, "from_url", None)
    with pytest.raises(StorageError, match="no credentials; set "):
        open_site(f"{scheme}://bucket")


@pytest.mark.parametrize(
    "name",
    ["GOOGLE_APPLICATION_CREDENTIALS", "GOOGLE_SERVICE_ACCOUNT", "GOOGLE_SERVICE_ACCOUNT_KEY"],
)
def test_googles_key_in_the_wrong_form_is_not_printed(name, monkeypatch):
    for other in [other for other in os.environ if other.startswith("GOOGLE_")]:
        monkeypatch.delenv(other)
    monkeypatch.setenv(name, json.dumps(json.dumps({"private_key": "made-up"})))
    with pytest.raises(StorageError, match="key cannot be read") as caught:
        Bucket("gs://bucket")  # Sends no request.
    assert "made-up" not in str(caught.value)


def test_a_line_break_in_a_credential_is_named(monkeypatch):
    monkeypatch.setenv("AWS_ACCESS_KEY_ID", "made-up\n")
    monkeypatch.setenv("AWS_SECRET_ACCESS_KEY", "made-up")
    monkeypatch.setattr(bucket_module, "from_url", None)
    with pytest.raises(StorageError, match="AWS_ACCESS_KEY_ID holds a line break"):
        open_site("s3://bucket")


def test_the_missing_extra_is_named(monkeypatch):
    monkeypatch.delitem(sys.modules, "gridmill.site.bucket")
    monkeypatch.setitem(sys.modules, "obstore.exceptions", None)
    with pytest.raises(InputError, match="'buckets' extra"):
        open_site("s3://bucket")


@pytest.mark.parametrize("address", ["s3:/bucket", "s3://", "gcs://bucket", "https:/a", "https://"])
def test_a_mistyped_address_is_no_folder(address):
    with pytest.raises(InputError, match="expected a folder, s3://"):
        open_site(address)


class GoogleMock(BaseHTTPRequestHandler):
    """Holds one file at generation 7, and takes a write only on that condition."""

    def do_GET(self):
        self.answer(200, b"old")

    def do_PUT(self):
        self.rfile.read(int(self.headers["Content-Length"]))
        self.answer(200 if self.headers["x-goog-if-generation-match"] == "7" else 412, b"")

    def answer(self, status, body):
        self.send_response(status)
        self.send_header("ETag", '"tag"')
        self.send_header("x-goog-generation", "7")
        self.send_header("Last-Modified", "Fri, 01 Jan 2027 00:00:00 GMT")
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)


def test_a_swap_at_google_names_the_generation_that_was_read(monkeypatch, tmp_path):
    with HTTPServer((HOST, 0), GoogleMock) as server:
        for name in [name for name in os.environ if name.startswith("GOOGLE_")]:
            monkeypatch.delenv(name)
        given = {"base_url": f"http://{HOST}:{server.server_port}", "bearer_token": "made-up"}
        monkeypatch.setattr(bucket_module, "from_url", partial(bucket_module.from_url, **given))
        monkeypatch.setenv("GOOGLE_BEARER_TOKEN", given["bearer_token"])
        monkeypatch.setenv("HOME", str(tmp_path))
        monkeypatch.setenv("NO_PROXY", HOST)
        storage = Bucket("gs://bucket/game")
        assert storage._store.config.items() >= given.items()  # Before any request is sent.
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            assert storage.swap(FILE, b"new", storage.get(FILE, 10))
            assert not storage.swap(FILE, b"new", None)
        finally:
            server.shutdown()
