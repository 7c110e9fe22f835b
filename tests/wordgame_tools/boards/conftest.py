import pytest

from gridmill.project.folder import Project
from gridmill.stages.boards import stage


@pytest.fixture(scope="session")
def make_boards(checkout):
    """The stage's files, under the given `--set` overrides."""
    return lambda *overrides: stage(Project(checkout, overrides)).make(None)
