"""Gives each place one of its offers, at the least cost, with no picture used twice.

That alone is a flow of least cost. Rules between two places are not, so a result that breaks one is
solved again without the offers at fault, once for each way to mend it.
"""

from collections.abc import Callable, Sequence, Set
from typing import NamedTuple

from gridmill.schedule.lock import Place

_WAYS_FOLLOWED = 12  # The cheapest of each round. The ways would otherwise double each time.


class Offer(NamedTuple):
    place: Place
    picture: str | None
    """None takes no picture. Each place needs such an offer, and no way may drop it."""
    cost: int


Mendings = Callable[[Sequence[int]], Sequence[Set[int]]]
"""For chosen offers that break a rule, each way to mend it: the offers to drop, by index."""


def assign(offers: Sequence[Offer], mendings: Mendings) -> list[int]:
    """The indexes of the chosen offers, in order."""

    def cost(chosen: list[int]) -> int:
        return sum(offers[index].cost for index in chosen)

    best = [index for index, offer in enumerate(offers) if offer.picture is None]
    ways: list[frozenset[int]] = [frozenset()]
    while ways:
        solved = [(_cheapest(offers, dropped), dropped) for dropped in dict.fromkeys(ways)]
        ways = []
        for chosen, dropped in sorted(solved, key=lambda way: cost(way[0]))[:_WAYS_FOLLOWED]:
            if cost(chosen) >= cost(best):
                break
            if found := mendings(chosen):
                ways += [dropped | more for more in found]
            else:
                best = chosen
    return best


def _cheapest(offers: Sequence[Offer], dropped: Set[int]) -> list[int]:
    from ortools.graph.python import min_cost_flow  # type: ignore[import-untyped]

    flow, sink = min_cost_flow.SimpleMinCostFlow(), 0
    nodes: dict[Place | str | None, int] = {None: sink}
    left = [index for index in range(len(offers)) if index not in dropped]
    for place, picture, cost in (offers[index] for index in left):
        tail, head = (nodes.setdefault(end, len(nodes)) for end in (place, picture))
        flow.add_arc_with_capacity_and_unit_cost(tail, head, 1, cost)
    for end, node in nodes.items():
        if isinstance(end, Place):
            flow.set_node_supply(node, 1)
        elif end is not None:
            flow.add_arc_with_capacity_and_unit_cost(node, sink, 1, 0)
    flow.set_node_supply(sink, -sum(isinstance(end, Place) for end in nodes))
    if (status := flow.solve()) != flow.OPTIMAL:
        raise RuntimeError(f"the assignment ended as {status}")
    return [index for arc, index in enumerate(left) if flow.flow(arc)]
