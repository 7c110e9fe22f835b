"""What C++ and Python each spell once must be the same in both."""

import json

import msgspec
import pytest

from gridmill import wordgame
from gridmill._core import engine as core
from gridmill.apps.c_driver import Engine
from gridmill.project.settings import RuleSet
from gridmill.wordgame import players
from gridmill.wordgame.rules import MULTIPLIER_RANGE, NUMERIC_RULES
from gridmill.wordgame_tools.engine.selfplay import PLAYERS

RULES = "wordgame/rules.json"


def test_both_languages_list_the_same_rules():
    assert {name: rule._asdict() for name, rule in NUMERIC_RULES.items()} == core.NUMERIC_RULES


def test_the_config_has_the_same_defaults():
    fields = {field.name: field for field in msgspec.structs.fields(RuleSet)}
    for name, rule in NUMERIC_RULES.items():
        assert (None if fields[name].required else fields[name].default) == rule.default


def succeeds(read, error):
    try:
        read()
    except error:
        return False
    return True


@pytest.mark.parametrize("name", [*NUMERIC_RULES, "triple_word"])
def test_every_reader_takes_a_rule_within_its_range_only(bundle_files, name):
    limits = NUMERIC_RULES.get(name, MULTIPLIER_RANGE)
    document = json.loads(bundle_files[RULES])
    rule_set = document["rule_sets"]["standard"]
    owner = rule_set if name in NUMERIC_RULES else rule_set["multipliers"]
    for value in (limits.low - 1, limits.low, limits.high, limits.high + 1):
        owner[name] = value
        files = bundle_files | {RULES: json.dumps(document).encode()}
        verdicts = {
            "C++": "error" not in Engine(files).call("tiles", language="en"),
            "reference": succeeds(lambda f=files: wordgame.load(f.__getitem__), wordgame.DataError),
            "config": succeeds(lambda: msgspec.convert(rule_set, RuleSet), msgspec.ValidationError),
        }
        assert verdicts == dict.fromkeys(verdicts, limits.low <= value <= limits.high), value


def test_the_levels_agree():
    assert (*players.LEVELS, "expert") == PLAYERS
