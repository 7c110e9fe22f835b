"""The baselines that ship, and the cache of others.

After a change to the AI or to the default project, build that project and run this file with its
bundle as the argument: it writes `baselines.json` anew.
"""

import random
import sys
from itertools import product
from pathlib import Path

import msgspec
import pytest

from gridmill.project.folder import DEFAULTS, Project
from gridmill.wordgame.bundle_files import reader
from gridmill.wordgame.paths import FAMILIAR_FILE, SETTINGS_FILE
from gridmill.wordgame_tools.engine import load
from gridmill.wordgame_tools.engine.selfplay import PLAYERS
from gridmill.wordgame_tools.rating import evidence
from gridmill.wordgame_tools.rating.baselines import (
    MOST_CACHED,
    SHIPPED,
    Baseline,
    Baselines,
    Conditions,
    Shipped,
)
from gridmill.wordgame_tools.rating.evidence import play_baseline

GAMES = (("en", "standard"),)
STALE = f"baselines.json is out of date: see the top of {Path(__file__).name}"
SOME = Baseline([(3, 20), (4, 22), (5, 24)], [(2, 20)])


def default_counts():
    settings = Project(DEFAULTS).config.rating.fair_play
    return settings.level_games, settings.expert_games


def baselines_of(read, language="en", rules="standard", seed=0, cache=None):
    return Baselines(read, load(read, language, rules), seed, cache)


@pytest.fixture
def shipped_for(bundle, tmp_path, monkeypatch):
    """A bundle for whose English game a baseline ships."""
    read, file = reader(bundle), tmp_path / "shipped.json"
    shipped = Shipped("en", "standard", Conditions.of(read, load(read), 0), {"easy": SOME})
    file.write_bytes(msgspec.json.encode([shipped]))
    monkeypatch.setattr("gridmill.wordgame_tools.rating.baselines.SHIPPED", file)
    return read


@pytest.fixture
def default(real_project):
    return reader(real_project / "build" / "bundle")


@pytest.mark.parametrize(("language", "rules"), GAMES)
def test_the_default_project_has_all_its_baselines(default, language, rules):
    baselines = baselines_of(default, language, rules)
    assert all(baselines.find(level, *default_counts()) for level in PLAYERS), STALE


@pytest.mark.parametrize("level", PLAYERS)
def test_the_levels_play_as_their_shipped_baselines_say(default, level):
    game = load(default, anagram_table=True)
    counts = (1, 0) if level == "expert" else (5, int(level == "hard"))
    shipped = Baselines(default, game, 0, None).find(level, *counts)
    assert play_baseline(game, level, *counts, seed=0) == shipped, STALE


@pytest.mark.parametrize(
    ("name", "change", "holds"),
    [
        (FAMILIAR_FILE, lambda data: data + b"\nZZZ" * 10, True),
        (FAMILIAR_FILE, lambda data: data + b"\nZZZ" * 1000, False),
        (SETTINGS_FILE, lambda data: data.replace(b": 1500", b": 1400"), False),
    ],
    ids=["a few words", "many words", "a setting"],
)
def test_a_shipped_baseline_outlasts_only_a_few_curated_words(shipped_for, name, change, holds):
    def read(path):
        return change(shipped_for(path)) if path == name.format("en") else shipped_for(path)

    assert bool(baselines_of(read).find("easy", 2, 0)) == holds


@pytest.mark.parametrize(
    ("ranks", "holds"),
    [(range(50, 20_050), True), (range(20_000, 40_000), False), (range(19_999, -1, -1), False)],
    ids=["a few denied", "other words", "another ranking"],
)
def test_a_familiar_list_of_the_same_length_is_told_by_its_words(bundle, ranks, holds):
    files, words = reader(bundle), ["".join(word) for word in product("ABCDEFGHIJKLMNO", repeat=4)]
    random.Random(1).shuffle(words)

    def conditions(numbers):
        def read(path):
            is_list = path == FAMILIAR_FILE.format("en")
            return "\n".join(words[n] for n in numbers).encode() if is_list else files(path)

        return Conditions.of(read, load(read), 0)

    assert conditions(range(20_000)).is_like(conditions(ranks)) == holds


@pytest.mark.parametrize("other", [{"seed": 1}, {"language": "nl"}, {"rules": "classic"}])
def test_a_shipped_baseline_is_for_one_seed_and_game(shipped_for, other):
    assert not baselines_of(shipped_for, **other).find("easy", 2, 0)


def test_the_cache_answers_for_the_same_game_and_no_more_games(bundle, tmp_path):
    read, cache = reader(bundle), tmp_path / "cache"
    baselines_of(read, cache=cache).keep("easy", SOME)
    again = baselines_of(read, cache=cache)
    assert again.find("easy", 2, 0) == Baseline(SOME.best[:2], [])
    assert not any(again.find(*ask) for ask in (("easy", 4, 0), ("easy", 3, 2), ("hard", 2, 0)))
    for other in ({"seed": 1}, {"language": "nl"}, {"rules": "classic"}):
        assert not baselines_of(read, cache=cache, **other).find("easy", 2, 0)


def test_the_cache_is_bounded_and_a_damaged_one_is_ignored(bundle, tmp_path):
    cache = tmp_path / "cache"
    baselines = baselines_of(reader(bundle), cache=cache)
    for number in range(MOST_CACHED + 1):
        baselines.keep(str(number), SOME)
    assert not baselines.find("0", 3, 1)
    assert baselines.find("1", 3, 1) == SOME
    cache.write_bytes(cache.read_bytes().replace(b"[3,20]", b"[9,20]"))
    assert not baselines.find("1", 3, 1)


def test_a_second_report_plays_nothing_and_is_the_same(gridmill, small_project, monkeypatch):
    games = small_project / "games"
    gridmill("-C", small_project, "ai", "match", "greedy", "easy", "--games", 1, "--out", games)
    report = ("-C", small_project, "rating", "fair-play", "easy", games, "--level", "greedy")
    first = gridmill(*report, "--quick").stdout
    monkeypatch.delattr(evidence, "play_baseline")
    assert gridmill(*report, "--quick").stdout == first


if __name__ == "__main__":
    files, lines = reader(sys.argv[1]), []
    for names in GAMES:
        played = load(files, *names, anagram_table=True)
        levels = {one: play_baseline(played, one, *default_counts(), seed=0) for one in PLAYERS}
        lines.append(msgspec.json.encode(Shipped(*names, Conditions.of(files, played, 0), levels)))
        SHIPPED.write_bytes(b"[\n" + b",\n".join(lines) + b"\n]\n")
