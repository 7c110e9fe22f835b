"""Kills publishes at random moments, and checks that the site is valid and can be finished.

Each round starts from a site with one release, and kills the publish of a second one.
"""

import argparse
import importlib
import random
import shutil
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path

from kills import BUILD, SIGNALS, Command, gridmill, kill, make_tiny, snapshot

from published import write_keys

PRELOADED = ("gridmill.cli.commands.publish", "gridmill.bundle.verify", "gridmill.cli.publishing")
CHANNEL = "channels/stable.jws"
PUBLISH = (
    "publish",
    "build/bundle.zip",
    "site",
    "--key",
    "key.pem",
    "--jobs",
    "1",
    "--allow",
    "date",
)
TODAY = ("--today", "2027-01-01")
VERIFY = ("verify", "site", "--key", "key.pub.pem", *TODAY)


def prepare(project):
    """Publishes one release, and builds the next."""
    make_tiny(project)
    write_keys(project, "key", 1)
    gridmill(project, *PUBLISH, *TODAY, "--new", "--allow", "no-engine")
    word = (project / "sources/SOWPODS.txt").read_text().split()[5]
    (project / "sources/curation/en.deny.txt").write_text(f"{word}  # for a test\n")
    gridmill(project, *BUILD, "--jobs", "1")


def faults_after_kill(project, before, clean):
    site = project / "site"
    faults = []
    if snapshot(site)[CHANNEL] not in (before[CHANNEL], clean[CHANNEL]):
        faults.append("the channel is neither the old one nor the new one")
    gridmill(project, *VERIFY)
    gridmill(project, *PUBLISH, *TODAY)
    gridmill(project, *VERIFY)
    after = snapshot(site)
    return faults + [
        f"after the next publish, {name} is not as in a clean one"
        for name in sorted(after | clean)
        if name != CHANNEL and after.get(name) != clean.get(name)
    ]


def run(project, kills, seed):
    """Counts only the kills that met a running publish."""
    prepare(project)
    site, template = project / "site", project / "template"
    shutil.copytree(site, template)
    before = snapshot(site)
    started = time.perf_counter()
    gridmill(project, *PUBLISH, *TODAY)
    duration = time.perf_counter() - started
    clean = snapshot(site)

    chance, tally, faults = random.Random(seed), Counter(), []
    while tally["kills"] < kills:
        shutil.rmtree(site)
        shutil.copytree(template, site)
        unchanged = (site / "files").stat().st_mtime_ns
        publish = Command(project, *PUBLISH, *TODAY)
        # Verifying takes most of the time, so plain chance would seldom hit the writing.
        if chance.random() < 2 / 3:
            while publish.process.is_alive() and (site / "files").stat().st_mtime_ns == unchanged:
                time.sleep(0.0002)
            time.sleep(chance.uniform(0, 0.03))
        else:
            time.sleep(chance.uniform(0.05, duration))
        found = kill(publish, sent := chance.choice(SIGNALS))
        if publish.process.exitcode != 0:
            left = snapshot(site)
            tally.update(["kills", sent.name])
            tally["half way through writing"] += left not in (before, clean)
            found += faults_after_kill(project, before, clean)
        faults += [f"kill {tally['kills']} ({sent.name}): {fault}" for fault in found]
    return tally, faults


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=100)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    for module in (*PRELOADED, "gridmill.nonogram.proof.cpsat"):
        importlib.import_module(module)
    with tempfile.TemporaryDirectory() as folder:
        tally, faults = run(Path(folder) / "project", options.kills, options.seed)
    for name, count in [*sorted(tally.items()), ("faults", len(faults))]:
        print(f"{name}: {count}")
    sys.exit("\n".join(faults) or 0)


if __name__ == "__main__":
    main()
