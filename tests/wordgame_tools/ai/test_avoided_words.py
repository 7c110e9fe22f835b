import json

import pytest

from gridmill import load_game, wordgame
from gridmill.apps.c_driver import Engine
from gridmill.bundle.read.load import load_bundle
from gridmill.project.ai_word_lists import require_lists
from gridmill.project.folder import Project
from gridmill.support.errors import CheckError
from gridmill.wordgame_tools.engine.selfplay import LEVELS
from gridmill.wordgame_tools.records.position_json import JsonPosition


@pytest.fixture(scope="module")
def shipped(real_project):
    return real_project / "build/bundle"


def made(game, level, rack, grid=None, **options):
    view = JsonPosition(rack, **({"grid": grid} if grid else {})).view(game)
    move = game.choose(level, view, **options)
    return game.preview(view, move).words[0].text if isinstance(move, wordgame.Play) else ""


def test_vulgar_words_are_made_only_if_the_app_allows_them(shipped):
    native, reference = load_game(shipped), wordgame.load(shipped)
    assert all("FUCK" not in made(native, level, "FUCKERS") for level in LEVELS)
    assert "FUCK" not in made(reference, "hard", "FUCKERS")
    for game in native, reference:
        assert made(game, "hard", "FUCKERS", allow_vulgar=True) == "FUCKERS"
        assert "FAGGOT" not in made(game, "hard", "FAGGOTS", allow_vulgar=True)
        assert "FUCKERS" in game.lexicon


def test_apps_opt_out_with_each_move(shipped):
    engine = Engine(load_bundle(shipped).files)
    state = engine.call("start", language="en", seed=1)["state"]
    tiles = state["bag"] + "".join(state["racks"])
    for letter in "FUCKERS":
        tiles = tiles.replace(letter, "", 1)
    state |= {"racks": ["CEFKRSU", tiles[:7]], "bag": tiles[7:]}
    for is_allowed in (False, True):
        move = engine.call("ai_move", state=state, level="hard", seed=1, allow_vulgar=is_allowed)
        assert (len(move["move"]["tiles"]) == 7) == is_allowed


def test_no_level_extends_a_word_into_a_slur(shipped):
    game = load_game(shipped, "nl")
    grid = (*["." * 15] * 7, "....KANKER.....", *["." * 15] * 7)
    assert made(game, "greedy", "JOOD", grid) == "KANKERJOOD"
    assert "KANKERJOOD" not in {made(game, level, "JOOD", grid) for level in LEVELS}


@pytest.mark.parametrize(
    ("code", "avoided", "innocent"),
    [
        ("en", "SHITTED MOTHERFUCKER WANKERS JAPS", "SPICE JAPED ASSESS COCKPIT SHITTAH HOES"),
        ("nl", "KANKERJODEN KUTTEN GENEUKT", "NEGEREN KNIKKER VERSLETEN HOERA STRONTIUM"),
        # Words that the other language's lists cover: some offend in both, and some in one.
        ("en", "POEPS KLOOTCHMAN VAGINAE", "HOER ISLET PIKE INLANDER"),
        ("nl", "KAFIR KAFIRS SQUAW ZAMBO BULLSHIT FISTFUCKEN VULVA", "FAGOT GIPS MUNT SHAG WANKEL"),
        ("nl", "AFGERUKT GEILER HUFTERIG ORGIE PIEST VAGINALE", "GEILLUSTREERD PIELEN PISTE"),
    ],
)
def test_the_lists_cover_forms_and_compounds_but_spare_the_innocent(
    shipped, code, avoided, innocent
):
    lists = (shipped / f"wordgame/ai/{code}.{kind}.txt" for kind in ("slurs", "vulgar"))
    words = {word for path in lists for word in path.read_text().split()}
    assert words & set(f"{avoided} {innocent}".split()) == set(avoided.split())


def test_the_command_shows_what_an_entry_covers_and_spares(small_project, gridmill):
    (small_project / "sources/ai/en.vulgar.txt").write_text("ZO*\n!ZOO\nGO\n")
    asked = ("-C", small_project, "ai", "avoided", "zoo", "gos", "--json")
    zo, go = map(json.loads, gridmill(*asked).stdout.splitlines())
    assert "ZOA" in zo["words"] and zo["spared"] == ["ZOO"]
    assert (go["line"], go["kind"]) == (3, "vulgar") and {"GO", "GOS"} <= set(go["words"])


def test_a_language_without_lists_gets_a_notice_and_no_release(small_project, gridmill):
    (small_project / "sources/ai/nl.vulgar.txt").unlink()
    assert "offensive Dutch words" in gridmill("-C", small_project, "build").stderr
    with pytest.raises(CheckError, match=r"nl\.vulgar\.txt; release\.require_ai_lists"):
        require_lists(Project(small_project))
    assert (
        "require_ai_lists" in gridmill("-C", small_project, "build", "--release", status=1).stderr
    )
