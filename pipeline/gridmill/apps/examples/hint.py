"""Prints a hint for the first daily, through the C interface. Needs the library of native/.

cmake -S native -B out && cmake --build out
python examples/hint.py out/libgridmill.so
"""

import argparse
import ctypes
import json
from pathlib import Path

parser = argparse.ArgumentParser(description="Print a hint for the first daily nonogram.")
parser.add_argument("library", type=Path)
library = ctypes.CDLL(str(parser.parse_args().library.resolve()))
library.gm_new.restype = ctypes.c_void_p
library.gm_result.restype = ctypes.c_char_p

dailies = Path(__file__).parent.parent / "nonograms" / "daily.jsonl"
puzzle = json.loads(dailies.read_bytes().splitlines()[0])
request = {"rows": puzzle["rows"], "columns": puzzle["columns"], "language": "en"}

engine = ctypes.c_void_p(library.gm_new())
failed = library.gm_call(engine, b"hint", json.dumps(request).encode())
answer = json.loads(library.gm_result(engine))
library.gm_free(engine)
print(answer["message" if failed else "explanation"])
