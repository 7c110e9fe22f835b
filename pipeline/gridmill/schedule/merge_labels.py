"""Merges two curators' titles and credits, text by text, wherever each puzzle has gone."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace

from gridmill.nonogram.puzzle import Puzzle
from gridmill.schedule.lock import Lock, Locked, Place

_RIGHTS = ("author", "copyright", "licence")


@dataclass
class LabelMerge:
    """A three-way merge of titles and credits. Applied to all three locks, it leaves them none to
    differ on, so that a correction is no claim to a place."""

    labels: dict[str, dict[str, str]] = field(default_factory=dict)
    """By puzzle id, where a side has changed any: as `_labels` gives them."""
    disputes: dict[Place, str] = field(default_factory=dict)

    @classmethod
    def of(cls, base: Lock, ours: Lock, theirs: Lock, settled: Mapping[Place, str]) -> "LabelMerge":
        """`settled` names the side whose text wins in some places. A disputed one stays as it
        was."""
        merge = cls()
        before, mine, others = map(_by_id, (base, ours, theirs))
        for puzzle_id in mine | others:
            old = _labels(before[puzzle_id].puzzle) if puzzle_id in before else {}
            sides = {"ours": mine.get(puzzle_id), "theirs": others.get(puzzle_id)}
            entries = {side: entry for side, entry in sides.items() if entry}
            places = [entry.place for entry in entries.values() if entry.place]
            winner = next((settled[place] for place in places if place in settled), None)
            for key, edits in _edits(old, entries):
                texts = {edits[winner]} if winner in edits else {*edits.values()}
                text = texts.pop() if len(texts) == 1 else old.get(key, "")
                merge.labels.setdefault(puzzle_id, {})[key] = text
                if texts and places:
                    merge._dispute(places[0], key, edits)
        return merge

    def applied_to(self, lock: Lock) -> Lock:
        def relabelled(entry: Locked) -> Locked:
            if not (given := dict(self.labels.get(entry.puzzle.id, {}))):
                return entry
            rights = {name: given.pop(name) for name in _RIGHTS if name in given}
            return replace(entry, puzzle=entry.puzzle.retitled(given).labelled(rights))

        places = {place: relabelled(entry) for place, entry in lock.by_place().items()}
        return Lock.of(places, [*map(relabelled, lock.banned)])

    def _dispute(self, place: Place, key: str, edits: Mapping[str, str]) -> None:
        name = key if key in _RIGHTS else f"{key} title".lstrip()
        cause = f"ours has the {name} {edits['ours']!r}, theirs {edits['theirs']!r}"
        self.disputes[place] = "; ".join(filter(None, (self.disputes.get(place), cause)))


def _labels(puzzle: Puzzle) -> dict[str, str]:
    """Its titles by language, and its credit by field."""
    return puzzle.titles_by_language | {name: getattr(puzzle, name) for name in _RIGHTS}


def _by_id(lock: Lock) -> dict[str, Locked]:
    return {entry.puzzle.id: entry for entry in (*lock.banned, *lock.by_place().values())}


def _edits(
    old: Mapping[str, str], entries: Mapping[str, Locked]
) -> Iterator[tuple[str, dict[str, str]]]:
    """Each label that has changed, with the text of each side that changed it."""
    sides = {side: _labels(entry.puzzle) for side, entry in entries.items()}
    for key in sorted({*old}.union(*sides.values())):
        texts = {side: labels.get(key, "") for side, labels in sides.items()}
        if edits := {side: text for side, text in texts.items() if text != old.get(key, "")}:
            yield key, edits
