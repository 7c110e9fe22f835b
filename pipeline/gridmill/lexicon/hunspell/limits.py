"""Stops the expansion of a dictionary that asks for too much, long before it has been given that.

Affixes multiply: three classes of 1,000 rules give one stem a billion forms. Conditions rule most
of them out in a real language, so the rules alone do not tell how many there will be. Instead the
stems are taken in a scattered order, and each adds its share of the limit to an allowance that the
forms use up. Only a little can be saved, so a file that is over the limit soon runs out.
"""

from collections.abc import Iterator, Sequence
from typing import TypeVar

from gridmill.lexicon.dictionary import MAX_WORDS
from gridmill.support.errors import InputError

LONGEST_WORD = 100
"""In letters. Hunspell accepts no longer word, so no longer affix or stem is of any use."""

MOST_FORMS = 2 * MAX_WORDS
_FORMS_A_STEM = 1000
_LETTERS_A_FORM = 32
_TRIES_A_FORM = 20
_TRIES_A_STEM = 200
# What can be saved: under a second of work. An Italian verb has up to 12,600 forms.
_SPARE_FORMS = 150_000
_SPARE_TRIES = 400_000

_GOLDEN_STEP = 0x9E3779B9  # Its multiples, modulo 2**32, spread evenly.
_WAY_OUT = "use fewer affixes, or a plain list of words"

Stem = TypeVar("Stem")


class Allowance:
    """The forms and tries of rules that an expansion has left. Overdrawing raises InputError."""

    def __init__(self, stems: int) -> None:
        self._share = min(_FORMS_A_STEM, MOST_FORMS / max(stems, 1))
        self._forms: float = _SPARE_FORMS
        self._tries: float = _SPARE_TRIES
        self._earned_tries: float = 0

    def share_among(self, stems: Sequence[Stem]) -> Iterator[Stem]:
        """Yields the stems so that any run of them is a fair sample, and adds the share of each."""
        for index in sorted(range(len(stems)), key=lambda index: index * _GOLDEN_STEP % 2**32):
            self._forms = min(self._forms + self._share, _SPARE_FORMS)
            # Spare forms must not buy many times as much time, so tries are paid out by shares.
            paid = min(self._earned_tries, self._share * _TRIES_A_FORM)
            self._earned_tries -= paid
            self._tries = min(self._tries + paid + _TRIES_A_STEM, _SPARE_TRIES)
            yield stems[index]

    def spend_form(self, letters: int) -> None:
        """Pays for a form, or for several if it is a long one."""
        self._forms -= 1 + letters // _LETTERS_A_FORM
        self._earned_tries += _TRIES_A_FORM
        if self._forms < 0:
            limit = f"{MOST_FORMS:,} forms"
            if self._share == _FORMS_A_STEM:
                limit = f"{_SPARE_FORMS:,} forms and {_FORMS_A_STEM:,} more for each stem"
            raise InputError(f"expands at a rate that passes the limit of {limit}; {_WAY_OUT}")

    def spend_tries(self, count: int) -> None:
        self._tries -= count
        if self._tries < 0:
            raise InputError(
                f"its affixes give too few words for the work: the limit is {_TRIES_A_FORM} tries "
                f"of a rule for each form, and {_TRIES_A_STEM} for each stem; {_WAY_OUT}"
            )
