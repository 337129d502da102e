"""The order of play: set-up, the end roll, gravity, passengers, and whose turn comes next."""

from ..game import Event
from ..orbitals import CW
from . import events
from .pieces import Passenger, Sky, Taxi
from .position import DRAW, END_ROLL, MOVE, OVER, Position
from .turn import end_turn


def start_taxi(position: Position, planet: str) -> list[Event]:
    position.taxis += (Taxi(position.sky.square_of[planet], CW, position.setup.tank, planet),)
    return [Event(events.STARTED, planet)] + pass_turn(position)


def pass_turn(position: Position) -> list[Event]:
    if position.mover < position.players:
        position.begin_turn(position.mover + 1)
        return []
    position.begin_turn(1)
    if position.sky.round < position.setup.rounds:
        return _begin_round(position)
    position.phase = END_ROLL
    return []


def roll_for_end(position: Position, roll: int) -> list[Event]:
    rolled = [Event(events.ROLLED_FOR_END, roll, bars_undo=True)]
    if roll == 1:
        position.phase = OVER
        return rolled
    return rolled + _begin_round(position)


def _begin_round(position: Position) -> list[Event]:
    setup = position.setup
    happened = [Event(events.GRAVITY)]
    gave_up = _pass_time(position, 1)
    if gave_up:
        happened.append(Event(events.GAVE_UP, gave_up))
    due = setup.first_passengers if position.sky.round == 1 else setup.passengers_per_round
    position.arrivals = min(due, setup.max_waiting - len(position.waiting))
    position.phase = DRAW if position.arrivals else MOVE
    return happened


def _pass_time(position: Position, rounds: int) -> list[Passenger]:
    """Let gravity act for some rounds. Returns the passengers whose patience ran out."""
    setup = position.setup
    position.sky = Sky(setup, position.sky.round + rounds)
    for index in range(len(position.taxis)):
        taxi = position.edit_taxi(index + 1)
        taxi.square = setup.board.along(taxi.square, taxi.heading * rounds)
    gave_up = [p for p in position.waiting if rounds_left(position, p) <= 0]
    position.waiting = tuple([p for p in position.waiting if p not in gave_up])
    return gave_up


def rounds_left(position: Position, passenger: Passenger) -> int:
    """In how many rounds, this one included, a waiting passenger can still board."""
    return passenger.since + position.setup.patience - position.sky.round


def draw_marker(position: Position, body: str) -> list[Event]:
    if position.origin is None:
        position.origin = body
        return [Event(events.DREW_ORIGIN, body, bars_undo=True)]
    passenger = Passenger(position.origin, body, position.sky.round)
    position.waiting += (passenger,)
    position.origin = None
    position.arrivals -= 1
    if not position.arrivals:
        position.phase = MOVE
    return [Event(events.ARRIVED, passenger, bars_undo=True)]


def wait(position: Position, rounds: int) -> None:
    """Skip to the mover's turn some rounds on, as if no taxi moved and nobody new came."""
    seat = position.mover
    end_turn(position)
    position.begin_turn(seat)
    if rounds > 1:
        end_turn(position)
    _pass_time(position, rounds)
