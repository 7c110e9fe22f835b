"""The workflows that `init --github` writes: who sees the key, and what their script does."""

import functools
import http.server
import os
import re
import shutil
import subprocess
import sys
import threading
import zipfile
from pathlib import Path

import pytest
import yaml

import remembering
from gridmill.stages.cache import passed_file
from published import live_paths, payload_of, variant, write_keys

GITHUB = Path(__file__).parents[2] / ".github"
FILES = {path: yaml.safe_load(path.read_text()) for path in GITHUB.rglob("*.yml")}
JOBS = {
    f"{path.relative_to(GITHUB)}:{name}": job
    for path, file in FILES.items()
    for name, job in (file.get("jobs") or {"runs": file["runs"]}).items()
}
SIGN = JOBS["workflows/publish.yml:sign"]
STEPS = [step for job in JOBS.values() for step in job["steps"]]
# Holds the date still, and fails at once where the script would wait.
TOOLS = {
    "gh": f'exec {sys.executable} {Path(__file__).with_name("fake_gh.py")} "$@"',
    "gridmill": f"""
        case $1 in publish | rollback | verify | diff) set -- "$@" --today "$TODAY" ;; esac
        case $1 in publish | verify) set -- "$@" --jobs 1 ;; esac
        exec {sys.executable} -P {remembering.__file__} "$@" """,
    "sleep": "echo would wait >&2; exit 1",
}


def test_secrets_reach_one_step_behind_an_environment():
    (step,) = (step for step in STEPS if "secrets." in str(step))
    assert step in SIGN["steps"] and SIGN["environment"] == "signing"
    assert str(FILES).count("secrets.") == str(step).count("secrets.")
    assert not re.search("actions/(build|cache)", str(SIGN))
    assert SIGN["concurrency"] == {"group": "site", "queue": "max"}


def test_actions_are_pinned_and_no_input_becomes_code():
    for step in STEPS:
        assert re.fullmatch(r"\./.*|.*@[0-9a-f]{40}", step.get("uses", "./")), step
        assert "${{" not in step.get("run", ""), step


def test_a_new_project_installs_only_what_the_wheel_has_hashes_for(gridmill, tmp_path):
    gridmill("init", tmp_path, "--github")
    assert (tmp_path / ".github/site.sh").is_file()
    action = yaml.safe_load((tmp_path / ".github/actions/install/action.yml").read_text())
    (tmp_path / "wheels").mkdir()
    with zipfile.ZipFile(tmp_path / "wheels/gridmill-1-py3-none-any.whl", "w") as wheel:
        wheel.writestr("gridmill/requirements.txt", "pins\n")
    mocks = f"""python() {{ {sys.executable} "$@"; }}
        pip() {{ echo "$@"; [ "$1" = install ] || cat "${{@: -1}}"; }}\n"""
    download, pins, install = subprocess.check_output(
        ["bash", "-ec", mocks + action["runs"]["steps"][-1]["run"]],
        cwd=tmp_path,
        env=os.environ | {"RUNNER_TEMP": "temp"},
        text=True,
    ).splitlines()
    assert "--require-hashes --only-binary :all: --dest temp/checked" in download
    assert pins == "pins"
    assert install.startswith("install --no-index --find-links temp/checked wheels/gridmill-1")


class Repository:
    """A repository with its releases and its Pages, whose jobs each run in a fresh clone."""

    def __init__(self, root, url):
        self.root, self.pages = root, root / "pages"
        (root / "bin").mkdir()
        for name, script in TOOLS.items():
            (root / "bin" / name).write_text(f"#!/bin/sh\n{script}\n")
            (root / "bin" / name).chmod(0o755)
        start = """git init -qb main origin && cd origin &&
            git config receive.denyCurrentBranch ignore &&
            git -c user.name=a -c user.email=a@example.com commit -q --allow-empty -m Start"""
        subprocess.run(start, shell=True, cwd=root, check=True)
        self.variables = {
            "PATH": f"{root / 'bin'}{os.pathsep}{os.environ['PATH']}",
            "FAKE_GITHUB": str(root),
            "RUNNER_TEMP": str(root),
            "GITHUB_OUTPUT": str(root / "output"),
            "GITHUB_STEP_SUMMARY": str(root / "summary"),
            "GITHUB_REF_NAME": "main",
            "GITHUB_REF_TYPE": "branch",
            "GRIDMILL_URL": url,
            "TODAY": "2026-12-01",
        }
        self.use_key(1)

    def use_key(self, number):
        private, public = (path.read_text() for path in write_keys(self.root, "key", number))
        self.variables |= {"GRIDMILL_KEY": private, "GRIDMILL_PUBLIC_KEY": public}

    def remember_checks_of(self, *projects):
        marks = (passed_file(self.root / name).read_bytes() for name in projects)
        (self.root / "passed").write_bytes(b"".join(marks))
        self.variables[remembering.VARIABLE] = str(self.root / "passed")

    def run(self, step, bundle=None, fails=False, **variables):
        clone = self.root / "clone"
        shutil.rmtree(clone, ignore_errors=True)
        subprocess.run(["git", "clone", "-qb", "main", self.root / "origin", clone], check=True)
        if bundle:
            (clone / "build").mkdir()
            shutil.copy(bundle.with_suffix(".zip"), clone / "build")
        done = subprocess.run(
            ["bash", GITHUB / "site.sh", step],
            cwd=clone,
            env=self.variables | variables,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
        )
        assert bool(done.returncode) == fails, done.stdout
        assert self.variables["GRIDMILL_KEY"].split("\n")[1] not in done.stdout
        return done.stdout

    def release(self, tag, bundle, **variables):
        variables |= {"GITHUB_REF_NAME": tag, "GITHUB_REF_TYPE": "tag"}
        return self.run("sign", bundle, TASK="release", **variables)

    def live(self, field):
        return [payload_of(self.pages, channel)[field] for channel in ("stable", "beta")]


