"""The jobs, as lines of bash that run in a copy of a built project.

`gridmill` and `python` are those of the Gridmill being timed. $X is 1 for the usual size and 10 for
the large one. $IN/NAME is a file of that size from inputs.py. $JOBS is this folder. $YEAR is this
year, and $NEXT the next.
"""

from dataclasses import dataclass, field
from typing import NamedTuple

USUAL, LARGE = 1, 10
ONE_SIZE = (USUAL,)


class Project(NamedTuple):
    start: str
    """Runs once, in an empty folder."""
    build: str
    """Runs once in every run of the benchmark."""


@dataclass(frozen=True)
class Job:
    name: str
    run: str
    before: str = ""
    """Runs first, and is not timed."""
    less: str = ""
    """Is timed in another copy, and subtracted."""
    project: str = "usual"
    """One of PROJECTS, or `calendar` for `usual` at the usual size and `long` at the large one."""
    scales: tuple[int, ...] = (USUAL, LARGE)
    times_itself: bool = False
    """Whether `run` prints its own figure, in seconds."""
    targets: dict[int, float] = field(default_factory=dict)
    """How many times faster than Gridmill 0.2 it should be, by size."""

    def project_at(self, scale: int) -> str:
        if self.project == "calendar":
            return "usual" if scale == USUAL else "long"
        return self.project


TWENTY_YEARS_OF_FIVE_SERIES = """
sed -i.old 's/^days: .*/days: 7305/' configs/schedule.yaml
rm configs/schedule.yaml.old
cat >> configs/schedule.yaml <<END
series:
  big:
    week: {saturday: {size: 15x15, difficulty: medium}, sunday: {size: 15x15, difficulty: medium}}
  mini: {week: {monday: {size: 7x7, difficulty: easy}, thursday: {size: 7x7, difficulty: easy}}}
  midweek: {week: {wednesday: {size: 10x10, difficulty: medium}}}
  wide: {week: {friday: {size: 12x8, difficulty: medium}}}
END
"""
BUILD = "gridmill build -j1"
RELEASE = "gridmill build --release -j1"
# An edit migrates an older lock, which no job should pay for.
EDIT_AND_BUILD = f"gridmill schedule approve $NEXT-01-05 --by Ann; {BUILD}"
PROJECTS = {
    "usual": Project(f"gridmill init .; {BUILD}", EDIT_AND_BUILD),
    "long": Project(f"gridmill init .{TWENTY_YEARS_OF_FIVE_SERIES}{BUILD}", EDIT_AND_BUILD),
    "released": Project("gridmill init .", RELEASE),
}

VETO = "gridmill schedule veto $NEXT-03-10"
DENY = "echo 'ZYZZYVA  # a test' >> sources/curation/en.deny.txt"
PUBLISH = "gridmill publish build/bundle site --key key.pem -j1"
KEYS = """
openssl genpkey -algorithm ed25519 -out key.pem
openssl pkey -in key.pem -pubout -out public.pem
"""
# Gridmill 0.2 has no guards, and refuses the options that pass them.
NEW_SITE = f"{PUBLISH} --today $YESTERDAY --new --allow no-engine --allow predictable"
SITE = f"{KEYS}{NEW_SITE} || {PUBLISH} --today $YESTERDAY"
NO_BUNDLE = "rm -r build/bundle build/bundle.zip"
GAME = "gridmill ai match hard medium --games 1 --seed 1 --out games -j1"
POOL = (
    "gridmill nonogram generate --size 10x10 --count $((500 * X)) --seed 1 --out pool.parquet -j1"
)
EN = "build/bundle/dictionaries/en.pack"
DAILY = "build/bundle/nonograms/daily.jsonl"
DESK = '"$OUR_PYTHON" "$JOBS/desk.py"'
PYTHON = 'python "$JOBS/calls.py"'
NODE = 'node "$JOBS/calls.mjs"'
UNPACK = "tar xf build/bundle/packages/gridmill.tgz"


def on_calendar(name: str, run: str, before: str = "", **targets: float) -> Job:
    """A job on 2 years of one series, and on 20 years of five. Targets go by `usual` and `long`."""
    by_scale = {{"usual": USUAL, "long": LARGE}[size]: ratio for size, ratio in targets.items()}
    return Job(name, run, before, project="calendar", targets=by_scale)


