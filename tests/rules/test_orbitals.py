from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from orbitboard.rules.orbitals import NOWHERE, Orbitals

CLASSIC = Orbitals([6, 8, 12, 16, 20, 24, 30])


def arrow(name, outward):
    return CLASSIC.name(CLASSIC.arrow(CLASSIC.find(name), outward))


def nearest(board, square, orbital):
    """The squares of an orbital at the least angle from a square, each with that signed angle."""
    here = Fraction(board.place(square), board.rings[board.orbital(square) - 1])
    size = board.rings[orbital - 1]
    turns = {
        other: (Fraction(board.place(other), size) - here + Fraction(1, 2)) % 1 - Fraction(1, 2)
        for other in board.squares(orbital)
    }
    least = min(map(abs, turns.values()))
    return {other: turn for other, turn in turns.items() if abs(turn) == least}


def test_the_classic_board_has_116_squares_196_arrows_and_24_ties():
    arrows = [
        nearest(CLASSIC, square, CLASSIC.orbital(square) + outward)
        for square in range(CLASSIC.size)
        for outward in (1, -1)
        if CLASSIC.arrow(square, outward) != NOWHERE
    ]
    assert (CLASSIC.size, len(arrows), sum(len(found) == 2 for found in arrows)) == (116, 196, 24)


def test_arrows_are_one_way():
    assert (arrow("3:2", -1), arrow("2:1", 1), arrow("3:1", -1)) == ("2:1", "3:2", "2:1")
    assert "3:1" not in [arrow(f"2:{place}", 1) for place in range(8)]


@given(st.lists(st.integers(3, 60), min_size=2, max_size=3).map(sorted))
def test_an_arrow_points_at_the_nearest_square_and_a_tie_goes_clockwise(rings):
    board = Orbitals(rings)
    for square in range(board.size):
        for outward in (1, -1):
            orbital = board.orbital(square) + outward
            found = nearest(board, square, orbital) if 1 <= orbital <= len(rings) else {NOWHERE: 0}
            assert board.arrow(square, outward) == max(found, key=found.get)


@pytest.mark.parametrize(
    "name", ["0:0", "8:0", "1:6", "1:-1", "1", "1:2:3", "a:b", "\u0661:\u0661", 12, None]
)
def test_a_name_that_is_no_square_is_found_nowhere(name):
    assert CLASSIC.find(name) == NOWHERE
