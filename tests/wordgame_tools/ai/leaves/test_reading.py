"""A file of leave values ships as sound JSON, or the build names its fault."""

import json
import shutil

import pytest

from damage import JSON, refusals
from gridmill.bundle.write.rules import data_files
from gridmill.project.context import Context
from gridmill.project.folder import Project
from gridmill.stages import ai
from gridmill.support.errors import InputError
from gridmill.support.workers import IN_PROCESS


@pytest.fixture
def ship(checkout, tmp_path):
    shutil.copytree(checkout / "configs", tmp_path / "configs")
    project = Project(tmp_path)
    project.leaves_path("en").parent.mkdir(parents=True)
    context = Context(IN_PROCESS, None, print, needed=data_files(project.config))

    def run(data):
        project.leaves_path("en").write_bytes(data)
        return json.loads(ai._leaves_file(project, "en", context), parse_constant=pytest.fail)

    return run


@pytest.fixture
def trained(checkout):
    return (checkout / "sources/leaves/en.json").read_bytes()


@pytest.mark.parametrize("entry", [b'"by": NaN', rb'"by": "\ud800"', rb'"\ud800": 1'])
def test_what_json_cannot_hold_is_refused(ship, trained, entry):
    with pytest.raises(InputError, match=r"en\.json: learnt\."):
        ship(trained.replace(b'"seed"', entry + b', "seed"'))


def test_a_damaged_file_is_read_or_refused(ship, trained):
    assert refusals(ship, trained, 40, JSON)


def test_a_retired_setting_loads_and_ships_with_a_notice(staged, checkout):
    files, notices = staged(checkout, "ai.expert.work=100")
    assert json.loads(files["wordgame/ai.json"])["settings"]["expert"]["work"] == 100
    assert notices == ["no level reads ai.expert.work; the expert's effort is set under ai.planner"]
