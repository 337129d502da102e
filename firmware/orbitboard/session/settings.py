"""The table's preferences, and the menu entries that change them."""

import json

from ..rules.checks import is_whole
from ..ui.console import Console
from ..ui.controls import BACK, PRESS, TURN
from ..ui.lights import BRIGHTNESS
from ..ui.menu import Item
from ..ui.notices import banner, refuse
from ..ui.runner import FOREVER

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..interfaces import Files
    from ..ui.runner import Flow

FORMAT = 1
_FILE = "settings.json"


class Settings:
    """Kept on the console, where they act, and in a file. What cannot be read keeps its default."""

    def __init__(self, console: Console, files: "Files") -> None:
        self._console = console
        self._files = files
        try:
            with files.open(_FILE) as file:
                stored = json.loads(file.read(1024).decode().replace("\ufeff", ""))
        except (OSError, ValueError):
            stored = None
        stored = stored if isinstance(stored, dict) else {}
        if is_whole(stored.get("brightness"), 1, len(BRIGHTNESS)):
            console.lights.brightness = stored["brightness"]
        console.sounds.muted = stored.get("mute") is True
        self.real_dice = stored.get("real_dice") is True

    def items(self) -> list[Item]:
        """Each item's value is the flow function that a press runs."""
        muted, level = self._console.sounds.muted, self._console.lights.brightness
        dice = Item("Dice", "use real dice", self._switch_dice, "board's", "The board rolls")
        if self.real_dice:
            dice = Item("Dice", "let board roll", self._switch_dice, "real", "You enter rolls")
        return [
            dice,
            Item("Brightness", "change it", self._set_brightness, _gauge(level)),
            Item("Sound", "unmute" if muted else "mute", self._mute, "muted" if muted else "on"),
        ]

    def _switch_dice(self) -> "Flow":
        self.real_dice = not self.real_dice
        yield self._save()

    def _mute(self) -> "Flow":
        self._console.sounds.muted = not self._console.sounds.muted
        yield self._save()

    def _set_brightness(self) -> "Flow":
        console, lights = self._console, self._console.lights
        was = lights.brightness
        while True:
            console.show("Menu", banner(_gauge(lights.brightness), "Brightness"), "keep this")
            key = yield FOREVER
            if key == TURN:
                wanted = lights.brightness + console.controls.clicks
                lights.brightness = max(1, min(len(BRIGHTNESS), wanted))
            elif key == BACK:
                lights.brightness = was
                return
            elif key == PRESS:
                yield self._save()
                return

    def _save(self) -> "Flow":
        stored = {
            "format": FORMAT,
            "brightness": self._console.lights.brightness,
            "mute": self._console.sounds.muted,
            "real_dice": self.real_dice,
        }
        try:
            self._files.write(_FILE, json.dumps(stored).encode())
        except OSError:
            reason = "Storage is full or locked, so this setting lasts only until power-off."
            yield refuse(self._console, reason)


def _gauge(level: int) -> str:
    return "■" * level + "□" * (len(BRIGHTNESS) - level)
