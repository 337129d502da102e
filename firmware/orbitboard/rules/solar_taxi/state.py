"""A position as JSON-ready data: the view that players get, and the state that is saved."""

from ..checks import is_whole
from ..orbitals import CCW, CW, NOWHERE
from .pieces import HEADING_NAMES, Passenger, Setup, Sky, Taxi
from .position import ANSWER, DRAW, DUEL, PHASES, START, Position

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_ANY = 1 << 29
_FLAGS = ("entered", "touched_down", "fired")
_PLAIN = ("phase", "mover", "arrivals", "origin", "moves", "target", "attack_roll") + _FLAGS


def dump(position: Position) -> "dict[str, Any]":
    state = {key: getattr(position, key) for key in _PLAIN}
    state["used"] = list(position.used)
    state["round"] = position.sky.round
    state["waiting"] = _dump_passengers(position.waiting)
    state["taxis"] = [_dump_taxi(position.setup, taxi) for taxi in position.taxis]
    return state


def view(position: Position) -> "dict[str, Any]":
    """Nothing is secret, so a view is the whole state, and the sky that follows from it."""
    seen = dump(position)
    name = position.setup.board.name
    seen["bodies"] = {body: name(position.sky.square_of[body]) for body in position.setup.bodies}
    return seen


def _dump_taxi(setup: Setup, taxi: Taxi) -> "dict[str, Any]":
    return {
        "square": setup.board.name(taxi.square),
        "heading": HEADING_NAMES[taxi.heading],
        "fuel": taxi.fuel,
        "landed": taxi.landed,
        "passengers": _dump_passengers(taxi.passengers),
        "score": taxi.score,
    }


def _dump_passengers(passengers: tuple[Passenger, ...]) -> "list[dict[str, Any]]":
    return [{"from": p.origin, "to": p.destination, "since": p.since} for p in passengers]


def load(setup: Setup, players: int, state: "dict[str, Any]") -> Position:
    _require(is_whole(state["round"], 0, _ANY), "round")
    position = Position(setup, players, Sky(setup, state["round"]))
    for key in _PLAIN:
        setattr(position, key, state[key])
    position.used = tuple(state["used"])
    position.waiting = _load_passengers(setup, state["waiting"], setup.max_waiting)
    position.taxis = tuple([_load_taxi(position, taxi) for taxi in state["taxis"]])
    _check_turn(position)
    return position


def _check_turn(position: Position) -> None:
    setup, phase = position.setup, position.phase
    _require(phase in PHASES, "phase")
    _require(is_whole(position.mover, 1, position.players), "mover")
    started = position.mover - 1 if phase == START else position.players
    _require(len(position.taxis) == started, "taxis")
    room = setup.max_waiting - len(position.waiting)
    _require(is_whole(position.arrivals, int(phase == DRAW), room), "arrivals")
    _require(position.origin is None or position.origin in setup.bodies, "origin")
    _require(is_whole(position.moves, 0, setup.free_moves + setup.max_burn), "moves")
    _require(is_whole(position.target, int(phase in (ANSWER, DUEL)), position.players), "target")
    _require(is_whole(position.attack_roll, 0, 6), "attack_roll")
    _require(not [body for body in position.used if body not in setup.bodies], "used")
    for flag in _FLAGS:
        _require(isinstance(getattr(position, flag), bool), flag)


def _load_taxi(position: Position, taxi: "dict[str, Any]") -> Taxi:
    setup, landed = position.setup, taxi["landed"]
    square = setup.board.find(taxi["square"])
    _require(square != NOWHERE, "square")
    _require(taxi["heading"] in ("cw", "ccw"), "heading")
    _require(is_whole(taxi["fuel"], 0, setup.tank), "fuel")
    _require(is_whole(taxi["score"], 0, _ANY), "score")
    heading = CW if taxi["heading"] == "cw" else CCW
    on_body = position.sky.square_of.get(landed) == square and heading == CW
    _require(landed is None or on_body, "landed")
    passengers = _load_passengers(setup, taxi["passengers"], setup.capacity)
    return Taxi(square, heading, taxi["fuel"], landed, passengers, taxi["score"])


def _load_passengers(setup: Setup, rows: "list[Any]", most: int) -> tuple[Passenger, ...]:
    _require(len(rows) <= most, "number of passengers")
    for row in rows:
        known = row["from"] in setup.bodies and row["to"] in setup.bodies
        _require(known and is_whole(row["since"], 0, _ANY), "passenger")
    return tuple([Passenger(row["from"], row["to"], row["since"]) for row in rows])


def _require(holds: bool, field: str) -> None:
    if not holds:
        raise ValueError("impossible " + field)
