"""What pyproject.toml declares, against what `make` and the workflows install."""

import re
import subprocess
import sys
import tomllib

import pytest
from packaging.requirements import Requirement
from packaging.specifiers import SpecifierSet

from gridmill.apps.wasm.compiler import ZIG_VERSION
from gridmill.project.folder import DEFAULTS

PACKAGED_PINS = DEFAULTS.with_name("requirements.txt")


def pinned(file=PACKAGED_PINS):
    return re.sub(r"\\\n +", "", file.read_text()).splitlines()


def test_each_pin_has_a_hash_and_no_address():
    assert [line for line in pinned() if "--hash=sha256:" not in line or "//" in line] == []


def test_every_build_gets_the_one_zig_and_no_workflow_does(checkout):
    zig = f"ziglang=={ZIG_VERSION}"
    pyproject = tomllib.loads((checkout / "pyproject.toml").read_text())
    assert zig in pyproject["build-system"]["requires"]
    assert zig in pyproject["dependency-groups"]["build"]
    assert "ziglang" not in str(pyproject["project"])
    left_out = set(pinned(checkout / "requirements.txt")) ^ set(pinned())
    assert [line.split()[0] for line in left_out] == [zig]


@pytest.fixture(scope="module")
def declared(checkout):
    return tomllib.loads((checkout / "pyproject.toml").read_text())["project"]


@pytest.mark.parametrize("system", ["linux", "darwin"])
@pytest.mark.parametrize("processor", ["x86_64", "arm64"])
def test_each_dependency_is_pinned_within_its_range(declared, system, processor):
    def applying(lines):
        machine = {"sys_platform": system, "platform_machine": processor}
        parsed = map(Requirement, lines)
        return [each for each in parsed if not each.marker or each.marker.evaluate(machine)]

    lines = (line.partition(" --hash")[0] for line in pinned())
    pins = {pin.name: str(pin.specifier).removeprefix("==") for pin in applying(lines)}
    extras = declared["optional-dependencies"]
    for wanted in applying(declared["dependencies"] + extras["cluster"] + extras["buckets"]):
        assert pins[wanted.name] in wanted.specifier, wanted


@pytest.mark.parametrize("minor", [10, 11, 14, 15])
def test_make_accepts_the_declared_pythons(minor, declared, checkout, tmp_path):
    python = tmp_path / "python.py"
    python.write_text(f"import sys; sys.version_info = (3, {minor}, 0); exec(sys.argv[2])")
    command = ["sh", checkout / ".ci/check-tools", f"{sys.executable} {python}", "true"]
    refused = "3.11 to 3.14" in subprocess.run(command, capture_output=True, text=True).stderr
    assert refused == (f"3.{minor}" not in SpecifierSet(declared["requires-python"]))
