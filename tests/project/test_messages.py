import json
import re
import shutil
from dataclasses import replace

import pytest
import yaml

from damage import JSON, refusals
from gridmill import load_game, wordgame
from gridmill.apps.c_driver import Engine
from gridmill.apps.conformance.answers import move_document, state_document
from gridmill.apps.conformance.word_game import illegal_moves
from gridmill.bundle.checks.players import message_problems
from gridmill.bundle.contents import Bundle, json_file
from gridmill.bundle.read.load import load_bundle
from gridmill.bundle.read.messages import bundle_messages
from gridmill.project.messages import read_message_file
from gridmill.support.errors import InputError
from gridmill.support.messages import BUILT_IN, BUILT_IN_FILES, built_in
from gridmill.support.workers import IN_PROCESS
from gridmill.wordgame import Exchange, IllegalMove, Placed, Play
from gridmill.wordgame.errors import ENGLISH_REFUSALS

POLISH_PLURAL = {
    "one": "n == 1",
    "few": "n % 10 >= 2 && n % 10 <= 4 && (n % 100 < 12 || n % 100 > 14)",
}


def third_language():
    """English with Polish plural rules, where each text starts with its plural form or with ż."""

    def marked(text):
        wording = text if isinstance(text, str) else text["other"]
        if "{count}" not in wording:
            return f"ż{wording}"
        return {form: f"ż-{form} {wording}" for form in ("one", "few", "other")}

    sections = {
        name: {key: marked(text) for key, text in texts.items()}
        for name, texts in built_in().sections.items()
    }
    return yaml.safe_dump({"format": 1, "plural": POLISH_PLURAL, **sections}, sort_keys=False)


@pytest.fixture(scope="module")
def translated(small_template, tmp_path_factory, gridmill):
    """A built project, to which nothing was added but one message file."""
    project = shutil.copytree(small_template, tmp_path_factory.mktemp("pl") / "project")
    (project / "configs/messages/pl.yaml").write_text(third_language())
    gridmill("-C", project, "build", "--jobs", 1)
    return project


@pytest.fixture(scope="module")
def content(translated):
    return load_bundle(translated / "build/bundle")


@pytest.mark.parametrize("language", BUILT_IN)
def test_the_built_in_files_pass_the_check(language):
    assert read_message_file(BUILT_IN_FILES[language]) == built_in(language)


def test_the_reference_repeats_the_english_refusals():
    assert built_in().sections["refusals"] == ENGLISH_REFUSALS


def test_a_count_picks_its_form(content):
    polish = bundle_messages(content, "pl")
    forms = {"one": [1], "few": [2, 4, 22, 102, 1004], "other": [0, 5, 12, 101, 201, 1012]}
    for form, counts in forms.items():
        for count in counts:
            assert polish.say("review_page", "games", count=count) == f"ż-{form} {count} games"


def test_a_third_language_words_the_review(translated, gridmill, tmp_path):
    record, page = tmp_path / "game.gcg", tmp_path / "page.html"
    record.write_text("#player1 ann Ann\n#player2 bob Bob\n>ann: AEINRTZ - +0 0\n")
    options = "--bundle", translated / "build/bundle", "--coach", "pl", "--html", page
    printed = gridmill("game", "review", record, "--quick", *options).stdout
    assert "ż-one 0 of 1" in printed
    assert '<html lang="pl">' in page.read_text()
    assert "<h2>żMoves</h2>" in page.read_text()
    assert re.search(
        r"<p>żA [a-z ]+\. Better was ż.*, worth \d+ż\.\d points more", page.read_text()
    )


def test_a_third_language_words_hints(translated, content, gridmill):
    dailies = translated / "build/bundle/nonograms/daily.jsonl"
    assert "ż" in gridmill("-C", translated, "nonogram", "hint", dailies, "--lang", "pl").stdout
    answer = Engine(content.files).call("hint", rows=[[2]], columns=[[1], [1]], language="pl")
    assert "ż-few" in answer["explanation"]


@pytest.mark.parametrize("load", [wordgame.load, load_game])
@pytest.mark.parametrize(
    ("language", "expected"),
    [
        ("en", "an exchange needs 3 tiles in the bag, which holds 0"),
        ("nl", "ruilen kan pas met 3 letters in de zak, en die bevat er 0"),
        ("pl", "ż-few an exchange needs 3 tiles in the bag, which holds 0"),
    ],
)
def test_a_refusal_takes_its_plural_form(translated, load, language, expected):
    bundle = translated / "build/bundle"
    game = load(bundle)
    game = replace(game, rules=replace(game.rules, min_bag_to_exchange=1))
    state = replace(game.start(1), bag="")
    with pytest.raises(IllegalMove) as refused:
        game.apply(state, Exchange(state.racks[0][:3]))
    assert refused.value.message_in(wordgame.load_messages(bundle, language)) == expected


