"""Titles by language, from a curator's command to a live site."""

import csv
import io
import json
import shutil
import subprocess
from pathlib import Path

import pytest

from gridmill import apps, load_calendar
from gridmill.bundle.checks import nonograms as check
from gridmill.bundle.contents import Bundle
from gridmill.bundle.read.load import load_bundle
from gridmill.nonogram.formats import read_puzzles
from gridmill.nonogram.titles import title_in
from gridmill.project.folder import Project
from gridmill.project.lock import read_lock
from gridmill.support.dates import parse_date
from gridmill.support.workers import IN_PROCESS
from published import write_keys

PACKS = (
    "packs:\n  love: {count: 1, sizes: [6x6], difficulty: easy, titles: {NL: Liefde, no: Elsk}}\n"
)
PACK_TITLES = "nonograms/packs/love.json"
BEGUN, LATER = "2026-12-22", "2026-12-29"
BEFORE, TODAY = ("--today", "2026-12-01"), ("--today", BEGUN)
HEART = {"title": "Heart", "titles": {"nl": "Hart", "pt-br": "Coração"}}


@pytest.fixture(scope="module")
def template(built_once, small_template, gridmill):
    def make(folder):
        shutil.copytree(small_template, folder)
        with (folder / "configs/schedule.yaml").open("a") as config:
            config.write(PACKS)
        titles = "--title", "Heart", "--title", "pt_BR=Coração", "--title", "nl=Hart"
        gridmill("-C", folder, "schedule", "title", BEGUN, *titles)
        gridmill("-C", folder, "schedule", "title", LATER, "--title", "nl=Verrassing")
        gridmill("-C", folder, "build", "--jobs", 1)

    return built_once("titles", make)


@pytest.fixture
def project(template, tmp_path):
    return shutil.copytree(template, tmp_path / "project")


@pytest.fixture
def run(gridmill, project):
    return lambda *words, **how: gridmill("-C", project, *words, **how)


def locked(project, day):
    return read_lock(Project(project)).days[parse_date(day)]


def in_an_app(expression, folder):
    """The value of an expression in a Node app that has the npm package, less its engine."""
    if not shutil.which("node"):
        pytest.skip("needs node")
    sources = Path(apps.__file__).parent
    package = shutil.copytree(sources / "packages/npm", folder / "npm")
    shutil.copy(sources / "native/gridmill.mjs", package)
    script = f"""
        import {{ readFile }} from "node:fs/promises";
        import {{ openSite, titleIn }} from "{package.as_uri()}/node.mjs";
        console.log(JSON.stringify(await ({expression})));"""
    return json.loads(subprocess.check_output(["node", "--input-type=module", "-e", script]))


def test_python_and_javascript_pick_the_same_title(template, tmp_path):
    expected = {"nl": "Hart", "NL-be": "Hart", "pt_BR": "Coração", "pt": "Heart", "": "Heart"}
    daily = load_calendar(template / "build/bundle").on(parse_date(BEGUN))
    assert {code: daily.title_in(code) for code in expected} == expected
    assert daily in {daily}
    assert title_in("zh-Hant-TW", "", {"zh": "心", "zh-hant": "愛"}) == "愛"
    script = f"{json.dumps([*expected])}.map((code) => titleIn({json.dumps(HEART)}, code))"
    assert in_an_app(script, tmp_path) == [*expected.values()]


