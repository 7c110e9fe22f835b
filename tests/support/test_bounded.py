import sys

import pytest

from gridmill.support.bounded import read_bounded
from gridmill.support.errors import InputError


@pytest.mark.parametrize(
    ("work", "cause"),
    [
        pytest.param(
            b"len(b'x' * 2**30)",
            "the limit of 850 MB of memory",
            marks=pytest.mark.skipif(sys.platform != "linux", reason="only Linux limits memory"),
        ),
        (b"sum(range(2**62))", "the limit of 1 s of processor time"),
        (b"__import__('os').abort()", "it is damaged"),
    ],
)
def test_a_failure_is_named_and_the_next_file_is_read(work, cause, monkeypatch):
    monkeypatch.setattr("gridmill.support.bounded._SECONDS", 1)
    with pytest.raises(InputError, match=cause):
        read_bounded(eval, work)
    assert read_bounded(bytes.upper, b"next") == b"NEXT"
