import json

import pytest

from gridmill.changes.tiles import fit_and_write_tiles
from gridmill.project.folder import Project
from gridmill.project.sources import checked_source, records_path, require_licences
from gridmill.stages.dictionary import stage
from gridmill.support.errors import CheckError


def test_a_changed_list_is_refused_until_accepted(project, gridmill, run_stage):
    (project.sources / "SOWPODS.txt").write_text("OTHER\n")
    with pytest.raises(CheckError, match=r"SOWPODS\.txt: expected SHA-256 .* sources update"):
        run_stage(project.root, "en")
    result = gridmill("-C", project.root, "sources", "update", "--json")
    assert [item["status"] for item in json.loads(result.stdout)["lists"]] == [
        "unchanged",
        "replaced",
        *["unchanged"] * 3,
    ]
    assert json.loads(run_stage(project.root, "en")["dictionaries/en.json"])["words"] == 1


@pytest.mark.parametrize("name", ["SOWPODS.txt", "other.txt"])
def test_another_list_does_not_inherit_the_credit(project, gridmill, run_stage, name):
    (project.sources / name).write_text("OTHER\n")
    path = project.configs / "languages/en.yaml"
    path.write_bytes(path.read_bytes().replace(b"SOWPODS.txt", name.encode()))
    gridmill("-C", project.root, "sources", "update")
    notices = []
    files = run_stage(project.root, "en", notices.append)
    assert not any(path.startswith("LICENSES/") for path in files)
    assert b"Collins" not in files["dictionaries/en.json"]
    assert b"npm" not in files["dictionaries/en.json"]
    assert "has no licence" in notices[0]


def test_a_list_that_comes_back_gets_its_credit_back(project, gridmill):
    path, before = project.sources / "SOWPODS.txt", checked_source(project, "SOWPODS.txt")
    for content in (b"OTHER\n", path.read_bytes()):
        path.write_bytes(content)
        gridmill("-C", project.root, "sources", "update")
    assert checked_source(project, "SOWPODS.txt") == before


def test_a_forgotten_keep_credit_can_follow_and_a_release_waits_for_it(project, gridmill):
    before = checked_source(project, "OpenTaal.txt")
    for content in ("een\n", "twee\n"):
        (project.sources / "OpenTaal.txt").write_text(content)
        gridmill("-C", project.root, "sources", "update")
    refusal = gridmill("-C", project.root, "build", "--release", status=1).stderr
    assert "needs the licence of OpenTaal.txt" in refusal
    assert "credited" in gridmill("-C", project.root, "sources", "update", "--keep-credit").stdout
    after = checked_source(project, "OpenTaal.txt")
    assert (after.licence, after.licence_file) == (before.licence, before.licence_file)
    require_licences(project)


def test_the_record_of_a_deleted_list_is_retired(project, gridmill):
    (project.sources / "SOWPODS.txt").unlink()
    gridmill("-C", project.root, "sources", "update", "--set", "languages.en.source=OpenTaal.txt")
    lists, replaced = records_path(project).read_text().split("replaced:")
    assert ("SOWPODS" in lists, "Collins" in replaced) == (False, True)


def test_nothing_to_accept_leaves_the_records_alone(project, gridmill):
    content = records_path(project).read_bytes() + b"# A remark.\n"
    records_path(project).write_bytes(content)
    gridmill("-C", project.root, "sources", "update")
    assert records_path(project).read_bytes() == content


def test_edited_credit_changes_the_stage_settings(project):
    before, path = stage(project, "en").settings, records_path(project)
    path.write_bytes(path.read_bytes().replace(b"version: 1.1.0", b"version: 1.2"))
    assert stage(project, "en").settings != before


def test_a_new_language_needs_a_list_and_one_config_file(project, gridmill, run_stage):
    (project.sources / "es.txt").write_bytes("año\nanón\n".encode())
    text = "format: 1\nname: Spanish\nalphabet: ANÑO\nsource: es.txt\n"
    (project.configs / "languages/es.yaml").write_bytes(text.encode())
    gridmill("-C", project.root, "sources", "update")
    assert json.loads(run_stage(project.root, "es")["dictionaries/es.json"])["words"] == 2
    fit_and_write_tiles(Project(project.root), "es")
    assert list(Project(project.root).config.tiles["es"].letters) == list("ANÑO")


@pytest.mark.parametrize("edited", ["OpenTaal.txt", "SOWPODS.txt"])
def test_keep_credit_gives_an_own_list_none_from_the_past(project, gridmill, edited):
    (project.sources / "SOWPODS.txt").write_text("OWN\n")
    gridmill("-C", project.root, "sources", "update")
    (project.sources / edited).write_text("newer\n")
    gridmill("-C", project.root, "sources", "update", "--keep-credit")
    assert checked_source(project, "SOWPODS.txt").licence == "not recorded"
    assert "BSD" in checked_source(project, "OpenTaal.txt").licence


@pytest.mark.parametrize("licence", ['""', '" "', "Not recorded"])
def test_a_blank_licence_is_none(project, licence):
    path = records_path(project)
    path.write_bytes(path.read_bytes().replace(b"BSD-3-Clause OR CC-BY-3.0", licence.encode()))
    with pytest.raises(CheckError, match="needs the licence of OpenTaal"):
        require_licences(project)


def test_each_of_several_files_of_definitions_is_read_before_it_is_accepted(project, gridmill):
    before = records_path(project).read_bytes()
    (project.sources / "definitions-en.tsv").write_text("cat\ndog\n")
    refusal = gridmill("-C", project.root, "sources", "update", status=2).stderr
    assert "definitions-en.tsv: holds no definitions" in refusal
    assert records_path(project).read_bytes() == before
