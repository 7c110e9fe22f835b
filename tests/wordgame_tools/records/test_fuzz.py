"""Damaged input is read or refused with an InputError; nothing else may come out."""

from collections import Counter

from gridmill.support.errors import InputError
from gridmill.wordgame.rng import Rng
from gridmill.wordgame_tools.records.cgp import read_positions
from gridmill.wordgame_tools.records.gcg import parse_record
from gridmill.wordgame_tools.records.move_list import list_plays
from gridmill.wordgame_tools.records.replay import replay

GAME = f"""#player1 ann Ann
#player2 bob Bob
#gridmill-format 1
#gridmill-board {"/".join(["d......D......."] * 15)}
>ann: ACT?EIO 8G CAt +8 8
>bob: QX H7 Q.X +19 19
>bob: QX -- -19 0
>ann: (challenge) +5 13
>ann: AEIO -AE +0 13
>bob: - +0 0
#gridmill-timeout
#gridmill-abandon bob QX
>ann: (QX) +36 49
#gridmill-ending abandoned
"""
POSITIONS = (
    "cgp,moves\n15/15/15/15/15/15/15/6CAt6/15/15/15/15/15/15/15 AS/Q 8/-3 0 gridmill-format 1;,9\n"
)
PIECES = [*'AZaz?.()-+/#>:;, \t\n"0159ßİŉ²٣é\0\r', "", "", "99", "9" * 5000, "--", "#player3 c\n"]


def outcomes(text, read, rounds=2500):
    counts = Counter()
    for index in range(rounds):
        rng = Rng(1, "fuzz", index)
        damaged = text
        for _ in range(1 + rng.below(3)):
            start = rng.below(len(damaged))
            piece = PIECES[rng.below(len(PIECES))]
            damaged = damaged[:start] + piece + damaged[start + rng.below(3) :]
        try:
            read(damaged)
            counts["read"] += 1
        except InputError:
            counts["refused"] += 1
    return counts


def test_damaged_games(classic):
    counts = outcomes(GAME, lambda text: replay(parse_record(text, "game.gcg"), classic))
    assert min(counts["read"], counts["refused"]) > 100


def test_damaged_positions(classic):
    def read(text):
        for _, position in read_positions(text, "positions.csv"):
            list_plays(classic, position.view(classic.tiles, classic.boards[0]), 1)

    bare = outcomes(POSITIONS.split("\n")[1].removesuffix(",9"), read)
    assert min(bare["read"], bare["refused"]) > 50
    in_table = outcomes(POSITIONS, read, 300)
    assert min(in_table["read"], in_table["refused"]) > 5
