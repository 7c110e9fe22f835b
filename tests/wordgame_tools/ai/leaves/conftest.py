import re
import shutil

import pytest

from gridmill.bundle.contents import json_lines
from gridmill.bundle.write.rules import data_files
from gridmill.project.context import Context
from gridmill.project.folder import Project
from gridmill.stages import ai
from gridmill.support.workers import IN_PROCESS
from gridmill.wordgame_tools import engine


@pytest.fixture(scope="session")
def word_files(checkout, gridmill, tmp_path_factory):
    """The English words of up to 8 letters, and one board."""
    folder = tmp_path_factory.mktemp("words")
    words = (checkout / "sources" / "SOWPODS.txt").read_text().split()
    (folder / "list.txt").write_text("\n".join(word for word in words if len(word) <= 8))
    gridmill("dict", "build", folder / "list.txt", "--lang", "en", "--out", folder)
    board = Project(checkout).config.wordgame.rule_sets["classic"].board
    files = {f"dictionaries/{path.name}": path.read_bytes() for path in folder.glob("en.*")}
    return files | {"wordgame/boards.jsonl": json_lines([{"rows": board}])}


@pytest.fixture(scope="session")
def staged(word_files):
    """A project's files for the word game, and the notices of its `ai` stage."""

    def make(root, *overrides):
        project, notices = Project(root, overrides), []
        dutch = {"dictionaries/nl.pack": word_files["dictionaries/en.pack"]}
        needed = word_files | dutch | data_files(project.config)
        made = ai.stage(project).make(Context(IN_PROCESS, None, notices.append, needed=needed))
        # The English words stand in for the Dutch, which rightly draws notices on the Dutch lists.
        return needed | made, [
            text for text in notices if not re.search("Dutch dic|'nl' has only", text)
        ]

    return make


@pytest.fixture(scope="session")
def files(staged, checkout):
    return staged(checkout)[0]


@pytest.fixture(scope="session")
def game(files):
    return engine.load(files.__getitem__)


@pytest.fixture
def project(checkout, tmp_path):
    shutil.copytree(checkout / "configs", tmp_path / "configs")
    shutil.copytree(
        checkout / "sources",
        tmp_path / "sources",
        ignore=lambda _, names: {"OpenTaal.txt", "SOWPODS.txt"} & {*names},
    )
    return tmp_path
