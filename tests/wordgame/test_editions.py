import re

from damage import JSON, refusals
from gridmill.wordgame.editions import read_edition


def test_a_damaged_file_gives_an_edition_or_an_error():
    def read(data):
        assert re.fullmatch("[0-9a-f]{16}", read_edition(lambda name: data, "en"))

    sound = b'{"format": 1, "language": "en", "edition": "0123456789abcdef"}'
    assert refusals(read, sound, 300, JSON)
