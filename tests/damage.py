"""Damages valid files in seeded ways, for the fuzz tests of the readers."""

import json
import random
import re

from gridmill.support.errors import GridmillError
from gridmill.wordgame import DataError

PIECES = [
    *(sign.encode() for sign in "\t\n\r \"'#/\\|,;:.=-+*?%()[]{}^&!0179AZazßİ²٣\0\xa0\u2028"),
    *(b"", b"\xff", b"\xef\xbb\xbf", b"\\ud800", b"99999999", b"9" * 5000, b"(" * 300),
]
VALUES = [None, True, 0, -1, 2, 1.5, 2**70, "", "x", "\ud800", "9999-12-31", [], [[]], {}, {"": 1}]


def in_bytes(data, rng):
    start = rng.randrange(len(data) + 1)
    piece = rng.choice(PIECES) if rng.random() < 0.8 else rng.randbytes(rng.choice([1, 2, 4]))
    return data[:start] + piece + data[start + rng.choice([0, 1, len(piece), 9]) :]


def in_lines(data, rng):
    """Drops, repeats or moves a line, or cuts the file short."""
    lines = data.split(b"\n")
    one, other = rng.randrange(len(lines)), rng.randrange(len(lines))
    match rng.randrange(4):
        case 0:
            del lines[one]
        case 1:
            lines.insert(other, lines[one])
        case 2:
            lines.insert(other, lines.pop(one))
        case 3:
            return data[: rng.randrange(len(data) + 1)]
    return b"\n".join(lines)


def in_words(data, rng):
    """Replaces a word or a number by another of the file, or by a piece."""
    if not (words := list(re.finditer(rb"[\w-]+", data))):
        return data
    old, new = rng.choice(words), rng.choice([rng.choice(words)[0], rng.choice(PIECES)])
    return data[: old.start()] + new + data[old.end() :]


def in_values(data, rng):
    """Drops a value of a JSON document, or gives it another type."""
    try:
        parent, key = (root := [json.loads(data)]), 0
    except ValueError:
        return data
    while (child := parent[key]) and isinstance(child, list | dict) and rng.random() < 0.9:
        parent, key = child, rng.choice([*child] if isinstance(child, dict) else range(len(child)))
    if parent is not root and rng.random() < 0.2:
        del parent[key]
    else:
        parent[key] = rng.choice(VALUES)
    return json.dumps(root[0]).encode()


TEXT = (in_bytes, in_lines, in_words)
JSON = (in_bytes, in_words, in_values, in_values, in_values)


def damaged(data, seed, ways=TEXT):
    rng = random.Random(seed)
    for _ in range(rng.choice([1, 1, 2, 3])):
        data = rng.choice(ways)(data, rng)
    return data


def refusals(read, data, cases, ways=TEXT):
    """Counts the damaged copies that `read` refuses. Each error must name a file."""
    read(data)
    count = 0
    for seed in range(cases):
        try:
            read(damaged(data, seed, ways))
        except (GridmillError, DataError) as error:
            assert error.file, f"seed {seed}: {error}"
            count += 1
    return count
