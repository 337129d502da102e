"""Life between power-on and power-off: resume or choose a game, play it, and go round again."""

from ..rules.loans import OnLoan
from ..scenes.scene import Scene
from ..table import journal
from ..table.lines import RecordError
from ..table.table import Table
from .play import Play
from .stage import NOT_SAVED, CannotPlay, Stage

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from ..ui.runner import Flow

_LOST_A_CHOICE = "The last choice was not saved whole. The game goes on from just before it."


def run_session(stage: Stage, scenario: "dict[str, Any] | None", players: int) -> "Flow":
    """Never returns. A scenario, with or without a number of players, skips those menus."""
    ready = not scenario and stage.files.exists(journal.FILE)
    while True:
        try:
            ready = ready or (yield _lobby(stage, scenario, players))
            ready = yield _play_saved_game(stage)
            trouble = ""
        except CannotPlay as error:
            trouble = str(error)
        except RecordError as error:
            trouble = f"Cannot open the saved game: {error}. " + _set_aside(stage)
        except OSError:
            trouble = NOT_SAVED
        scenario = None
        if trouble:
            ready = False
            yield stage.apologise(trouble)


def _lobby(stage: Stage, scenario: "dict[str, Any] | None", players: int) -> "Flow":
    with OnLoan():
        from .lobby import Lobby
    return Lobby(stage).run(scenario, players)


def _play_saved_game(stage: Stage) -> "Flow":
    """Returns whether the players have begun another."""
    table = Table(stage.files)
    scene = stage.scene(table.game, table.colours)
    if table.lost_a_choice:
        yield stage.apologise(_LOST_A_CHOICE)
    yield Play(table, scene, stage.settings).run()
    return not table.game.to_act() and (yield _finish(stage, table, scene))


def _finish(stage: Stage, table: Table, scene: Scene) -> "Flow":
    with OnLoan():
        from ..table.archive import begin_afresh, put_away
        from .results import show_results
    stage.between_games("Game over")
    try:
        yield put_away(stage.files)
    except OSError:
        pass  # The save stays, and is put away before the next game begins.
    again = yield show_results(scene, table.game)
    if again:
        yield begin_afresh(stage.files, table.game.scenario(), table.colours, stage.entropy)
    return again


def _set_aside(stage: Stage) -> str:
    with OnLoan():
        from ..table.archive import keep_damaged
    try:
        return "It is kept as " + keep_damaged(stage.files).replace("/", "/ ")
    except OSError:
        return "It is left as it is."
