"""Everything that the mover can reach this turn, each by its cheapest route."""

from ...rules.orbitals import CCW, CW
from ...rules.solar_taxi.events import FLEW
from ...rules.solar_taxi.game import SolarTaxi

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

# Routes to one square differ in the planets whose pull they have spent. The classic board never
# needs more than this; the limit keeps a board packed with planets from taking all day.
_MAX_VISITS = 3
_MOVES_SHIFT = 24


class Route:
    """Some actions of the mover's, and the fuel that they burn.

    A route is an earlier one and one more action, so that the many routes of a turn share
    their beginnings.
    """

    def __init__(
        self, earlier: "Route | None", action: str, squares: tuple[int, ...], fuel: int
    ) -> None:
        self._earlier = earlier
        self._action = action
        self._squares = squares
        self.fuel = fuel

    def then(self, action: str) -> "Route":
        """This route and one more action, which neither moves nor burns."""
        return Route(self, action, (), self.fuel)

    def actions(self, heading: int = CW) -> list[str]:
        """Any lift-off takes the given heading: within a turn it makes no difference."""
        actions = [leg._action for leg in self._legs()[1:]]
        if heading == CCW and actions and actions[0] in ("up cw", "down cw"):
            actions[0] = actions[0].replace("cw", "ccw")
        return actions

    def path(self) -> list[int]:
        """The squares covered, from first to last."""
        return [square for leg in self._legs() for square in leg._squares]

    def beats(self, other: "Route | None") -> bool:
        return not other or (self.fuel, len(self._legs())) < (other.fuel, len(other._legs()))

    def _legs(self) -> "list[Route]":
        legs = [self]
        while legs[0]._earlier:
            legs.insert(0, legs[0]._earlier)
        return legs


def standstill(game: SolarTaxi) -> Route:
    return Route(None, "", (game.position.taxi().square,), 0)


def extend(game: SolarTaxi, route: Route, action: str) -> tuple[SolarTaxi, Route]:
    """Try the mover's next action on a copy of the game that the route has led to."""
    moved = game.copy()
    event = moved.apply(game.position.mover, action)[0]
    burnt = game.position.taxi().fuel - moved.position.taxi().fuel
    squares = event.detail if event.kind == FLEW else ()
    return moved, Route(route, action, squares, route.fuel + burnt)


def follow(game: SolarTaxi, actions: list[str]) -> SolarTaxi:
    """A copy of the game after some actions of the mover's."""
    there = game.copy()
    for action in actions:
        there.apply(game.position.mover, action)
    return there


class Outcomes:
    """Routes by where they end."""

    def __init__(self) -> None:
        self.flights: dict[int, Route] = {}  # by square
        self.landings: dict[str, Route] = {}  # by body
        self.shots: dict[int, Route] = {}  # by the target's seat


def find_outcomes(game: SolarTaxi, flights: bool = True) -> "Generator[None, None, Outcomes]":
    """Yields after each action it tries. It goes depth first, to hold few copies of the game."""
    seat, home = game.position.mover, game.position.taxi().landed
    found = Outcomes()
    visits: dict[int, list[int]] = {}
    trail = [(game, standstill(game), game.actions(seat))]
    while trail:
        here, route, untried = trail[-1]
        action = untried.pop()
        if not untried:
            trail.pop()
        verb, _, word = action.partition(" ")
        if verb == "gun":
            if route.then(action).beats(found.shots.get(int(word))):
                found.shots[int(word)] = route.then(action)
        elif verb == "land":
            if word != home and route.then(action).beats(found.landings.get(word)):
                found.landings[word] = extend(here, route, action)[1]
        elif verb in ("up", "down", "sling") and word != "ccw":
            here, route = extend(here, route, action)
            square = here.position.taxi().square
            if flights and route.beats(found.flights.get(square)):
                found.flights[square] = route
            if _is_worth_following(visits.setdefault(square, []), here):
                trail.append((here, route, here.actions(seat)))
            yield
    return found


def _is_worth_following(visits: list[int], game: SolarTaxi) -> bool:
    """Note a visit to a square, unless an earlier one had spent no more moves and no other pull.

    A visit is one small integer: the moves made, above a bit for each planet used.
    """
    position = game.position
    visit = position.moves << _MOVES_SHIFT
    for index, planet in enumerate(position.setup.planets):
        if planet in position.used:
            visit |= 1 << index
    if [other for other in visits if _no_worse(other, visit)]:
        return False
    visits[:] = sorted([other for other in visits if not _no_worse(visit, other)] + [visit])
    del visits[_MAX_VISITS:]
    return visit in visits


def _no_worse(visit: int, other: int) -> bool:
    return visit <= other and not visit & ~other & (1 << _MOVES_SHIFT) - 1
