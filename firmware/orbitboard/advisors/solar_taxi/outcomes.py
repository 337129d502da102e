"""Everything that the mover can reach this turn, each by its cheapest route."""

from ...rules.solar_taxi.events import FLEW
from ...rules.solar_taxi.game import SolarTaxi

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

# Routes to one square differ in the planets whose pull they have spent. The classic board never
# needs more than this; the limit keeps a board packed with planets from filling the heap.
_MAX_ROUTES_A_SQUARE = 4


class Route:
    """Some actions of the mover's, the squares they cover from first to last, and their fuel."""

    def __init__(self, actions: tuple[str, ...], path: tuple[int, ...], fuel: int) -> None:
        self.actions = actions
        self.path = path
        self.fuel = fuel

    def then(self, action: str) -> "Route":
        """This route and one more action, which neither moves nor burns."""
        return Route(self.actions + (action,), self.path, self.fuel)

    def counterclockwise(self) -> "Route":
        """The same flight after lifting off the other way: a heading only matters to gravity."""
        lift_off = self.actions[0].replace(" cw", " ccw")
        return Route((lift_off,) + self.actions[1:], self.path, self.fuel)


def standstill(game: SolarTaxi) -> Route:
    return Route((), (game.position.taxi().square,), 0)


def extend(game: SolarTaxi, route: Route, action: str) -> tuple[SolarTaxi, Route]:
    """Try the mover's next action on a copy of the game that the route has led to."""
    moved, path = game.copy(), route.path
    for event in moved.apply(game.position.mover, action):
        if event.kind == FLEW:
            path += event.detail
    burnt = game.position.taxi().fuel - moved.position.taxi().fuel
    return moved, Route(route.actions + (action,), path, route.fuel + burnt)


class Outcomes:
    """Routes by where they end. From a body they all lift off clockwise."""

    def __init__(self) -> None:
        self.flights: dict[int, Route] = {}  # by square
        self.landings: dict[str, tuple[SolarTaxi, Route]] = {}  # by body, with the game there
        self.shots: dict[int, Route] = {}  # by the target's seat


def find_outcomes(game: SolarTaxi) -> "Generator[None, None, Outcomes]":
    """Search outward, fewest powered moves first. Yields after each action it tries."""
    seat, home = game.position.mover, game.position.taxi().landed
    found = Outcomes()
    spent: dict[int, list[tuple[str, ...]]] = {}
    free: list[tuple[SolarTaxi, Route, str]] = []  # to try before any further powered move
    powered: list[tuple[SolarTaxi, Route, str]] = []

    def visit(here: SolarTaxi, route: Route) -> None:
        for action in here.actions(seat):
            verb, _, word = action.partition(" ")
            if verb == "sling":
                free.append((here, route, action))
            elif verb in ("up", "down") and word != "ccw":
                powered.append((here, route, action))
            elif verb == "land" and word != home and word not in found.landings:
                found.landings[word] = extend(here, route, action)
            elif verb == "gun" and int(word) not in found.shots:
                found.shots[int(word)] = route.then(action)

    visit(game, standstill(game))
    while free or powered:
        moved, route = extend(*(free or powered).pop(0))
        if _is_worth_following(spent.setdefault(route.path[-1], []), moved.position.used):
            found.flights.setdefault(route.path[-1], route)
            visit(moved, route)
        yield
    return found


def _is_worth_following(earlier: list[tuple[str, ...]], used: tuple[str, ...]) -> bool:
    """Earlier routes to a square cost no more, so a new one must have a pull that they lack."""
    if len(earlier) >= _MAX_ROUTES_A_SQUARE:
        return False
    for other in earlier:
        if not [planet for planet in other if planet not in used]:
            return False
    earlier.append(used)
    return True
