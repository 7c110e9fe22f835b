import random
from itertools import pairwise, product

import pytest

from gridmill.schedule.assignment import Offer, assign
from gridmill.schedule.lock import Place


@pytest.mark.parametrize("seed", range(20))
def test_it_finds_the_cheapest_rising_choice(seed):
    rng, places = random.Random(seed), [Place("pack", number) for number in range(1, 5)]
    offers = [
        Offer(place, picture, rng.randrange(50) if picture else 1000)
        for place in places
        for picture in (None, *rng.sample("abcde", 3))
    ]
    efforts = [rng.randrange(10) for _ in offers]

    def mendings(chosen):
        filled = [index for index in chosen if offers[index].picture]
        return next(([{a}, {b}] for a, b in pairwise(filled) if efforts[a] >= efforts[b]), [])

    def is_allowed(chosen):
        pictures = [offers[index].picture for index in chosen if offers[index].picture]
        return len(set(pictures)) == len(pictures) and not mendings(chosen)

    def cost(chosen):
        return sum(offers[index].cost for index in chosen)

    everything = product(*(range(first, first + 4) for first in range(0, 16, 4)))
    chosen = assign(offers, mendings)
    assert [offers[index].place for index in chosen] == places
    assert is_allowed(chosen)
    assert cost(chosen) == min(map(cost, filter(is_allowed, everything)))
