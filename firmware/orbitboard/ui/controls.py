"""The knob and the back button, as a queue of keys that loses nothing while the board is busy."""

from ..interfaces import BACK_DOWN, BACK_UP, KNOB_CW, KNOB_PRESSED, NO_INPUT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..interfaces import Port

# Keys: what ends a flow's wait.
TURN = 1  # `Controls.clicks` says how far
PRESS = 2
BACK = 3
HOLD = 4  # back, held: the runner opens the menu, and no flow sees this key
TIMEOUT = 5
REDRAW = 6  # the menu has closed

HOLD_MS = 600
_MAX_QUEUED = 32


class Controls:
    def __init__(self) -> None:
        self.clicks = 0  # detents of the last TURN taken, clockwise positive
        self._queue: list[list[int]] = []
        self._held_ms = -1

    def poll(self, port: "Port", elapsed_ms: int) -> None:
        if self._held_ms >= 0:
            self._held_ms += elapsed_ms
        while len(self._queue) < _MAX_QUEUED:  # the rest wait in the port
            raw = port.read_input()
            if raw == NO_INPUT:
                break
            if raw == KNOB_PRESSED:
                self._queue.append([PRESS, 0])
            elif raw == BACK_DOWN:
                self._held_ms = 0
            elif raw == BACK_UP:
                if self._held_ms >= 0:
                    self._release(HOLD if self._held_ms >= HOLD_MS else BACK)
            else:
                self._turn(1 if raw == KNOB_CW else -1)
        if self._held_ms >= HOLD_MS:
            self._release(HOLD)

    def _release(self, key: int) -> None:
        self._held_ms = -1
        self._queue.append([key, 0])

    def _turn(self, click: int) -> None:
        """A quick spin becomes one key, and so one redraw."""
        if self._queue and self._queue[-1][1] * click > 0:
            self._queue[-1][1] += click
        else:
            self._queue.append([TURN, click])

    def take(self) -> int:
        """The oldest key, or 0."""
        if not self._queue:
            return 0
        key, self.clicks = self._queue.pop(0)
        return key

    def put_back_turn(self) -> None:
        """Leave the turn just taken for the next screen."""
        self._queue.insert(0, [TURN, self.clicks])
