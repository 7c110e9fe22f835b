"""Small files that ask for far too much work are refused, and heavy but honest ones are not."""

import resource
import subprocess
import sys
from itertools import islice, product
from string import ascii_lowercase

import pytest

from gridmill.lexicon.hunspell import limits
from gridmill.lexicon.hunspell.expansion import expand
from gridmill.support.errors import InputError

WORDS = ["".join(letters) for letters in islice(product(ascii_lowercase, repeat=3), 5000)]
FORMS, TRIES, LETTERS = "passes the limit of .* forms", "limit is 20 tries", "limit of 100 letters"


def rules(kind, flag, count, further="", condition=".", times=1):
    lines = (f"{kind} {flag} 0 {word * times}{further} {condition}\n" for word in WORDS[:count])
    return f"{kind} {flag} Y {count}\n" + "".join(lines)


def write(folder, affixes, stems):
    (folder / "a.aff").write_text(affixes)
    (folder / "a.dic").write_text("\n".join([str(len(stems)), *stems]))
    return folder / "a.dic"


MANY = rules("SFX", "A", 1000, "/B") + rules("SFX", "B", 1000) + rules("PFX", "P", 1000)
FEW = rules("SFX", "A", 40, "/B") + rules("SFX", "B", 40)
BARREN = "NEEDAFFIX X\n" + rules("SFX", "A", 1000, "/BX") + rules("SFX", "B", 1000, "/X")
EVERY_FLAG = ",".join(map(str, range(1, 2000)))
BOMBS = {
    "forbidden forms": ("FORBIDDENWORD F\n" + MANY, ["ab/APF"], FORMS),
    "among plain stems": (MANY, [*WORDS, "ab/AP"], FORMS),
    "spread over stems": (FEW, [f"{word}/A" for word in WORDS], FORMS),
    "a long headword": (FEW, [f"ab/A st:{'x' * 100_000}"], FORMS),
    "a long conversion": (f"OCONV 1\nOCONV a {'b' * 100}\n{FEW}", ["ab/A"], FORMS),
    "no form at all": (BARREN, ["ab/A"], TRIES),
    "unmet conditions": (
        rules("SFX", "A", 1000, condition="9.."),
        [f"{word}/A" for word in WORDS],
        TRIES,
    ),
    "flags that lend flags": (
        f"FLAG num\nAF 1\nAF {EVERY_FLAG}\n"
        + "".join(f"PFX {flag} Y 1\nPFX {flag} q x/1 .\n" for flag in range(1, 2000)),
        ["ab/1"],
        TRIES,
    ),
    "a long affix": (rules("SFX", "A", 1, times=300), ["ab/A"], LETTERS),
    "a long condition": (rules("SFX", "A", 1, condition="." * 101), ["ab/A"], LETTERS),
}


@pytest.fixture
def little_to_spare(monkeypatch):
    monkeypatch.setattr(limits, "_SPARE_FORMS", 5000)
    monkeypatch.setattr(limits, "_SPARE_TRIES", 20_000)


@pytest.mark.parametrize(("affixes", "stems", "limit"), BOMBS.values(), ids=BOMBS)
def test_a_refusal_names_the_line_and_the_limit(tmp_path, little_to_spare, affixes, stems, limit):
    with pytest.raises(InputError, match=rf"a\.(dic|aff):\d+: .*{limit}"):
        expand(write(tmp_path, affixes, stems))


def test_heavy_stems_in_a_row_are_paid_for_by_the_light_ones(tmp_path, little_to_spare):
    stems = [f"{word}/A" for word in WORDS[:20]] + WORDS[20:100]
    assert len(expand(write(tmp_path, FEW, stems)).forms) == 100 + 20 * (40 + 40 * 40)


def test_the_stems_share_the_limit_on_all_forms(tmp_path, little_to_spare, monkeypatch):
    monkeypatch.setattr(limits, "MOST_FORMS", 50_000)
    path = write(tmp_path, rules("SFX", "A", 20), [f"{word}/A" for word in WORDS])
    with pytest.raises(InputError, match="the limit of 50,000 forms"):
        expand(path)


def test_the_command_refuses_a_billion_forms_under_a_cap_on_memory_and_time(tmp_path):
    def cap():
        resource.setrlimit(resource.RLIMIT_DATA, (1 << 30, 1 << 30))
        resource.setrlimit(resource.RLIMIT_CPU, (20, 20))

    path = write(tmp_path, MANY, ["ab/AP"])
    command = [sys.executable, "-m", "gridmill", "dict", "build", path, "--out", tmp_path / "out"]
    done = subprocess.run(command, capture_output=True, text=True, preexec_fn=cap)
    assert done.returncode == 2, done.stderr
    assert "the limit of 150,000 forms and 1,000 more for each stem" in done.stderr
