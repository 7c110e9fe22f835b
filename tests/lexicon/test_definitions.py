import json
import re
from itertools import islice, product

import msgspec
import pytest

from damage import JSON, refusals
from gridmill import review_record, wordgame
from gridmill.apps.c_driver import Engine
from gridmill.bundle.checks.dictionaries import definition_problems
from gridmill.bundle.contents import Bundle
from gridmill.bundle.read.load import load_bundle
from gridmill.lexicon.definitions import cut_into_pieces, read_glossary
from gridmill.lexicon.headwords import Headwords
from gridmill.lexicon.inflections import Inflections
from gridmill.lexicon.settings import Ingest
from gridmill.support.errors import InputError
from gridmill.support.workers import IN_PROCESS
from gridmill.wordgame.word_set import WordSet


def entries_of(glossary, words, endings, code="en"):
    return list(Headwords(code, [glossary], words, Inflections(endings), {}).entries())


@pytest.fixture
def shown(tmp_path, config):
    """What some words show, given the texts of a language's files."""

    def show(words, *texts, code="en", listed=()):
        language, glossaries = config.languages[code], []
        for text in texts:
            (tmp_path / "list").write_text(text)
            glossaries.append(read_glossary(tmp_path / "list", language))
        endings, warned = Inflections(language.endings), {WordSet(listed): "Offensive."}
        return dict(Headwords(code, glossaries, words.split(), endings, warned).entries())

    return show


@pytest.fixture(scope="module")
def files(real_project):
    return load_bundle(real_project / "build/bundle").files


@pytest.mark.parametrize(
    "text",
    [
        'cat\ta pet, "Tom"\ndog\ta friend\n',
        'word,definition\r\ncat,"a pet, ""Tom"""\r\ndog,a friend\r\n',
        'CAT a pet, "Tom"\nDOG a friend of a\n',
    ],
)
def test_definitions_as_people_keep_them(tmp_path, config, text):
    (tmp_path / "list").write_text(text)
    glossary = read_glossary(tmp_path / "list", config.languages["en"])
    assert (glossary.senses["CAT"], glossary.notices[2:]) == (['a pet, "Tom"'], [])
    (piece,) = cut_into_pieces(entries_of(glossary, ["CAT", "CATS", "EMU"], ["S"]), [""]).pieces
    assert (piece.forms, list(piece.headwords)) == ({"CATS": "CAT"}, ["CAT"])


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("cat\ndog\n", "no definitions"),
        ('{"cat": "a pet"}', "JSON"),
        (f"cat\t{'x' * 50_000}", ":1: "),
    ],
)
def test_a_file_without_usable_definitions_is_refused(tmp_path, config, text, cause):
    (tmp_path / "list").write_text(text)
    with pytest.raises(InputError, match=cause):
        read_glossary(tmp_path / "list", config.languages["en"])


def test_a_form_that_leads_nowhere_gets_a_notice(tmp_path, config):
    (tmp_path / "list").write_text("cat\ta pet\ncats\t= cat\ndogs\t= dog\n")
    (notice,) = read_glossary(tmp_path / "list", config.languages["en"]).notices
    assert notice.endswith("the first of 1 is on line 3")


@pytest.mark.parametrize(
    "text",
    [
        "cat\tpet\tnoun\tid-77\ngoose\tbird\tnoun\tINTERNAL check with legal\n",
        "cat\tpet\ngoose\tbird\tINTERNAL\nemu\t\tINTERNAL\n",
        "cat,pet\ngoose,bird,INTERNAL\n",
        '"cat","pet",""\n"goose","bird","INTERNAL, really"\n',
        "cat; pet; noun\ngoose; bird; INTERNAL\n",
        "cat | pet\ngoose | bird | INTERNAL\n",
        "word,definition,note\ncat,pet\ngoose,bird, INTERNAL\n",
        "id,note,word,pos,Meaning\n1,,cat,noun,pet\n2,INTERNAL,goose,noun,bird\n",
        "cat\t12\tpet\ngoose\t7\tbird\n",
        "cat     pet     noun\ngoose   bird    INTERNAL\n",
    ],
)
def test_only_the_column_of_definitions_ships(tmp_path, config, text):
    (tmp_path / "list").write_text(text)
    glossary = read_glossary(tmp_path / "list", config.languages["en"])
    assert glossary.senses == {"CAT": ["pet"], "GOOSE": ["bird"]}
    assert "left out the other columns" in glossary.notices[-1]


