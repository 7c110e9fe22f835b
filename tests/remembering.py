"""The command line, for tests that run it in many processes on the same few bundles."""

import functools
import os
import sys
from pathlib import Path

from gridmill import cli
from gridmill.support.passed import Passed

VARIABLE = "TEST_PASSED_CHECKS"
"""Names a file of marks, as a build keeps them."""


def main():
    """Runs `gridmill`, whose `verify` and `publish` here skip what passed on the same bytes."""
    if VARIABLE in os.environ and sys.argv[1:2] in (["verify"], ["publish"]):
        from gridmill.bundle import verify as module

        passed = Passed(Path(os.environ[VARIABLE]))
        module.verify = functools.partial(module.verify, passed=passed)
    cli.main(prog_name="gridmill")


if __name__ == "__main__":
    main()
