import json
import unicodedata
from itertools import product

from gridmill import wordgame

CONFIG = """\
format: 1
name: Nordish
alphabet: AEKLNÑRSÅÖ
source: nordish.txt
ingest: {fold_accents: true}
"""


def test_a_list_and_one_config_file_make_a_playable_language(gridmill, small_project):
    syllables = ["".join(pair) for pair in product("klnñrs", "aeåö")]
    words = syllables + ["".join(parts) for parts in product(syllables, ["n", "ñ", "s", "rå"])]
    listing = unicodedata.normalize("NFD", "\n".join([*words, "kéré"]))
    (small_project / "sources" / "nordish.txt").write_text(listing, encoding="utf-8")
    (small_project / "configs" / "languages" / "no.yaml").write_text(CONFIG, encoding="utf-8")
    gridmill("-C", small_project, "sources", "update")
    gridmill("-C", small_project, "build", "--jobs", 1)

    bundle = small_project / "build" / "bundle"
    expected = sorted([word.upper() for word in words] + ["KERE"])
    for suffix in ("dawg", "kwg", "pack"):
        listed = gridmill("dict", "words", bundle / "dictionaries" / f"no.{suffix}").stdout
        assert listed.split() == expected
    assert "no" in json.loads((bundle / "manifest.json").read_text())["sources"]

    game = wordgame.load(bundle, language="no")
    state = game.start(seed=1)
    while not state.outcome:
        state = game.apply(state, game.choose("greedy", game.view(state)))
    played = {word.text.upper() for turn in state.history for word in turn.words}
    assert played <= set(expected)
    assert {"Ñ", "Å", "Ö"} <= set("".join(played))
