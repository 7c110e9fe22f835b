import subprocess


def test_a_new_project_survives_git_as_windows_sets_it_up(gridmill, small_project, tmp_path):
    git = [
        "git",
        "-c",
        "core.autocrlf=true",
        "-c",
        "user.name=CI",
        "-c",
        "user.email=ci@example.org",
    ]
    clone = tmp_path / "clone"
    for name in ("key.pem", "public.pem"):
        (small_project / name).write_text("a key")
    for step in (["init"], ["add", "."], ["commit", "-m", "Start"], ["clone", ".", clone]):
        subprocess.run([*git, *step], cwd=small_project, check=True, capture_output=True)
    assert not (clone / "build").exists()
    assert [path.name for path in clone.glob("*.pem")] == ["public.pem"]
    gridmill("-C", clone, "build", "--locked", "--jobs", 1)
    gridmill("diff", small_project / "build/bundle.zip", clone / "build/bundle.zip", "--exit-code")
