import shutil

import pytest

from gridmill.changes.sources import update_sources
from gridmill.project.config import load_config
from gridmill.project.context import Context
from gridmill.project.folder import Project
from gridmill.stages import dictionary
from gridmill.support.workers import IN_PROCESS


@pytest.fixture(scope="session")
def config(checkout):
    return load_config(checkout / "configs")


@pytest.fixture
def project(tmp_path, checkout):
    """The default configs and credits, with lists of a few words."""
    shutil.copytree(checkout / "configs", tmp_path / "configs")
    shutil.copytree(checkout / "sources/LICENSES", tmp_path / "sources/LICENSES")
    shutil.copy(checkout / "sources/sources.yaml", tmp_path / "sources")
    (tmp_path / "sources/SOWPODS.txt").write_text("CAT\nCATS\nDOG\nDOGS\nQI\n")
    (tmp_path / "sources/OpenTaal.txt").write_bytes("café\nĳs\nUtrecht\n".encode())
    (tmp_path / "sources/WordNet.tsv.gz").write_text("cat\ta pet\n")
    (tmp_path / "sources/definitions-en.tsv").write_text("qi\tlife force\n")
    (tmp_path / "sources/definitions-nl.tsv").write_text("ijs\tbevroren water\n")
    update_sources(Project(tmp_path), keep_credit=True)
    return Project(tmp_path)


@pytest.fixture(scope="session")
def run_stage():
    def run(root, code, notice=print):
        return dictionary.stage(Project(root), code).make(Context(IN_PROCESS, None, notice, {}))

    return run
