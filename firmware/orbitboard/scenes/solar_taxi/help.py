"""How to play, and the legend of the lights."""

from ...rules import TABLE
from ...rules.orbitals import CCW, CW
from ...rules.solar_taxi.pieces import Passenger, Setup, Sky, Taxi
from ...rules.solar_taxi.position import Position
from ...ui.console import Console
from ...ui.notices import read
from ...ui.text import counted
from .painter import Painter

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...ui.runner import Flow

_LEGEND = (
    "PLANETS are bright, steady white. They refuel taxis and slingshot them.",
    "ASTEROIDS are dim and flicker. You can land on them, but they have no fuel.",
    "A TAXI has its player's colour. In flight it has a dim tail, and drifts away from it.",
    "Taxis WINK their place in the turn order: once for the first player, twice for the next.",
    "A PASSENGER waits where a planet or asteroid flutters bright green.",
    "Two steady green dots flank the DESTINATION of each passenger in your cab.",
    "Pieces on ONE SQUARE sit side by side or take turns. A landed taxi has no tail.",
    "Whatever the screen names PULSES, like this planet:\n",
)
_PLANETS, _ASTEROIDS, _TAXIS, _WINKS, _WAITING, _DESTINATION, _SHARED, _PULSE = range(8)


def how_to_play(console: Console, setup: Setup) -> "Flow":
    free = counted(setup.free_moves, "free move")
    extra = f", then up to {setup.max_burn} more at 1 fuel each" if setup.max_burn else ""
    pages = [
        "You fly a space taxi. Pick up passengers and land them where they want to go. "
        f"Your cab seats {setup.capacity}.",
        "A delivery pays a point for each orbital (ring) between its two ends. Most points wins.",
        "Planets and asteroids move, so the one that the screen names pulses. "
        "4:9 is orbital 4, square 9.",
        "Each round, gravity moves everything one square round its ring. Planets go clockwise.",
        f"You fly between rings along arrows: {free} a turn{extra}.",
        "You pick which way round you drift when you lift off. Flying past a planet "
        "slingshots you, free.",
        "The board finds the routes. Turn the knob to see one, press to fly it. "
        "Back steps out of a list.",
        'Nothing in reach?\n"Fly to" tells what a square offers next turn. '
        "Look ahead shows what waiting brings.",
        "Stay a whole turn on a planet to refuel. The gravity gun swaps you with a taxi "
        "next to you.",
        f"After {counted(setup.rounds, 'round')}, a die is rolled each round and a 1 ends the "
        "game. Hold back for undo and help.",
    ]
    return read(console, "Help", pages)


def legend(console: Console, painter: Painter, setup: Setup) -> "Flow":
    pages = list(_LEGEND)
    pages[_PULSE] += setup.planets[-1]
    return read(console, "Lights", pages, lambda page: _paint_example(painter, setup, page))


def _paint_example(painter: Painter, setup: Setup, page: int) -> None:
    """Light only what the page is about."""
    players = len(painter.seats.colours)
    example = Position(setup, players, Sky(setup, 0))
    planet = setup.planets[-1]
    rider = Passenger(planet, planet, 0)
    bodies = [planet]
    if page in (_PLANETS, _PULSE):
        bodies = setup.planets
    elif page == _ASTEROIDS:
        bodies = [body for body in setup.bodies if body not in setup.planets]
    elif page == _WAITING:
        example.waiting = (rider,)
    elif page == _SHARED:
        example.taxis = (Taxi(setup.home[planet], CW, 0, planet),)
    else:
        ring = setup.board.squares(len(setup.board.rings))
        squares = [ring[(2 * n + 1) * len(ring) // (2 * players)] for n in range(players)]
        taxis = [Taxi(at, CCW if n % 2 else CW, 0, None, (rider,)) for n, at in enumerate(squares)]
        example.taxis = tuple(taxis[:1] if page == _DESTINATION else taxis)
        bodies = bodies if page == _DESTINATION else []
    painter.paint(example, 1 if page == _DESTINATION else TABLE, bodies)
    if page == _PULSE:
        painter.pulse_body(example, planet)
