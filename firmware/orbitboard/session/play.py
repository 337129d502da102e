"""One game, from where it stands to its end: choices, chance, animation and the game's menu."""

from ..rules import TABLE
from ..scenes.scene import Scene
from ..table.table import Table, wants_roll
from ..ui import dice
from ..ui.menu import Item, Menu
from ..ui.notices import refuse
from .settings import Settings

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..ui.runner import Flow

NOT_SAVED = (
    "Cannot save: storage is full or locked. Nothing has changed. Free some space and retry."
)
_NO_UNDO = "Nothing to undo. Undo stops at the last roll or draw, and at the start of the game."


class _Interrupt(Exception):
    """The menu has changed what the game is waiting for."""


class Play:
    def __init__(self, table: Table, scene: Scene, settings: Settings) -> None:
        self._table = table
        self._scene = scene
        self._settings = settings
        self._console = scene.console
        self._quit = False

    def run(self) -> "Flow":
        """Returns when the game is over or a player has quit."""
        self._console.menu = self._menu
        while self._table.game.to_act() and not self._quit:
            try:
                yield self._next_choice()
            except _Interrupt:
                pass
            except OSError:
                self._console.menu = None
                yield refuse(self._console, NOT_SAVED)
                self._console.menu = self._menu

    def _next_choice(self) -> "Flow":
        game, scene, console = self._table.game, self._scene, self._console
        seat = game.to_act()[0]
        actions = []
        if seat != TABLE:
            console.heading = scene.seats.turn(seat)
            actions = yield scene.choose(game.seen_by(seat), seat)
        elif self._settings.real_dice and wants_roll(game):
            public = game.seen_by(TABLE)
            roller, caption = scene.roll_wanted(public)
            console.heading = scene.seats.turn(roller)
            face = yield dice.enter(console, lambda: scene.paint(public, roller), caption)
            actions = [f"roll {face}"]
        real_dice = self._settings.real_dice
        steps = yield self._table.play(seat, actions, real_dice)
        while steps:
            step = steps.pop(0)
            for event in step.events:
                yield scene.animate(step.before, step.after, event, real_dice)

    def _menu(self) -> "Flow":
        console, scene, table = self._console, self._scene, self._table
        public, picture = table.game.seen_by(TABLE), console.lights.picture()
        index = 0
        while True:
            undo = "Take the choice back" if table.can_undo() else "Nothing to undo"
            items = [
                Item("Back to the game", "close the menu"),
                Item(
                    "Undo", "undo" if table.can_undo() else "ask why not", self._undo, detail=undo
                ),
                Item("How to play", "read it", lambda: scene.how_to_play(public)),
                Item("What the lights mean", "show me", lambda: scene.legend(public)),
            ]
            items += self._settings.items()
            items.append(Item("Quit", "save and quit", self._leave, detail="You can resume later"))
            menu = Menu(console, "Menu", items, lambda _: console.lights.restore(picture))
            menu.index = index
            item = yield menu.run()
            if not item or not item.value:
                break
            index = menu.index
            yield item.value()
        if table.game.to_act() == (TABLE,) and not self._settings.real_dice:
            raise _Interrupt

    def _undo(self) -> "Flow":
        if self._table.can_undo():
            self._table.undo()
            raise _Interrupt
        yield refuse(self._console, _NO_UNDO)

    def _leave(self) -> "Flow":
        self._quit = True
        raise _Interrupt