@pytest.mark.parametrize("sense", ["a pet, often grey", "one of 1,000"])
def test_a_comma_that_may_start_a_column_gets_a_question(tmp_path, config, sense):
    (tmp_path / "list").write_text(f"dog,a friend\ncat,{sense}\n")
    with pytest.raises(InputError, match=r":2: unclear whether the ',' after .* in quotes"):
        read_glossary(tmp_path / "list", config.languages["en"])
    (tmp_path / "list").write_text(f'dog,a friend\ncat,"{sense}"\n')
    assert read_glossary(tmp_path / "list", config.languages["en"]).senses["CAT"] == [sense]


def test_a_skipped_header_still_names_the_column_that_ships(tmp_path, config):
    (tmp_path / "list").write_text("word,note,definition\ncat,INTERNAL,pet\n")
    language = msgspec.structs.replace(config.languages["en"], ingest=Ingest(skip_lines=1))
    assert read_glossary(tmp_path / "list", language).senses == {"CAT": ["pet"]}


@pytest.mark.parametrize(
    ("header", "notices"),
    [
        ("# From Wiktionary\nword\tdefinition", []),
        ("Word\tDefinition", []),
        ("term\tgloss", ["list: skipped as title or header: 'term\\tgloss'"]),
    ],
)
def test_only_an_unusual_header_gets_a_notice(tmp_path, config, header, notices):
    (tmp_path / "list").write_text(f"{header}\ncat\ta pet\ndog\ta friend\n")
    glossary = read_glossary(tmp_path / "list", config.languages["en"])
    assert (list(glossary.senses), glossary.notices) == (["CAT", "DOG"], notices)


def test_dropped_headwords_are_counted(tmp_path, config):
    (tmp_path / "list").write_text("cat.\ta pet\ncat.\ta whip\ndog\ta friend\nemu\ta bird\n")
    assert read_glossary(tmp_path / "list", config.languages["en"]).notices == [
        "list: dropped 1 headword, such as 'cat.' on line 2 (not letters)"
    ]


def test_a_named_form_leaves_the_endings_on(tmp_path, config):
    (tmp_path / "list").write_text("gato\tanimal\nflor\tplanta\nluz\tclaridad\nluces\t= luz\n")
    glossary = read_glossary(tmp_path / "list", config.languages["en"])
    words = ["FLORES", "GATOS", "LUCES"]
    (piece,) = cut_into_pieces(entries_of(glossary, words, ["S", "ES"], "es"), [""]).pieces
    assert piece.forms == {"FLORES": "FLOR", "GATOS": "GATO", "LUCES": "LUZ"}


@pytest.mark.parametrize(("named", "defined"), [("S", 1500), ("X", 3500)])
def test_only_a_file_that_names_the_regular_forms_gets_no_guesses(tmp_path, config, named, defined):
    stems = ["".join(letters) for letters in islice(product("ABCDEFGHIJKLM", repeat=3), 2000)]
    lines = [f"{stem}\ta thing\n" for stem in stems]
    lines += [f"{stem}{named}\t= {stem}\n" for stem in stems[:1500]]
    (tmp_path / "list").write_text("".join(lines))
    glossary = read_glossary(tmp_path / "list", config.languages["en"])
    words = [stem + ending for stem in stems for ending in "SX"]
    assert len(entries_of(glossary, words, ["S"], "xx")) == defined


