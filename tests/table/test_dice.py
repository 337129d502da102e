from collections import Counter
from itertools import pairwise

from orbitboard.table.dice import Dice


def chi_squared(counts, kinds):
    expected = sum(counts.values()) / kinds
    assert len(counts) == kinds
    return sum((count - expected) ** 2 / expected for count in counts.values())


def test_rolls_and_pairs_of_rolls_are_even():
    """The bounds are the 99.9% points for 5 and 35 degrees of freedom."""
    dice = Dice.seeded(bytes(8))
    rolls = [dice.below(6) for _ in range(72_000)]
    assert chi_squared(Counter(rolls), 6) < 20.5
    assert chi_squared(Counter(list(pairwise(rolls))[::2]), 36) < 66.6


def test_neighbouring_seeds_give_unrelated_first_rolls():
    firsts = Counter(Dice.seeded(seed.to_bytes(8, "big")).below(6) for seed in range(6000))
    assert chi_squared(firsts, 6) < 20.5


def test_a_large_range_has_no_modulo_bias():
    """A plain remainder would land in the lower half two times in three."""
    dice = Dice.seeded(b"abcdefgh")
    assert 4800 < sum(dice.below(43_690) < 21_845 for _ in range(10_000)) < 5200
