import os
import re
import shutil
import subprocess
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gridmill.lexicon.hunspell.expansion import expand
from gridmill.support.errors import InputError
from programs import give_up

RULES = """\
NEEDAFFIX <n>
FORBIDDENWORD <f>
ONLYINCOMPOUND <c>
CIRCUMFIX <x>
PFX <U> Y 1
PFX <U> 0 un [^u]
PFX <R> N 1
PFX <R> 0 re .
PFX <G> Y 1
PFX <G> 0 ge/<x> .
PFX <L> Y 1
PFX <L> 0 out/<S> .
SFX <S> Y 3
SFX <S> 0 s [^ys]
SFX <S> y ies [^aeiou]y
SFX <S> 0 's .
SFX <A> Y 1
SFX <A> 0 able/<S> .
SFX <I> Y 1
SFX <I> 0 iz/<n,E> .
SFX <E> Y 1
SFX <E> 0 ed .
SFX <T> Y 1
SFX <T> 0 t/<x,G> .
SFX <K> Y 1
SFX <K> 0 o/<c> .
"""
STEMS = """\
9
drink/<U,R,A>
fly/<S>	po:noun
use/<U,S>
pant/<n,S>
real/<I>
mach/<T>
bit/<c,S>
uses/<f>
run/<L,K>
"""
FORMS = """drink undrink redrink drinkable drinkables undrinkable undrinkables fly flies use pants
real realized mach gemacht run outrun outruns"""
STYLES = {
    "": lambda flags: "".join(flags),
    "FLAG long\n": lambda flags: "".join(f"{flag}z" for flag in flags),
    "FLAG num\n": lambda flags: ",".join(str(ord(flag)) for flag in flags),
    "FLAG UTF-8\n": lambda flags: "".join(chr(0x400 + ord(flag)) for flag in flags),
}


def write(folder, rules, stems, encoding="utf-8"):
    (folder / "a.aff").write_text(rules, encoding)
    (folder / "a.dic").write_text(stems, encoding)
    return folder / "a.dic"


def in_style(text, style=""):
    return re.sub("<(.*?)>", lambda match: STYLES[style](match[1].split(",")), text)


def forms(path):
    return set(expand(path).forms["entry"])


def rejected(dictionary, words):
    """The words that Hunspell itself does not accept."""
    if not shutil.which("hunspell"):
        give_up("needs hunspell on PATH")
    command = ["hunspell", "-d", dictionary.with_suffix(""), "-i", "utf-8", "-l"]
    text = "".join(f"{word}\n" for word in words)
    environment = os.environ | {"LC_ALL": "C.UTF-8"}
    done = subprocess.run(command, input=text.encode(), capture_output=True, env=environment)
    assert done.returncode == 0, done.stderr
    return set(done.stdout.decode().split())


@pytest.mark.parametrize("style", STYLES)
def test_every_flag_style_gives_the_forms_that_hunspell_accepts(tmp_path, style):
    path = write(tmp_path, f"SET UTF-8\n{style}{in_style(RULES, style)}", in_style(STEMS, style))
    assert forms(path) == set(FORMS.split())
    wrong = "redrinkable flys unuse uses pant realiz bit bits runs runo macht"
    assert rejected(path, f"{FORMS} {wrong}".split()) == set(wrong.split())


def test_aliases_code_pages_and_conversions(tmp_path):
    rules = "SET ISO8859-2\nAF 2\nAF A\nAF AB\nOCONV 1\nOCONV q kw\nFULLSTRIP\n"
    rules += "SFX A Y 1\nSFX A 0 ów .\nSFX B Y 1\nSFX B żal ból żal\n"
    stems, expected = "2\nqiat/1\nżal/2\n", {"kwiat", "kwiatów", "żal", "żalów", "ból"}
    assert forms(write(tmp_path, rules, stems, "iso8859-2")) == expected
    for saved_as in ("utf-8", "utf-8-sig", "utf-16"):
        resaved = (text.replace("\n", "\r\n") for text in (rules, stems))
        assert forms(write(tmp_path, *resaved, saved_as)) == expected