@pytest.mark.parametrize(
    ("code", "text", "forms", "others"),
    [
        ("en", "hi\t(noun) hello\nkit\t(verb) equip\n", "KITS KITTED", "HIS KITED KITES KITTER"),
        ("en", "oh\t(interjection) well\nox\t(noun) a beast\n", "OXES", "OHS OHED OXED OXER"),
        ("nl", "rui\t(zelfstandig naamwoord) verharen\n", "RUI", "RUIT RUITJE"),
        ("en", "hop\tto jump\ndry\tnot wet\n", "HOPPED DRIER DRYING", "HOPED HOPPY"),
        ("nl", "bal\t(zelfstandig naamwoord) rond\nal\t(bijwoord) reeds\n", "BALLEN", "BALEN ALS"),
    ],
)
def test_a_guess_follows_the_part_of_speech_and_the_spelling(shown, code, text, forms, others):
    assert set(shown(f"{forms} {others}", text, code=code)) == set(forms.split())


def test_the_first_file_wins_and_forms_reach_across_files(shown):
    first = "he\t(pronoun) that man\noxen\t= ox\nbath\t(verb) wash\n"
    second = "he\t(noun) a letter\nox\t(noun) a beast\nbathe\t(verb) swim\n"
    assert shown("HE OXEN BATHED", first, second) == {
        "HE": ("HE", ["(pronoun) that man"], (0,)),
        "OXEN": ("OX", ["(noun) a beast"], (1,)),
        "BATHED": ("BATHE", ["(verb) swim"], (1,)),
    }


def test_a_form_shows_its_base_beside_its_own_sense(shown):
    first = "arms\t(noun) weapons\nsaw\t= see\nsaw\t(noun) a tool\n"
    assert shown("ARMS SAW", first, "arm\t(noun) a limb\nsee\t(verb) look\n") == {
        "ARMS": ("ARMS", ["(noun) weapons", "→ ARM: (noun) a limb"], (0, 1)),
        "SAW": ("SAW", ["→ SEE: (verb) look", "(noun) a tool"], (0, 1)),
    }


@pytest.mark.parametrize(
    "sense", ["(offensive)", "(noun) (ethnic slur) a person", "(noun) disparaging terms for people"]
)
def test_an_offensive_sense_ships_from_no_file(shown, sense):
    text = f"taco\t{sense}\ntaco\ta dish\nrunt\t{sense}\nreek\tan offensive smell\n"
    found = shown("TACO RUNT RUNTS REEK", text)
    assert {word: entry.senses for word, entry in found.items()} == {
        "TACO": ["a dish"],
        "REEK": ["an offensive smell"],
    }


def test_a_listed_word_says_only_that_it_is_offensive(shown):
    text = "rude\tsecret\nrudes\ta band\nrudes\t= rude\nrudae\t= rude\n"
    assert shown("RUDE RUDES RUDAE CRUDE", text, listed=["*RUDE"]) == {
        "CRUDE": ("CRUDE", ["Offensive."], ()),
        "RUDE": ("RUDE", ["Offensive."], ()),
        "RUDES": ("RUDES", ["a band"], (0,)),
    }


def test_both_engines_give_the_credit_of_a_definitions_own_file():
    entries = [("AA", ("AA", ["a"], (0,))), ("BBS", ("BB", ["b"], (1,))), ("CC", ("CC", ["c"], ()))]
    starts, (piece,), credits = cut_into_pieces(entries, ["First.", "Second."])
    index = {"format": 1, "starts": starts, "credit": "Both.", "credits": credits, "alphabet": "AB"}
    files = {"definitions/en/index.json": index, "definitions/en/0.json": piece}
    files = {name: msgspec.json.encode(content) for name, content in files.items()}
    for word, credit in {"AA": "First.", "BBS": "Second.", "CC": ""}.items():
        assert Engine(files).call("define", language="en", word=word)["credit"] == credit
        assert wordgame.load_definitions(files.__getitem__).define(word).credit == credit


