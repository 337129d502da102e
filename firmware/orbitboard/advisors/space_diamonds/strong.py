"""Weighs chits, missions, fuel, hazards and the race home, from what its seat may see."""

from ...rules.frontier.discoveries import (
    AMONG,
    GIVES,
    GOAL,
    HOLD,
    MASS,
    POINTS,
    REFUEL,
    RETURN,
    SPEND,
    TYPE,
)
from ...rules.frontier.fuel import add, steps_left, weight_class
from ...rules.space_diamonds.game import SpaceDiamonds
from ...rules.space_diamonds.position import DISCARD, MOST_SCANNED, PLAY, UNKNOWN, Position
from ...rules.space_diamonds.turn import legal_actions, spend
from .outlook import Outlook
from .prices import likely_water
from .reach import Reach
from .ways import FAR, Ways, is_dry

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..players import Below, Thought

_RESERVE = 3  # burns


def decide(game: SpaceDiamonds, below: "Below") -> "Thought":
    """It calls the rules directly, since going through the game would nest too deep for a board."""
    yield
    position = game.position
    seat, chart = position.mover, position.setup.chart
    if position.phase != PLAY:
        return [_cheapest(position)] if position.phase == DISCARD else game.actions(seat)[-1:]
    legal = legal_actions(position)
    yield
    if "discover" in legal:
        return ["discover"]
    if "refuel" in legal and _serves_a_mission(position):
        return ["refuel"]
    names = position.setup.box.names
    spendable = [kind for kind, name in enumerate(names) if "spend " + name in legal]
    useful = _worth_spending(position, spendable, "refuel" in legal)
    if useful:
        return ["spend " + names[useful[0]]]
    if position.stopped:
        return _spare_operation(position, legal, [])
    yield
    outlook = Outlook(position)
    yield
    reach = yield from Reach(position).search()
    goal = yield from outlook.choose(reach)
    if position.space() == goal == chart.home:  # one must leave LEO to return to it
        goal = chart.exits(goal)[0]
    yield
    if "refuel" in legal and _refuels_first(outlook, goal, goal in reach.spaces):
        return ["refuel"]
    if goal == chart.home and goal not in reach.spaces and outlook.horizon == 1:
        for kind in spendable:  # the last turn: would a chit make the difference?
            trial = position.copy()
            spend(trial, kind)
            if goal in (yield from Reach(trial).search()).spaces:
                return ["spend " + names[kind]]
    row = Ways(position, seat, 0, True).to((goal,)) if is_dry(position) else outlook.row(goal)
    yield
    best = FAR << 14 | 63 << 8  # cheapest, then fullest; a tuple for each would take far longer
    for space in reach.spaces:
        cost = row[space] + outlook.hazard * reach.hazards[space]
        best = min(best, cost << 14 | 63 - reach.wets[space] << 8 | space)
    actions, is_settled = reach.actions(best & 255)
    if not is_settled:
        return actions
    yield
    wanted = sorted([row[site] << 8 | site for site in position.finds.covered])
    legal = [action for action in legal if action != "refuel" or not actions]
    return actions + _spare_operation(position, legal, [number & 255 for number in wanted])


def _goals(position: Position) -> list[int]:
    missions = position.setup.box.missions
    return [missions[m][GOAL] for seat, m, _ in position.finds.held if seat == position.mover]


def _serves_a_mission(position: Position) -> bool:
    """Would refuelling here?"""
    finds, site = position.finds, position.space()
    return finds.noting(position.mover, REFUEL, site, position.water(site)).held != finds.held


def _refuels_first(outlook: Outlook, goal: int, is_in_reach: bool) -> bool:
    position = outlook.position
    _, _, consumption, dry, _ = position.card(position.mover)
    cost = outlook.row(goal)[position.space()]
    if goal != outlook.home:
        cost += outlook.row(outlook.home)[goal] // (1 + likely_water(position, goal))
    is_short = (
        steps_left(position.wets[position.mover - 1], dry) < cost // outlook.ways.burn * consumption
    )
    if is_in_reach and goal in position.finds.covered:  # it would put off a discovery
        return is_short and outlook.horizon > 2
    return is_short or _likes_water(position, goal == outlook.home)


def _likes_water(position: Position, is_homeward: bool) -> bool:
    """When it costs no other operation. It may still cost thrust."""
    goals, wet = _goals(position), position.wets[position.mover - 1]
    if MASS in goals or RETURN in goals:
        return True
    _, _, consumption, dry, _ = position.card(position.mover)
    heavier = weight_class(add(wet, position.water(position.space()))) > max(2, weight_class(wet))
    return not heavier or (not is_homeward and steps_left(wet, dry) < 3 * _RESERVE * consumption)


def _spare_operation(position: Position, legal: list[str], wanted: list[int]) -> list[str]:
    """After the move. `wanted` are the sites nearest its goal."""
    if "refuel" in legal and _likes_water(position, False):
        return ["refuel", "end"]
    sites = [site for site in wanted if position.water(site) == UNKNOWN][:MOST_SCANNED]
    if "scan" in legal and len(sites) == MOST_SCANNED:
        return ["scan"] + ["scan " + position.setup.chart.name(site) for site in sites]
    return ["end"]


def _worth_spending(position: Position, spendable: list[int], can_refuel: bool) -> list[int]:
    """Ice when stranded, or a chit that goes towards a mission that these chits can meet."""
    is_needed = len(position.hand()) == position.setup.keys["chits_to_return"]
    if is_needed and position.home:
        return []
    if is_dry(position) and not (can_refuel or is_needed):
        return spendable
    finds, useful = position.finds, []
    for kind in spendable:
        after = finds.spending(position.mover, kind)
        if after.held != finds.held:
            finds = after
            useful.append(kind)
    return useful if finds.done != position.finds.done else []


def _cheapest(position: Position) -> str:
    """The chit to discard: one of fewest points, and not one that a mission is collecting."""
    box, wanted = position.setup.box, b""
    for seat, mission, _ in position.finds.held:
        if seat == position.mover and box.missions[mission][GOAL] in (SPEND, HOLD):
            wanted += box.missions[mission][AMONG:]
    worths = []
    for kind in position.hand():
        chit = box.chits[kind]
        worths.append(
            (2 * chit[POINTS] + bool(chit[GIVES]) + 2 * (chit[TYPE] in list(wanted)), kind)
        )
    return "discard " + box.names[min(worths)[1]]
