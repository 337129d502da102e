"""A route as lights. Only a person's turn needs it."""

from ...rules.solar_taxi.position import Position
from ...ui.palette import shade
from ...ui.waves import COMET, PULSE, SPARK
from .painter import Painter

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

_ROUTE_PERIOD = 2 * len(PULSE)
_ROUTE_STEPS = 40  # the most that a spark takes from end to end


def light_route(
    painter: Painter, position: Position, path: "Sequence[int]", heading: int = 0
) -> None:
    """A spark that runs along the mover's path, whose end pulses.

    With a heading the taxi stays in flight there, and the spark runs on to where gravity
    takes it next.
    """
    colour, leds = painter.seats.colour(position.mover), painter.lights.layout.leds
    along, each = painter.lights.layout.all_leds(path[1:]), painter.lights.layout.per_square
    painter.glow(along, shade(colour, 52))
    pace = max(1, min(7, _ROUTE_STEPS // len(path)))
    painter.lights.chase(along[:-each], colour, SPARK, pace, _ROUTE_PERIOD)
    painter.lights.pulse(path[-1])
    if heading:
        painter.glow(painter.taxi_leds(position, path[-1], heading)[:1], colour)
        ahead = leds(position.setup.board.along(path[-1], heading))
        painter.lights.add(ahead, shade(colour, 85), COMET, len(path) * pace, _ROUTE_PERIOD)
