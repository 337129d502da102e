"""The lights of the comet and of mining, laid over the classic ones."""

from ...rules.solar_taxi.position import Position
from ...ui.palette import shade
from ...ui.waves import hold, ramp
from .painter import Painter

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from ...ui.lights import Colour

ICE = (150, 200, 255)
ORE = (175, 60, 255)

_GLINT = hold(255, 20) + hold(0, 4) + hold(255, 4) + hold(0, 12)
_ALARM = (hold(255, 4) + hold(0, 4)) * 3 + hold(0, 24)
_STREAM = ramp(255, 130, 16) + hold(130, 20)


class OptionPainter(Painter):
    _overlaid: object = None  # what `_overlay` shows

    def paint(self, position: Position, seat: int, bodies: "Sequence[str] | None" = None) -> None:
        ore = position.holds and (position.holds, position.ore, position.prices)
        subject = position.sky, position.taxis, position.waiting, seat, bodies, ore
        if (subject, position.comet_round) != self._overlaid:
            super().paint(position, seat, bodies)
            if ore:
                self._light_ore(position, seat)
            if position.comet_round >= max(1, position.sky.round):
                self._light_comet(position)
            self._overlaid, self._overlay = (subject, position.comet_round), self.lights.picture()
        self.lights.restore(self._overlay)

    def _light_ore(self, position: Position, seat: int) -> None:
        self._badge(position, [body for body in position.ore if position.ore[body]], ORE, _GLINT)
        if seat and position.holds[seat - 1]:
            best = max(position.prices.values())
            for planet in position.setup.planets:
                if position.prices[planet] == best:
                    self.glow(self._flanks(position, planet), shade(ORE, 65))

    def _light_comet(self, position: Position) -> None:
        comet = position.setup.comet
        if comet:
            light_comet_path(self, position)
            self._badge(position, comet.victims(position.setup, position.comet_round), ICE, _ALARM)

    def _badge(self, position: Position, bodies: list[str], colour: "Colour", wave: bytes) -> None:
        """On each body's first LED, because a taxi landed there and passengers take the last."""
        leds, square_of = self.lights.layout.leds, position.sky.square_of
        self.lights.add([leds(square_of[body])[0] for body in bodies], colour, wave)


def light_comet_path(painter: Painter, position: Position) -> None:
    """A faint stream that runs the way the comet will."""
    comet, leds = position.setup.comet, painter.lights.layout.all_leds
    if not comet:
        return
    for phase in range(3):
        squares = [comet.path[at] for at in range(phase, len(comet.path), 3)]
        late = len(_STREAM) - phase * len(_STREAM) // 3
        wave = _STREAM[late:] + _STREAM[:late]
        painter.glow(leds(squares), shade(ICE, 50), wave)
