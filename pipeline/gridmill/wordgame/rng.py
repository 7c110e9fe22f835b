"""The project's only source of randomness: SplitMix64, the same as `cpp/common/rng.hpp`."""

from collections.abc import Iterable
from typing import Self, TypeVar

T = TypeVar("T")

_MASK = (1 << 64) - 1
_STEP = 0x9E3779B97F4A7C15


class Rng:
    """The stream of numbers that belongs to one (seed, purpose, index)."""

    def __init__(self, seed: int, purpose: str, index: int = 0) -> None:
        self.state = _mix(_mix(_mix(seed + _STEP) ^ _fnv1a(purpose)) + index)

    @classmethod
    def resume(cls, state: int) -> Self:
        """The stream that goes on from an earlier one's `state`."""
        rng = cls.__new__(cls)
        rng.state = state
        return rng

    def next(self) -> int:
        self.state = (self.state + _STEP) & _MASK
        return _mix(self.state)

    def below(self, bound: int) -> int:
        """A number in [0, bound), for a bound under 2**32."""
        return (self.next() >> 32) * bound >> 32

    def shuffled(self, items: Iterable[T]) -> list[T]:
        """Shuffles by Fisher-Yates, from the last item down."""
        result = list(items)
        for left in range(len(result), 1, -1):
            other = self.below(left)
            result[left - 1], result[other] = result[other], result[left - 1]
        return result


def _mix(bits: int) -> int:
    bits &= _MASK
    bits = (bits ^ (bits >> 30)) * 0xBF58476D1CE4E5B9 & _MASK
    bits = (bits ^ (bits >> 27)) * 0x94D049BB133111EB & _MASK
    return bits ^ (bits >> 31)


def _fnv1a(text: str) -> int:
    hashed = 0xCBF29CE484222325
    for byte in text.encode():
        hashed = (hashed ^ byte) * 0x100000001B3 & _MASK
    return hashed
