import shutil
from collections import Counter

import pytest
from msgspec.structs import replace

from gridmill.nonogram.factory import produce, puzzles_in
from gridmill.nonogram.generate import Source
from gridmill.nonogram.grid import Size, canonical_key, transposed
from gridmill.nonogram.line_solver import line_solve
from gridmill.nonogram.offensive import find_offensive
from gridmill.nonogram.settings import DIFFICULTIES, MAX_EFFORT, mix_at
from gridmill.nonogram.styles import BLOBS, STYLES
from gridmill.project.config import load_config
from gridmill.support.errors import InputError
from gridmill.support.workers import IN_PROCESS, no_progress

MIRRORED = ["creature", "emblem", "rosette"]


@pytest.fixture(scope="module")
def settings(checkout):
    return load_config(checkout / "configs").nonograms


@pytest.fixture
def generate(gridmill, tmp_path):
    def run(size, count, *options, status=0):
        out = tmp_path / "out.jsonl"
        arguments = "--size", size, "--count", count, "--seed", 3, "--out", out, "-j", 1, *options
        result = gridmill("nonogram", "generate", *arguments, status=status)
        return result.stderr if status else (puzzles_in(out.read_bytes()), result.stderr)

    return run


def source(settings, size, style=BLOBS):
    return Source(settings, 1, "test", Size.parse(size), range(MAX_EFFORT), style)


def drawn(settings, style, size, candidates):
    return list(dict(source(settings, size, style).batch(range(candidates))).values())


def parts(picture, mark):
    left = {(x, y) for y, row in enumerate(picture) for x, cell in enumerate(row) if cell == mark}
    while left:
        part = [left.pop()]
        for x, y in part:
            touching = left & {(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)}
            left -= touching
            part += touching
        yield part


@pytest.mark.parametrize("size", ["5x5", "10x10", "12x7"])
def test_a_config_without_styles_gives_screened_blobs(
    generate, checkout, tmp_path, monkeypatch, size
):
    shutil.unpack_archive(checkout / "tests/frozen/1/project.zip", tmp_path)
    monkeypatch.chdir(tmp_path)
    puzzles, _ = generate(size, 300)
    assert not any(find_offensive(puzzle.solution) for puzzle in puzzles)
    assert {puzzle.style for puzzle in puzzles} == {BLOBS}


@pytest.mark.parametrize("size", ["8x8", "9x9", "10x15", "15x10", "20x20", "30x8", "8x30", "30x30"])
@pytest.mark.parametrize("style", MIRRORED)
def test_a_mirrored_style_is_solvable_mirrored_and_fills_its_frame(settings, style, size):
    puzzles = drawn(settings, style, size, 200)
    assert len(puzzles) >= 5
    for puzzle in puzzles[:20]:
        picture = puzzle.solution
        assert (puzzle.style, str(puzzle.size)) == (style, size)
        assert line_solve(puzzle.clues).marks == picture
        assert all(row == row[::-1] for row in picture)
        assert style != "rosette" or picture == picture[::-1]
        assert all("#" in line for line in picture + transposed(picture))


def test_a_small_emblem_is_one_figure(settings):
    counts = {len(list(parts(p.solution, "#"))) for p in drawn(settings, "emblem", "10", 200)}
    assert counts == {1}


@pytest.mark.parametrize("side", [7, 10, 16])
def test_a_creature_has_a_pair_of_eyes(settings, side):
    for puzzle in drawn(settings, "creature", str(side), 100):
        holes = parts(puzzle.solution, ".")
        assert any(all(0 < x < side // 2 and 0 < y < side - 1 for x, y in hole) for hole in holes)


@pytest.mark.parametrize("style", MIRRORED)
def test_a_style_has_many_pictures_and_every_difficulty(settings, style):
    puzzles = drawn(settings, style, "10", 8000)
    assert len(puzzles) > 1040
    assert {puzzle.difficulty for puzzle in puzzles} == set(DIFFICULTIES)


def test_the_configured_mix_comes_out_whatever_is_discarded(generate):
    mix = "nonograms.styles={emblem: 1, rosette: 3, creature: 0}"
    puzzles, _ = generate(10, 80, "--set", mix, "--difficulty", "medium")
    for count in (4, 40, 80):
        styles = Counter(puzzle.style for puzzle in puzzles[:count])
        assert styles == {"emblem": count // 4, "rosette": 3 * count // 4}


def test_one_style_can_be_picked(generate):
    puzzles, _ = generate(8, 5, "--style", "creature")
    assert [puzzle.style for puzzle in puzzles] == ["creature"] * 5
    assert "needs sides of 7 to 64, not 6x9" in generate("6x9", 1, "--style", "creature", status=2)


@pytest.mark.parametrize("thin_below", [0, 1500])
def test_others_take_over_from_a_style_that_is_dry_or_thin(settings, monkeypatch, thin_below):
    monkeypatch.setattr("gridmill.nonogram.factory._THIN_BELOW", thin_below)
    monkeypatch.setattr("gridmill.nonogram.factory._BATCH_CELLS", 500)
    patience = 10**9 if thin_below else 2000
    settings = replace(settings, search=replace(settings.search, patience_cells=patience))
    short = {}
    mix = {"rosette": 100, "emblem": 1}
    batches = produce(source(settings, "7"), 900, IN_PROCESS, no_progress, mix, short.__setitem__)
    puzzles = puzzles_in(b"".join(batches))
    assert len({canonical_key(puzzle.solution) for puzzle in puzzles}) == 900
    assert short == {"rosette": sum(puzzle.style == "rosette" for puzzle in puzzles)}


def test_a_size_gets_the_styles_that_fit_or_else_blobs(settings):
    settings = replace(settings, styles={"rosette": 2, "emblem": 1})
    assert mix_at(settings, Size(9, 7)) == {"emblem": 1, "rosette": 2}
    assert mix_at(settings, Size(9, 5)) == {"emblem": 1}
    assert mix_at(settings, Size(9, 2)) == {BLOBS: 1}
    with pytest.raises(InputError, match="fits 9x2; change the size, or add"):
        mix_at(replace(settings, pattern=None), Size(9, 2))


@pytest.mark.parametrize("side", [5, 6, 7, 8, 9, 10, 15, 30])
def test_two_fifths_of_the_default_mix_have_no_mirror(settings, side):
    mix = mix_at(settings, Size(side, side))
    free = sum(weight for name, weight in mix.items() if not STYLES[name].mirrored)
    assert 5 * free >= 2 * sum(mix.values())


@pytest.mark.parametrize(
    ("overrides", "message"),
    [
        (["nonograms.styles.emblems=1"], "no style 'emblems'; choose from"),
        (["nonograms.styles.emblem=-1"], "styles.emblem"),
        (["nonograms.styles={emblem: 0}", "nonograms.pattern="], "needs a weight above 0"),
    ],
)
def test_a_bad_mix_is_explained(checkout, overrides, message):
    with pytest.raises(InputError, match=message):
        load_config(checkout / "configs", overrides)
