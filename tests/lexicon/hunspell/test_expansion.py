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
        (pytest.fail if os.environ.get("CI") else pytest.skip)("needs hunspell on PATH")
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


@pytest.mark.parametrize(
    ("rules", "cause"),
    [
        ("SFX A Y 2\nSFX A 0 s .\n", r"a\.aff: SFX A has 1 fewer rules"),
        ("\nSFX A 0 s .\n", r"a\.aff:2: expected 'SFX FLAG Y\|N COUNT'"),
        ("SFX A Y 1\nSFX A 0 s [ab\n", r"a\.aff:2: the brackets"),
        ("COMPLEXPREFIXES\n", r"a\.aff:1: COMPLEXPREFIXES"),
        ("SET nonsense\n", "no text encoding"),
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
