import pytest

from gridmill.apps.c_driver import Engine


@pytest.fixture(scope="session")
def bundle_files(small_template):
    bundle = small_template / "build" / "bundle"
    paths = (path for path in bundle.rglob("*") if path.is_file())
    return {path.relative_to(bundle).as_posix(): path.read_bytes() for path in paths}


@pytest.fixture(scope="session")
def engine(bundle_files):
    return Engine(bundle_files)


@pytest.fixture
def midgame(engine):
    """A state after six turns."""
    state = engine.call("start", language="en", seed=3)["state"]
    for turn in range(6):
        move = engine.call("ai_move", state=state, level="greedy", seed=turn)["move"]
        state = engine.call("apply", state=state, move=move)["state"]
    return state
