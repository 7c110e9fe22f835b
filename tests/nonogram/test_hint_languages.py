"""Hints come from message files: the built-in ones, and a third language that a project adds."""

import json
import shutil

import pytest
import yaml

from gridmill.apps.c_driver import Engine
from gridmill.nonogram.grid import Clues
from gridmill.nonogram.hints import hint
from gridmill.nonogram.ladder import trace
from gridmill.project.folder import DEFAULTS
from gridmill.project.messages import read_message_file
from gridmill.support.messages import BUILT_IN, built_in

POLISH_PLURAL = {
    "one": "n == 1",
    "few": "n % 10 >= 2 && n % 10 <= 4 && (n % 100 < 12 || n % 100 > 14)",
}
POLISH_HINTS = {
    "exact_fit": "pasuje dokładnie",
    "step_in_row": "Wiersz {line} (opis {clue}): {technique}.",
    "one_block_fits": {
        "one": "Blok ma jedno pole.",
        "few": "Blok ma {count} pola.",
        "other": "Blok ma {count} pól.",
    },
    "fill": "Zamaluj {cells}.",
    "cells": {"one": "pole {list}", "few": "pola {list}", "other": "pola {list}"},
    "range": "od {first} do {last}",
}


def with_few(text):
    return text | {"few": text["other"]} if isinstance(text, dict) else text


@pytest.fixture
def polish(tmp_path):
    """A project's pl.yaml, in which the texts that these tests read are translated."""
    sections = {
        name: {key: with_few(text) for key, text in texts.items()}
        for name, texts in built_in().sections.items()
    }
    sections["hints"] |= POLISH_HINTS
    path = tmp_path / "configs/messages/pl.yaml"
    path.parent.mkdir(parents=True)
    path.write_text(yaml.safe_dump({"format": 1, "plural": POLISH_PLURAL, **sections}))
    return path


def engine_with(document):
    return Engine({f"messages/{document['language']}.json": json.dumps(document).encode()})


def full_square(side):
    return Clues.of(("#" * side,) * side)


@pytest.mark.parametrize(
    ("side", "reason_and_conclusion"),
    [
        (1, "Blok ma jedno pole. Zamaluj pole 1."),
        (3, "Blok ma 3 pola. Zamaluj pola od 1 do 3."),
        (12, "Blok ma 12 pól. Zamaluj pola od 1 do 12."),
        (22, "Blok ma 22 pola. Zamaluj pola od 1 do 22."),
    ],
)
def test_a_third_language_has_its_own_order_and_plurals(polish, side, reason_and_conclusion):
    messages, clues = read_message_file(polish), full_square(side)
    expected = f"Wiersz 1 (opis {side}): pasuje dokładnie. {reason_and_conclusion}"
    assert hint(clues, language=messages).explanation == expected
    answer = engine_with(messages.document()).call("hint", **clues._asdict(), language="pl")
    assert answer["explanation"] == expected


def test_the_command_takes_a_projects_language(gridmill, polish, tmp_path, monkeypatch):
    shutil.copytree(DEFAULTS / "configs", tmp_path / "configs", dirs_exist_ok=True)
    (tmp_path / "dot.non").write_text("width 1\nheight 1\nrows\n1\ncolumns\n1\n")
    monkeypatch.chdir(tmp_path)
    command = ("nonogram", "hint", "dot.non", "--lang")
    assert gridmill(*command, "PL").stdout.endswith("Zamaluj pole 1.\n")
    assert gridmill(*command, "nl").stdout.endswith("Kleur dus vakje 1 in.\n")
    assert "no messages in 'fr'" in gridmill(*command, "fr", status=2).stderr


def test_the_engine_names_what_a_language_lacks(polish):
    document = read_message_file(polish).document()
    request = full_square(1)._asdict()
    del document["hints"]["cells"]["few"]
    lacking = engine_with(document).call("hint", **request, language="pl")
    assert lacking["message"] == "messages/pl.json: hints.cells: 'few' is missing"


def test_an_added_file_replaces_a_built_in_language():
    document = built_in().document()
    document["hints"] = document["hints"] | {"solved": "Well done."}
    answer = engine_with(document).call("hint", **full_square(1)._asdict(), marks=["#"])
    assert answer["explanation"] == "Well done."


@pytest.mark.parametrize("language", BUILT_IN)
def test_the_engine_fills_in_every_placeholder(language):
    clues = Clues.of(("###.#", "##...", ".###.", "..###", "#..##"))
    explanations = [step.explanation for step in trace(clues, language)]
    assert explanations
    assert [text for text in explanations if "{" in text or "hints." in text] == []