PLURAL = "SFX S Y 1|SFX S 0 s ."
CORNERS = {
    "the old name of NEEDAFFIX": (f"PSEUDOROOT n|{PLURAL}", "pant/nS", "pants", "pant"),
    "zeros before a number": ("FLAG num|SFX 7 Y 1|SFX 7 0 s .", "cat/007", "cat cats", ""),
    "a forbidden stem's forms": (
        f"FORBIDDENWORD f|{PLURAL}|SFX E Y 1|SFX E 0 es .",
        "bu/E|bue/fS",
        "bu",
        "bue",
    ),
    "a listed form of a forbidden stem": (
        f"FORBIDDENWORD f|{PLURAL}",
        "new/fS|news",
        "news",
        "new",
    ),
    "forbidden, then listed": ("FORBIDDENWORD f", "cat/f|cat|dog", "dog", "cat"),
    "letters that are rewritten": ("ICONV 2|ICONV x y|ICONV ee ee", "ax|ay|bee", "ay bee", ""),
    "ignored letters": ("IGNORE x", "caxt", "cat", ""),
    "a whole stem stripped": ("SFX P Y 1|SFX P go went go", "go/P", "go", "went"),
    "a long condition": ("SFX S Y 1|SFX S 0 s cat", "cat/S|bat/S", "cat cats bat", "bats"),
    "a long strip": ("SFX P Y 1|SFX P ing ang .", "sing/P|song/P", "sing sang song", ""),
    "a suffix that takes no prefix": (
        "PFX U Y 1|PFX U 0 un .|SFX S N 1|SFX S 0 s .",
        "tie/US",
        "tie ties untie",
        "unties",
    ),
    "a sign that a later suffix strips": (
        "SFX A Y 1|SFX A 0 e1/B .|SFX B Y 1|SFX B 1 d 1",
        "talk/A",
        "talk talke1 talked",
        "",
    ),
    "the front half of a circumfix": (
        "CIRCUMFIX x|PFX G Y 1|PFX G 0 ge/x .|SFX T Y 1|SFX T 0 t/x .|SFX E Y 1|SFX E 0 e .",
        "mach/GTE",
        "mach mache gemacht",
        "gemache macht",
    ),
    "a forbidden form that is listed only as a root": (
        f"FORBIDDENWORD f|NEEDAFFIX n|{PLURAL}|SFX E Y 1|SFX E 0 es .",
        "bue/fS|bu/E|bues/n",
        "bu",
        "bues",
    ),
    "a slash in a stem": (PLURAL, r"a\/b/S", "a/b a/bs", ""),
    "a hyphen in a condition is no range": (
        "SFX S Y 1|SFX S 0 s [a-z]",
        "spa/S|cat/S",
        "spa spas cat",
        "cats",
    ),
    "a comment after a count": ("OCONV 1 # one|OCONV q k", "a1|cat", "a1 cat", ""),
}


@pytest.mark.parametrize(("rules", "stems", "made", "wrong"), CORNERS.values(), ids=CORNERS)
def test_corners_of_the_format(tmp_path, rules, stems, made, wrong):
    path = write(tmp_path, f"{rules}|".replace("|", "\n"), f"9|{stems}|".replace("|", "\n"))
    assert forms(path) == set(made.split())
    words = filter(str.isalpha, f"{made} {wrong}".split())
    assert rejected(path, words) == set(wrong.split())


def test_a_late_flag_style_and_a_comment_in_an_old_encoding(tmp_path):
    rules = "SET UTF-8\n# Andr\xe9\nSFX Sa Y 1\nSFX Sa 0 s .\nFLAG long\n"
    assert forms(write(tmp_path, rules, "2\ncat/Sa\ndog/Sb\n", "latin-1")) == {"cat", "cats", "dog"}


def test_an_accent_that_a_suffix_adds_joins_its_letter(tmp_path):
    path = write(tmp_path, "SET UTF-8\nSFX A Y 1\nSFX A 0 \u0301 e\n", "1\ncafe/A\n")
    assert set(expand(path, marks="\u0301").forms["entry"]) == {"cafe", "caf\xe9"}


def test_a_long_run_of_spaces_is_read_at_once(tmp_path):
    assert forms(write(tmp_path, "", f"1\ncat/A{' ' * 500_000}b\n")) == {"cat"}


def write_bytes(folder, rules, stems):
    """Writes each character as one byte."""
    return write(folder, rules.replace("|", "\n"), stems.replace("|", "\n"), "latin-1")


BYTE_FLAGS = {
    "in aliases, beside a name in a code page": (
        "SET UTF-8|NAME Pr\xf3ba|AF 2|AF \xe9A|AF \xf6|SFX \xe9 Y 1|SFX \xe9 0 ok .|"
        "SFX \xf6 Y 1|SFX \xf6 0 b\xc5\x91l .|SFX A Y 1|SFX A 0 b\xc3\xb3l .|",
        "2|lap/1|kert/2|",
        "lap lapok lapból kert kertből",
        "kertok lapből",
    ),
    "two that look like one letter": (
        "SET UTF-8|SFX \xc3 Y 1|SFX \xc3 0 s .|SFX \xa9 Y 1|SFX \xa9 0 y/\xc3 .|",
        "2|cat/\xc3\xa9|dog/\xc3|",
        "cat cats caty catys dog dogs",
        "dogy",
    ),
    "a letter as a long flag": (
        "SET UTF-8|FLAG long|SFX \xc3\xa9 Y 1|SFX \xc3\xa9 0 s .|SFX Aa Y 1|SFX Aa 0 y .|",
        "2|cat/\xc3\xa9Aa|dog/\xc3\xa8|",
        "cat cats caty dog",
        "dogs",
    ),
    "a no-break space": ("SFX \xa0 Y 1|SFX \xa0 0 s .|", "1|cat/\xa0|", "cat cats", ""),
    "one that the code page lacks": (
        "SET ISO8859-7|SFX \xff Y 1|SFX \xff 0 s .|",
        "2|cat/\xff|dog|",
        "cat cats dog",
        "dogs",
    ),
}


