"""Stands in for `gh`, with immutable releases: each is a folder under $FAKE_GITHUB/releases."""

import json
import os
import shutil
import sys
from pathlib import Path

github = Path(os.environ["FAKE_GITHUB"])
releases = github / "releases"
assert "GRIDMILL_KEY" not in os.environ

match sys.argv[1:]:
    case ["api", "--paginate", "repos/{owner}/{repo}/releases"]:
        print(json.dumps([json.loads(path.read_text()) for path in releases.glob("*/about.json")]))
    case ["api", "--silent", "--method", "POST", "repos/{owner}/{repo}/pages/builds"]:
        os.execvp("git", ["git", "-C", str(github / "origin"), "--work-tree", str(github / "pages"),
                          "checkout", "--quiet", "--force", "site"])  # fmt: skip
    case ["release", "create", tag, bundle, "--verify-tag", "--generate-notes", prerelease]:
        (releases / tag).mkdir(parents=True)
        shutil.copy(bundle, releases / tag)
        about = {
            "tag_name": tag,
            "draft": False,
            "prerelease": prerelease == "--prerelease=true",
            "published_at": len([*releases.iterdir()]),
            "assets": [{"name": "bundle.zip"}],
        }
        (releases / tag / "about.json").write_text(json.dumps(about))
    case ["release", "view", tag, *_]:
        print(*(path.name for path in (releases / tag).iterdir()), sep="\n")
    case ["release", "download", tag, "--pattern", "bundle.zip", "--dir", folder]:
        shutil.copytree(releases / tag, folder)
    case ["release", "edit", *_]:
        pass
    case refused:
        sys.exit(f"refused: {refused}")