@pytest.mark.parametrize(
    ("alphabet", "asked", "word"),
    [("IKR", "Kir", "KIR"), ("IİKR", "kir", "KİR"), ("IİKR", "kır", "KIR")],
)
def test_both_engines_define_a_word_in_small_letters(alphabet, asked, word):
    index = {"format": 1, "starts": [""], "credit": "", "alphabet": alphabet}
    piece = {"format": 1, "forms": {}, "headwords": {"KIR": ["a field"], "KİR": ["dirt"]}}
    files = {"definitions/tr/index.json": index, "definitions/tr/0.json": piece}
    files["wordgame/tiles/tr.json"] = {"format": 1, "alphabet": alphabet}
    files = {name: msgspec.json.encode(content) for name, content in files.items()}
    assert Engine(files).call("define", language="tr", word=asked)["headword"] == word
    assert wordgame.load_definitions(files.__getitem__, "tr").define(asked).headword == word


def test_the_default_definitions_suit_a_family(files):
    define = wordgame.load_definitions(files.__getitem__).define
    assert "tortilla" in define("TACO").definitions[0]
    assert "crustacean" in define("SHRIMPS").definitions[0]
    assert (define("KITED").headword, define("SINGED").headword) == ("KITE", "SINGE")
    assert not define("HIS") or "greeting" not in str(define("HIS"))
    assert define("WETBACKS").definitions == (
        "This word is offensive in one or more of its meanings.",
    )
    assert define("TURD").definitions == ("Some uses of this word are vulgar or can offend.",)
    pieces = b"".join(data for name, data in files.items() if name.startswith("definitions/"))
    assert not re.search(
        rb"\((offensive|vulgar|ethnic slur)\)|(offensive|obscene) terms? for", pieces
    )


def test_control_characters_do_not_ship(tmp_path, config):
    (tmp_path / "list").write_text("cat\ta" + "\x1b" * 9000 + "pet\n")
    assert read_glossary(tmp_path / "list", config.languages["en"]).senses == {"CAT": ["a pet"]}


def test_a_damaged_file_is_read_or_refused(tmp_path, config):
    def read(data):
        (tmp_path / "list").write_bytes(data)
        assert read_glossary(tmp_path / "list", config.languages["en"]).senses

    assert refusals(read, b'word,definition\ncat,"a pet,\n ""Tom"""\ncats,= cat\n', 50)


def test_a_damaged_piece_is_read_or_refused(bundle):
    def define(data):
        def read(name):
            return data if name.endswith("/0.json") else (bundle / name).read_bytes()

        return wordgame.load_definitions(read).define("CAT")

    piece = b'{"format": 1, "forms": {}, "headwords": {"CAT": ["a pet"]}}'
    assert refusals(define, piece, 200, JSON)
    with pytest.raises(wordgame.DataError, match=r"0\.json: headwords.CAT\[0\]: .* half a"):
        define(piece.replace(b"pet", rb"\ud800"))


@pytest.mark.parametrize(
    ("word", "headword"),
    [("GEESE", "GOOSE"), ("HOPING", "HOPE"), ("HOPPED", "HOP"), ("AA", "AA"), ("ZZZZ", None)],
)
def test_both_engines_find_the_headword_in_under_50_kb(files, word, headword):
    engine, fetched = Engine({}), {}
    while "needs" in (answer := engine.call("define", language="en", word=word)):
        fetched[answer["needs"]] = files[answer["needs"]]
        engine = Engine(fetched)
    assert answer["headword"] == headword and "Princeton" in answer["credit"]
    assert sum(map(len, fetched.values())) < 50_000
    found = wordgame.load_definitions(fetched.__getitem__).define(word)
    assert answer["definitions"] == (list(found.definitions) if headword else [])