@pytest.mark.parametrize(("rules", "stems", "made", "wrong"), BYTE_FLAGS.values(), ids=BYTE_FLAGS)
def test_flags_are_bytes(tmp_path, rules, stems, made, wrong):
    path = write_bytes(tmp_path, rules, stems)
    assert forms(path) == set(made.split())
    assert expand(path).text.encode()  # `dict why` prints its lines.
    assert rejected(path, f"{made} {wrong}".split()) == set(wrong.split())


@pytest.mark.parametrize(
    ("rules", "stems", "place"),
    [("SFX A Y 1|SFX A 0 \xe9 .", "1|cat/A", "aff:3"), ("", "2|cat/A|caf\xe9", "dic:3")],
)
def test_a_stray_byte_in_a_word_is_refused(tmp_path, rules, stems, place):
    with pytest.raises(InputError, match=f"{place}: byte 0xE9 is not utf-8 text"):
        expand(write_bytes(tmp_path, f"SET UTF-8|{rules}", stems))


def test_forms_come_in_the_order_of_the_file(tmp_path):
    path = write(tmp_path, "SFX S Y 2\nSFX S 0 s .\nSFX S 0 y .\n", "3\na/S\nb/S\nc/S\n")
    assert " ".join(expand(path).forms["entry"]) == "a as ay b bs by c cs cy"


@pytest.mark.parametrize("alias", ["0", "2", "00000000199", "0" * 5000], ids=lambda text: text[:12])
def test_an_alias_must_exist(tmp_path, alias):
    with pytest.raises(InputError, match=r"a\.dic:2: expected an AF alias from 1 to 1"):
        expand(write(tmp_path, "AF 1\nAF A\n", f"1\ncat/{alias}\n"))


@pytest.mark.parametrize(
    ("rules", "cause"),
    [
        ("SFX A Y 2\nSFX A 0 s .\n", r"a\.aff: SFX A has 1 fewer rules"),
        ("\nSFX A 0 s .\n", r"a\.aff:2: expected 'SFX FLAG Y\|N COUNT'"),
        ("SFX A Y 1\nSFX A 0 s [ab\n", r"a\.aff:2: the brackets"),
        ("SFX A Y 1\nSFX A 0 s [^]\n", r"a\.aff:2: the brackets"),
        ("COMPLEXPREFIXES\n", r"a\.aff:1: COMPLEXPREFIXES"),
        ("SFX A Y 2\nSFX A 0 s .\nSFX B 0 s .\n", r"a\.aff:3: SFX A has 1 fewer rules"),
        *(
            (f"SET {name}\n", r"a\.aff: .* no text encoding")
            for name in ("nonsense", "undefined", "idna", "unicode_escape", "utf-16")
        ),
        ("AF 1\nAF A\n", r"a\.dic:2: expected an AF alias"),
    ],
)
def test_a_faulty_file_is_named_with_its_line(tmp_path, rules, cause):
    with pytest.raises(InputError, match=cause):
        expand(write(tmp_path, rules, "1\ncat/A\n"))


@given(st.data())
def test_damage_gives_forms_or_a_clear_error(tmp_path_factory, data):
    texts = [in_style(RULES), in_style(STEMS)]
    for _ in range(3):
        which = data.draw(st.integers(0, 1))
        at = data.draw(st.integers(0, len(texts[which])))
        patch = data.draw(st.text("[]^/\\.0 \n-AS²", max_size=3))
        texts[which] = texts[which][:at] + patch + texts[which][at + data.draw(st.integers(0, 9)) :]
    try:
        table = expand(write(tmp_path_factory.mktemp("damaged"), *texts)).forms
    except InputError as error:
        assert Path(error.file).stem == "a"
    else:
        assert table["line"].is_between(1, texts[1].count("\n") + 1).all()


@pytest.mark.parametrize(("name", "words"), [("es_ES", "spanish"), ("nl", "dutch")])
def test_debian_s_dictionaries_agree_with_hunspell(tmp_path, name, words):
    path, plain = Path(f"/usr/share/hunspell/{name}.dic"), Path("/usr/share/dict", words)
    if not (path.exists() and plain.exists()):
        pytest.skip(f"needs Debian's {name} dictionary for Hunspell, and w{words}")
    made = forms(path)
    assert rejected(path, sorted(filter(str.isalpha, made))[::20]) == set()
    rules = re.sub(
        "(?m)^COMPOUND(BEGIN|MIDDLE|END|RULE).*", "", path.with_suffix(".aff").read_text()
    )
    single_words = write(tmp_path, rules, path.read_text())
    real = {word for word in plain.read_text().split()[::5] if word.isalpha() and word.islower()}
    assert rejected(single_words, real - made) == real - made
