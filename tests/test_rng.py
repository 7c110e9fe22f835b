from collections import Counter

from hypothesis import given
from hypothesis import strategies as st

from gridmill._core import rng as native
from gridmill.wordgame.rng import Rng


def test_it_is_splitmix64():
    rng = Rng.resume(0)
    assert [rng.next(), rng.next()] == [0xE220A8397B1DCDAF, 0x6E789E6AA1B965F4]


@given(st.integers(0, 2**64 - 1), st.text(), st.integers(0, 2**64 - 1), st.integers(1, 2**32 - 1))
def test_python_and_cpp_agree(seed, purpose, index, bound):
    ours, theirs = Rng(seed, purpose, index), native.Rng(seed, purpose, index)
    assert (ours.next(), ours.below(bound)) == (theirs.next(), theirs.below(bound))


def test_neighbouring_streams_share_no_numbers():
    streams = [Rng(seed, name, i) for seed in range(9) for name in "ab" for i in range(9)]
    numbers = [rng.next() for rng in streams for _ in range(9)]
    assert len(set(numbers)) == len(numbers)


def test_every_order_is_about_as_likely():
    orders = Counter(tuple(Rng(1, "test", index).shuffled("abc")) for index in range(6000))
    assert len(orders) == 6
    assert all(900 < count < 1100 for count in orders.values())
