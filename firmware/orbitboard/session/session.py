"""Life between power-on and power-off: resume or choose a game, play it, and go round again."""

from ..rules import TABLE, new_game
from ..rules.catalog import GAMES, complete, import_game
from ..rules.game import Game
from ..scenes.scene import Scene
from ..table import archive, journal, library
from ..table.dice import SEED_BYTES
from ..table.record import RecordError
from ..table.table import Table
from ..ui.console import Console
from ..ui.layout import Layout
from ..ui.menu import LABEL_WIDTH, Item, Menu
from ..ui.notices import refuse
from ..ui.palette import Seats
from ..ui.text import sentence
from .lobby import choose_seats, paint_orrery
from .play import NOT_SAVED, Play
from .results import show_results
from .settings import Settings

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from ..interfaces import Port
    from ..ui.runner import Flow

_RESUME, _SETTINGS = range(2)
_LOST_A_CHOICE = "The last choice was not saved whole. The game goes on from just before it."


class _CannotPlay(Exception):
    """Its message tells the players why."""


class Session:
    def __init__(self, port: "Port", console: Console) -> None:
        self._port = port
        self._files = port.files
        self._console = console
        self._settings = Settings(console, port.files)

    def run(self, scenario: "dict[str, Any] | None", players: int) -> "Flow":
        """Never returns. A scenario, with or without a number of players, skips those menus."""
        if scenario:
            flow = self._set_up(scenario, players)
        else:
            flow = self._resume() if self._files.exists(journal.FILE) else self._home()
        while True:
            try:
                yield flow
            except _CannotPlay as error:
                yield self._apologise(str(error))
            except RecordError as error:
                yield self._set_aside(str(error))
            except OSError:
                yield self._apologise(NOT_SAVED)
            flow = self._home()

    def _between_games(self, heading: str) -> None:
        self._console.heading = heading
        self._console.menu = self._settings_menu
        paint_orrery(self._console)

    def _apologise(self, reason: str) -> "Flow":
        self._between_games("Orbitboard")
        return refuse(self._console, reason)

    def _set_aside(self, fault: str) -> "Flow":
        try:
            kept = "It is kept as " + archive.keep_damaged(self._files).replace("/", "/ ")
        except OSError:
            kept = "It is left as it is"
        return self._apologise(f"Cannot open the saved game: {fault}. {kept}")

    def _home(self) -> "Flow":
        self._console.lights.use(Layout(self._port.layout(None)))
        self._between_games("Orbitboard")
        items = [Item(title, "set up a game", name) for name, title in GAMES]
        if self._files.exists(journal.FILE):
            items.insert(0, Item("Resume game", "carry on", _RESUME))
        items.append(Item("Settings", "open settings", _SETTINGS))
        for item in items:
            item.detail = "Turn knob to choose,\npress it to confirm"
        item = yield Menu(self._console, "Games", items, detail_rows=2).insist()
        if item.value == _RESUME:
            yield self._resume()
        elif item.value == _SETTINGS:
            self._console.menu = None
            yield self._settings_menu()
        else:
            yield self._choose_scenario(item.value, item.label)

    def _settings_menu(self) -> "Flow":
        menu = Menu(self._console, "Settings", [])
        while True:
            menu.items = self._settings.items() + [Item("Done", "close settings")]
            item = yield menu.run()
            if not item or not item.value:
                return
            yield item.value()

    def _choose_scenario(self, game: str, title: str) -> "Flow":
        names = library.names(self._files, game)
        if not names:
            raise _CannotPlay(f"This board has no scenarios for {title}. Install it again.")
        items = [Item(_scenario_label(name), "choose players", name) for name in names]
        menu = Menu(self._console, "", items, above=["Which scenario?"], detail_rows=0)
        while True:
            self._between_games(title)
            item = yield menu.run()
            if not item:
                return
            try:
                scenario = complete(library.load(self._files, game, item.value))
            except ValueError as error:
                raise _CannotPlay(f"This scenario is faulty. Load it again. {error}")
            if (yield self._set_up(scenario, 0)):
                return

    def _set_up(self, scenario: "dict[str, Any]", players: int) -> "Flow":
        """Returns whether a game was played."""
        self._lay_out(scenario)
        self._between_games("New game")
        colours = list(range(players))
        while not colours:
            colours = yield choose_seats(self._console, scenario)
            if not colours:
                return False
            if not (yield self._get_ready(new_game(scenario, len(colours)), colours)):
                colours = []
        yield self._begin(scenario, colours)
        yield self._resume()
        return True

    def _get_ready(self, game: Game, colours: list[int]) -> "Flow":
        scene, public = self._scene(game, colours), game.seen_by(TABLE)
        replaces = "Ends the saved game" if self._files.exists(journal.FILE) else ""
        items = [
            Item("Start the game", "start", detail=replaces or "New here? Read on"),
            Item("How to play", "read it", scene.how_to_play, detail="About a minute"),
            Item("What the lights mean", "show me", scene.legend),
        ]
        menu = Menu(self._console, "Ready", items, lambda _: scene.paint(public, TABLE))
        while True:
            item = yield menu.run()
            if not item or not item.value:
                return bool(item)
            yield item.value(public)

    def _begin(self, scenario: "dict[str, Any]", colours: list[int]) -> "Flow":
        if self._files.exists(journal.FILE):
            yield archive.put_away(self._files)
        game = new_game(scenario, len(colours))
        Table.begin(self._files, game, colours, self._port.entropy(SEED_BYTES))

    def _resume(self) -> "Flow":
        """Play the saved game, and the same again for as long as the players ask."""
        while True:
            table = Table(self._files)
            scene = self._scene(table.game, table.colours)
            if table.lost_a_choice:
                yield self._apologise(_LOST_A_CHOICE)
            yield Play(table, scene, self._settings).run()
            if table.game.to_act():
                return
            self._console.menu = self._settings_menu
            try:
                yield archive.put_away(self._files)
            except OSError:
                pass  # The save stays, and is put away before the next game begins.
            if not (yield show_results(scene, table.game.seen_by(TABLE))):
                return
            yield self._begin(table.game.scenario(), table.colours)

    def _scene(self, game: Game, colours: list[int]) -> Scene:
        scenario = game.scenario()
        self._lay_out(scenario)
        scene: Scene = import_game("scenes", scenario["game"]).Scene(self._console, Seats(colours))
        return scene

    def _lay_out(self, scenario: "dict[str, Any]") -> None:
        try:
            self._console.lights.use(Layout(self._port.layout(scenario), scenario.get("rings")))
        except ValueError as error:
            raise _CannotPlay(f"Cannot play this scenario: {error}.")


def _scenario_label(name: str) -> str:
    label = sentence(name.replace("-", " "))
    return label if len(label) <= LABEL_WIDTH else label[: LABEL_WIDTH - 2] + ".."
