"""A list gives all its words, or the reader says what it left out or cannot read."""

import json

import msgspec
import pytest

from gridmill.lexicon.combining import Combined
from gridmill.lexicon.curation import curate, read_rulings
from gridmill.lexicon.inflections import Inflections
from gridmill.lexicon.settings import Ingest
from gridmill.lexicon.why import Explainer
from gridmill.lexicon.word_list import read_word_list
from gridmill.support.errors import InputError

WORDS = ["CAFE", "CAT", "DOG"]
STEMS = "aardvark/MS\nagain\ncat/SM\ndog/SMG\noops\n"
ROWS = "apple, banana, cherry\ndog, eel, fig\ngrape, house, zebra\n"


@pytest.fixture
def read(config, tmp_path):
    def run(text, name="list", **rules):
        (tmp_path / name).write_bytes(text.encode())
        language = msgspec.structs.replace(config.languages["en"], ingest=Ingest(**rules))
        return read_word_list(tmp_path / name, language)

    return run


@pytest.mark.parametrize(
    ("name", "text"), [("a.dic", f"5\n{STEMS}"), ("a.txt", f"5\n{STEMS}"), ("a.txt", STEMS)]
)
def test_hunspell_without_its_affixes_is_refused_with_the_reason(read, name, text):
    with pytest.raises(InputError, match=r"Hunspell.*a\.dic.*a\.aff beside it"):
        read(text, name)


def test_a_hunspell_stem_that_ends_in_a_space_is_named(read, tmp_path):
    (tmp_path / "a.aff").write_text("SFX S Y 1\nSFX S 0 s .\n")
    found = read("3\ncat/S \ndog \nhen\n", "a.dic")
    assert list(found.words) == ["CAT", "CATS", "HEN"]
    assert found.notices[-1].endswith("the first of 1 is on line 3")


def test_an_affix_file_that_inflects_nothing_gets_a_notice(read, tmp_path):
    (tmp_path / "a.aff").write_text("")
    assert "a.aff inflects none of its stems" in read(f"5\n{STEMS}", "a.dic").notices[-1]


def test_the_header_that_joined_files_repeat_is_no_word(read):
    assert read("word,count\ncafé,3\ncat,4\nword,count\ndog,5\n").words == WORDS


@pytest.mark.parametrize(
    ("name", "text"), [("a.dic", "3\ncafé\ncat\ndog\n"), ("a.txt", "3\ncafé\ncat\ndog\nkm/h\n")]
)
def test_a_plain_list_is_not_taken_for_hunspell(read, name, text):
    assert read(text, name).words == WORDS


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("SET UTF-8\nSFX S Y 1\nSFX S 0 s .\n", "affix file"),
        ("<words>\n<w>cat</w>\n</words>\n", "XML"),
        ("{\\rtf1\ncat\\\ndog}", "RTF"),
        ('["cat", "dog"', "not valid JSON"),
        ('["cat", 7]', "unclear where"),
        ('{"aa": ["aah", "aal"], "ab": ["aba"]}', "unclear where"),
        ("[" * 100_000, "not usable JSON"),
        ("[]", "empty"),
        ("c4t\nd0g\n", "such as 'd0g' on line 2"),
    ],
    ids=lambda value: value[:20],
)
def test_what_cannot_be_read_is_named(read, text, cause):
    with pytest.raises(InputError, match=cause):
        read(text)


@pytest.mark.parametrize("indent", [None, 2])
@pytest.mark.parametrize(
    ("document", "notice"),
    [
        (["café", "cat", "dog"], None),
        ({"café": 1, "cat": "a pet", "dog": None}, "ignored their values"),
        ({"version": 2, "words": ["café", "cat", "dog"]}, "ignored 'version'"),
        ({"words": {"café": 1, "cat": 2, "dog": 3}}, "ignored their values"),
        ({"meta": {"n": 3}, "words": ["café", "cat", "dog"]}, "ignored 'meta'"),
        ([{"n": 1, "word": word} for word in ("café", "cat", "dog")], "ignored 'n'"),
    ],
)
def test_json(read, indent, document, notice):
    result = read(json.dumps(document, indent=indent))
    assert result.words == WORDS
    assert notice in result.notices[0] if notice else not result.notices


def test_json_lines_keep_their_numbers(read, config, tmp_path):
    assert read("".join(f'{{"word": "{word}"}}\n' for word in WORDS)).words == WORDS
    assert explain("dog", tmp_path / "list", config.languages["en"]).steps[0].line == 3


def test_a_title_in_brackets_is_not_json(read):
    assert read("[animals]\ncafé\ncat\ndog\n").words == WORDS


