"""Short tunes for the buzzer, played a frame at a time."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..interfaces import Port

# Hertz and milliseconds, in turn. 0 hertz is a rest.
CLICK = (1568, 20)
TURN = (784, 80, 1175, 120)
REFUSAL = (196, 120, 0, 40, 147, 180)
PICK_UP = (988, 60, 1319, 80)
REWARD = (1047, 80, 1319, 80, 1568, 80, 2093, 200)
FILL = (392, 60, 494, 60, 587, 60, 784, 100)
SWEEP = (262, 140, 294, 140, 330, 140, 392, 200)
ZAP = (2093, 40, 1568, 40, 1175, 40, 880, 40, 659, 80)
RATTLE = (587, 20)
FANFARE = (784, 120, 784, 40, 0, 40, 784, 120, 1047, 240, 0, 40, 988, 120, 1047, 120, 1319, 400)


class Sounds:
    def __init__(self) -> None:
        self.muted = False
        self._tune: tuple[int, ...] = ()
        self._next = 0
        self._left_ms = 0
        self._sounding = 0

    def play(self, tune: tuple[int, ...]) -> None:
        """Start a tune, in place of any other."""
        self._tune = () if self.muted else tune
        self._next = self._left_ms = 0

    def tick(self, port: "Port", elapsed_ms: int) -> None:
        self._left_ms -= elapsed_ms
        if self._left_ms > 0:
            return
        hertz = self._left_ms = 0
        if self._next < len(self._tune):
            hertz = self._tune[self._next]
            self._left_ms = self._tune[self._next + 1]
            self._next += 2
        if hertz != self._sounding:
            self._sounding = hertz
            port.tone(hertz)
