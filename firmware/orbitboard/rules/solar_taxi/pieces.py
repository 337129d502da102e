"""What is on the table: the scenario's fixed tables, the sky, taxis and passengers."""

from ..orbitals import CCW, CW, NOWHERE, Orbitals

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

UP = 1
DOWN = -1
ARROWS = (("up", UP), ("down", DOWN))
HEADING_NAMES = {CW: "cw", CCW: "ccw"}


class Passenger:
    """Never changed once made."""

    def __init__(self, origin: str, destination: str, since: int) -> None:
        self.origin = origin
        self.destination = destination
        self.since = since


class Taxi:
    """Shared between copies of a game, so changed only through `Position.edit_taxi`."""

    def __init__(
        self,
        square: int,
        heading: int,
        fuel: int,
        landed: "str | None",
        passengers: tuple[Passenger, ...] = (),
        score: int = 0,
    ) -> None:
        self.square = square
        self.heading = heading
        self.fuel = fuel
        self.landed = landed
        self.passengers = passengers
        self.score = score


class Setup:
    """A complete scenario, packed. Every copy of a game shares one."""

    def __init__(self, scenario: "dict[str, Any]") -> None:
        self.board = Orbitals(scenario["rings"])
        bodies = scenario["bodies"]
        self.home = {name: self.board.find(bodies[name]["at"]) for name in bodies}
        self.bodies: list[str] = sorted(bodies, key=self.home.__getitem__)
        self.planets = [name for name in self.bodies if bodies[name]["kind"] == "planet"]
        self.tank: int = scenario["tank"]
        self.free_moves: int = scenario["free_moves"]
        self.max_burn: int = scenario["max_burn"]
        self.capacity: int = scenario["capacity"]
        self.rounds: int = scenario["rounds"]
        self.first_passengers: int = scenario["first_passengers"]
        self.passengers_per_round: int = scenario["passengers_per_round"]
        self.max_waiting: int = scenario["max_waiting"]
        self.patience: int = scenario["patience"]
        self._plain = {key: scenario[key] for key in scenario if key not in ("rings", "bodies")}

    def scenario(self) -> "dict[str, Any]":
        scenario = dict(self._plain)
        scenario["rings"] = list(self.board.rings)
        scenario["bodies"] = {
            name: {
                "kind": "planet" if name in self.planets else "asteroid",
                "at": self.board.name(self.home[name]),
            }
            for name in self.bodies
        }
        return scenario

    def points(self, passenger: Passenger) -> int:
        """What a delivery scores: the orbitals between origin and destination."""
        orbital = self.board.orbital
        return abs(orbital(self.home[passenger.origin]) - orbital(self.home[passenger.destination]))


class Sky:
    """Where the bodies stand in one round. Never changed once made."""

    def __init__(self, setup: Setup, round_: int) -> None:
        self._board = setup.board
        self.round = round_
        self.square_of = {name: self._board.along(setup.home[name], round_) for name in setup.home}
        self.body_at = {self.square_of[name]: name for name in setup.bodies}
        self._planet_at = {self.square_of[name]: name for name in setup.planets}

    def pulls(self, square: int) -> list[tuple[str, int]]:
        """The planets that pull on a square, each with where its slingshot comes out."""
        board = self._board
        found = []
        for outward in (UP, DOWN):
            beside = board.arrow(square, outward)
            if beside != NOWHERE and beside in self._planet_at:
                found.append((self._planet_at[beside], board.arrow(beside, outward)))
        for heading in (CW, CCW):
            beside = board.along(square, heading)
            if beside in self._planet_at:
                found.append((self._planet_at[beside], board.along(beside, heading)))
        return found
