"""Proposes a place for each image that a curator drops on the desk. Nothing is saved here."""

from collections.abc import Sequence
from dataclasses import replace

from gridmill.desk.uploads import Upload
from gridmill.desk.views import slot_at
from gridmill.nonogram.grid import Size
from gridmill.nonogram.settings import Difficulty
from gridmill.schedule.artwork import Artwork, Version, Versions
from gridmill.schedule.editor import Editor
from gridmill.schedule.lock import Lock, Place
from gridmill.schedule.own_puzzle import Wishes
from gridmill.schedule.theme import LeftOver, Placed, Theme, plan_days, plan_pack
from gridmill.support.errors import CheckError, GridmillError


def propose(
    editor: Editor,
    lock: Lock,
    first: Place,
    last: Place,
    upload: Upload,
    wishes: Wishes,
) -> dict[str, object]:
    """Shares the images out over the days up to `last`, or else over the places from `first` on."""
    artworks = upload.artworks
    # The screen flags tents and triangles too. Of a single picture, the curator is the judge.
    wishes = replace(wishes, flagged=len(artworks) == 1)
    if first.date and last.date:
        dates = editor.days_in(lock, [(first.date, last.date)])
        theme = plan_days(editor, lock, dates, artworks, wishes)
    elif first.pack in editor.schedule.packs and first not in lock.pack(first.pack):
        theme = plan_pack(editor, lock, first.pack, artworks, wishes)
    else:
        theme = _in_order(editor, lock, first, artworks, wishes)
    places = [vars(one) | {"place": str(one.place.date or one.place)} for one in theme.places]
    return {"places": places, "left_over": theme.left_over, "notes": upload.notes}


def _in_order(
    editor: Editor, lock: Lock, first: Place, artworks: Sequence[Artwork], wishes: Wishes
) -> Theme:
    """Replaces the puzzles of practice or of a pack, one by one."""
    theme, entries = Theme([], []), lock.by_place()
    for artwork in artworks:
        place = first._replace(number=first.number + len(theme.places))
        try:
            if place not in entries:
                raise CheckError(f"there is no {place} to replace")
            size = Size.parse(slot_at(place, entries[place], editor.schedule).size)
            picture = Versions(artwork, wishes, editor.nonograms)
            version = _version_for(place, size, editor.difficulty_at(place, size), picture)
            theme.places.append(Placed(place, version))
        except GridmillError as error:
            theme.left_over.append(LeftOver(artwork.name, error.cause))
    return theme


def _version_for(place: Place, size: Size, level: Difficulty | None, picture: Versions) -> Version:
    """One of the place's difficulty. A pack takes another too, and practice does not."""
    found = picture.near(size, level)
    fitting = [version for version in found if version.puzzle.difficulty == level]
    if usable := fitting or (found if place.pack else []):
        return usable[0]
    unlike = f"found no {level or 'sound'} puzzle that looks like it; try another size"
    raise CheckError(picture.objection or unlike)