@pytest.fixture
def repository(tmp_path):
    (tmp_path / "pages").mkdir()
    files = functools.partial(http.server.SimpleHTTPRequestHandler, directory=tmp_path / "pages")
    with http.server.ThreadingHTTPServer(("127.0.0.1", 0), files) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield Repository(tmp_path, f"http://127.0.0.1:{server.server_port}")
        server.shutdown()


@pytest.mark.long
def test_an_emergency_a_rollback_and_a_new_key_leave_no_job_stuck(
    repository, gridmill, small_template, tmp_path
):
    first = variant(gridmill, small_template, tmp_path / "first")
    vetoed = variant(gridmill, small_template, tmp_path / "vetoed", deny="QI", veto="2027-01-01")
    repository.remember_checks_of("first", "vetoed")

    assert "task 'release'" in repository.release("v1", first, fails=True)
    assert not (tmp_path / "releases").exists()
    repository.release("v1", first, NEW="true", ALLOW="no-engine")
    signed = (tmp_path / "output").read_text().removeprefix("sequences=")
    assert "ok, stable at sequence 1" in repository.run("check", SEQUENCES=signed)
    assert "would wait" in repository.run("check", fails=True, SEQUENCES='{"stable":2}')
    repository.release("v2-beta.1", first, NEW="true", ALLOW="no-engine")
    assert repository.live("sequence") == [1, 1]

    repository.variables["TODAY"] = "2027-01-01"
    assert "allow:GUARD" in repository.run("compare", vetoed, fails=True)
    repository.run("compare", vetoed, LABELS='["urgent", "allow:begun-day"]')
    repository.release("v2", vetoed, ALLOW="begun-day")
    stable, beta = repository.live("puzzles")
    assert stable == beta

    repository.run("sign", TASK="rollback", CHANNEL="stable")
    repository.run("compare", vetoed)
    assert "later release" in repository.release(
        "v1", first, fails=True, ALLOW="begun-day, banned other-calendar"
    )
    assert "--allow withdrawn" in repository.release("v3", vetoed, fails=True)
    repository.release("v3", vetoed, ONLY="puzzles")
    repository.run("sign", TASK="dailies")
    assert repository.live("sequence") == [5, 5]
    assert repository.live("puzzles") == [stable, beta]
    assert len({release["version"] for release in repository.live("release")}) == 1

    old = repository.variables["GRIDMILL_PUBLIC_KEY"]
    repository.use_key(2)
    repository.run("sign", TASK="dailies", fails=True)
    assert "private half" in repository.run(
        "sign", TASK="change-key", fails=True, GRIDMILL_PUBLIC_KEY=old
    )
    repository.run("sign", TASK="change-key", GRIDMILL_OLD_PUBLIC_KEY=old)
    repository.run("sign", TASK="prune")
    gridmill("verify", repository.pages, "--key", tmp_path / "key.pub.pem")


def test_a_block_reaches_every_channel_and_no_daily_job(
    repository, gridmill, small_template, tmp_path
):
    first = variant(gridmill, small_template, tmp_path / "first")
    blocking = variant(gridmill, small_template, tmp_path / "blocking", deny="ZA", block="QI")
    repository.remember_checks_of("first", "blocking")
    for tag in ("v1", "v1-beta"):
        repository.release(tag, first, NEW="true", ALLOW="no-engine")
    before = [release["editions"] for release in repository.live("release")]
    repository.release("v2", blocking, ONLY="blocks")
    assert [release["editions"] for release in repository.live("release")] == before
    for channel in ("stable", "beta"):
        assert (
            "QI" in live_paths(repository.pages, channel)["wordgame/editions/en.json"].read_text()
        )
    assert not [*(tmp_path / "releases").rglob("v2*")]


def test_a_damaged_channel_does_not_stop_the_dailies_of_another(repository, bundle, tmp_path):
    repository.release("v1", bundle, NEW="true", ALLOW="no-engine")
    damage = """git clone -qb site origin edit && cd edit && echo damaged > channels/beta.jws &&
        git add . && git -c user.name=a -c user.email=a@example.com commit -qm Damage && git push"""
    subprocess.run(damage, shell=True, cwd=tmp_path, check=True)
    assert "Not moved: beta." in repository.run("sign", TASK="dailies", fails=True)
    assert payload_of(repository.pages, "stable")["sequence"] == 2
