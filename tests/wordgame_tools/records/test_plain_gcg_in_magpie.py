"""Plain records in the real MAGPIE, which scores every move and the ending for itself.

Set GRIDMILL_MAGPIE to its binary, and GRIDMILL_MAGPIE_DATA to the `data` folder that
`benchmarks/engine.py --tables` fills.
"""

import os
import re
import subprocess
from pathlib import Path

import pytest

from gridmill.wordgame import Ending, to_json
from wordgame_tools.records.played_games import NAMES, plain_scores, played

OPTIONS = "-lex CSWX -wmp false -threads 1 -mode sync -savesettings false -autosavegcg false"


@pytest.fixture
def magpie(tmp_path):
    """Gives the final scores of `game.gcg` in `tmp_path`, or else the error."""
    binary, data = os.environ.get("GRIDMILL_MAGPIE"), os.environ.get("GRIDMILL_MAGPIE_DATA")
    if not binary or not data:
        pytest.skip("GRIDMILL_MAGPIE and GRIDMILL_MAGPIE_DATA are not set")
    (tmp_path / "data").symlink_to(Path(data).resolve())

    def load():
        assert (tmp_path / "game.gcg").is_file()  # It would take any other name for a web address.
        output = subprocess.check_output(
            [Path(binary).resolve(), "set", *OPTIONS.split()],
            input="load ./game.gcg\ngoto end\nshgame\n",
            stderr=subprocess.STDOUT,
            cwd=tmp_path,
            encoding="utf-8",
            errors="replace",
            timeout=60,
        )
        if errors := re.findall(r"\(error.*", output):
            return errors[0]
        # They end the two lines at the top of the board.
        return [int(score) for score in re.findall(r"(-?\d+) *\n *┏.* (-?\d+) *\n", output)[-1]]

    return load


@pytest.mark.parametrize("ending", [*Ending, None])
@pytest.mark.parametrize("seed", range(2 * len(NAMES)))
def test_magpie_ends_on_our_scores(magpie, gridmill, bundle, classic, tmp_path, seed, ending):
    state = played(classic, seed, ending)
    (tmp_path / "saved.json").write_text(to_json(state))
    names = [f"--name={name}" for name in NAMES[seed % len(NAMES)]]
    files = tmp_path / "saved.json", tmp_path / "game.gcg"
    gridmill("game", "convert", *files, "--plain", *names, "--bundle", bundle)
    assert magpie() == plain_scores(state)


def test_magpie_refuses_our_full_record(magpie, gridmill, bundle, classic, tmp_path):
    (tmp_path / "saved.json").write_text(to_json(played(classic, 1, Ending.PLAY_OUT)))
    gridmill("game", "convert", tmp_path / "saved.json", tmp_path / "game.gcg", "--bundle", bundle)
    assert "(error" in magpie()
