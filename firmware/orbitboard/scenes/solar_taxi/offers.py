"""A turn's outcomes as a short list, the most wanted first."""

from ...advisors.solar_taxi.outcomes import Outcomes, Route, follow, standstill
from ...rules.solar_taxi.game import SolarTaxi
from ...rules.solar_taxi.position import Position
from ...ui.menu import LABEL_WIDTH, Item
from ...ui.palette import Seats
from ...ui.text import fit
from . import words
from .painter import Painter

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator


class Plan:
    """What one press would do, and what to light for it."""

    def __init__(self, route: Route, heading: int = 0, fare_to: str = "", target: int = 0) -> None:
        self.route = route
        self.heading = heading  # if the turn ends in flight
        self.fare_to = fare_to  # the destination of a passenger who boards
        self.target = target  # the seat that is shot at

    def paint(self, painter: Painter, position: Position) -> None:
        painter.paint(position, position.mover)
        path = self.route.path()
        painter.route(position, path, self.heading)
        if self.fare_to:
            painter.mark_fare(position, position.sky.body_at[path[-1]], self.fare_to)
        if self.target:
            painter.pulse_taxi(position, self.target)


def offers(game: SolarTaxi, found: Outcomes, seats: Seats) -> "Generator[None, None, list[Item]]":
    """Deliveries, pick-ups, other landings, staying put and gun shots. Values are plans."""
    position = game.position
    deliveries: list[tuple[int, Item]] = []
    pick_ups = _pick_ups(game, standstill(game))
    landings: list[tuple[int, Item]] = []
    for body in position.setup.bodies:
        if body not in found.landings:
            continue
        route = found.landings[body]
        there = follow(game, route.actions())
        yield
        if len(there.position.taxi().passengers) < len(position.taxi().passengers):
            points = there.position.taxi().score - position.taxi().score
            label = fit(LABEL_WIDTH - len(f" +{points}"), "Deliver at " + body, "Deliver " + body)
            item = Item(label, "fly, deliver", Plan(route), f"+{points}", words.cost(route.fuel))
            deliveries.append((route.fuel - 16 * points, item))
        else:
            pick_ups += _pick_ups(there, route)
            landings.append((route.fuel, _landing(there, route, body)))
    shots = [_shot(found.shots[seat], seat, seats) for seat in sorted(found.shots)]
    return _ranked(deliveries) + _ranked(pick_ups) + _ranked(landings) + [_stay(game)] + shots


def _ranked(entries: list[tuple[int, Item]]) -> list[Item]:
    """Lowest rank first. Equals keep their order, which MicroPython's sort would not promise."""
    order = sorted([(entry[0], index) for index, entry in enumerate(entries)])
    return [entries[index][1] for _, index in order]


def _pick_ups(there: SolarTaxi, route: Route) -> list[tuple[int, Item]]:
    position = there.position
    legal = there.actions(position.mover)
    entries = []
    for rider in position.waiting_at(position.taxi().landed):
        action = "board " + rider.destination
        if action in legal:
            legal.remove(action)
            points, trip = position.setup.points(rider), words.trip(rider)
            label = fit(LABEL_WIDTH - 3, "Pick up " + trip, "♟" + trip, trip)
            plan = Plan(route.then(action), fare_to=rider.destination)
            if route.actions():
                item = Item(label, "fly, pick up", plan, f"+{points}", words.cost(route.fuel))
            else:
                item = Item(label, "take aboard", plan, f"+{points}", "Waiting right here")
            entries.append(((route.fuel + 1 if route.actions() else 0) - 16 * points, item))
    return entries


def _landing(there: SolarTaxi, route: Route, body: str) -> Item:
    position = there.position
    detail = words.cost(route.fuel)
    if position.waiting_at(body) and there.actions(position.mover) == ["end"]:
        detail = "Cab is full; " + words.cost_note(route.fuel)
    return Item("Land on " + body, "fly and land", Plan(route), detail=detail)


def _stay(game: SolarTaxi) -> Item:
    position = game.position
    taxi, route = position.taxi(), standstill(game).then("end")
    if taxi.landed is None:
        drift = words.drift(position, taxi.square, taxi.heading)
        return Item("Coast", "end the turn", Plan(route, taxi.heading), detail=drift)
    if position.touched_down:
        return Item("End turn", "end the turn", Plan(route), detail="Landed on " + taxi.landed)
    if taxi.landed not in position.setup.planets:
        label, detail = "Stay on " + taxi.landed, "No fuel on asteroids"
    elif taxi.fuel < position.setup.tank:
        label, detail = "Stay and refuel", "Fills your tank"
    else:
        label, detail = "Stay on " + taxi.landed, "Your tank is full"
    return Item(label, "end the turn", Plan(route), detail=detail)


def _shot(route: Route, seat: int, seats: Seats) -> Item:
    plan, detail = Plan(route, target=seat), "Swaps places; " + words.cost_note(route.fuel)
    return Item("Gun at " + seats.name(seat), "fly and fire", plan, detail=detail)


def closed(game: SolarTaxi, plan: Plan) -> list[str]:
    """A plan's actions, and `end` too if they leave nothing else to do."""
    seat, actions = game.position.mover, plan.route.actions(plan.heading)
    nothing_left = actions[-1] != "end" and follow(game, actions).actions(seat) == ["end"]
    return actions + (["end"] if nothing_left else [])
