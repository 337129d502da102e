"""A position as lights: the map, the chits still on it, and the craft."""

from ...rules.space_diamonds.position import Position
from ...ui.lights import Lights
from ...ui.palette import WHITE, Seats, shade
from ...ui.waves import DARK, hold, ramp
from ..frontier.lights import paint_map, paint_spaces

GLINT = hold(150, 40) + ramp(150, 235, 4) + ramp(235, 150, 8)
_WINK = hold(DARK, 5) + hold(255, 12)
_SLOT = 120  # steps that a craft has a shared space to itself
_WINKS = [(hold(255, 30) + _WINK * seat + hold(255, _SLOT))[:_SLOT] for seat in range(1, 6)]


class Painter:
    def __init__(self, lights: Lights, seats: Seats) -> None:
        self.lights = lights
        self.seats = seats
        self._covered: object = None
        self._map = self._picture = lights.picture()
        self._subject: object = None

    def paint(self, position: Position, seat: int, pulsing: bool = False) -> None:
        """The sun takes the seat's colour. Nothing here depends on a secret."""
        lights, covered, spaces = self.lights, position.finds.covered, position.spaces
        if covered != self._covered:
            paint_map(lights, position.setup.chart)
            paint_spaces(lights, covered, WHITE, GLINT)
            self._covered, self._map, self._subject = covered, lights.picture(), None
        if (spaces, seat) != self._subject:
            lights.restore(self._map)
            if seat:
                lights.add(lights.layout.sun, shade(self.seats.colour(seat), 75))
            self.add_craft(spaces, covered)
            self._subject, self._picture = (spaces, seat), lights.picture()
        lights.restore(self._picture)
        if pulsing:
            lights.pulse(spaces[seat - 1])

    def add_craft(self, spaces: tuple[int, ...], covered: tuple[int, ...]) -> None:
        """Each winks its seat's number. Those on one space take turns."""
        for index, space in enumerate(spaces):
            leds, start = self.lights.layout.leds(space), _SLOT * spaces[:index].count(space)
            period = _SLOT * spaces.count(space)
            if space in covered:  # the chit keeps an LED, or else takes a turn too
                period += len(GLINT) * (len(leds) == 1)
                leds = leds[:1]
            self.lights.add(leds, self.seats.colour(index + 1), _WINKS[index], start, period)