def test_the_command_and_the_review_give_definitions(real_project, gridmill):
    asked = ("-C", real_project, "dict", "define", "Geese", "zzzz", "--json")
    geese, zzz = map(json.loads, gridmill(*asked, status=1).stdout.splitlines())
    assert (geese["headword"], zzz["headword"]) == ("GOOSE", None)
    assert "no definitions for 'fr'" in gridmill(*asked, "--lang", "fr", status=2).stderr
    record = "#player1 a a\n#player2 b b\n>a: EEEGSVW 8H GEESE +12 12\n"
    words = review_record(real_project / "build/bundle", record, quick=True)["definitions"]
    assert geese in words and "Princeton" in geese["credit"]


def test_definitions_are_a_download_of_their_own_that_verify_checks(files):
    downloads = json.loads(files["manifest.json"])["downloads"]
    assert "definitions/en/LICENSE.txt" in downloads["definitions"]["en"]["files"]
    assert not set(downloads["definitions"]["en"]["files"]) & set(
        downloads["languages"]["en"]["files"]
    )
    swapped = {**files, "definitions/en/3.json": files["definitions/en/4.json"]}
    assert "sends to another piece" in next(definition_problems(Bundle(swapped), IN_PROCESS))


def test_a_question_about_definitions_names_no_key_of_the_word_list(tmp_path, config):
    head, body = "Dutch\tEnglish\n", "kat\tcat\nhond\tdog\n"
    (tmp_path / "list").write_text(head + body)
    with pytest.raises(InputError, match=r":1: unclear .* or a word; put a tab [^;]*$"):
        read_glossary(tmp_path / "list", config.languages["en"])
    (tmp_path / "list").write_text(f"{head}word\tdefinition\n{body}")
    senses = read_glossary(tmp_path / "list", config.languages["en"]).senses
    assert senses == {"KAT": ["cat"], "HOND": ["dog"]}


def test_a_blocked_word_lends_no_form_its_definition(small_project, gridmill):
    def built():
        gridmill("-C", small_project, "build", "--jobs", 1)
        return dict(load_bundle(small_project / "build/bundle").files)

    def shown(files):
        define = wordgame.load_definitions(files.__getitem__).define
        return {word: found.definitions for word in asked if (found := define(word))}

    asked = ["QI", "QIS", "PI", "PIS", "JO", "JOE", "XI", "XIS"]
    (small_project / "sources/mine.tsv").write_text(
        "qi\tsecret\nqis\t= qi\npi\tsecret\npis\ta band\npis\t= pi\n"
        "jo\tsecret\njoe\t= jo\nxi\ta letter\nxis\t= xi\n"
    )
    config = small_project / "configs/languages/en.yaml"
    text = re.sub(r"(?m)^definitions:.*\n", "", config.read_text())
    config.write_text(text + "\ndefinitions: mine.tsv\n")
    gridmill("-C", small_project, "sources", "update", "--keep-credit")
    before = built()
    assert shown(before)["PIS"] == ("a band", "→ PI: secret") and len(shown(before)) == len(asked)

    blocked = "QI  # a test\nPI  # a test\n*JO  # a test\nXIS  # a test\n"
    (small_project / "sources/curation/en.blocked.txt").write_text(blocked)
    after = built()
    assert b"secret" not in after["definitions/en/0.json"]
    assert Engine(after).call("define", language="en", word="QI")["headword"] is None
    assert shown(after) == {"PIS": ("a band",), "XI": ("a letter",)}
    # As `site fetch --edition` gives an older release the lists of today.
    edition = "wordgame/editions/en.json"
    older = before | {edition: after[edition]}
    assert shown(older) == shown(after)
    engine = Engine(older)
    in_c = {word: engine.call("define", language="en", word=word)["definitions"] for word in asked}
    assert {word: tuple(senses) for word, senses in in_c.items() if senses} == shown(after)
