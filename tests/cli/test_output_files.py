"""What an output may replace, and how it is written."""

import os
import stat
import subprocess
import sys
import threading

import pytest
from PIL import Image

PUZZLE = "3x2:2/1/1/3/1\n"
PICTURE = b"###\n#..\n"
CONVERT = ["nonogram", "convert", "in.ids"]
GENERATE = ["nonogram", "generate", "--size", "5x5", "--jobs", 1, "--out"]
PLAY = ["game", "play", "--seed", 1, "--out"]
MATCH = ["ai", "match", "greedy", "greedy", "--games", 1, "--jobs", 1, "--out"]
REVIEW = ["game", "review", "games/game-1.gcg", "--quick"]

# Each command, and the file that it writes.
WRITERS = {
    **{
        f"convert-{suffix}": ([*CONVERT, f"out.{suffix}"], f"out.{suffix}")
        for suffix in ("non", "xml", "nin", "json", "jsonl", "ids", "txt", "svg", "png")
    },
    **{
        f"generate-{suffix}": ([*GENERATE, f"out.{suffix}"], f"out.{suffix}")
        for suffix in ("non", "jsonl", "parquet")
    },
    "review": ([*REVIEW, "--html", "out.html"], "out.html"),
    "profile": ([*REVIEW, "--player", "greedy-a", "--profile", "out.json"], "out.json"),
    "play": ([*PLAY, "out.gcg"], "out.gcg"),
    "match": ([*MATCH, "."], "game-1.gcg"),
    "dict": (["dict", "build", "words.txt", "--out", "."], "en.kwg"),
}
every_writer = pytest.mark.parametrize(("command", "name"), WRITERS.values(), ids=WRITERS)


@pytest.fixture
def project(small_project, gridmill):
    (small_project / "in.ids").write_text(PUZZLE)
    (small_project / "words.txt").write_text("cat\ndog\n")
    gridmill("-C", small_project, *MATCH, "games")
    return small_project


@pytest.fixture
def run(gridmill, project):
    return lambda *words, status=0: gridmill("-C", project, *words, status=status, input="quit\n")


@pytest.fixture
def shell(project):
    """Runs a line of bash, in which `gridmill` is the real command with its own process."""

    def run(line):
        script = f'gridmill() {{ "$0" -m gridmill "$@"; }}; set -o pipefail; {line}'
        return subprocess.run(
            ["bash", "-c", script, sys.executable], cwd=project, capture_output=True, timeout=120
        )

    return run


@every_writer
def test_an_output_replaces_only_its_own_kind(run, project, command, name):
    path = project / name
    for precious in (b"APPLE\nZEBRA\n", b'{"mine": 1}', b"<!doctype html><title>Mine</title>"):
        path.write_bytes(precious)
        assert name in run(*command, status=2).stderr
        assert path.read_bytes() == precious

    path.write_bytes(b"")
    run(*command)
    written = path.read_bytes()
    real = path.rename(project / "games" / f"real{path.suffix}")
    real.chmod(0o640)
    path.symlink_to(real)
    run(*command)
    assert path.is_symlink()
    assert (real.read_bytes(), stat.S_IMODE(real.stat().st_mode)) == (written, 0o640)


@pytest.mark.parametrize(
    ("command", "name", "reason"),
    [
        ([*CONVERT, "sources/SOWPODS.txt"], "sources/SOWPODS.txt", "is a source file"),
        ([*CONVERT, "games/../sources/mine.non"], "sources/mine.non", "is a source file"),
        ([*CONVERT, "link.non"], "sources/mine.non", "is a source file"),
        ([*GENERATE, "sources/mine.non"], "sources/mine.non", "is a source file"),
        ([*CONVERT, "configs/ai.yaml", "--to", "non"], "configs/ai.yaml", "is a config file"),
        ([*CONVERT, "hard.ids"], "in.ids", "is also an input"),
        ([*CONVERT, "photo.png"], "photo.png", "is an image, not a drawing"),
        ([*REVIEW, "--html", "b.gcg"], "b.gcg", "is not a review page"),
        ([*PLAY, "sources/schedule.lock"], "sources/schedule.lock", "is a source file"),
    ],
)
def test_a_refusal_gives_its_reason(run, project, command, name, reason):
    run(*CONVERT, "sources/mine.non")
    (project / "link.non").symlink_to("sources/mine.non")
    (project / "hard.ids").hardlink_to(project / "in.ids")
    (project / "b.gcg").write_bytes((project / "games/game-1.gcg").read_bytes())
    Image.new("L", (3, 3)).save(project / "photo.png")
    before = (project / name).read_bytes()
    assert reason in run(*command, status=2).stderr
    assert (project / name).read_bytes() == before