@pytest.mark.parametrize("gap", [", ", ";", "\t", " "])
def test_rows_of_words_name_the_layout_that_reads_them(read, gap):
    text = ROWS.replace(", ", gap)
    with pytest.raises(InputError, match=r"--layout\): 'words'"):
        read(text)
    assert read(text, layout="words").words == ROWS.upper().replace(",", "").split()


def test_a_phrase_among_rows_of_words_is_dropped_whole(read):
    assert read('dog, ad hoc,\n"cat", café\n', layout="words").words == WORDS


@pytest.mark.parametrize(
    "text", ["dog, eel\ncat, ant\ncafé, bar\n", "café,3\ncat,4\ndog,5\n", "café\ncat\tpet\ndog\n"]
)
def test_an_unread_column_gets_a_notice_until_one_is_chosen(read, text):
    result = read(text)
    assert result.words == WORDS
    assert "ignored the other columns" in result.notices[0]
    assert not read(text, column=1).notices


@pytest.mark.parametrize(
    ("text", "notice"),
    [
        ("café\nna\ufffdve\ncr\ufffdpe\ncat\ndog\n", "lost on 2 lines (2, 3)"),
        ('café\n"a\nemu\nowl"\ncat\ndog\n', "joined 2 lines (3, 4) to the line above"),
        ("café,1\n,emu\ncat,2\ndog,3\n", "line 2, with nothing in column 1"),
        ("café\t1\n\temu\ncat\t2\ndog\t3\n", "line 2, with nothing in column 1"),
        ("café\ncat\ndog\na1\na2\na3\na4\n", "dropped 4 of 7 entries"),
    ],
)
def test_lost_lines_get_a_notice(read, text, notice):
    result = read(text)
    assert result.words == WORDS
    assert notice in " ".join(result.notices)


@pytest.mark.parametrize(
    ("text", "denied", "notice"),
    [
        ("apple, banana, cherry  # fruit", "APPLE BANANA CHERRY", "each word before the #"),
        ("apple;banana # fruit, sweet", "APPLE BANANA", "each word before the #"),
        ("apple, banana, cherry", "APPLE", "only the first word"),
        ("apple, banana: fruit", "APPLE", "only the first word"),
        ("apple\tbanana\tcherry", "APPLE", "only the first word"),
        ("apple  # banana, cherry", "APPLE", None),
        ("apple, see #12", "APPLE", "only the first word"),
        ("apple,\u00a0banana\u00a0# fruit", "APPLE BANANA", "each word before the #"),
        ("apple, ice cream, banana # food", "APPLE", "only the first word"),
        ("apple, not a banana", "APPLE", None),
        ("word,reason\napple,banana # fruit", "APPLE", None),
    ],
)
def test_several_words_on_a_line_of_a_deny_list(config, tmp_path, text, denied, notice):
    (tmp_path / "deny").write_bytes(text.encode())
    words = ["APPLE", "BANANA", "CHERRY", "SEE"]
    rulings = read_rulings(tmp_path / "allow", tmp_path / "deny", config.languages["en"])
    curated = curate(words, rulings, Inflections())
    assert sorted(set(words) - set(curated.words)) == denied.split()
    assert notice in curated.notices[0] if notice else not curated.notices


def explain(word, path, language):
    listed = read_word_list(path, language)
    combined = Combined(language, [listed], [], listed.words, listed.dropped)
    (answer,) = Explainer(combined, curate(listed.words, [], Inflections())).explain(word)
    return answer


def test_words_explained_together_get_the_answers_that_they_get_alone(tmp_path, config):
    (tmp_path / "words.txt").write_text("auto\nauto's\nautos\nAuto\ncafé\ncafe\nkat\n")
    language = config.languages["nl"]
    listed = read_word_list(tmp_path / "words.txt", language)
    combined = Combined(language, [listed], [], listed.words, listed.dropped)
    explainer = Explainer(combined, curate(listed.words, [], Inflections()))
    asked = ["autos", "cafe", "auto*", "kap", "cafe"]
    together = explainer.explain(*asked)
    assert together == [answer for each in asked for answer in explainer.explain(each)]
    lines = [[step.line for step in answer.steps] for answer in together]
    assert lines == [[2, 3], [5, 6], [1, 4], [2, 3], [], [5, 6]]


def test_a_ligature_is_not_put_down_to_a_setting(tmp_path, config):
    (tmp_path / "words.txt").write_text("œillé\n")
    (step,) = explain("oeille", tmp_path / "words.txt", config.languages["nl"]).steps
    assert step.explanation == "kept: œ becomes OE (a ligature), é becomes E (ingest.fold_accents)"
