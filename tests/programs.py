"""What a test does when it lacks an outside program."""

import os

import pytest


def give_up(cause):
    """Skips the test, but fails it under CI, which installs every program."""
    (pytest.fail if os.environ.get("CI") else pytest.skip)(cause)
