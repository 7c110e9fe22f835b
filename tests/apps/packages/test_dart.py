"""A Dart app, set up as the manual says. Flutter's part, copying the assets, is done here."""

import json
import shlex
import shutil
import subprocess
from dataclasses import asdict
from pathlib import Path

import pytest
import yaml

import gridmill as api
from apps.c_interface.declarations import TypeScript, constants, dart_enum, dart_keys, fields
from gridmill import apps
from gridmill.apps.c_driver import library_path
from gridmill.cli.commands import publish
from manual.pages import CHECKOUT, blocks
from published import set_clock, write_keys

APPS = Path(apps.__file__).parent
PACKAGE = APPS / "packages/dart"
MANUAL = blocks(CHECKOUT / "docs/reference/packages.md")
(PUBSPEC,) = (yaml.safe_load(block.text) for block in MANUAL if block.language == "yaml")
(FETCH,) = (block.text for block in MANUAL if block.text.startswith("gridmill site fetch"))
TYPES = TypeScript((APPS / "native/gridmill.d.mts").read_text("utf-8"))
DART = "\n".join(path.read_text("utf-8") for path in sorted(PACKAGE.glob("lib/src/*.dart")))


@pytest.fixture
def assets(gridmill, bundle, tmp_path, monkeypatch):
    """What Flutter would put in the app, of a release that the manual's command fetched."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(publish, "_problems", lambda *arguments: [])  # Its build did that.
    set_clock(monkeypatch, "2026-12-25")
    key, public = write_keys(tmp_path, "key", 1)
    shutil.copy(public, "public.pem")
    gridmill("publish", bundle, "site", "--key", key, "--new", "--allow", "no-engine")
    gridmill(*shlex.split(FETCH.replace("https://example.com/content", "site"))[1:])
    for entry in PUBSPEC["flutter"]["assets"]:
        listed = Path(entry).iterdir() if entry.endswith("/") else [Path(entry)]
        for path in listed:
            if not path.is_dir():
                ("assets" / path.parent).mkdir(parents=True, exist_ok=True)
                shutil.copy(path, "assets" / path)
    return tmp_path / "assets/content"


@pytest.fixture
def app(dart, tmp_path):
    folder, dependencies = tmp_path / "app", PUBSPEC["dependencies"]
    shutil.copytree(PACKAGE, folder / dependencies["gridmill"]["path"])
    pubspec = {"name": "app", "environment": {"sdk": "^3.3.0"}, "dependencies": dependencies}
    (folder / "pubspec.yaml").write_text(yaml.safe_dump(pubspec))
    shutil.copy(Path(__file__).with_name("check_package.dart"), folder)
    subprocess.run([*dart, "pub", "get", "--offline"], cwd=folder, check=True, timeout=60)
    return folder


def test_the_analyzer_finds_nothing(dart, app):
    shutil.copytree(APPS / "examples", app / "content/examples")
    subprocess.run([*dart, "analyze", "--fatal-infos"], cwd=app, check=True, timeout=120)


def test_an_app_plays_reviews_and_rates_as_python_does(dart, app, assets, bundle):
    command = [*dart, "run", "--enable-asserts", "check_package.dart", library_path(), assets]
    found = json.loads(subprocess.check_output(command, cwd=app, timeout=120))

    assert found["quick"] == api.review_record(bundle, found["record"], coach="nl", quick=True)
    assert found["review"] == api.review_record(bundle, found["record"], seed=7)

    system = api.RatingSystem.from_bundle(bundle)
    ann = system.after_idling(api.Rating(1900, 80, 0.06), 3)
    ratings = system.rate_period({"Ann": ann}, [api.Result(("Ann", "Zoë"), tuple(found["ranks"]))])
    assert found["ratings"] == {name: asdict(rating) for name, rating in ratings.items()}
    assert found["tiers"] == {name: system.tier(rating) for name, rating in ratings.items()}


@pytest.mark.parametrize(
    "name",
    ["Choice", "Forecast", "Lookahead", "Moment", "PlayerSummary", "ReviewedMove", "Statistics"],
)
def test_a_class_reads_the_fields_that_typescript_declares(name):
    assert dart_keys(DART, f"class {name} ") == fields(TYPES.named(name))


def test_the_enums_of_a_review_have_the_values_that_typescript_declares():
    for name, declared in (
        ("MoveRating", TYPES.named("MoveRating")),
        ("RecordName", TYPES.named("RecordName")),
        ("ChoiceKind", TYPES.named("Choice")["properties"]["kind"]),
        ("MomentKind", TYPES.named("Moment")["properties"]["kind"]),
    ):
        assert dart_enum(DART, name) == constants(declared)
