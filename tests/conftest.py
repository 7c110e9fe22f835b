import functools
import gc
import gzip
import hashlib
import os
import pickle
import shutil
from pathlib import Path

import pytest
from click.testing import CliRunner
from filelock import FileLock
from hypothesis import settings

from gridmill.bundle.checks import wordgame
from gridmill.cli import main
from gridmill.schedule.secret import Secret
from gridmill.support.workers import available_cores
from programs import give_up
from s3 import bucket, s3_server  # noqa: F401  Fixtures for every test.

# The tests already use every core, and their many imports make each full collection slow.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
gc.set_threshold(50_000)

settings.register_profile("seeded", derandomize=True, database=None, deadline=None, max_examples=60)
settings.load_profile("seeded")

CHECKOUT = Path(__file__).parent.parent
BROWSER_NAMES = ("chromium", "chromium-browser")
OFFLINE_FLAGS = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
]
# Chromium heeds only the last --disable-features, so this list starts with Playwright's own.
FEATURES_OFF = [
    "AimEnabled",
    "AvoidCorsURLLoaderRestartOnRedirect",
    "AvoidUnnecessaryBeforeUnloadCheckSync",
    "DestroyProfileOnBrowserClose",
    "HttpsFirstBalancedModeAutoEnable",
    "HttpsUpgrades",
    "LensOverlay",
    "MediaRouter",
    "NetworkTimeServiceQuerying",
    "OptimizationHints",
    "PaintHolding",
    "PreconnectToSearch",
    "SuppressFullscreenFromUnfocusedView",
    "ThirdPartyStoragePartitioning",
    # Processes that no test sees, and a third of what a test in the browser costs.
    "SpareRendererForSitePerProcess",
    "WebUIOmniboxAimPopup",
    "WebUIOmniboxPopup",
]
BROWSER_FLAGS = [*OFFLINE_FLAGS, f"--disable-features={','.join(FEATURES_OFF)}"]
# Starting workers costs more than a small project's job. The manual's pages and the tests that
# give --jobs run these commands on workers.
ONE_JOB = {command: {"jobs": 1} for command in ("build", "preview", "publish", "verify")}


def pytest_collection_modifyitems(items):
    items.sort(key=lambda item: item.get_closest_marker("long") is None)


@pytest.fixture(scope="session")
def checkout():
    return CHECKOUT


@pytest.fixture(scope="session")
def shared_data():
    folder = CHECKOUT.parent / "shared" / "data"
    if not folder.is_dir():
        pytest.skip("the outside test data is not in ../shared/data")
    return folder


@pytest.fixture(scope="session")
def gridmill():
    """Runs the command line in this process, and checks its exit status."""

    def run(*arguments, status=0, input=None):
        words = [str(argument) for argument in arguments]
        result = CliRunner().invoke(
            main, words, input=input, catch_exceptions=False, default_map=ONE_JOB
        )
        assert result.exit_code == status, result.output
        return result

    return run


@pytest.fixture(scope="session", autouse=True)
def each_trial_game_once():
    """Spares `verify` a trial game that this process has played before, with the same files.

    Over a hundred tests build the same small project, and these games are half of each build.
    """
    play, results = wordgame._language_problems, {}

    @functools.wraps(play)
    def remembering(task):
        patched_by_tests = wordgame.MAX_STEPS_A_TURN, wordgame.Game.choose
        key = hashlib.sha256(pickle.dumps(task)).digest(), patched_by_tests
        if key not in results:
            results[key] = play(task)
        return results[key]

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(wordgame, "_language_problems", remembering)
        yield


@pytest.fixture(scope="session")
def built_once(tmp_path_factory, worker_id):
    """Calls `make(folder)` once a test run, however many processes the tests run in."""
    base = tmp_path_factory.getbasetemp()
    base = base if worker_id == "master" else base.parent

    def once(name, make):
        with FileLock(base / f"{name}.lock"):
            if not (base / f"{name}.done").exists():
                make(base / name)
                (base / f"{name}.done").touch()
        return base / name

    return once


@pytest.fixture(scope="session")
def real_project(built_once, gridmill):
    """The default project, built. Tests must leave it as it is."""

    def make(folder):
        for part in ("configs", "sources"):
            shutil.copytree(CHECKOUT / part, folder / part)
        gridmill("-C", folder, "build", "--jobs", available_cores())

    return built_once("real", make)


@pytest.fixture(scope="session")
def small_template(built_once, gridmill):
    def make(folder):
        gridmill("init", folder, "--start", "2026-12-21")
        (folder / "configs" / "secret.yaml").write_bytes(Secret("5e" * 32).as_file())
        shrink(folder)
        gridmill("-C", folder, "sources", "update", "--keep-credit")
        gridmill("-C", folder, "build", "--jobs", 1)

    return built_once("small", make)


@pytest.fixture(scope="session")
def bundle(small_template):
    """Read-only. Its dictionaries hold every word of up to three letters, and few others."""
    return small_template / "build" / "bundle"


@pytest.fixture
def small_project(small_template, tmp_path):
    """A test's own copy of a built project with short word lists and a two-week calendar."""
    return shutil.copytree(small_template, tmp_path / "project")


# Playwright's event loop stays current while it runs, so it must not outlive these tests.
@pytest.fixture(scope="module")
def browser():
    from playwright.sync_api import sync_playwright

    program = next(filter(None, map(shutil.which, BROWSER_NAMES)), None)
    if program is None:
        give_up("the browser tests need chromium on PATH (apt install chromium)")
    with sync_playwright() as playwright:
        chromium = playwright.chromium.launch(executable_path=program, args=BROWSER_FLAGS)
        yield chromium
        chromium.close()


@pytest.fixture(scope="session")
def dart():
    """The start of a Dart command."""
    if not shutil.which("dart"):
        give_up("the Dart tests need dart on PATH (conda-forge's dart-sdk)")
    return ["dart", "--suppress-analytics"]


def shrink(project):
    (project / "sources" / "curation" / "nl.deny.txt").write_text("BTW  # spelt out\n")
    for path in (project / "sources").glob("*.txt"):
        lines = path.read_text(encoding="utf-8").splitlines()
        kept = [word for index, word in enumerate(lines) if len(word) <= 3 or index % 100 == 0]
        path.write_text("\n".join(kept) + "\n", encoding="utf-8")
    for path in (project / "sources" / "ai").glob("*.familiar.txt"):
        lines = path.read_text(encoding="utf-8").splitlines()
        kept = [word for index, word in enumerate(lines) if len(word) <= 3 or index < 1000]
        path.write_text("\n".join(kept) + "\n", encoding="utf-8")
    definitions = project / "sources" / "WordNet.tsv.gz"
    definitions.write_bytes(gzip.compress(b"cat\t(noun) a small furry pet\ncats\t= cat\n"))
    (project / "sources" / "definitions-en.tsv").write_text("za\t(noun) pizza\n")
    (project / "sources" / "definitions-nl.tsv").write_text("kat\teen huisdier\n")
    for name, old, new in [
        ("schedule", "days: 730", "days: 14"),
        ("schedule", "count: 100", "count: 3"),
        ("boards", "count: 1000", "count: 5"),
        ("ai", "work: 6000", "work: 1500"),
        ("ai", "closing_work: 27000", "closing_work: 5000"),
        ("ai", "endgame_work: 40000", "endgame_work: 5000"),
    ]:
        path = project / "configs" / f"{name}.yaml"
        path.write_text(path.read_text().replace(old, new))