def test_a_title_changes_nothing_else(run, project):
    run("schedule", "approve", BEGUN, "--by", "Desk")
    before = locked(project, BEGUN)
    run("schedule", "title", BEGUN, "--title", "pt-br=", "--title", "E=mc2", *TODAY)
    after = locked(project, BEGUN)
    assert (after.puzzle.title, after.puzzle.titles) == ("E=mc2", {"nl": "Hart"})
    assert (after.puzzle.id, after.approval, after.pinned) == (
        before.puzzle.id,
        before.approval,
        False,
    )


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ([BEGUN], "Give --title"),
        ([BEGUN, "--title", "dutch=Hart"], "'dutch' is no language code"),
        ([BEGUN, "--title", "nl=A", "--title", "NL=B"], "two titles in nl"),
        ([BEGUN, "--title", "nl: Hart"], "write nl= for a language"),
        ([BEGUN, "--title", "nl=caf\udce9"], "not UTF-8"),
        ([BEGUN, "--author", "Zo\udceb"], "not UTF-8"),
        ([BEGUN, LATER, "--title", "A"], "--title is for one puzzle"),
        (["love", "--author", "A"], "love has no pinned pictures"),
        (["love", "--title", "A"], "such as love-001"),
        (["love-009", "--title", "A"], "there is no love-009"),
    ],
)
def test_a_bad_title_is_refused(run, words, cause):
    assert cause in run("schedule", "title", *words, status=2).output


def test_a_bad_language_in_a_file_is_named_with_its_line(run, project):
    config = project / "configs/schedule.yaml"
    config.write_text(config.read_text().replace("NL:", "Dutch:"))
    line = len(config.read_text().splitlines())
    said = run("schedule", "show", status=2).output
    assert f"schedule.yaml:{line}: schedule.packs.love: 'Dutch' is no language code" in said


def test_titles_survive_a_swap_and_a_veto_and_hold_up_a_reroll(run, project):
    assert (
        "would lose its title" in run("schedule", "reroll", LATER, LATER, *BEFORE, status=1).output
    )
    run("schedule", "swap", BEGUN, LATER, "--exception", *BEFORE)
    run("schedule", "title", LATER, "--title", "nl=Hartje")
    run("schedule", "veto", LATER, *BEFORE)
    run("schedule", "restore", LATER, *BEFORE)
    assert locked(project, LATER).puzzle.title_in("nl") == "Hartje"
    run("schedule", "restore", BEGUN, "--bundle", project / "build/bundle", *BEFORE)
    assert locked(project, BEGUN).puzzle.titles == HEART["titles"] | {"nl": "Hartje"}


def test_show_has_a_column_for_each_language(run):
    rows = csv.DictReader(io.StringIO(run("schedule", "show", "--all", "--csv").stdout))
    titled = [
        (row["title"], row["title.nl"], row["title.pt-br"]) for row in rows if row["title.nl"]
    ]
    assert titled == [("Heart", "Hart", "Coração"), ("", "Verrassing", "")]
    assert "Heart / nl: Hart / pt-br: Coração" in run("schedule", "show", BEGUN).stdout


def test_a_json_file_keeps_titles(run, project):
    copy = project / "copy.json"
    run("nonogram", "convert", project / "build/bundle/nonograms/daily.jsonl", copy)
    assert [entry.titles for entry in read_puzzles(copy)[:2]] == [{}, HEART["titles"]]


@pytest.mark.parametrize(
    ("name", "old", "new", "cause"),
    [
        (PACK_TITLES, b"Liefde", b"Haat", f"{PACK_TITLES}:1: differs from the pack's titles"),
        ("nonograms/daily.jsonl", b'"pt-br"', b'"Dutch"', "daily.jsonl:2: malformed puzzle"),
    ],
)
def test_verify_checks_titles(template, name, old, new, cause):
    files = dict(load_bundle(template / "build/bundle").files)
    files[name] = files[name].replace(old, new)
    assert cause in "\n".join(check.problems(Bundle(files), IN_PROCESS))


