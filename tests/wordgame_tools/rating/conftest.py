import pytest

from gridmill.project.config import load_config


@pytest.fixture(scope="session")
def rating_settings(checkout):
    return load_config(checkout / "configs").rating


@pytest.fixture
def saved(tmp_path):
    def save(text, encoding="utf-8"):
        path = tmp_path / "results.csv"
        path.write_bytes(text.encode(encoding))
        return path

    return save
