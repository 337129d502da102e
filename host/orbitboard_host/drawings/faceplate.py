"""Where everything on a faceplate goes. Lengths are millimetres, from the centre of the board.

Angles are turns, clockwise from twelve o'clock. The arrows are the rules' own.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from orbitboard.rules.orbitals import NOWHERE, Orbitals
from orbitboard.ui.layout import chain_places, match_rings

from ..layout_files import LayoutData, ring_pitch


@dataclass(frozen=True)
class Arc:
    """A stretch of a ring: a square's window, or the part of it that one LED lights."""

    radius: float
    angle: float  # of its middle
    span: float


@dataclass(frozen=True)
class Arrow:
    """Crosses the gap between two orbitals, where the squares that it joins overlap."""

    origin: str
    target: str
    angle: float
    from_radius: float
    to_radius: float


@dataclass(frozen=True)
class Faceplate:
    diameter: float
    pitch: float  # between orbitals; every small measure is a share of it
    windows: dict[str, Arc]  # by the square's name
    arrows: list[Arrow]
    sun: list[Arc]  # its LEDs, if it has any
    leds: list[Arc]  # in chain order

    @property
    def window_height(self) -> float:
        return 0.52 * self.pitch


def lay_out(layout: LayoutData, orbitals: Sequence[int]) -> Faceplate:
    matched = match_rings(layout, orbitals)
    if matched is None:
        raise ValueError("the orbitals do not fit the layout")
    board = Orbitals(list(orbitals))
    windows = {}
    for square in range(board.size):
        ring = board.orbital(square) - 1
        span = 1 / orbitals[ring]
        radius = layout["rings"][matched[ring]]["radius"]
        windows[board.name(square)] = Arc(radius, board.place(square) * span, span)
    leds, sun = _leds(layout)
    arrows = list(_arrows(board, windows))
    return Faceplate(layout["diameter"], ring_pitch(layout), windows, arrows, sun, leds)


def _leds(layout: LayoutData) -> tuple[list[Arc], list[Arc]]:
    leds: dict[int, Arc] = {}
    sun = []
    for index, ring in enumerate(layout["rings"]):
        # Square 0 is centred on twelve o'clock, so its LEDs straddle that line.
        lead = 0 if ring["sun"] else (layout["leds_per_square"] - 1) / 2
        for place, led in enumerate(chain_places(layout, index)):
            leds[led] = Arc(ring["radius"], (place - lead) / ring["leds"], 1 / ring["leds"])
            if ring["sun"]:
                sun.append(leds[led])
    return [leds[led] for led in range(len(leds))], sun


def _arrows(board: Orbitals, windows: dict[str, Arc]) -> Iterator[Arrow]:
    for square in range(board.size):
        for target in (board.arrow(square, 1), board.arrow(square, -1)):
            if target != NOWHERE:
                names = board.name(square), board.name(target)
                here, there = windows[names[0]], windows[names[1]]
                yield Arrow(*names, _shared_angle(here, there), here.radius, there.radius)


def _shared_angle(one: Arc, other: Arc) -> float:
    """The middle of the angles that two arcs both cover."""
    middle = other.angle + round(one.angle - other.angle)
    start = max(one.angle - one.span / 2, middle - other.span / 2)
    end = min(one.angle + one.span / 2, middle + other.span / 2)
    return (start + end) / 2 % 1
