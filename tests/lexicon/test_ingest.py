import gzip
import unicodedata
from pathlib import Path
from string import ascii_uppercase

import pytest

from gridmill.lexicon.compile import compile_words
from gridmill.lexicon.dictionary import Dictionary, as_stored
from gridmill.lexicon.settings import Ingest, Language, TileFit
from gridmill.lexicon.spelling import spell
from gridmill.lexicon.word_list import judge_list, read_word_list
from gridmill.support.errors import InputError

SAMPLE = "café\nreeën\nzee\n"


def judge_entries(text, language):
    return judge_list(text, Path("list"), language)[0]


@pytest.mark.parametrize(
    ("code", "entry", "word", "reason"),
    [
        ("nl", "café", "CAFE", None),
        ("nl", "ĳs", "IJS", None),
        ("nl", "Ĳssel", "IJSSEL", "capital"),
        ("nl", "pH", "PH", "capital"),
        ("nl", "à la", "A LA", "not_letters"),
        ("nl", "auto's", "AUTO'S", "not_letters"),
        ("nl", "m²", "M²", "not_letters"),
        ("nl", "à", "A", "too_short"),
        ("nl", "a" * 15, "A" * 15, None),
        ("nl", "a" * 14 + "ĳ", "A" * 14 + "IJ", "too_long"),
        ("en", "Œuvre", "OEUVRE", None),
        ("en", "hy\u00adphen\u00a0", "HYPHEN", None),
    ],
)
def test_rules(config, code, entry, word, reason):
    rows = judge_entries(f"\n{entry}\n", config.languages[code])
    assert rows.select("line", "word", "reason").rows() == [(2, word, reason)]


def test_only_kept_words_make_repeats(config):
    rows = judge_entries("Bakker\nbakker\neen\néén", config.languages["nl"])
    assert rows["reason"].to_list() == ["capital", None, None, "repeat"]


def test_letters_of_the_alphabet_are_never_folded():
    language = Language("Test", "ANÑOÅ", "x.txt")
    assert judge_entries("año\nan\u0303ó\nǻn", language)["word"].to_list() == ["AÑO", "AÑO", "ÅN"]


@pytest.mark.parametrize("fold_accents", [True, False])
@pytest.mark.parametrize(
    ("own", "entry", "word"),
    [
        ("", "cœur", "COEUR"),
        ("", "NÆVUS", "NAEVUS"),
        ("", "ĳs", "IJS"),
        ("", "ǉubav", "LJUBAV"),
        ("", "ﬂeur", "FLEUR"),
        ("Æ", "nævus", "NÆVUS"),
        ("Œ", "sœur", "SŒUR"),
        ("İ", "ﬁl", "FİL"),
    ],
)
def test_a_ligature_is_its_letters_unless_it_is_a_tile(own, entry, word, fold_accents):
    language = Language("Test", ascii_uppercase + own, "x.txt", Ingest(fold_accents=fold_accents))
    assert judge_entries(entry, language).select("word", "reason").rows() == [(word, None)]
    assert spell(entry, language) == as_stored(entry, language.alphabet) == word


@pytest.mark.parametrize(
    ("entry", "tiles"),
    [
        ("víz[sz]int", "VÍZ[SZ]INT"),
        ("kö[z][s]ég", "KÖZSÉG"),
        ("köz[s]ég", "KÖZSÉG"),
        ("rózsa", "RÓ[ZS]A"),
        ("[Sz]ó", "[SZ]Ó"),
    ],
)
def test_a_list_can_spell_out_the_tiles(entry, tiles):
    alphabet = (*"AÉGIÍKNÓÖRSTVZ", "SZ", "ZS")
    language = Language("Hungarian", alphabet, "x.txt", Ingest(capitals="nouns"))
    word = language.spelling.read(tiles)
    assert judge_entries(entry, language).select("word", "reason").rows() == [(word, None)]
    assert spell(entry, language) == word


def test_turkish_keeps_its_two_letters_i_apart():
    language = Language("Turkish", "ÇIİKNR", "x.txt")
    words = judge_entries("için\nkır\nkir", language)["word"].to_list()
    assert words == ["İÇİN", "KIR", "KİR"]
    pack = Dictionary.from_bytes(compile_words(["KİR", "İÇİN"], "ÇIİKNR", ".pack"), "tr.pack")
    assert [word in pack for word in ("için", "kir", "kır", "KIR")] == [True, True, False, False]
    assert pack.starting_with("ki") == ["KİR"]


def test_another_code_page_is_refused_rather_than_misread(tmp_path):
    (tmp_path / "list").write_bytes("dzien\ndzień\n".encode("cp1250"))
    with pytest.raises(InputError, match=r"list:2: .* save the file as UTF-8"):
        read_word_list(tmp_path / "list", Language("Polish", "DEINŃZ", "list"))


def test_folding_can_be_switched_off():
    language = Language("Test", "ACEF", "x.txt", Ingest(fold_accents=False))
    assert judge_entries("café", language)["reason"].to_list() == ["not_letters"]


@pytest.mark.parametrize(
    "data",
    [
        SAMPLE.encode("utf-8-sig"),
        SAMPLE.encode("utf-16"),
        SAMPLE.replace("\n", "\r\n").encode("cp1252"),
        SAMPLE.replace("\n", "\r").encode(),
        unicodedata.normalize("NFD", SAMPLE).encode(),
        gzip.compress(SAMPLE.encode(), mtime=0),
        " zee\t\n\nreeën \ncafé".encode(),
    ],
)
def test_lists_as_people_save_them(config, tmp_path, data):
    (tmp_path / "list").write_bytes(data)
    result = read_word_list(tmp_path / "list", config.languages["nl"])
    assert result.words == ["CAFE", "REEEN", "ZEE"]
    assert not any(result.dropped.values())


@pytest.mark.parametrize(("text", "cause"), [("", "is empty"), ("1\n2\n", "not_letters 2")])
def test_a_list_without_words_is_an_error(config, tmp_path, text, cause):
    (tmp_path / "list").write_text(text)
    with pytest.raises(InputError, match=cause):
        read_word_list(tmp_path / "list", config.languages["en"])


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"tiles": "ABA"}, "2 times"),
        ({"tiles": "Ab"}, "upper-case"),
        ({"source": "../x.txt"}, "without a folder"),
        ({"ingest": Ingest(replace={"ĳ": "IJ"})}, "not in the alphabet"),
        ({"tile_fit": TileFit(total=3)}, "total of 4"),
    ],
)
def test_impossible_languages(changes, cause):
    with pytest.raises(ValueError, match=cause):
        Language(**{"name": "Test", "tiles": "AB", "source": "x.txt"} | changes)
