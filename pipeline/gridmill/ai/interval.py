"""How far a measured share may be from the true one."""

import math
from collections.abc import Mapping

Z_95 = 1.96


def share_interval(counts: Mapping[float, int]) -> tuple[float, float]:
    """A 95% interval for the mean of independent results between 0 and 1, given their counts.

    Two made-up wins and two losses (after Agresti and Coull) keep a few alike results from
    claiming certainty.
    """
    padded = [*counts.items(), (0.0, 2), (1.0, 2)]
    total = sum(count for _, count in padded)
    mean = sum(result * count for result, count in padded) / total
    variance = sum((result - mean) ** 2 * count for result, count in padded) / total
    margin = Z_95 * math.sqrt(variance / total)
    return round(max(mean - margin, 0), 4), round(min(mean + margin, 1), 4)
