"""One game, from where it stands to its end: choices, chance and their animation."""

from ..rules import TABLE
from ..rules.loans import OnLoan
from ..scenes.scene import Scene
from ..table.table import Table, wants_roll
from ..ui.notices import banner, moment, refuse
from .settings import Settings
from .stage import NOT_SAVED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..ui.runner import Flow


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
        """Returns True at the end of the game, or False if a player quits."""
        self._console.menu = self._menu
        while self._table.game.to_act() and not self._quit:
            try:
                yield self._next_choice()
            except _Interrupt:
                pass
            except OSError:
                yield self._not_saved()
        return not self._quit

    def _not_saved(self) -> "Flow":
        try:
            yield refuse(self._console, NOT_SAVED)
        except (_Interrupt, OSError):
            pass

    def _next_choice(self) -> "Flow":
        game, scene = self._table.game, self._scene
        seat = game.to_act()[0]
        actions = []
        if seat != TABLE:
            self._console.heading = scene.seats.turn(seat)
            actions = yield scene.choose(game.seen_by(seat), seat)
        elif self._settings.real_dice and wants_roll(game):
            face = yield self._enter_roll()
            actions = [f"roll {face}"]
        real_dice = self._settings.real_dice
        steps = yield self._table.play(seat, actions, real_dice)
        yield scene.animate(steps, real_dice)

    def _enter_roll(self) -> "Flow":
        with OnLoan():
            from ..ui.dice import enter
        scene, public = self._scene, self._table.game.seen_by(TABLE)
        roller, caption = scene.roll_wanted(public)
        self._console.heading = scene.seats.turn(roller)
        return enter(self._console, lambda: scene.paint(public, roller), caption)

    def _menu(self) -> "Flow":
        with OnLoan():
            from .menus import CLOSE, QUIT, UNDO, game_menu
        table = self._table
        wanted = yield game_menu(table, self._scene, self._settings)
        self._quit = wanted == QUIT
        if wanted == UNDO:
            table.undo()
            seat = table.game.to_act()[0]
            self._console.heading = self._scene.seats.turn(seat)
            self._scene.paint(table.game.seen_by(seat), seat)
            yield moment(self._console, "Undo", banner("Undone", "Choose again"), 900)
        if wanted != CLOSE or (table.game.to_act() == (TABLE,) and not self._settings.real_dice):
            raise _Interrupt
