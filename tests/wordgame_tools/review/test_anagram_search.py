"""The search in the anagram table, against the plain walk of the word graph."""

from dataclasses import replace

import pytest

from gridmill.support.messages import built_in
from gridmill.wordgame_tools.engine import load
from gridmill.wordgame_tools.engine.game import engine_for
from gridmill.wordgame_tools.engine.selfplay import self_play
from gridmill.wordgame_tools.records.gcg import parse_record, write_game
from gridmill.wordgame_tools.records.replay import replay
from gridmill.wordgame_tools.review import analysis


@pytest.mark.parametrize(("language", "players"), [("en", 2), ("nl", 2), ("en", 3)])
def test_the_coach_finds_the_same_figures(real_project, stored, monkeypatch, language, players):
    """Its figures are means of thousands of imagined turns, so few wrong plays would move them."""
    game = load(real_project / "build" / "bundle", language)
    (played,) = self_play(game, ["hard"] * players, 1, 5, keep_moves=True)
    names = ["ann", "bob", "cas"][:players]
    record = parse_record(write_game(game, played.replay(game), names), "game.gcg")
    replayed = replay(record, game)
    some_turns = replace(replayed, turns=(*replayed.turns[:-5:8], *replayed.turns[-5:]))

    def reviewed():
        return analysis.review_game(record, some_turns, game, stored, built_in("en")).moves

    with_table = reviewed()
    plain = engine_for(replace(game))
    monkeypatch.setattr(analysis, "engine_for", lambda *_: plain)
    assert reviewed() == with_table
    assert engine_for(game).has_anagram_table()
    assert not plain.has_anagram_table()
