"""What pyproject.toml declares, against what `make` and the workflows install."""

import os
import subprocess
import sys
import tomllib
import zipfile
from pathlib import Path

import pytest
import yaml
from packaging.requirements import Requirement
from packaging.specifiers import SpecifierSet

from gridmill.project.folder import DEFAULTS

PACKAGED_PINS = DEFAULTS.with_name("requirements.txt")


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

    lines = PACKAGED_PINS.read_text().splitlines()
    pins = {pin.name: str(pin.specifier).removeprefix("==") for pin in applying(lines)}
    extras = declared["optional-dependencies"]
    for wanted in applying(
        declared["dependencies"] + extras["wasm"] + extras["cluster"] + extras["buckets"]
    ):
        assert pins[wanted.name] in wanted.specifier, wanted


@pytest.mark.parametrize("minor", [10, 11, 14, 15])
def test_make_accepts_the_declared_pythons(minor, declared, checkout, tmp_path):
    python = tmp_path / "python.py"
    python.write_text(f"import sys; sys.version_info = (3, {minor}, 0); exec(sys.argv[2])")
    command = ["sh", checkout / ".ci/check-tools", f"{sys.executable} {python}", "true"]
    refused = "3.11 to 3.14" in subprocess.run(command, capture_output=True, text=True).stderr
    assert refused == (f"3.{minor}" not in SpecifierSet(declared["requires-python"]))


def test_a_new_projects_workflows_give_pip_the_wheels_pins(gridmill, tmp_path):
    gridmill("init", tmp_path, "--github")
    for workflow in (tmp_path / ".github/workflows").iterdir():
        assert "uses: ./.github/actions/install\n" in workflow.read_text()
    job = yaml.safe_load((tmp_path / ".github/actions/install/action.yml").read_text())["runs"]
    (script,) = (step["run"] for step in job["steps"] if step.get("name") == "Install")
    (tmp_path / "wheels").mkdir()
    with zipfile.ZipFile(tmp_path / "wheels/gridmill-1-py3-none-any.whl", "w") as wheel:
        wheel.write(PACKAGED_PINS, "gridmill/requirements.txt")
    mock_pip = 'pip() { [ "$2" = --constraint ] && cat "$3"; }\n'
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    environment = os.environ | {"RUNNER_TEMP": str(tmp_path), "PATH": path}
    given = subprocess.check_output(
        ["bash", "-ec", mock_pip + script], cwd=tmp_path, env=environment
    )
    assert given == PACKAGED_PINS.read_bytes()
