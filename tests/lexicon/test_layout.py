import json

import pytest

from gridmill.lexicon.word_list import read_word_list
from gridmill.support.errors import InputError

WORDS = ["aa", "cat", "dog", "word", "zoo"]
TITLE = "Collins Scrabble Words (2019). 279,496 words.\n"


@pytest.fixture
def read(config, tmp_path):
    def run(text, code="en"):
        (tmp_path / "list").write_bytes(text.encode())
        return read_word_list(tmp_path / "list", config.languages[code])

    return run


@pytest.mark.parametrize("title", ["", TITLE, TITLE + "\n", "# a, b\n", "SOWPODS word list\n"])
@pytest.mark.parametrize(
    ("header", "line"),
    [
        ("", "{w}"),
        ("", '"{w}"'),
        ("", "{w}  # remark"),
        ("", "{W}\ta volcanic rock, rough [n -S]"),
        ("", "{w} 1234"),
        ("", "   12 {w}"),
        ("", "{w} - rock"),
        ("", "{w}: rock"),
        ("", "{w},12"),
        ("word count\n", "{w} 1,234"),
        ("word,count\n", "{w},12"),
        ("item;seen\n", "{w};1,5"),
        ("Word\tDefinition\n", "{W}\trock"),
        ("Word Definition\n", "{W} a rock"),
        ('"word","meaning"\n', '"{w}","a ""rock"",\nrough\nstone"'),
        ("meaning,word\n", "a volcanic rock,{w}"),
        ("meaning\tword\n", "a volcanic rock\t{w}"),
        ("word\t\tmeaning\n", "{w}\t\ta rock"),
        ("id,meaning,word\n", "7,rock,{w}"),
    ],
)
def test_every_layout_gives_the_same_words(read, title, header, line):
    body = "".join(line.format(w=word, W=word.upper()) + "\n" for word in WORDS)
    assert read(title + header + body).words == [word.upper() for word in WORDS]


@pytest.mark.parametrize("title", [TITLE, "SOWPODS word list\n"])
@pytest.mark.parametrize("line", ["{W} a volcanic rock, rough", "{w} a volcanic rock", "{w:5}rock"])
def test_a_title_that_reads_as_a_word_and_its_definition_gets_a_question(read, title, line):
    body = "".join(line.format(w=word, W=word.upper()) + "\n" for word in WORDS)
    assert read(body).words == [word.upper() for word in WORDS]
    assert read(f"{TITLE}\n{body}").words == read(body).words
    with pytest.raises(InputError, match=r":1: unclear whether .*--skip-lines\): 1 skips it"):
        read(title + body)


@pytest.mark.parametrize("after", ["", "\thuisdier", ",3", " 3", " - huisdier", "   huisdier"])
def test_a_phrase_is_dropped_whole(read, after):
    text = "".join(f"{entry}{after}\n" for entry in ("ad hoc", "hond", "kat", "zee"))
    assert read(text, "nl").words == ["HOND", "KAT", "ZEE"]


@pytest.mark.parametrize(
    "text", ["word\ncat\n", "word,3\ncat,4\n", "WORD\ta unit of speech\nCAT\ta pet"]
)
def test_a_first_word_is_no_header(read, text):
    assert read(text).words == ["CAT", "WORD"]


@pytest.mark.parametrize(
    ("header", "line"),
    [
        ("Words,", "{},"),
        ("My export,\nMay,\n\nWords,", "{},"),
        ("WORDS;", "{};"),
        ("Words\t", "{}\t"),
        ("Word", "{}"),
        ('"WORDS"', '"{}"'),
    ],
)
def test_a_header_with_one_label_is_no_word(read, header, line):
    result = read("\n".join([header, *map(line.format, ["aa", "cat", "dog", "zoo"])]))
    assert result.words == ["AA", "CAT", "DOG", "ZOO"]
    assert "skipped as title or header" in result.notices[0]


@pytest.mark.parametrize("line", ["{}", "{},"])
def test_a_label_in_its_place_among_the_words_is_one(read, line):
    assert read("\n".join(map(line.format, ["word", "work", "yak", "zoo"]))).words[0] == "WORD"


def test_a_phrase_that_cannot_be_told_from_its_definition_is_warned_of(read):
    result = read("aa a rough rock\nad hoc for this purpose\ncat a small pet\n")
    assert "a phrase gives its first word" in result.notices[0]


def test_a_total_is_no_word(read):
    assert read("cat,3\ndog,4\nTotal,7\n").words == ["CAT", "DOG"]
    assert read("cat,3\ndog,4\ntotal,2\n").words == ["CAT", "DOG", "TOTAL"]


def test_a_definition_without_its_word_is_no_word(read):
    assert read("cat\tpet\n\trock\ndog\tpet\nzoo\tpark\n").words == ["CAT", "DOG", "ZOO"]


def test_a_dutch_list_in_capitals_is_read_with_a_notice(read):
    result = read("Lijst van woorden\nKAT\nCAFÉ\n", "nl")
    assert result.words == ["CAFE", "KAT"]
    assert "in capitals" in result.notices[0]
    assert read("BTW\nkat\n", "nl").words == ["KAT"]


@pytest.mark.parametrize(
    ("text", "option", "value", "words"),
    [
        ("ice cream\nhot dog\n", "--layout", "space", 2),
        ("aa,rock\nab,muscle\nad,notice\nae\nag\nah\nai\n", "--layout", "comma", 7),
        ("word,promise\nzoo,park\ncat,pet\n", "--skip-lines", 1, 2),
        ("word,promise\nzoo,park\ncat,pet\n", "--skip-lines", 0, 3),
        ("words;\naa;\ncat;\ndog;\n", "--skip-lines", 1, 3),
        ("Dutch,English\nkat,cat\nhond,dog\n", "--skip-lines", 1, 2),
        ("aa,ab,ad,ae\n", "--column", 1, 1),
        ("Kat\nHond\n", "--capitals", "keep", 2),
    ],
)
def test_an_unclear_file_names_the_option_that_settles_it(
    read, gridmill, tmp_path, text, option, value, words
):
    with pytest.raises(InputError, match=option):
        read(text, "nl")
    build = ("dict", "build", "list", "--lang", "nl", "--out", "out", "--json", option, value)
    assert json.loads(gridmill("-C", tmp_path, *build).stdout)["words"] == words


@pytest.mark.parametrize("heading", ["", "Word list 2024\n\nword count\n"])
@pytest.mark.parametrize("line", ["{} 12\n", "{} (a thing)\n"])
def test_a_phrase_before_a_remark_is_dropped_whole(read, heading, line):
    entries = ["aa", "buona sera", *WORDS[1:]]
    result = read(heading + "".join(map(line.format, entries)))
    assert result.words == [word.upper() for word in WORDS]
