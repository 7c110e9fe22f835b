"""Merges two curators' titles, language by language, wherever each puzzle has gone."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace

from gridmill.schedule.lock import Lock, Locked, Place


@dataclass
class TitleMerge:
    """A three-way merge of titles. Applied to all three locks, it leaves them no title to differ
    on, so that a corrected title is no claim to a place."""

    titles: dict[str, dict[str, str]] = field(default_factory=dict)
    """By puzzle id, where a side has changed any: as `Puzzle.retitled` takes them."""
    disputes: dict[Place, str] = field(default_factory=dict)

    @classmethod
    def of(cls, base: Lock, ours: Lock, theirs: Lock, settled: Mapping[Place, str]) -> "TitleMerge":
        """`settled` names the side whose title wins in some places. A disputed one stays as it
        was."""
        merge = cls()
        before, mine, others = map(_by_id, (base, ours, theirs))
        for puzzle_id in mine | others:
            old = before[puzzle_id].puzzle.titles_by_language if puzzle_id in before else {}
            sides = {"ours": mine.get(puzzle_id), "theirs": others.get(puzzle_id)}
            entries = {side: entry for side, entry in sides.items() if entry}
            places = [entry.place for entry in entries.values() if entry.place]
            winner = next((settled[place] for place in places if place in settled), None)
            for code, edits in _edits(old, entries):
                texts = {edits[winner]} if winner in edits else {*edits.values()}
                text = texts.pop() if len(texts) == 1 else old.get(code, "")
                merge.titles.setdefault(puzzle_id, {})[code] = text
                if texts and places:
                    merge._dispute(places[0], code, edits)
        return merge

    def applied_to(self, lock: Lock) -> Lock:
        def retitled(entry: Locked) -> Locked:
            given = self.titles.get(entry.puzzle.id)
            return replace(entry, puzzle=entry.puzzle.retitled(given)) if given else entry

        places = {place: retitled(entry) for place, entry in lock.by_place().items()}
        return Lock.of(places, [*map(retitled, lock.banned)])

    def _dispute(self, place: Place, code: str, edits: Mapping[str, str]) -> None:
        name = f"{code} title" if code else "title"
        cause = f"ours has the {name} {edits['ours']!r}, theirs {edits['theirs']!r}"
        self.disputes[place] = "; ".join(filter(None, (self.disputes.get(place), cause)))


def _by_id(lock: Lock) -> dict[str, Locked]:
    return {entry.puzzle.id: entry for entry in (*lock.banned, *lock.by_place().values())}


def _edits(
    old: Mapping[str, str], entries: Mapping[str, Locked]
) -> Iterator[tuple[str, dict[str, str]]]:
    """Each language in which a title has changed, with the text of each side that changed it."""
    sides = {side: entry.puzzle.titles_by_language for side, entry in entries.items()}
    for code in sorted({*old}.union(*sides.values())):
        texts = {side: titles.get(code, "") for side, titles in sides.items()}
        if edits := {side: text for side, text in texts.items() if text != old.get(code, "")}:
            yield code, edits
