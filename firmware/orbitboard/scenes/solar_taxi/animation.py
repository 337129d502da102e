"""Each event as a moment of light, words and sound."""

from ...rules import TABLE
from ...rules.game import Event
from ...rules.solar_taxi import events
from ...rules.solar_taxi.pieces import Passenger
from ...rules.solar_taxi.position import Position
from ...ui import dice, sounds
from ...ui.console import Console
from ...ui.notices import banner, moment
from ...ui.text import counted, pack, pad
from ...ui.waves import COMET
from . import words
from .painter import Painter
from .sweep import SWEEP_MS, paint_sweep

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from ...ui.runner import Flow

    Showings = dict[str, Callable[["Animation", Any], Flow]]

_HOP_MS = 260
_NAMED = 4  # the most departing passengers that fit one screen


class Animation:
    """The events of one action, which led from `before` to `after`."""

    def __init__(
        self, console: Console, painter: Painter, before: Position, after: Position, tumble: bool
    ) -> None:
        self._console = console
        self._painter = painter
        self._before = before
        self._after = after
        self._tumble = tumble
        self._seat = before.mover

    def show(self, event: Event) -> "Flow":
        if event.kind in _BY_THE_MOVER:
            self._whose(self._seat)
            yield _BY_THE_MOVER[event.kind](self, event.detail)
        elif event.kind in _BY_THE_BOARD:
            self._whose(TABLE)
            yield _BY_THE_BOARD[event.kind](self, event.detail)

    def _whose(self, seat: int) -> None:
        self._console.heading = self._painter.seats.turn(seat)

    def _say(self, position: Position, headline: str, text: str, ms: int) -> "Flow":
        title = words.round_title(self._console, position)
        return moment(self._console, title, banner(headline, text), ms)

    def _paint_mover(self, position: Position) -> None:
        self._painter.paint(position, self._seat)
        self._painter.pulse_taxi(position, self._seat)

    def _flew(self, squares: tuple[int, ...]) -> "Flow":
        shown = self._before.copy()
        slung = len(squares) > 1
        colour = self._painter.seats.colour(self._seat)
        for square in squares:
            if self._console.hurried:
                return
            left = self._painter.lights.layout.leds(shown.taxi().square)
            taxi = shown.edit_taxi(self._seat)
            taxi.square, taxi.heading, taxi.landed = square, self._after.taxi().heading, None
            self._paint_mover(shown)
            self._painter.lights.add(left, colour, COMET[4:], 0, 4 * len(COMET))
            fuel = f"Fuel {self._after.taxi().fuel}/{shown.setup.tank}"
            yield self._say(shown, "Slingshot" if slung else "Flying", fuel, _HOP_MS)

    def _landed(self, body: str) -> "Flow":
        self._paint_mover(self._after)
        yield self._say(self._after, "Landed", "on " + body, 500)

    def _delivered(self, riders: object) -> "Flow":
        taxi = self._after.taxi()
        points = taxi.score - self._before.taxi().score
        self._paint_mover(self._after)
        lights = self._painter.lights
        ring = lights.layout.ring(self._after.setup.board.orbital(taxi.square))
        self._painter.glow(ring, self._painter.seats.colour(self._seat), COMET)
        self._console.sounds.play(sounds.REWARD)
        text = f"Delivered!\nYou have {counted(taxi.score, 'point')}"
        yield self._say(self._after, f"+{points}", text, 1600)

    def _boarded(self, rider: Passenger) -> "Flow":
        self._painter.paint(self._after, self._seat)
        self._painter.pulse_body(self._after, rider.destination)
        self._console.sounds.play(sounds.PICK_UP)
        text = "Passenger aboard\nPays " + words.pay(self._after, rider)
        yield self._say(self._after, "♟→" + rider.destination, text, 1300)

    def _refuelled(self, _: None) -> "Flow":
        self._paint_mover(self._before)
        self._console.sounds.play(sounds.FILL)
        yield self._say(self._before, "Tank full", f"Fuel {self._before.setup.tank}", 900)

    def _paint_duel(self, position: Position) -> None:
        self._paint_mover(position)
        self._painter.pulse_taxi(position, self._before.target or self._after.target)

    def _aimed(self, target: int) -> "Flow":
        self._paint_duel(self._after)
        self._console.sounds.play(sounds.ZAP)
        text = "Gravity gun at " + self._painter.seats.name(target)
        yield self._say(self._after, "Fire!", text, 900)

    def _duelled(self, rolls: tuple[int, ...]) -> "Flow":
        name, target = self._painter.seats.name, self._before.target
        names = pad(name(self._seat), 10) + name(target)
        if len(rolls) == 1:
            verdict = f"{name(target)} needs over {rolls[0]}"
        else:
            self._whose(target)
            verdict = f"{rolls[0]} against {rolls[1]}"
        faces = (list(rolls) + [0])[:2]
        yield dice.roll(
            self._console,
            lambda: self._paint_duel(self._before),
            names,
            faces,
            len(rolls) - 1,
            verdict,
            self._tumble,
        )

    def _swapped(self, target: int) -> "Flow":
        self._paint_duel(self._after)
        self._console.sounds.play(sounds.ZAP)
        name = self._painter.seats.name
        text = f"{name(self._seat)} and {name(target)}\nswap squares"
        yield self._say(self._after, "Hit!", text, 1400)

    def _missed(self, target: int) -> "Flow":
        self._paint_duel(self._after)
        yield self._say(self._after, "Missed", self._painter.seats.name(target) + " dodges", 1200)

    def _rolled_for_end(self, roll: int) -> "Flow":
        yield dice.roll(
            self._console,
            lambda: self._painter.paint(self._before, TABLE),
            words.END_ROLL,
            [roll],
            0,
            f"Rolled {roll}: " + ("game over" if roll == 1 else "play on"),
            self._tumble,
        )

    def _gravity(self, _: None) -> "Flow":
        if self._console.hurried:
            return
        # The last seat's start and gravity come of one action, so wind the result back.
        start = self._after.copy()
        start.sky = self._before.sky
        for seat in range(1, start.players + 1):
            taxi = start.edit_taxi(seat)
            taxi.square = start.setup.board.along(taxi.square, -taxi.heading)
        paint_sweep(self._painter, start)
        self._console.sounds.play(sounds.SWEEP)
        last = self._after.sky.round >= start.setup.rounds
        text = "This could be the last round" if last else "Everything moves one square along"
        yield self._say(self._after, "Gravity", text, SWEEP_MS)

    def _gave_up(self, riders: list[Passenger]) -> "Flow":
        for first in range(0, len(riders), _NAMED):
            self._painter.paint(self._after, TABLE)
            some = riders[first : first + _NAMED]
            for rider in some:
                self._painter.pulse_body(self._after, rider.origin)
            trips = "\n".join(pack([words.trip(rider) for rider in some], "  "))
            yield self._say(self._after, "", "Tired of waiting:\n\n" + trips, 1300)

    def _arrived(self, rider: Passenger) -> "Flow":
        if self._console.hurried:
            return
        self._painter.paint(self._after, TABLE)
        self._painter.mark_fare(self._after, rider.origin, rider.destination)
        text = "New passenger\nPays " + words.pay(self._after, rider)
        yield self._say(self._after, words.trip(rider), text, 1300)


_BY_THE_MOVER: "Showings" = {
    events.FLEW: Animation._flew,
    events.LANDED: Animation._landed,
    events.DELIVERED: Animation._delivered,
    events.BOARDED: Animation._boarded,
    events.REFUELLED: Animation._refuelled,
    events.AIMED: Animation._aimed,
    events.DUELLED: Animation._duelled,
    events.SWAPPED: Animation._swapped,
    events.MISSED: Animation._missed,
}
_BY_THE_BOARD: "Showings" = {
    events.ROLLED_FOR_END: Animation._rolled_for_end,
    events.GRAVITY: Animation._gravity,
    events.GAVE_UP: Animation._gave_up,
    events.ARRIVED: Animation._arrived,
}
