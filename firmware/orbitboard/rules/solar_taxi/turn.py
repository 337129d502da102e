"""A taxi's turn: what it may do, and what each action does."""

from ..game import Event
from ..orbitals import CCW, CW, NOWHERE
from . import events
from .pieces import ARROWS, DOWN, UP
from .position import ANSWER, DUEL, MOVE, Position


def legal_actions(position: Position) -> list[str]:
    taxi = position.taxi()
    actions = _flying_actions(position) if taxi.landed is None else _landed_actions(position)
    actions.append("end")
    return actions


def _landed_actions(position: Position) -> list[str]:
    taxi = position.taxi()
    actions: list[str] = []
    if len(taxi.passengers) < position.setup.capacity:
        for passenger in position.waiting_at(taxi.landed):
            action = "board " + passenger.destination
            if action not in actions:
                actions.append(action)
    if not position.touched_down:
        for arrow in _open_arrows(position):
            actions += [arrow + " cw", arrow + " ccw"]
    return actions


def _flying_actions(position: Position) -> list[str]:
    actions = _open_arrows(position)
    body = position.sky.body_at.get(position.taxi().square)
    if body:
        actions.append("land " + body)
    if position.entered:
        for planet, far_side in position.sky.pulls(position.taxi().square):
            if planet not in position.used:
                actions.append("land " + planet)
                if far_side != NOWHERE:
                    actions.append("sling " + planet)
        if not position.fired:
            actions += [f"gun {seat}" for seat in _targets(position)]
    return actions


def _open_arrows(position: Position) -> list[str]:
    burns = position.moves - position.setup.free_moves
    taxi = position.taxi()
    if burns >= 0 and (burns >= position.setup.max_burn or not taxi.fuel):
        return []
    board = position.setup.board
    return [name for name, outward in ARROWS if board.arrow(taxi.square, outward) != NOWHERE]


def _targets(position: Position) -> list[int]:
    here = position.taxi().square
    board = position.setup.board
    return [
        index + 1
        for index, other in enumerate(position.taxis)
        if other.landed is None and board.are_neighbours(here, other.square)
    ]


def follow_arrow(position: Position, arrow: str, heading: str) -> list[Event]:
    """A powered move. With a heading it is a lift-off."""
    taxi = position.edit_taxi(position.mover)
    if taxi.landed is not None:
        position.used = (taxi.landed,)
        taxi.landed = None
        taxi.heading = CW if heading == "cw" else CCW
    if position.moves >= position.setup.free_moves:
        taxi.fuel -= 1
    position.moves += 1
    position.entered = True
    taxi.square = position.setup.board.arrow(taxi.square, UP if arrow == "up" else DOWN)
    return [Event(events.FLEW, (taxi.square,))]


def sling(position: Position, planet: str) -> list[Event]:
    taxi = position.edit_taxi(position.mover)
    taxi.square = dict(position.sky.pulls(taxi.square))[planet]
    position.used += (planet,)
    return [Event(events.FLEW, (position.sky.square_of[planet], taxi.square))]


def land(position: Position, body: str) -> list[Event]:
    taxi = position.edit_taxi(position.mover)
    square = position.sky.square_of[body]
    happened = [Event(events.FLEW, (square,))] if square != taxi.square else []
    happened.append(Event(events.LANDED, body))
    taxi.square, taxi.heading, taxi.landed = square, CW, body
    position.entered = False
    position.touched_down = True
    leaving = [rider for rider in taxi.passengers if rider.destination == body]
    if leaving:
        taxi.passengers = tuple([rider for rider in taxi.passengers if rider not in leaving])
        taxi.score += sum([position.setup.points(rider) for rider in leaving])
        happened.append(Event(events.DELIVERED, leaving))
    return happened


def board_passenger(position: Position, destination: str) -> list[Event]:
    taxi = position.edit_taxi(position.mover)
    queue = [p for p in position.waiting_at(taxi.landed) if p.destination == destination]
    rider = queue[0]
    position.waiting = tuple([other for other in position.waiting if other is not rider])
    taxi.passengers += (rider,)
    return [Event(events.BOARDED, rider)]


def end_turn(position: Position) -> list[Event]:
    """A whole turn spent on a planet fills the tank."""
    taxi, setup = position.taxi(), position.setup
    if taxi.landed in setup.planets and not position.touched_down and taxi.fuel < setup.tank:
        position.edit_taxi(position.mover).fuel = setup.tank
        return [Event(events.REFUELLED), Event(events.TURN_ENDED)]
    return [Event(events.TURN_ENDED)]


def fire_gun(position: Position, target: int) -> list[Event]:
    position.fired = True
    position.target = target
    position.phase = ANSWER
    return [Event(events.AIMED, target)]


def answer_gun(position: Position, answer: str) -> list[Event]:
    if answer == "allow":
        return [_settle_shot(position, hit=True)]
    position.phase = DUEL
    return [Event(events.EVADED)]


def roll_in_duel(position: Position, roll: int) -> list[Event]:
    """The attacker rolls first; only a higher roll by the defender is a miss."""
    attack = position.attack_roll
    if not attack:
        position.attack_roll = roll
        return [Event(events.DUELLED, (roll,), bars_undo=True)]
    rolled = Event(events.DUELLED, (attack, roll), bars_undo=True)
    return [rolled, _settle_shot(position, hit=roll <= attack)]


def _settle_shot(position: Position, hit: bool) -> Event:
    target = position.target
    position.phase, position.target, position.attack_roll = MOVE, 0, 0
    if not hit:
        return Event(events.MISSED, target)
    attacker, defender = position.edit_taxi(position.mover), position.edit_taxi(target)
    attacker.square, defender.square = defender.square, attacker.square
    position.entered = False
    return Event(events.SWAPPED, target)
