"""A message file need not have this release's keys and placeholders, in a project or a bundle."""

import json
import re
import shutil
import zipfile
from dataclasses import replace
from pathlib import Path

import pytest
import yaml

from gridmill import wordgame
from gridmill.apps.c_driver import Engine
from gridmill.apps.conformance.answers import move_document, state_document
from gridmill.bundle.checks import conformance
from gridmill.bundle.checks.players import message_problems
from gridmill.bundle.contents import Bundle, json_file
from gridmill.bundle.read.load import load_bundle
from gridmill.bundle.read.messages import bundle_messages
from gridmill.nonogram.grid import Clues
from gridmill.nonogram.hints import hint
from gridmill.project import messages as project_messages
from gridmill.project.messages import read_message_file
from gridmill.support import messages as support_messages
from gridmill.support.errors import InputError
from gridmill.support.messages import BUILT_IN, built_in, former_texts, plural_table
from gridmill.support.workers import IN_PROCESS
from gridmill.wordgame.messages import SECTIONS, counted_by, placeholders, wordings
from gridmill.wordgame_tools import engine

FROZEN = Path(__file__).parents[1] / "frozen"
RELEASES = [folder for folder in sorted(FROZEN.iterdir()) if folder.name != "1"]  # 0.1 had none.
FEW = "n % 10 >= 2 && n % 10 <= 4 && (n % 100 < 12 || n % 100 > 14)"
PLURALS = {
    "pl": {"one": "n == 1", "few": FEW},
    "ru": {"one": "n % 10 == 1 && n % 100 != 11", "few": FEW},
    "fr": {"one": "n <= 1"},
    "ja": {},
}


@pytest.fixture
def read(tmp_path):
    def write_and_read(language, **parts):
        path = tmp_path / f"{language}.yaml"
        path.write_text(yaml.safe_dump({"format": 1, **parts}))
        return read_message_file(path)

    return write_and_read


def stored_document(language, release=FROZEN / "2"):
    with zipfile.ZipFile(release / "bundle.zip") as bundle:
        return json.loads(bundle.read(f"messages/{language}.json"))


def texts_of(sections):
    return {
        f"{name}.{key}": text for name in SECTIONS for key, text in sections.get(name, {}).items()
    }


@pytest.mark.parametrize("release", RELEASES, ids=lambda folder: folder.name)
@pytest.mark.parametrize("language", BUILT_IN)
def test_every_released_text_is_built_in_or_listed_as_former(release, language):
    current = texts_of(built_in(language).sections)
    lost = {
        key: text
        for key, text in texts_of(stored_document(language, release)).items()
        if text != current.get(key) and text not in former_texts(language).get(key, ())
    }
    assert lost == {}, "add these to support/former_messages.yaml"


def test_apps_of_0_2_can_read_a_new_bundle():
    """Their engine refuses a file without one of its texts, and fills in no other placeholder."""
    current = texts_of(built_in().sections)
    for key, text in texts_of(stored_document("en")).items():
        if key.startswith(("hints.", "refusals.")):
            assert placeholders(current[key]) <= placeholders(text), key


@pytest.mark.parametrize("language", BUILT_IN)
def test_no_built_in_text_puts_a_plural_after_one(language):
    nouns = "points|tiles|cells|blocks|turns|games|words|ways|lines|moves|blanks"
    nouns += "|punten|letters|vakjes|blokken|beurten|spellen|woorden|manieren|regels|zetten"
    for name, text in texts_of(built_in(language).sections).items():
        ones = dict.fromkeys({"count", *placeholders(text)}, 1) | {"margin": "1.0"}
        said = built_in(language).say(*name.split("."), **ones)
        assert not re.search(rf"\b1 ({nouns})\b", said), name


def test_every_text_with_a_number_takes_polish_forms(read):
    numbers = {"count", "size", "points", "reply", "follow_up", "lost", "percent", "score", "value"}
    counting = {k: t for k, t in texts_of(built_in().sections).items() if placeholders(t) & numbers}
    sections = {section: {} for section in SECTIONS}
    for name, text in counting.items():
        section, key = name.split(".")
        forms = {form: f"{form} {wordings(text)[-1]}" for form in ("one", "few", "other")}
        sections[section][key] = forms
    polish = read("pl", plural=PLURALS["pl"], **sections)
    for name, text in counting.items():
        values = dict.fromkeys(["count", *placeholders(text)], 5) | {counted_by(name): 22}
        assert polish.say(*name.split("."), **values).startswith("few "), name


