import pytest

from gridmill.changes.config_numbers import config_with_numbers
from gridmill.project.folder import Project
from gridmill.support.errors import InputError


def edited(root, name, text):
    (root / "configs").mkdir()
    (root / "configs" / name).write_bytes(text.encode())
    return config_with_numbers(Project(root), "top.part", {"a": 10, "new": 7})[1].decode()


@pytest.mark.parametrize(
    ("name", "before", "after"),
    [
        (
            "top.yaml",
            "part:\r\n  a: '1' # one\r\n  b: 2 # two\r\nc: 3\r\n",
            "part:\r\n  a: '10' # one\r\n  b: 2 # two\r\n  new: 7\r\nc: 3\r\n",
        ),
        ("project.yaml", "top:\n part: {a: 1, b: 2}", "top:\n part: {a: 10, b: 2, new: 7}"),
    ],
)
def test_numbers_are_changed_or_added(tmp_path, name, before, after):
    assert edited(tmp_path, name, before) == after


def test_a_number_that_another_key_shares_is_left_to_the_user(tmp_path):
    with pytest.raises(InputError, match=r"set top\.part\.a to 10, top\.part\.new to 7"):
        edited(tmp_path, "top.yaml", "part:\n  a: &same 1\n  b: *same\n")