def test_a_site_holds_later_titles_back_and_takes_a_correction(run, project, template, tmp_path):
    site, (key, public) = tmp_path / "site", write_keys(tmp_path, "key", 1)
    bundle = project / "build/bundle"
    publish = "publish", bundle, site, "--key", key, "--jobs", 1, "--days-ahead", 2, *TODAY
    run(*publish, "--new", "--allow", "no-engine", "--allow", "predictable")
    published = b"".join(path.read_bytes() for path in site.rglob("*") if path.is_file())
    assert "Coração".encode() in published and b"Verrassing" not in published

    run("schedule", "title", BEGUN, "--title", "nl=Hartje", *TODAY)
    said = run("diff", template / "build/bundle", bundle, *TODAY).output
    assert f"the lock has edits that the bundle lacks, on {BEGUN}" in said
    config = project / "configs/schedule.yaml"
    config.write_text(config.read_text().replace("Liefde", "Verliefd"))
    run("build", "--jobs", 1)
    said = run("diff", template / "build/bundle", bundle, *TODAY).output
    assert "for players: puzzles\n" in said
    assert f"1 puzzle with another title or credit: {BEGUN}\npack love: retitled" in said
    run(*publish, "--puzzles-only")

    fetched = tmp_path / "fetched"
    run("site", "fetch", site, fetched, "--key", public)
    assert load_calendar(fetched).on(parse_date(BEGUN)).title_in("nl") == "Hartje"
    titles = {"nl": "Verliefd", "no": "Elsk"}
    assert json.loads((fetched / PACK_TITLES).read_bytes()) == {"format": 1, "titles": titles}
    downloads = json.loads((bundle / "manifest.json").read_bytes())["downloads"]
    assert PACK_TITLES in downloads["packs"]["love"]["files"]
    packs = f"""openSite({{
        url: "{site.as_uri()}/",
        publicKey: {json.dumps(public.read_text())},
        fetch: async (url) => new Response(await readFile(new URL(url))),
    }}).then(async (site) => (await site.update(), site.release.packs()))"""
    assert in_an_app(packs, tmp_path) == [{"name": "love", "titles": titles}]


def test_a_begun_day_s_credit_is_corrected_on_the_site(run, project, tmp_path):
    site, (key, public) = tmp_path / "site", write_keys(tmp_path, "key", 1)
    bundle = project / "build/bundle"
    publish = "publish", bundle, site, "--key", key, "--jobs", 1, *TODAY
    run(*publish, "--new", "--allow", "no-engine", "--allow", "predictable")
    before = locked(project, BEGUN).puzzle
    run("schedule", "title", BEGUN, "love-001", "--author", "Zoë", "--licence", "MIT", *TODAY)
    run("schedule", "title", BEGUN, "--licence", "", *TODAY)
    assert locked(project, BEGUN).puzzle == before.labelled({"author": "Zoë"})
    for source in bundle, bundle / "nonograms/packs/love.jsonl":
        said = run("nonogram", "convert", source, tmp_path / "stale.non", status=1).stderr
        assert "lacks the lock's edits" in said
    run("build", "--jobs", 1)
    assert f"titles or credits changed: {BEGUN}" in run(*publish, "--puzzles-only").stdout
    run("site", "fetch", site, tmp_path / "fetched", "--key", public)
    daily = load_calendar(tmp_path / "fetched").on(parse_date(BEGUN))
    assert (daily.id, daily.attribution) == (before.id, "by Zoë")


def test_reseed_asks_before_it_loses_a_title(run, project):
    reseed = "schedule", "reseed", "--from", LATER, "--today", BEGUN
    assert f"{LATER} would lose its title" in run(*reseed, status=1).stderr
    assert locked(project, LATER).puzzle.titles
    run(*reseed, "--replace")
    assert not locked(project, LATER).puzzle.titles


def test_an_export_refuses_a_day_that_the_build_lacks(gridmill, run, project, tmp_path):
    run("schedule", "veto", LATER, "--today", BEGUN)
    bundle, out = project / "build/bundle", tmp_path / "out.non"
    for source in bundle, bundle / f"nonograms/months/{LATER[:7]}.jsonl":
        assert "'gridmill build'" in gridmill("nonogram", "convert", source, out, status=1).stderr
    assert not out.exists()
    gridmill("nonogram", "convert", bundle, out, "--dates", BEGUN)


def test_a_translation_that_repeats_the_title_follows_it(run, project):
    def retitled(*titles):
        run("schedule", "title", BEGUN, *(f"--title={title}" for title in titles))
        return locked(project, BEGUN).puzzle.titles_by_language

    retitled("Trophy", "en=Trophy", "de=Trophy", "nl=Beker", "pt-br=")
    assert retitled("Cup", "de=Pokal") == {"": "Cup", "en": "Cup", "de": "Pokal", "nl": "Beker"}
