"""Measures the peers on a word list, in their own environment. Usage: WORDS QUERIES"""

import json
import lzma
import sys
from pathlib import Path

import dawg
import marisa_trie
from measure import best_seconds


def main(words_file: Path, queries_file: Path) -> None:
    words = words_file.read_text(encoding="utf-8").split()
    queries = queries_file.read_text(encoding="utf-8").split()
    trie = marisa_trie.Trie(words)
    figures = {
        "xz_bytes": len(lzma.compress(words_file.read_bytes(), preset=9)),
        "marisa_bytes": len(trie.tobytes()),
        "dawg_bytes": len(dawg.DAWG(words).tobytes()),
        "completion_bytes": len(dawg.CompletionDAWG(words).tobytes()),
        "build_seconds": best_seconds(lambda: dawg.CompletionDAWG(words).tobytes()),
        "lookup_seconds": best_seconds(lambda: [word in trie for word in queries]),
        "found": sum(word in trie for word in queries),
    }
    print(json.dumps(figures))


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
