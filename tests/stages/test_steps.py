"""A part of a stage is kept for as long as all that it gets is the same."""

from gridmill.project.context import Context
from gridmill.stages import cache
from gridmill.stages.stage import Stage
from gridmill.stages.steps import run_step


def test_a_step_runs_again_for_another_file_or_input_or_a_damaged_cache(tmp_path):
    source, runs = tmp_path / "list.txt", []
    source.write_text("a")
    cache.folder(tmp_path).mkdir(parents=True)

    def make(context):
        runs.append(context.needed)
        return {"out": source.read_bytes() + context.needed["in"]}

    def run(data):
        step = Stage("join", make, inputs=[source])
        made = run_step(step, {"in": data}, tmp_path, Context.in_process(print))
        return made["out"], len(runs)

    assert [run(b"1"), run(b"1"), run(b"2")] == [(b"a1", 1), (b"a1", 1), (b"a2", 2)]
    source.write_text("b")
    assert run(b"2") == (b"b2", 3)
    kept = cache.folder(tmp_path) / cache.STEPS / "join"
    kept.write_bytes(kept.read_bytes()[:-1] + b"3")
    assert run(b"2") == (b"b2", 4)


def test_a_denied_word_redoes_one_language_and_gives_a_clean_builds_bytes(gridmill, small_project):
    steps = cache.folder(small_project) / cache.STEPS
    before = {path.name: path.read_bytes() for path in steps.iterdir()}
    with (small_project / "sources" / "curation" / "en.deny.txt").open("a") as denied:
        denied.write("CAT  # a test\n")
    gridmill("-C", small_project, "build", "--jobs", 1)
    redone = {name for name, data in before.items() if (steps / name).read_bytes() != data}
    assert redone == {"ai-en", "conformance-en"}
    archive = small_project / "build" / "bundle.zip"
    quick = archive.read_bytes()
    gridmill("-C", small_project, "build", "--jobs", 1, "--force")
    assert archive.read_bytes() == quick


def test_a_kept_step_does_not_hide_that_the_ai_may_offend(gridmill, small_project):
    build = "-C", small_project, "build", "ai", "--jobs", 1
    (small_project / "sources/ai/nl.slurs.txt").unlink()
    assert "may play offensive Dutch words" in gridmill(*build).stderr
    (small_project / "sources/curation/en.deny.txt").write_text("CAT  # a test\n")
    assert "may play offensive Dutch words" in gridmill(*build).stderr


def test_a_step_whose_input_was_edited_meanwhile_is_not_kept(tmp_path):
    source, edits = tmp_path / "list.txt", ["a", "b"]
    cache.folder(tmp_path).mkdir(parents=True)

    def make(context):
        source.write_text(edits.pop())
        return {"out": source.read_bytes()}

    step = Stage("copy", make, inputs=[source])
    for made in b"b", b"a":
        source.write_text("a")
        assert run_step(step, {}, tmp_path, Context.in_process(print)) == {"out": made}
