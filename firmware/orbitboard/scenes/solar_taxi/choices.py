"""What a player is asked: where to start, what to do with a turn, and how to meet the gun."""

from ...advisors.solar_taxi.outcomes import Outcomes, find_outcomes
from ...rules.loans import OnLoan
from ...rules.orbitals import CCW, CW
from ...rules.solar_taxi.game import SolarTaxi
from ...ui import sounds
from ...ui.console import Console
from ...ui.menu import Item, Menu
from ...ui.notices import banner, moment
from ...ui.text import sentence
from . import words
from .offers import REFUEL, Plan, closed, offers
from .painter import Painter

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from ...ui.runner import Flow

_FLY_TO, _STEPS, _LOOK_AHEAD, _FARES, _SCORES = range(5)


def choose_start(console: Console, painter: Painter, game: SolarTaxi) -> "Flow":
    position = game.position
    board, square_of = position.setup.board, position.sky.square_of
    items = []
    for planet in position.setup.planets:
        note = f"orbital {board.orbital(square_of[planet])}"
        items.append(Item(planet, "start here", planet, note, "Hold back for help"))

    def focus(item: Item) -> None:
        painter.paint(position, position.mover)
        painter.pulse_body(position, item.value)

    console.sounds.play(sounds.TURN)
    menu = Menu(console, "Start", items, focus, ["Choose a home planet"])
    menu.index = len(items) // 2
    return ["start " + (yield menu.insist()).value]


def answer_gun(console: Console, painter: Painter, game: SolarTaxi) -> "Flow":
    position = game.position
    attacker = painter.seats.name(position.mover)

    def focus(item: Item) -> None:
        painter.paint(position, position.target)
        painter.pulse_taxi(position, position.mover)
        painter.pulse_taxi(position, position.target)

    items = [
        Item("Evade", "roll the dice", "evade", detail=f"Roll higher than {attacker} to dodge"),
        Item("Allow", "swap places", "allow", detail=f"You and {attacker} swap squares"),
    ]
    above = [attacker + " fires the", "gravity gun at you!"]
    return [(yield Menu(console, "Gun", items, focus, above, detail_rows=2).insist()).value]


def announce_turn(console: Console, painter: Painter, game: SolarTaxi) -> "Flow":
    position = game.position
    painter.paint(position, position.mover)
    painter.pulse_taxi(position, position.mover)
    console.sounds.play(sounds.TURN)
    body = banner(painter.seats.name(position.mover), "Your taxi is pulsing")
    yield moment(console, words.round_title(console, position), body, 900)


def choose_move(console: Console, painter: Painter, game: SolarTaxi) -> "Flow":
    """The Turn page."""
    position = game.position
    found = yield from find_outcomes(game)

    def focus(item: Item) -> None:
        if isinstance(item.value, Plan):
            item.value.paint(painter, position)
        else:
            painter.paint(position, position.mover)
            painter.pulse_taxi(position, position.mover)

    items = (yield from offers(game, found, painter.seats)) + _entries(game)
    title = words.round_title(console, position)
    menu = Menu(console, title, items, focus, words.status_rows(position))
    menu.index = _likeliest(items)
    while True:
        chosen = (yield menu.insist()).value
        if not isinstance(chosen, Plan):
            chosen = yield _open(chosen, console, painter, game, found)
        elif chosen.target and position.taxi().landed is not None:
            chosen = yield _choose_heading(console, chosen, focus)
        if chosen:
            return closed(game, chosen)


def _likeliest(items: list[Item]) -> int:
    """Players take the highlight for advice, so it never starts on a flight that gains nothing."""
    for index, item in enumerate(items):
        if not isinstance(item.value, Plan):  # Fly to, or after a landing the one before: End turn
            return index if item.value == _FLY_TO else index - 1
        if item.note not in ("", "+0") or item.label == REFUEL:
            break
    return index


def _choose_heading(console: Console, shot: Plan, focus: "Callable[[Item], None]") -> "Flow":
    """A shot from a body begins with a lift-off, and the taxi stays in flight after it."""
    plans = [Plan(shot.route, heading, target=shot.target) for heading in (CW, CCW)]
    items = [Item(sentence(words.heading_name(p.heading)), "fly and fire", p) for p in plans]
    item = yield Menu(console, "Gun", items, focus, ["Lift off which way?"]).run()
    return item and item.value


def _open(
    entry: int, console: Console, painter: Painter, game: SolarTaxi, found: Outcomes
) -> "Flow":
    """The flow behind an entry. It returns a plan, or None."""
    with OnLoan():
        if entry == _FLY_TO:
            from .fly_to import fly_to

            return fly_to(console, painter, game, found)
        if entry == _STEPS:
            from .stepping import step_by_step

            return step_by_step(console, painter, game)
        if entry == _LOOK_AHEAD:
            from .look_ahead import look_ahead

            return look_ahead(console, painter, game)
        from .pages import fares, scores

        return (fares if entry == _FARES else scores)(console, painter, game.position)


def _entries(game: SolarTaxi) -> list[Item]:
    waiting = len(game.position.waiting)
    flying = [
        Item("Fly to...", "choose orbital", _FLY_TO, detail="Any square in reach"),
        Item("Step by step", "choose a move", _STEPS, detail="One move at a time"),
    ]
    looking = [
        Item("Look ahead", "see next round", _LOOK_AHEAD, detail="See rounds to come"),
        Item("Fares", "show fares", _FARES, f"♟{waiting}", "Who waits, and where"),
        Item("Scores", "show scores", _SCORES, detail="Points and fuel"),
    ]
    return looking if game.position.touched_down else flying + looking
