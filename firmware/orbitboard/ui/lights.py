"""The LED frame. A scene paints when something changes; every frame is then worked out here."""

from .layout import Layout
from .waves import DARK, PULSE, STEADY, STEP_MS

TYPE_CHECKING = False
if TYPE_CHECKING:
    Colour = tuple[int, int, int]  # as the eye judges it
    Ink = tuple[list[int], int, int, int, bytes, int, int]

# The most that a channel gives at each brightness, before a pulse. Room is left for its gain.
BRIGHTNESS = (10, 20, 36, 58, 88)
_CLOCK_WRAP = 1 << 28


class Lights:
    def __init__(self, layout: Layout) -> None:
        self.brightness = 3  # from 1 to len(BRIGHTNESS)
        self._clock = 0
        self.use(layout)

    def use(self, layout: Layout) -> None:
        self.layout = layout
        self._dark = bytes(3 * layout.count)
        self._frame = bytearray(self._dark)
        self.clear()

    def clear(self) -> None:
        self._inks: list[Ink] = []
        self._pulsing: list[int] = []
        self._pulse_start = 0

    def picture(self) -> "tuple[list[Ink], list[int]]":
        """What is painted now, to `restore` later with its waves still in step."""
        return self._inks, self._pulsing

    def restore(self, picture: "tuple[list[Ink], list[int]]") -> None:
        self._inks, self._pulsing = list(picture[0]), list(picture[1])

    def add(
        self,
        leds: list[int],
        colour: "Colour",
        wave: bytes = STEADY,
        start: int = 0,
        period: int = 0,
    ) -> None:
        """Light some LEDs, over what is there.

        The wave plays `start` steps from now and every `period` steps, and is clear in between.
        """
        if leds:
            # Squaring is the gamma: it turns what the eye judges into light.
            first, second, third = [colour[at] * colour[at] >> 8 for at in self.layout.channels]
            offsets = [3 * led for led in leds]
            start += self._clock // STEP_MS
            self._inks.append((offsets, first, second, third, wave, start, period or len(wave)))

    def pulse(self, square: int) -> None:
        """Make whatever a square shows swell and fade, because the screen names it."""
        self._pulse_start = self._clock // STEP_MS
        for led in self.layout.leds(square):
            if 3 * led not in self._pulsing:
                self._pulsing += [3 * led, 3 * led + 1, 3 * led + 2]

    def advance(self, elapsed_ms: int) -> None:
        self._clock = (self._clock + elapsed_ms) % _CLOCK_WRAP

    def render(self) -> bytearray:
        """The next frame, three bytes an LED. It allocates nothing.

        An ink is the byte offsets of its LEDs, its three channels in wire order, and its wave.
        """
        step = self._clock // STEP_MS
        peak = BRIGHTNESS[self.brightness - 1]
        frame = self._frame
        frame[:] = self._dark
        for offsets, first, second, third, wave, start, period in self._inks:
            at = (step - start) % period
            level = wave[at] if at < len(wave) else 0
            if level:
                scale = 0 if level == DARK else level * level * peak >> 8
                # Rounding up by three quarters keeps dim colours from dropping out.
                first = (first * scale + 0xC000) >> 16
                second = (second * scale + 0xC000) >> 16
                third = (third * scale + 0xC000) >> 16
                for offset in offsets:
                    frame[offset] = first
                    frame[offset + 1] = second
                    frame[offset + 2] = third
        gain = PULSE[(step - self._pulse_start) % len(PULSE)]
        for offset in self._pulsing:
            frame[offset] = frame[offset] * gain >> 4
        return frame