def test_the_size_of_a_block_picks_its_form(read):
    block = {"one": "blok 1 pola", "few": "blok na {size} pola", "other": "blok na {size} pól"}
    polish = read("pl", plural=PLURALS["pl"], hints={"block": block})
    clues = Clues.of(("##.", ".##", "..#"))
    explanation = hint(clues, language=polish).explanation
    assert "blok na 2 pola" in explanation
    app = Engine({"messages/pl.json": json_file(polish.document())})
    assert app.call("hint", **clues._asdict(), language="pl")["explanation"] == explanation


@pytest.mark.parametrize("language", PLURALS)
def test_own_and_borrowed_texts_each_keep_their_plural_rule(read, language):
    own = {form: form + " {count}" for form in (*PLURALS[language], "other")}
    built = read(language, plural=PLURALS[language], review_page={"games": own})
    shipped = Bundle({f"messages/{language}.json": json_file(built.document())})
    table = plural_table(PLURALS[language])
    for messages in built, bundle_messages(shipped, language):
        for count in (0, 1, 2, 5, 11, 21, 22, 101):
            assert messages.say("review_page", "games", count=count) == f"{table[count]} {count}"
            english = "1 word" if count == 1 else f"{count} words"
            assert messages.say("review_page", "words", count=count) == english


@pytest.mark.parametrize("language", ["nl", "nl-be"])
def test_a_built_in_language_stands_in_for_itself(read, language):
    messages = read(language, refusals={"gap": "geen gaten"}, coach=None)
    assert messages.say("refusals", "gap") == "geen gaten"
    assert messages.say("review_page", "games", count=2) == "2 spellen"
    assert messages.notices == []


def test_a_language_without_a_name_is_not_listed_as_english(read):
    messages = read("pl")
    assert messages.say("hints", "language_name") == "pl"
    assert "has no 'plural'" in messages.notices[0]


def test_the_build_completes_a_file_and_says_so(gridmill, tmp_path):
    shutil.unpack_archive(FROZEN / "2/project.zip", tmp_path)
    spanish = tmp_path / "configs/messages/es.yaml"
    spanish.write_text(re.sub(r"  (gap|solved):.*\n", "", spanish.read_text()))
    built = gridmill("-C", tmp_path, "build", "--locked", "--jobs", 1)
    notice = r"es\.yaml: players read English for what it lacks: hints\.\w+, .* and \d+ more"
    assert re.search(notice, built.stderr)
    shipped = json.loads((tmp_path / "build/bundle/messages/es.json").read_bytes())
    assert shipped["refusals"]["gap"] == "the tiles must leave no gap"
    assert shipped["refusals"]["no_tiles"] == "Pon al menos una ficha."


def test_an_unedited_copy_from_0_2_gets_later_corrections(tmp_path):
    shutil.unpack_archive(FROZEN / "2/project.zip", tmp_path)
    path = tmp_path / "configs/messages/en.yaml"
    path.write_text(path.read_text().replace("It sets up about", "Up next:"))
    messages = read_message_file(path)
    assert messages.say("coach", "blocks", reply=1).endswith("player scores about 1 point less.")
    assert messages.say("review_page", "top_score", move=3, player="You", count=9).startswith(
        "Move 3 (You): "
    )
    assert messages.say("coach", "sets_up", follow_up=7).startswith("Up next: 7 points")
    assert messages.notices == []


@pytest.fixture
def later_release(monkeypatch):
    """A Gridmill that has added, dropped and reworded keys, and changed placeholders."""
    english = built_in()
    changed = {
        "forced": None,
        "blocks": "The reply is weaker.",
        "sheds": "It gets rid of {tiles}.",
        "best": "The best move, for {count}.",
    }
    coach = {key: changed.get(key, text) for key, text in english.sections["coach"].items()}
    coach = {key: text for key, text in coach.items() if text} | {"new": "A new text."}
    later = replace(english, sections={**english.sections, "coach": coach})
    former = dict(former_texts("en"))
    for key in changed:
        former[f"coach.{key}"] = [*former.get(f"coach.{key}", ()), english.sections["coach"][key]]
    for module in support_messages, project_messages:
        monkeypatch.setattr(module, "built_in", lambda language="en": later)
        monkeypatch.setattr(module, "former_texts", lambda language: former)