# fmt: off
JOBS = [
    Job("help", "gridmill --help", scales=ONE_SIZE),
    Job("init", "gridmill init new", scales=ONE_SIZE),
    Job("build-first", f"cd new; {BUILD}", "gridmill init new", scales=ONE_SIZE),
    on_calendar("build-unchanged", BUILD),
    on_calendar("build-veto", BUILD, VETO, usual=4, long=4),
    on_calendar("build-denied-word", BUILD, DENY, usual=2),
    Job("release-first", RELEASE, f'{NO_BUNDLE}; rm -rf "$ZIG_GLOBAL_CACHE_DIR"', less=BUILD,
        scales=ONE_SIZE, targets={USUAL: 15}),
    # With the compiler's cache as the job above leaves it.
    Job("release-again", RELEASE, NO_BUNDLE, less=BUILD, scales=ONE_SIZE, targets={USUAL: 5}),
    on_calendar("verify", "gridmill verify -j1"),
    on_calendar("diff", "gridmill diff old.zip build/bundle",
                f"cp build/bundle.zip old.zip; {VETO}; {DENY}; {BUILD}"),
    on_calendar("publish-first", NEW_SITE, KEYS),
    on_calendar("publish-daily", f"{PUBLISH} --puzzles-only", SITE, usual=4),
    on_calendar("site-verify", "gridmill verify site --key public.pem -j1", SITE),
    on_calendar("site-status", "gridmill site status site --key public.pem", SITE),
    on_calendar("site-fetch", "gridmill site fetch site live --key public.pem", SITE),
    on_calendar("site-prune", "gridmill site prune site --key key.pem", SITE),
    on_calendar("site-promote",
                "gridmill site promote site stable beta --key key.pem --new --allow no-engine",
                SITE),
    on_calendar("rollback", "gridmill rollback site --key key.pem",
                f"{SITE}; {DENY}; {BUILD}; {PUBLISH} --allow predictable || {PUBLISH}"),

    on_calendar("preview", "gridmill preview -j1", long=5),
    Job("desk-page", f"{DESK} page", project="calendar", times_itself=True, targets={USUAL: 10}),
    Job("desk-edit", f"{DESK} edit", project="calendar", times_itself=True, targets={LARGE: 6}),
    # The screen may flag pictures that an older Gridmill drew.
    on_calendar("schedule-check", "gridmill schedule check || test $? = 1", long=4),
    on_calendar("schedule-show", "gridmill schedule show $NEXT-03"),
    on_calendar("schedule-lookup", "gridmill schedule lookup"),
    on_calendar("schedule-options", "gridmill schedule options $NEXT-03-10"),
    on_calendar("schedule-veto", VETO),
    on_calendar("schedule-approve", "gridmill schedule approve $NEXT-03 --by Ann"),
    on_calendar("schedule-reroll", "gridmill schedule reroll $NEXT-03-01 $NEXT-05-31"),
    Job("schedule-extend", "gridmill schedule extend --until $((YEAR + 19))", scales=ONE_SIZE,
        targets={USUAL: 4}),
    Job("repair-outline",
        'gridmill schedule pin $NEXT-03-10 "$IN/outline.txt" --repair fewest --exception --dry-run',
        scales=ONE_SIZE, targets={USUAL: 4}),

    Job("nonogram-generate", POOL),
    Job("nonogram-stats", "gridmill nonogram stats pool.parquet", POOL),
    Job("nonogram-find", "gridmill nonogram find pool.parquet --effort 40..80 --out few.non", POOL),
    Job("nonogram-convert", "gridmill nonogram convert pool.parquet all.non", POOL),
    Job("nonogram-book", f"gridmill nonogram convert {DAILY} book.pdf --limit $((30 * X))"),
    on_calendar("nonogram-check", f"gridmill nonogram check {DAILY} -j1"),
    on_calendar("nonogram-hint", f"gridmill nonogram hint {DAILY} --index $((700 * X))"),
    Job("nonogram-import", 'gridmill nonogram import "$IN/icons" --size 15x15 --out icons.non'),

    # The large list has more words than a .kwg can hold.
    Job("dict-build", 'gridmill dict build "$IN/list.txt" --lang en --out to || ls to/en.pack'),
    Job("dict-check", f'gridmill dict check {EN} --from "$IN/queries.txt" || test $? = 1'),
    Job("dict-define", 'gridmill dict define --from "$IN/queries.txt" || test $? = 1'),
    Job("dict-why", 'gridmill dict why --lang en --from "$IN/queries.txt" || test $? = 1'),
    Job("dict-why-one", "gridmill dict why fiets --lang nl", scales=ONE_SIZE),
    Job("dict-suspects", "gridmill dict suspects --lang nl", scales=ONE_SIZE),
    Job("dict-words", f"gridmill dict words {EN}", scales=ONE_SIZE),
    Job("dict-match", f"gridmill dict match {EN} '*a?e*'", scales=ONE_SIZE),
    Job("dict-anagram", f"gridmill dict anagram {EN} 'retain??' --partial", scales=ONE_SIZE),
    Job("dict-diff", f"gridmill dict diff {EN} build/bundle/dictionaries/nl.pack", scales=ONE_SIZE),
    Job("sources-update", "gridmill sources update --keep-credit",
        'cp "$IN/list.txt" sources/SOWPODS.txt'),
    Job("sources-wiktionary", 'gridmill sources wiktionary "$IN/wiktionary.jsonl" --lang en'),
    Job("tiles-fit", "gridmill tiles fit --lang nl --force", scales=ONE_SIZE),
    Job("board-generate", "gridmill board generate --count $((20 * X)) --seed 1"),
    Job("board-fairness", "gridmill board fairness --count 2 --games $((100 * X)) -j1"),

    Job("ai-move", """echo '{"rack": "RETAINS"}' | gridmill ai move --level expert""",
        scales=ONE_SIZE),
    Job("ai-match", "gridmill ai match hard medium --games $((100 * X)) --seed 1 -j1"),
    Job("ai-avoided", "gridmill ai avoided --lang nl", scales=ONE_SIZE),
    Job("ai-train", "gridmill ai train --lang en -j1", scales=ONE_SIZE),
    Job("game-moves", 'gridmill game moves --positions "$IN/positions.cgp"'),
    Job("game-replay", "gridmill game replay games/*.gcg", GAME, scales=ONE_SIZE),
    Job("game-convert", "gridmill game convert games/*.gcg copy.gcg", GAME, scales=ONE_SIZE),
    Job("game-review", "gridmill game review games/*.gcg --html game.html", GAME, scales=ONE_SIZE),
    Job("game-review-quick", "gridmill game review games/*.gcg --quick", GAME, scales=ONE_SIZE),
    Job("rating-table", 'gridmill rating table "$IN/results.csv"'),
    Job("rating-rivalry", 'gridmill rating rivalry "$IN/results.csv" "Player 1"'),
    Job("fair-play", "gridmill rating fair-play hard games -j1", GAME, scales=ONE_SIZE,
        targets={USUAL: 10}),
    Job("fair-play-quick", "gridmill rating fair-play hard games --quick -j1", GAME,
        scales=ONE_SIZE, targets={USUAL: 10}),

    Job("python-expert-turn", f"{PYTHON} expert_turn", scales=ONE_SIZE, times_itself=True,
        targets={USUAL: 2.5}),
    Job("python-words", f"{PYTHON} words"),
    on_calendar("python-daily", f"{PYTHON} daily"),
    Job("python-games", f"{PYTHON} games"),
    Job("python-reference-games", f"{PYTHON} reference_games"),
    Job("python-saves", f"{PYTHON} saves"),
    Job("python-ratings", f'{PYTHON} ratings "$IN/results.csv"'),
    Job("npm-words", f"{NODE} words", UNPACK, project="released"),
    Job("npm-games", f"{NODE} games", UNPACK, project="released"),
    Job("npm-hints", f"{NODE} hints", UNPACK, project="released"),
    Job("npm-ratings", f"{NODE} ratings", UNPACK, project="released"),
    Job("npm-review", f"{NODE} review", UNPACK, project="released", scales=ONE_SIZE),
    Job("npm-updates", f"{NODE} updates", UNPACK + SITE, project="released"),
]
# fmt: on
