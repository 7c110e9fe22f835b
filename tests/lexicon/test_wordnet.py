import pytest

from damage import refusals
from gridmill.lexicon.wordnet import wordnet_definitions
from gridmill.support.errors import InputError

BIRD = '00000001 05 n 02 goose 0 Anser 0 000 | a bird; "the goose honked"  \n'
MEAT = "00000002 13 n 01 goose 0 000 | its flesh  \n"
FILES = {
    "cntlist.rev": "goose%1:05:00:: 1 3\n",
    "data.noun": f"  1 The licence\n{BIRD}{MEAT}",
    "index.noun": "anser n 1 0 1 0 00000001  \ngoose n 2 1 @ 2 1 00000001 00000002  \n",
    "noun.exc": "geese goose\n",
}


@pytest.fixture
def folder(tmp_path):
    for part in "verb", "adj", "adv":
        for name in f"data.{part}", f"index.{part}", f"{part}.exc":
            (tmp_path / name).write_text("  1 The licence\n")
    for name, text in FILES.items():
        (tmp_path / name).write_text(text)
    return tmp_path


def test_words_get_their_senses_and_forms_and_names_get_none(folder):
    assert wordnet_definitions(folder).splitlines() == [
        "geese\t= goose",
        "goose\t(noun) a bird",
        "goose\t(noun) its flesh",
        "gooses\t= goose",
    ]


def test_an_offensive_sense_leaves_a_mark_and_the_commonest_other_leads(folder):
    rude = "00000003 18 n 01 goose 0 001 ;u 00000004 n 0000 | a fool\n"
    usage = "00000004 10 n 01 ethnic_slur 0 000 | a slur\n"
    (folder / "data.noun").write_text(BIRD + MEAT + rude + usage)
    index = "ethnic_slur n 1 0 1 0 00000004\ngoose n 3 0 3 0 00000003 00000001 00000002\n"
    (folder / "index.noun").write_text(index)
    (folder / "cntlist.rev").write_text("goose%1:18:00:: 1 9\ngoose%1:13:00:: 3 2\n")
    assert wordnet_definitions(folder).splitlines()[1:4] == [
        "goose\t(noun) its flesh",
        "goose\t(noun) a bird",
        "goose\t(offensive)",
    ]


@pytest.mark.parametrize("gloss", ["a savage who hunts", "retarded in intellectual development"])
def test_a_demeaning_sense_without_a_label_is_left_out(folder, gloss):
    (folder / "data.noun").write_text(BIRD + MEAT.replace("its flesh", gloss))
    text = wordnet_definitions(folder)
    assert "a bird" in text and gloss not in text


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("cntlist.rev", "goose%1:05:00:: 1 3-4\n", "cntlist.rev:1: this is no line"),
        ("index.noun", "goose n 2-00000001\n", "index.noun:1: this is no line"),
        ("index.noun", "anser n 1 0 1 0 00000001\n", "index.noun: has no word for sense 00000002"),
        ("data.noun", BIRD, "index.noun:2: data.noun has no sense '00000002'"),
        ("data.noun", BIRD + MEAT[:-6], "data.noun:2: .* middle of a line"),
        ("noun.exc", "", "noun.exc:1: is empty"),
    ],
)
def test_a_damaged_or_cut_file_is_named(folder, name, text, cause):
    (folder / name).write_text(text)
    with pytest.raises(InputError, match=cause):
        wordnet_definitions(folder)


@pytest.mark.parametrize("name", FILES)
def test_any_damage_is_read_or_refused(folder, name):
    def read(data):
        (folder / name).write_bytes(data)
        wordnet_definitions(folder)

    assert refusals(read, FILES[name].encode(), 40)
