"""From page to page, until a player has chosen.

A page is named by a word, often a verb of the rules. It returns the actions chosen, the name of
the next page (after "=" to take its own place), or None to step back. The heap holds one page's
code at a time, which leaves room for the game's menu to open over it.
"""

from ...rules.loans import OnLoan
from ...rules.race_for_glory.cells import ANSWER, BID, DEAL, HAZARD, MOVE, PHASE, TURN, YEAR
from ...ui.menu import Menu
from ...ui.text import sentence
from ..frontier.browse import browse
from ..frontier.strip import strip_row
from .words import purse

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...rules.race_for_glory.game import RaceForGlory
    from ...ui.runner import Flow
    from .scene import GloryScene


_LISTS = ("turn", "group", "why")
_NAMES = (
    ("cards", "Cards"),
    ("offer", "Deal"),
    ("trips", "Trip"),
    ("guide", "Trip"),
    ("fly", "Move"),
    ("leg", "Move"),
    ("transfer", "Cargo"),
    ("industrialize", "Factory"),
    ("pump", "Refuel"),
    ("scrap", "Decommission"),
    ("fogg", "Burn a card"),
)

# Nearly every page uses these, so they are loaded once, with this.
id((browse, strip_row, purse))


def choose(scene: "GloryScene", game: "RaceForGlory", seat: int) -> "Flow":
    phase = game.cells[PHASE]
    scene.last, scene.needed = "", -1
    yield
    if not scene.briefed >> seat & 1 and game.cells[YEAR] <= 1:
        yield _open(scene, game, "briefing")
        scene.briefed |= 1 << seat
        yield scene.opening("")
    pages = ["turn" if phase == TURN else "moving" if phase == MOVE else "step"]
    if phase in (BID, HAZARD):
        pages = ["question"]
    elif phase in (DEAL, ANSWER):
        pages = ["offer"]
    scene.paint(game, seat)
    while True:
        yield
        if _verb(pages) in _LISTS:
            result = yield _among_lists(scene, game, pages)
        else:
            result = yield _open(scene, game, pages[-1])
        if isinstance(result, list):
            return result
        _follow(scene, pages, result)
        yield scene.opening(_name(pages))
        scene.paint(game, seat)


def _among_lists(scene: "GloryScene", game: "RaceForGlory", pages: list[str]) -> "Flow":
    """Returns as a page does, once that leads away from the lists."""
    with OnLoan():
        from .turn import turn_menu
    yield
    with OnLoan():
        from .groups import group_menu, why_page
    menus: dict[str, Menu] = {}  # so that stepping back is quick
    while True:
        page, verb = pages[-1], _verb(pages)
        yield
        if page not in menus:
            menu = menus[page] = (
                turn_menu(scene, game)
                if verb == "turn"
                else (yield from group_menu(scene, game, page))
            )
            values = [item.value for item in menu.items]
            menu.index = values.index(scene.last) if scene.last in values else 0
            yield
        menu = menus[page]
        if verb == "why":
            item = yield why_page(scene, game, menu)
        else:
            item = yield menu.insist() if verb == "turn" else menu.run()
        result = item and item.value
        if isinstance(result, list) or _verb([result] if result else pages[:-1]) not in _LISTS:
            return result
        _follow(scene, pages, result)
        if pages[-1] not in menus:
            yield scene.opening("")


def _verb(pages: list[str]) -> str:
    return pages[-1].partition(" ")[0]


def _name(pages: list[str]) -> str:
    verb = _verb(pages)
    return "" if verb in _LISTS or not pages[1:] else dict(_NAMES).get(verb) or sentence(verb)


def _follow(scene: "GloryScene", pages: list[str], result: "str | None") -> None:
    if result and result[0] == "=":
        pages[-1] = result[1:]
    elif result:
        pages.append(result)
    elif len(pages) > 1:
        scene.last = pages.pop()


def _open(scene: "GloryScene", game: "RaceForGlory", page: str) -> "Flow":
    verb = page.partition(" ")[0]
    with OnLoan():
        if verb in ("trips", "guide"):  # in two parts, with a frame between
            from ...advisors.race_for_glory.voyage import Navigator

            id(Navigator)
            yield
        if verb in ("fuel", "drain", "dirt", "vent"):
            from .tanks import tanks_page as flow
        elif verb == "trips":
            from .trips import trips_page as flow
        elif verb == "guide":
            from .guide import guide_page as flow
        elif verb in ("move", "moving", "fly"):
            from .moving import move_page as flow
        elif verb == "leg":
            from .departure import leg_page as flow
        elif verb == "question":
            from .questions import question_page as flow
        elif verb == "offer":
            from .dealing import deal_page as flow
        elif verb == "look":
            from .looking import look_page as flow
        elif verb == "cards":
            from .inspecting import cards_page as flow
        elif verb == "briefing":
            from .briefing import briefing_page as flow
        else:
            from .composing import compose_page as flow
    yield
    return (yield flow(scene, game, page))
