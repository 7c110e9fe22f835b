"""Compiles the modules that a wheel carries. Usage: python -m wasm ROOT"""

import os
import sys
from pathlib import Path

from .compiler import CompilerError
from .store import modules

if __name__ == "__main__":
    try:
        modules(Path(sys.argv[1]), os.cpu_count() or 1, print)
    except CompilerError as error:
        sys.exit(str(error))
