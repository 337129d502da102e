"""Solar Taxi behind the interface that every game has."""

from ..game import ROLLS, TABLE, Event, Game
from ..loans import OnLoan
from . import rounds, turn
from . import state as states
from .pieces import Setup, Sky
from .position import ANSWER, DRAW, DUEL, MOVE, OVER, START, Position

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def start(scenario: "dict[str, Any]", players: int) -> "SolarTaxi":
    setup = Setup(scenario)
    return SolarTaxi(Position(setup, players, Sky(setup, 0)))


class SolarTaxi(Game):
    def __init__(self, position: Position, legal: "list[str] | None" = None) -> None:
        self.position = position
        self.players = position.players
        self._known_legal = legal  # kept from `actions` to `apply`, and passed on to copies

    def to_act(self) -> tuple[int, ...]:
        position = self.position
        if position.phase in (MOVE, START):
            return (position.mover,)
        if position.phase == ANSWER:
            return (position.target,)
        return () if position.phase == OVER else (TABLE,)

    def scores(self) -> list[int]:
        scores = [taxi.score for taxi in self.position.taxis]
        return scores + [0] * (self.players - len(scores))

    def copy(self) -> "SolarTaxi":
        return SolarTaxi(self.position.copy(), self._known_legal)

    def after_waiting(self, count: int) -> "SolarTaxi":
        """The mover's turn `count` rounds on, if it ends this one now and every taxi drifts."""
        position = self.position.copy()
        if count:
            rounds.wait(position, count)
        return SolarTaxi(position)

    def scenario(self) -> "dict[str, Any]":
        return self.position.setup.scenario()

    def state(self) -> "dict[str, Any]":
        return states.dump(self.position)

    def load_state(self, state: "dict[str, Any]") -> None:
        self.position = states.load(self.position.setup, self.players, state)
        self._known_legal = None

    def why_not(self, seat: int, action: str) -> str:
        with OnLoan():
            from .refusals import why_not
        return why_not(self.position, action)

    def _view(self, seat: int) -> "dict[str, Any]":
        return states.view(self.position)

    def _legal(self, seat: int) -> list[str]:
        if self._known_legal is None:
            self._known_legal = _legal_actions(self.position)
        return self._known_legal

    def _perform(self, seat: int, action: str) -> list[Event]:
        self._known_legal = None
        position = self.position
        verb, _, word = action.partition(" ")
        if verb in ("up", "down"):
            return turn.follow_arrow(position, verb, word)
        if verb == "end":
            return turn.end_turn(position) + rounds.pass_turn(position)
        if verb == "sling":
            return turn.sling(position, word)
        if verb == "land":
            return turn.land(position, word)
        if verb == "board":
            return turn.board_passenger(position, word)
        if verb == "draw":
            return rounds.draw_marker(position, word)
        if verb == "gun":
            return turn.fire_gun(position, int(word))
        if verb == "start":
            return rounds.start_taxi(position, word)
        if position.phase == ANSWER:
            return turn.answer_gun(position, verb)
        if position.phase == DUEL:
            return turn.roll_in_duel(position, int(word))
        return rounds.roll_for_end(position, int(word))


def _legal_actions(position: Position) -> list[str]:
    if position.phase == MOVE:
        return turn.legal_actions(position)
    if position.phase == DRAW:
        return ["draw " + body for body in position.setup.bodies if body != position.origin]
    if position.phase == START:
        return ["start " + planet for planet in position.setup.planets]
    return ["allow", "evade"] if position.phase == ANSWER else ROLLS
