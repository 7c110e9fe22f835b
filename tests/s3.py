"""A real S3 server, SeaweedFS, on 127.0.0.1.

Every client is given its endpoint and made-up credentials, so that none looks anywhere else.
"""

import json
import os
import shutil
import socket
import subprocess
import time
import urllib.request
import uuid
from contextlib import contextmanager, suppress
from dataclasses import dataclass

import pytest

from programs import give_up

HOST = "127.0.0.1"
ACCESS_KEY, SECRET_KEY = "made-up-id", "made-up-secret"
_START_SECONDS = 90
_PORTS = [
    f"{part}.port{kind}" for part in ("master", "volume", "filer", "s3") for kind in ("", ".grpc")
]
_DIRECT = urllib.request.build_opener(urllib.request.ProxyHandler({}))


@dataclass(frozen=True)
class Server:
    endpoint: str
    filer: str

    @property
    def environment(self):
        return {
            "AWS_ENDPOINT_URL": self.endpoint,
            "AWS_ACCESS_KEY_ID": ACCESS_KEY,
            "AWS_SECRET_ACCESS_KEY": SECRET_KEY,
            "AWS_REGION": "us-east-1",
            "AWS_ALLOW_HTTP": "true",
            "NO_PROXY": HOST,
            "no_proxy": HOST,
        }

    def new_bucket(self):
        """Makes a bucket that anyone may read at `endpoint/NAME`, and returns its name."""
        name = f"test-{uuid.uuid4().hex[:12]}"
        _DIRECT.open(urllib.request.Request(f"{self.filer}/buckets/{name}/", method="POST")).close()
        return name


def free_ports(count):
    """From below the range that the system gives to connections, which could take one first."""
    free = []
    for port in range(20_000 + os.getpid() % 600 * 20, 32_768):
        with suppress(OSError), socket.create_server((HOST, port)):
            free.append(port)
        if len(free) == count:
            break
    return free


@contextmanager
def running(folder):
    """Runs `weed` with its data in `folder`, and yields the Server."""
    ports = dict(zip(_PORTS, free_ports(len(_PORTS)), strict=True))
    credentials = [{"accessKey": ACCESS_KEY, "secretKey": SECRET_KEY}]
    identities = [
        {"name": "studio", "credentials": credentials, "actions": ["Admin"]},
        {"name": "anonymous", "actions": ["Read"]},
    ]
    (folder / "s3.json").write_text(json.dumps({"identities": identities}))
    options = ports | {
        "dir": folder,
        "ip": HOST,
        "ip.bind": HOST,
        "master.telemetry": "false",
        "master.volumeSizeLimitMB": 256,
        "master.peers": "none",  # Or it spends its first seconds on an election.
        "volume.max": 1000,
        "s3": "true",
        "s3.config": folder / "s3.json",
        "s3.port.iceberg": 0,
    }
    command = ["weed", "server", *(f"-{name}={value}" for name, value in options.items())]
    # One volume a bucket, not seven.
    environment = {"PATH": os.environ["PATH"], "WEED_MASTER_VOLUME_GROWTH_COPY_1": "1"}
    server = Server(*(f"http://{HOST}:{ports[name]}" for name in ("s3.port", "filer.port")))
    with (folder / "log.txt").open("w") as log:
        process = subprocess.Popen(command, cwd=folder, env=environment, stdout=log, stderr=log)
    try:
        _wait_for(server, process, folder / "log.txt")
        yield server
    finally:
        process.kill()
        process.wait()


def _wait_for(server, process, log):
    deadline = time.monotonic() + _START_SECONDS
    while process.poll() is None and time.monotonic() < deadline:
        try:
            _DIRECT.open(f"{server.endpoint}/status", timeout=5).close()
            # It answers some seconds before it can store anything.
            first = urllib.request.Request(f"{server.filer}/first", bytes(10_000), method="PUT")
            return _DIRECT.open(first, timeout=_START_SECONDS).close()
        except OSError:
            time.sleep(0.2)
    raise RuntimeError(f"SeaweedFS did not start:\n{log.read_text()[-2000:]}")


@pytest.fixture(scope="session")
def s3_server(tmp_path_factory):
    if not shutil.which("weed"):
        give_up("the tests of buckets need weed on PATH (conda-forge's seaweedfs)")
    with running(tmp_path_factory.mktemp("s3")) as server:
        yield server


@pytest.fixture
def bucket(s3_server, monkeypatch):
    """The address of a site in a new bucket, with the environment set to reach it."""
    for name in [name for name in os.environ if name.startswith("AWS_")]:
        monkeypatch.delenv(name)
    for name, value in s3_server.environment.items():
        monkeypatch.setenv(name, value)
    return f"s3://{s3_server.new_bucket()}/game"
