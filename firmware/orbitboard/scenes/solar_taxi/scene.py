"""Solar Taxi behind the interface that every scene has."""

from ...rules import TABLE
from ...rules.game import Game
from ...rules.loans import OnLoan
from ...rules.solar_taxi import events
from ...rules.solar_taxi.game import SolarTaxi
from ...rules.solar_taxi.position import ANSWER, DUEL, OVER, START
from ...ui.console import Console
from ...ui.palette import Seats
from ..scene import Scene
from . import choices, words
from .painter import Painter

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...rules.game import Step
    from ...ui.runner import Flow


class TaxiScene(Scene):
    def __init__(self, console: Console, seats: Seats) -> None:
        super().__init__(console, seats)
        self._painter = Painter(console.lights, seats)
        self._announced = False  # has the turn in progress been announced?

    def paint(self, game: Game, seat: int) -> None:
        position = _taxi_game(game).position
        self._painter.paint(position, seat)
        if seat and position.phase in (DUEL, OVER):
            self._painter.pulse_taxi(position, seat)

    def choose(self, game: Game, seat: int) -> "Flow":
        game = _taxi_game(game)
        if game.position.phase == START:
            return (yield choices.choose_start(self.console, self._painter, game))
        if game.position.phase == ANSWER:
            return (yield choices.answer_gun(self.console, self._painter, game))
        if not self._announced:
            self._announced = True
            yield choices.announce_turn(self.console, self._painter, game)
        return (yield choices.choose_move(self.console, self._painter, game))

    def animate(self, steps: "list[Step]", real_dice: bool) -> "Flow":
        with OnLoan():
            from .animation import Animation
        while steps:
            before, after, event = steps.pop(0)
            if event.kind in (events.TURN_ENDED, events.STARTED):
                self._announced = False
            was, now = _taxi_game(before).position, _taxi_game(after).position
            yield Animation(self.console, self._painter, was, now, not real_dice).show(event)

    def roll_wanted(self, game: Game) -> tuple[int, str]:
        position = _taxi_game(game).position
        if position.phase != DUEL:
            return TABLE, words.END_ROLL
        if position.attack_roll:
            return position.target, f"Beat {position.attack_roll} to dodge"
        return position.mover, "Roll for your shot"

    def how_to_play(self, game: Game) -> "Flow":
        with OnLoan():
            from .help import how_to_play
        return how_to_play(self.console, _taxi_game(game).position.setup)

    def legend(self, game: Game) -> "Flow":
        with OnLoan():
            from .help import legend
        return legend(self.console, self._painter, _taxi_game(game).position.setup)


def _taxi_game(game: Game) -> SolarTaxi:
    assert isinstance(game, SolarTaxi)
    return game
