import datetime
import shutil

import pytest

from gridmill.project.config import load_config
from gridmill.support.errors import InputError


@pytest.fixture
def configs(checkout, tmp_path):
    return shutil.copytree(checkout / "configs", tmp_path / "configs")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("format: 1\nsead: 1\n", "project.yaml:2: unknown key 'sead'; did you mean 'seed'"),
        ("format: 1\nseed: 1\nseed: 2\n", "project.yaml:3: key 'seed' is repeated.* line 2"),
        ("format: 1\nseed: -1\n", "project.yaml:2: seed: expected a whole number >= 0, found '-1'"),
        ("format: 1\nseed: many\n", "project.yaml:2: seed: expected a whole number, found 'many'"),
        ("format: 1\nseed: [1]\n", "project.yaml:2: seed: expected a whole number, got a list"),
        ("format: 1\nseed:\n", "project.yaml:2: seed: expected a whole number, got nothing"),
        ("format: 1\n", "project.yaml: key 'seed' is missing"),
        ("seed: 1\n", "project.yaml: key 'format' is missing"),
        ("format: 2\nseed: 1\n", "project.yaml:1: format: this Gridmill reads 1, found '2'"),
        ("format: 1\n\tseed: 1\n", "project.yaml:2: not valid YAML: it has a tab"),
        ("format: 1\nseed: &a [*a]\n", "project.yaml:2: nested too deeply"),
        pytest.param("seed: " + "[" * 1900 + "]" * 1900, "nested too deeply", id="deep"),
        pytest.param("seed: " + "[" * 900 + "- " * 99_000, "not valid|too deeply", id="deeper"),
        ("", "project.yaml: expected keys with values"),
    ],
)
def test_a_mistake_names_file_line_and_key(configs, text, message):
    (configs / "project.yaml").write_text(text)
    with pytest.raises(InputError, match=message):
        load_config(configs)


def test_a_nested_key_is_named_in_full(configs):
    path = configs / "boards.yaml"
    path.write_text(path.read_text().replace("triple_word:", "tripple_word:"))
    with pytest.raises(InputError, match=r"boards.yaml:\d+: unknown key 'boards.bonuses.tripple_"):
        load_config(configs)


def test_overrides_reach_any_value(configs):
    overrides = ["seed=7", "schedule.start=2028-02-29", "boards.clear_beside_centre=yes"]
    config = load_config(configs, overrides)
    assert config.seed == 7
    assert config.schedule.start == datetime.date(2028, 2, 29)
    assert config.boards.clear_beside_centre is True


@pytest.mark.parametrize("word", ["NO", "ON", "yes", "007", "1e3"])
def test_text_stays_text(configs, word):
    assert load_config(configs, [f"languages.nl.name={word}"]).languages["nl"].name == word


@pytest.mark.parametrize(
    ("override", "message"),
    [
        ("seed", "expected KEY=VALUE"),
        ("seed.low=1", "'seed' is one value"),
        ("schedule.dais=3", "unknown key 'schedule.dais'; did you mean 'days'"),
        ("schedule.start=tomorrow", "schedule.start: expected a date as YYYY-MM-DD"),
        ("boards.symmetry=none", "boards.symmetry: expected one of: .*both_diagonals"),
    ],
)
def test_a_bad_override_is_quoted(configs, override, message):
    with pytest.raises(InputError, match=f"--set {override}: {message}"):
        load_config(configs, [override])


def test_a_rule_that_spans_keys_blames_the_override_that_broke_it(configs):
    least, most = (f"wordgame.rule_sets.standard.{end}_players" for end in ("min", "max"))
    with pytest.raises(InputError, match=f"^--set {least}=4 --set {most}=3: .*min_players is more"):
        load_config(configs, [f"{least}=4", "seed=7", f"{most}=3"])


def test_a_rule_that_a_file_breaks_is_not_blamed_on_an_override(configs):
    path = configs / "wordgame.yaml"
    path.write_text(path.read_text().replace("standard:", "usual:"))
    with pytest.raises(InputError, match=r"wordgame.yaml: wordgame: rule_sets needs one named"):
        load_config(configs, ["wordgame.rule_sets.usual.bingo_bonus=1"])


def test_configs_saved_on_windows_or_pasted_mean_the_same(configs):
    clean = load_config(configs)
    for path in configs.rglob("*.yaml"):
        text = path.read_text().replace(": ", ":\xa0").replace("\n", "\r\n")
        path.write_bytes(text.encode("utf-16"))
    assert load_config(configs) == clean