def test_the_preview_keeps_a_page_of_the_users(run, project):
    page = project / "build/preview/index.html"
    page.parent.mkdir()
    page.write_text("<title>Mine</title>")
    assert "not a page of the preview" in run("preview", "--jobs", 1, status=2).stderr
    assert page.read_text() == "<title>Mine</title>"


def test_a_match_replaces_a_match_but_no_game_of_a_person(run, project):
    run("ai", "match", "easy", "greedy", "--games", 1, "--jobs", 1, "--out", "games")
    run(*PLAY, "games/game-1.gcg")
    mine = (project / "games/game-1.gcg").read_bytes()
    assert "not a record of a match" in run(*MATCH, "games", status=2).stderr
    assert (project / "games/game-1.gcg").read_bytes() == mine


def test_play_keeps_every_older_record(run, project):
    name = "Ann's $game.gcg"
    finished = (project / "games/game-1.gcg").read_bytes()
    (project / name).write_bytes(finished)
    assert "kept as Ann's $game.1.gcg" in run(*PLAY, name).stderr
    abandoned = (project / name).read_bytes()
    run(*PLAY, name)
    kept = [(project / f"Ann's $game.{number}.gcg").read_bytes() for number in (1, 2)]
    assert kept == [finished, abandoned] != [finished, finished]


@pytest.mark.parametrize("writer", ["convert-png", "generate-parquet", "play", "review", "profile"])
def test_a_named_pipe_is_written_into(run, project, writer):
    command, name = WRITERS[writer]
    path, received = project / name, []
    run(*command)
    expected = path.read_bytes()
    path.unlink()
    os.mkfifo(path)
    reader = threading.Thread(target=lambda: received.append(path.read_bytes()), daemon=True)
    reader.start()
    run(*command)
    reader.join(30)
    assert path.is_fifo()
    assert received == [expected]


def test_stdout_as_the_output_gets_the_content_alone(shell, project):
    convert = "gridmill nonogram convert in.ids /dev/stdout --to picture"
    done = shell(f"echo first > log; {convert} >> log && {convert}")
    assert (done.returncode, done.stdout) == (0, PICTURE)
    assert (project / "log").read_bytes() == b"first\n" + PICTURE


def test_a_pool_that_finds_no_room_is_an_error_and_keeps_the_older_one(run, shell, project):
    run(*GENERATE, "out.parquet")
    before = sorted(project.iterdir()), (project / "out.parquet").read_bytes()
    done = shell("ulimit -f 2; gridmill nonogram generate --size 5x5 -j 1 --out out.parquet")
    assert (done.returncode, done.stderr) == (2, b"error: out.parquet: File too large\n")
    assert (sorted(project.iterdir()), (project / "out.parquet").read_bytes()) == before


@pytest.mark.parametrize("closing", ["| true", ">&-", ">&- 2>&- <&-", "2>&1 | true"])
def test_a_closed_stdout_does_not_stop_the_work(shell, project, closing):
    """`build` prints after each stage, long before it publishes."""
    (project / "build/bundle/manifest.json").unlink()
    done = shell(f"gridmill build --jobs 1 {closing}")
    assert done.returncode == 0
    assert b"Traceback" not in done.stderr
    assert (project / "build/bundle/manifest.json").exists()


@pytest.mark.parametrize(
    ("command", "status"),
    [
        ("--help", 0),
        ("schedule check --min-days 9999", 1),
        ("nonogram generate --size 5x5 --jobs 1 --out /dev/stdout", 141),
    ],
)
def test_the_exit_status_with_a_closed_stdout(shell, command, status):
    done = shell(f"gridmill {command} | true")
    assert (done.returncode, done.stderr) == (status, b"")
