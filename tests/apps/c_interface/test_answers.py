"""Each call gives what the Python side gives."""

import json
from dataclasses import asdict
from functools import lru_cache

import pytest

from gridmill import wordgame
from gridmill.apps.c_driver import Engine, library
from gridmill.nonogram.grid import Clues
from gridmill.nonogram.hints import hint
from gridmill.wordgame import Abandon, Exchange, IllegalMove, Pass, Placed, Play, Timeout
from gridmill.wordgame.game_statistics import statistics
from gridmill.wordgame.rng import Rng
from gridmill.wordgame_tools import engine as native


def plain(value):
    return json.loads(json.dumps(value))


@lru_cache(maxsize=1)
def saved(state):
    return json.loads(wordgame.to_json(state))


def written(move):
    return plain({"kind": type(move).__name__.lower(), **asdict(move)})


def wild_play(rng, rack):
    row, column, letters = 4 + rng.below(12), 4 + rng.below(12), rng.shuffled(rack + "É")
    return Play(
        Placed(row + (rng.below(9) == 0), column + step, letter.replace("?", "E"), letter == "?")
        for step, letter in enumerate(letters[: rng.below(4)])
    )


def some_move(rng, view, plays):
    others = [
        Exchange("".join(rng.shuffled(view.rack + "Q"))[: rng.below(4)]),
        wild_play(rng, view.rack),
        wild_play(rng, view.rack),
        Abandon(9),
        Timeout(),
    ]
    if rng.below(3) == 0:
        return others[rng.below(len(others))]
    return plays[rng.below(min(3, len(plays)))].play if plays else Pass()


def previewed(preview):
    if not preview.is_legal:
        return {"legal": False, "reason": preview.reason, "message": preview.message}
    return plain(
        {"legal": True, "words": preview.words, "bonus": preview.bonus, "score": preview.score}
    )


def check_turn(engine, game, state, move):
    request = {"state": saved(state), "move": written(move)}
    if isinstance(move, Play):
        request["move"]["tiles"].reverse()
        answer = engine.call("preview", state=request["state"], tiles=move.tiles)
        assert answer == previewed(game.preview(game.view(state), move))
    try:
        state = game.apply(state, move)
        expected = {"state": saved(state)}
    except IllegalMove as error:
        expected = {"error": "illegal_move", "reason": error.reason, "message": error.message}
    assert engine.call("apply", **request) == expected
    assert engine.call("statistics", state=saved(state)) == plain(asdict(statistics(state)))
    return state


@pytest.mark.parametrize(
    ("language", "rules", "players"),
    [("en", "standard", 2), ("nl", "classic", 4)],
)
def test_whole_games_follow_the_reference(engine, bundle_files, language, rules, players):
    game = wordgame.load(bundle_files.__getitem__, language, rules)
    quick = native.load(bundle_files.__getitem__, language, rules)
    rng, seed = Rng(players, "turns", 0), 2**64 - players
    state = game.start(seed, players, index=5)
    request = {"language": language, "rules": rules, "players": players, "index": 5}
    assert engine.call("start", seed=str(seed), **request) == {"state": saved(state)}
    while not state.outcome:
        plays = quick.plays(game.view(state))
        best = plain([{"tiles": play.tiles, "score": score} for play, score in plays[:20]])
        listed = engine.call("plays", state=saved(state), limit=20)
        assert listed == {"count": len(plays), "plays": best}
        state = check_turn(engine, game, state, some_move(rng, game.view(state), plays))
    assert len(state.history) > 15
    check_turn(engine, game, state, Pass())
    assert engine.call("plays", state=saved(state)) == {"count": 0, "plays": []}
    assert engine.call("ai_move", state=saved(state), level="hard", seed=1)["reason"] == "game_over"


@pytest.mark.parametrize("moves", [[Abandon(1)], [Pass(), Timeout()] * 2])
def test_other_endings_need_three_files(bundle_files, midgame, moves):
    needed = ("dictionaries/en.pack", "wordgame/rules.json", "wordgame/tiles/en.json")
    engine = Engine({name: bundle_files[name] for name in needed})
    game = wordgame.load(bundle_files.__getitem__)
    state = wordgame.from_json(game, json.dumps(midgame))
    for move in moves:
        state = check_turn(engine, game, state, move)
    assert state.outcome


@pytest.mark.parametrize("level", ["greedy", "easy", "medium", "hard", "expert"])
def test_levels_choose_as_the_native_engine(engine, bundle_files, level):
    game = native.load(bundle_files.__getitem__, "nl")
    state = game.start(11)
    while not state.outcome and (level != "expert" or len(state.history) < 3):
        seed = len(state.history)
        move = game.choose(level, game.view(state), seed)
        answer = engine.call("ai_move", state=saved(state), level=level, seed=seed)
        assert answer == {"move": written(move)}
        state = game.apply(state, move)


def test_boards_are_those_of_the_command(engine, gridmill):
    lines = gridmill("board", "generate", "--seed", 7, "--count", 3, "--json").stdout.splitlines()
    boards = [engine.call("board", seed=7, index=index) for index in range(3)]
    assert boards == [json.loads(line) for line in lines]
    started = engine.call("start", language="en", seed=1, board=boards[2]["rows"])
    assert started["state"]["board"] == boards[2]["rows"]


def test_words_and_version(engine):
    words = {"THE": True, "the": True, "THQ": False, "": False, "TH😀": False, "A" * 999: False}
    assert {w: engine.call("check_word", language="en", word=w)["valid"] for w in words} == words
    assert library().gm_version() == 1


def test_hints_follow_the_reference(engine):
    puzzles = [(Clues(((99,) * 40,), ((1,),)), None), (Clues.of(("#" * 64,) * 64), None)]
    for index in range(300):
        rng = Rng(1, "pictures", index)
        width, height = 1 + rng.below(7), 1 + rng.below(7)
        picture, marks = (
            tuple(
                "".join(signs[rng.below(len(signs))] for _ in range(width)) for _ in range(height)
            )
            for signs in ("#.", "#x" + "." * 20)
        )
        puzzles.append((Clues.of(picture), marks))
    statuses = set()
    for index, (clues, marks) in enumerate(puzzles):
        language = ("en", "nl")[index % 2]
        answer = engine.call("hint", **clues._asdict(), marks=marks, language=language)
        assert answer == plain(asdict(hint(clues, marks, language)))
        statuses.add(answer["status"])
    assert statuses >= {"step", "mistake", "solved", "stuck", "contradiction"}