def test_a_later_release_reads_a_translation(read, later_release):
    coach = {
        "forced": "Mus.",
        "blocks": "O {reply} mniej.",
        "sheds": "Bez {leave}.",
        "best": "Tak.",
    }
    messages = read("pl", plural=PLURALS["pl"], coach=coach)
    said = {
        key: messages.say("coach", key, tiles="Q") for key in ("blocks", "sheds", "best", "new")
    }
    assert said == {
        "blocks": "The reply is weaker.",
        "sheds": "It gets rid of Q.",
        "best": "Tak.",
        "new": "A new text.",
    }
    assert all(f"coach.{key}" in " ".join(messages.notices) for key in coach)
    with pytest.raises(InputError, match=r"unknown placeholder \{laeve\}"):
        read("pl", coach={"sheds": "Bez {laeve}."})


def test_a_later_release_verifies_the_messages_of_0_2(later_release):
    assert list(message_problems(load_bundle(FROZEN / "2/bundle.zip"), IN_PROCESS)) == []


@pytest.fixture(scope="module")
def lacking():
    """The files of a bundle whose Japanese and Dutch lack texts, or have other placeholders."""
    files = dict(load_bundle(FROZEN / "2/bundle.zip").files)
    japanese = {"language": "ja", "plural": ["other"] * 200, **{name: {} for name in SECTIONS}}
    files["messages/ja.json"] = json_file({"format": 1, **japanese})
    dutch = stored_document("nl")
    del dutch["hints"]["cells"]
    files["messages/nl.json"] = json_file(dutch)
    return files


@pytest.mark.parametrize(("language", "ending"), [("ja", "fill cell 1."), ("nl", "vakje 1 in.")])
def test_hints_come_from_a_bundle_that_lacks_texts(lacking, language, ending):
    clues = Clues.of(("#",))
    explanation = hint(clues, language=bundle_messages(Bundle(lacking), language)).explanation
    assert explanation.endswith(ending)
    answer = Engine(lacking).call("hint", **clues._asdict(), language=language)
    assert answer["explanation"] == explanation


def test_verify_passes_a_bundle_that_lacks_texts(lacking):
    assert list(message_problems(Bundle(lacking), IN_PROCESS)) == []
    (notice,) = bundle_messages(Bundle(lacking), "ja").notices
    assert notice.startswith("messages/ja.json: players read English")


def test_the_engine_passes_over_a_text_that_it_cannot_fill_in():
    document = stored_document("nl")
    document["hints"]["fill"] = "Kleur {squares}."
    app = Engine({"messages/nl.json": json_file(document)})
    answer = app.call("hint", rows=[[1]], columns=[[1]], language="nl")
    assert answer["explanation"].endswith("Kleur dus vakje 1 in.")


@pytest.mark.parametrize("refusals", [{}, {"bag_too_small": "{needed}"}])
@pytest.mark.parametrize(("tiles", "needed"), [(1, "1 tile"), (2, "2 tiles")])
def test_every_engine_falls_back_for_a_refusal(small_template, lacking, refusals, tiles, needed):
    built = load_bundle(small_template / "build/bundle").files
    rules = json.loads(built["wordgame/rules.json"])
    rules["rule_sets"]["standard"]["min_bag_to_exchange"] = 1
    japanese = json.loads(lacking["messages/ja.json"]) | {"refusals": refusals}
    files = {name: data for name, data in built.items() if "edition" not in name}
    files |= {"wordgame/rules.json": json_file(rules), "messages/ja.json": json_file(japanese)}
    game, native = wordgame.load(files.__getitem__), engine.load(files.__getitem__)

    def played_until_the_bag_is_empty(seed):
        state = game.start(seed)
        while state.bag and not state.outcome:
            state = native.apply(state, native.choose("greedy", native.view(state)))
        return state

    # With so few words, some games pass out first.
    state = next(each for each in map(played_until_the_bag_is_empty, range(20)) if not each.outcome)
    move = wordgame.Exchange(state.racks[state.to_move][:tiles])
    expected = f"an exchange needs {needed} in the bag, which holds 0"
    with pytest.raises(wordgame.IllegalMove) as refused:
        game.apply(state, move)
    assert refused.value.message == expected
    assert refused.value.message_in(wordgame.load_messages(files.__getitem__, "ja")) == expected
    request = {"state": state_document(state), "move": move_document(move)}
    assert Engine(files).call("apply", **request, message_language="ja")["message"] == expected


@pytest.mark.parametrize(
    ("old", "new", "is_sound"),
    [(b"the game is over", b"it is over", True), (b'"game_over"', b'"gap"', False)],
)
def test_verify_holds_a_vector_to_its_reason_and_not_its_wording(lacking, old, new, is_sound):
    name = "conformance/wordgame-en.jsonl"
    assert old in lacking[name]
    bundle = Bundle(lacking | {name: lacking[name].replace(old, new)})
    assert (list(conformance.problems(bundle, IN_PROCESS)) == []) is is_sound
