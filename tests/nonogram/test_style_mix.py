import shutil
from collections import Counter

import pytest
from msgspec.structs import replace

from gridmill.nonogram.factory import produce, puzzles_in
from gridmill.nonogram.generate import Order, Source
from gridmill.nonogram.grid import Size, canonical_key, transposed
from gridmill.nonogram.line_solver import line_solve
from gridmill.nonogram.offensive import find_offensive
from gridmill.nonogram.settings import mix_at
from gridmill.nonogram.styles import FREE_STYLES, STYLES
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


def source(settings, size, style):
    return Source(settings, 1, "test", Order(Size.parse(size)), style)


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
def test_a_config_without_styles_gives_the_free_styles(
    generate, checkout, tmp_path, monkeypatch, size
):
    shutil.unpack_archive(checkout / "tests/frozen/1/project.zip", tmp_path)
    monkeypatch.chdir(tmp_path)
    puzzles, _ = generate(size, 60)
    assert not any(find_offensive(puzzle.solution) for puzzle in puzzles)
    assert {puzzle.style for puzzle in puzzles} <= set(FREE_STYLES)


@pytest.mark.parametrize("size", ["9x9", "10x10", "10x15", "15x10", "20x20", "30x9", "9x30"])
@pytest.mark.parametrize("style", MIRRORED)
def test_a_mirrored_style_is_solvable_mirrored_and_fills_its_frame(settings, style, size):
    puzzles = drawn(settings, style, size, 20)
    assert len(puzzles) >= 5
    for puzzle in puzzles:
        picture = puzzle.solution
        assert (puzzle.style, str(puzzle.size)) == (style, size)
        assert line_solve(puzzle.clues).marks == picture
        assert all(row == row[::-1] for row in picture)
        assert style != "rosette" or picture == picture[::-1]
        assert all("#" in line for line in picture + transposed(picture))


def test_a_small_emblem_is_one_figure(settings):
    counts = {len(list(parts(p.solution, "#"))) for p in drawn(settings, "emblem", "10", 200)}
    assert counts == {1}


@pytest.mark.parametrize("side", [8, 10, 16])
def test_a_creature_has_a_pair_of_eyes(settings, side):
    for puzzle in drawn(settings, "creature", str(side), 100):
        holes = parts(puzzle.solution, ".")
        assert any(all(0 < x < side // 2 and 0 < y < side - 1 for x, y in hole) for hole in holes)


@pytest.mark.parametrize("style", MIRRORED)
def test_a_style_has_many_pictures(settings, style):
    assert len(drawn(settings, style, "10", 2000)) > 1040


@pytest.mark.parametrize("name", sorted(STYLES))
def test_a_style_gives_puzzles_from_its_least_side_up(settings, name):
    sides = STYLES[name].sides
    for side in (max(sides[0], 5), min(sides[-1], 30)):
        assert len(drawn(settings, name, str(side), 12)) >= 4, side


def test_the_manual_lists_each_style_with_its_sides_and_weight(settings, checkout):
    manual = (checkout / "docs/reference/picture-styles.md").read_text(encoding="utf-8")
    for name, style in STYLES.items():
        sides = f"{style.sides[0]} to {style.sides[-1]}{', square' * style.square_only}"
        assert f"| `{name}` | {settings.styles.get(name, 0)} | {sides} |" in manual


def test_the_configured_mix_comes_out_whatever_is_discarded(generate):
    mix = "nonograms.styles={emblem: 1, rosette: 3, creature: 0}"
    puzzles, _ = generate(10, 80, "--set", mix, "--difficulty", "easy")
    for count in (4, 40, 80):
        styles = Counter(puzzle.style for puzzle in puzzles[:count])
        assert styles == {"emblem": count // 4, "rosette": 3 * count // 4}


def test_one_style_can_be_picked(generate):
    puzzles, _ = generate(8, 5, "--style", "creature")
    assert [puzzle.style for puzzle in puzzles] == ["creature"] * 5
    assert "needs sides of 8 to 64, not 6x9" in generate("6x9", 1, "--style", "creature", status=2)


@pytest.mark.parametrize("thin_below", [0, 1500])
def test_others_take_over_from_a_style_that_is_dry_or_thin(settings, monkeypatch, thin_below):
    monkeypatch.setattr("gridmill.nonogram.factory._THIN_BELOW", thin_below)
    patience = 10**9 if thin_below else 20_000
    settings = replace(settings, search=replace(settings.search, patience_cells=patience))
    short = {}
    mix = {"mosaic": 100, "emblem": 1}
    batches = produce(
        source(settings, "6", "mosaic"), 200, IN_PROCESS, no_progress, mix, short.__setitem__
    )
    puzzles = puzzles_in(b"".join(batches))
    assert len({canonical_key(puzzle.solution) for puzzle in puzzles}) == 200
    assert short == {"mosaic": sum(puzzle.style == "mosaic" for puzzle in puzzles)}


def test_a_size_gets_the_styles_that_fit_or_else_the_free_ones(settings):
    settings = replace(settings, styles={"rosette": 2, "emblem": 1, "fan": 3})
    assert mix_at(settings, Size(9, 10)) == {"emblem": 1, "rosette": 2}
    assert mix_at(settings, Size(5, 5)) == {"emblem": 1, "fan": 3}
    assert mix_at(settings, Size(6, 5)) == {"emblem": 1}
    assert mix_at(settings, Size(9, 2)) == {"eddy": 1}


def test_the_default_mix_is_abstract(settings):
    assert not {"beast", "creature", "skyline"} & set(settings.styles)
    assert all(len(mix_at(settings, Size(side, side))) >= 6 for side in range(7, 31))


@pytest.mark.parametrize("side", [5, 6, 7, 8, 9, 10, 15, 30])
def test_a_solver_can_copy_half_of_under_half_of_the_default_mix(settings, side):
    def has_upright_mirror(picture):
        return any(view == view[::-1] for view in (picture, transposed(picture)))

    mix = mix_at(settings, Size(side, side))
    copied = 0
    for style, weight in mix.items():
        puzzles = drawn(settings, style, str(side), 300 // side)
        copied += weight * sum(has_upright_mirror(p.solution) for p in puzzles) / len(puzzles)
    assert copied < sum(mix.values()) / 2


@pytest.mark.parametrize(
    ("overrides", "message"),
    [
        (["nonograms.styles.emblems=1"], "no style 'emblems'; choose from"),
        (["nonograms.styles.emblem=-1"], "styles.emblem"),
    ],
)
def test_a_bad_mix_is_explained(checkout, overrides, message):
    with pytest.raises(InputError, match=message):
        load_config(checkout / "configs", overrides)