@pytest.mark.parametrize("language", ["nl", "pl"])
def test_every_engine_words_refusals_alike(translated, content, language):
    bundle = translated / "build/bundle"
    reference, native, engine = wordgame.load(bundle), load_game(bundle), Engine(content.files)
    messages = wordgame.load_messages(bundle, language)
    states = [reference.start(1)]
    while not states[-1].outcome:
        states.append(native.apply(states[-1], native.choose("greedy", native.view(states[-1]))))
    reasons = set()
    for state, move in illegal_moves(reference, states):
        request = {"state": state_document(state), "move": move_document(move)}
        plain = engine.call("apply", **request)
        worded = engine.call("apply", **request, message_language=language)
        assert worded["reason"] == plain["reason"]
        assert worded["message"] != plain["message"]
        for game in reference, native:
            with pytest.raises(IllegalMove) as refused:
                game.apply(state, move)
            assert refused.value.message == plain["message"]
            assert refused.value.message_in(messages) == worded["message"]
        reasons.add(plain["reason"])
    assert len(reasons) >= 13


def test_a_preview_is_worded_too(translated, content):
    bundle = translated / "build/bundle"
    expected = "ż'#' is no letter of this game"
    for game in wordgame.load(bundle), load_game(bundle):
        state = game.start(1)
        seen = game.preview(game.view(state), Play([Placed(7, 7, "#")]))
        assert seen.message_in(wordgame.load_messages(bundle, "pl")) == expected
    request = {"state": state_document(state), "tiles": [[7, 7, "#", False]]}
    engine = Engine(content.files)
    assert engine.call("preview", **request, message_language="pl")["message"] == expected
    assert engine.call("preview", **request, message_language="pl-PL")["message"] == expected


@pytest.mark.parametrize(
    ("old", "new", "at", "cause"),
    [
        ("  gap:", "  gab:", "gab:", "unknown key 'refusals.gab'; did you mean 'gap'?"),
        ("refusals:", "refusal:", "refusal:", "unknown key 'refusal'; did you mean 'refusals'?"),
        ("seat {seat}", "seat {chair}", "{chair}", "unknown placeholder {chair}; it takes {seat}"),
        ("seat {seat}", "seat", "no_such_player", "lacks the placeholder {seat}"),
        ("seat {seat}", "seat {seat", "no_such_player", "a brace that is part of no placeholder"),
        ('"the game is over"', '""', "game_over", "the text is empty"),
        ('"the game is over"', "[over]", "game_over", "expected a text in quotes"),
        ('"the game is over"', "{one: a, other: b}", "game_over", "no plural forms"),
        ('one: "{count} game"', "", "  games:", "the plural form 'one' is missing"),
        ('one: "{count} game"', "two: x", "  games:", "unknown plural form 'two'"),
        ("n == 1", "n = 1", "n = 1", "expected a condition"),
        ('"n == 1"', "[n]", "[n]", "expected a condition in quotes"),
        ("game is over", r"\ud800", "game_over", "stands for no character"),
        ("game is over", r"\0", "game_over", "stands for no character"),
        ("game is over", r"\U00110000", "game_over", "out of range"),
        ("game is over", r"\U99999999", "game_over", "out of range"),
        ("n == 1", "n % 0", "n % 0", "expected a condition"),
        ("n == 1", "n == 1000", "n == 1000", "no count below 200 takes this form"),
    ],
)
def test_a_fault_is_named_with_its_line(tmp_path, old, new, at, cause):
    text = BUILT_IN_FILES["en"].read_text().replace(old, new)
    (path := tmp_path / "xx.yaml").write_text(text)
    with pytest.raises(InputError, match=re.escape(cause)) as raised:
        read_message_file(path)
    assert (raised.value.file, raised.value.line) == (path, text[: text.index(at)].count("\n") + 1)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_may_be_saved_as_editors_do(tmp_path, encoding):
    (path := tmp_path / "nl.yaml").write_text(
        BUILT_IN_FILES["nl"].read_text(), encoding, None, "\r\n"
    )
    assert read_message_file(path) == built_in("nl")


def test_an_emoji_may_be_escaped_as_json_does(tmp_path):
    text = BUILT_IN_FILES["en"].read_text().replace("the game is over", r"\ud83c\udfc1")
    (path := tmp_path / "xx.yaml").write_text(text)
    assert read_message_file(path).say("refusals", "game_over") == "🏁"


def test_a_damaged_file_is_read_or_refused(tmp_path):
    def compiled(data):
        (path := tmp_path / "nl.yaml").write_bytes(data)
        return json_file(read_message_file(path).document())

    def load(data):
        bundle_messages(Bundle({"messages/nl.json": data}), "nl")
        wordgame.load_messages(lambda name: data, "nl")

    source = BUILT_IN_FILES["nl"].read_bytes()
    assert refusals(compiled, source, 60)
    assert refusals(load, compiled(source), 100, JSON)


def test_verify_checks_the_compiled_files(content):
    document = json.loads(content.files["messages/pl.json"])
    del document["review_page"]["games"]["few"]
    damaged = Bundle({**content.files, "messages/pl.json": json.dumps(document).encode()})
    assert list(message_problems(damaged, IN_PROCESS)) == [
        "messages/pl.json: review_page.games: the plural form 'few' is missing"
    ]


def test_a_bundle_without_messages_speaks_the_built_in_languages():
    assert bundle_messages(Bundle({}), "nl") == built_in("nl")
    with pytest.raises(InputError, match="no messages in 'pl'; expected one of: en, nl"):
        bundle_messages(Bundle({}), "pl")
