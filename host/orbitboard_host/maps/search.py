"""The one best route between two spaces, exactly, on a map of any size.

The board's planner serves every space at once and keeps to a few kilobytes. This one is Dijkstra's
search over labels, each a way of being on a space in the middle of a move.

A lighter rocket has more thrust, so having more fuel is not always better. That would multiply the
labels by the fuel steps. Two quick searches bound the cost first, and the gap between their bounds
says how much dearer a lighter label can be and still lead to the best route. Where turns count
most, that is not enough, and labels that cannot arrive in time are dropped too.
"""

from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from heapq import heappop, heappush
from typing import NamedTuple

from orbitboard.rules.frontier import chart as facts
from orbitboard.rules.frontier.chart import Chart
from orbitboard.rules.frontier.fuel import burn, steps_left
from orbitboard.rules.frontier.move import DRIFT, PIVOT, PLAIN, Craft, Move, net_thrust

from .deadline import Deadline

# What a burn, a turn and a hazard add to a cost. Below them is room to count steps.
_FIRST, _SECOND, _THIRD = 1 << 72, 1 << 48, 1 << 24
AIMS = {
    "burns": (_FIRST, _SECOND, _THIRD),
    "turns": (_SECOND, _FIRST, _THIRD),
    "hazards": (_SECOND, _THIRD, _FIRST),
}
_AT_REST, _OVER = -1, -2  # in place of the link that leads back
_NEARBY = 2  # links
_NO_BOUND = _FIRST << 24

# Cost, half steps spent, a number that puts the ablest of equals first, space, link back, burns
# left, bonus, mask, thrust, and the trail that led here: a link (or _AT_REST) and the trail before.
_Trail = tuple[int, "_Trail | None"]
_Label = tuple[int, int, int, int, int, int, int, int, int, _Trail | None]
_Moves = list[tuple[int, list[int]]]  # how each is made, and its links


class Leg(NamedTuple):
    """One turn's move."""

    links: list[int]
    move: Move  # as it ended


def best_route(chart: Chart, craft: Craft, start: int, goal: int, aim: str) -> list[Leg] | None:
    """None if there is no route. There is no afterburn, and no rocket goes by emergency sail."""
    if start == goal:
        return []
    moves = _Search(chart, craft, start, goal, aim, None).solve()
    if not moves:
        return None
    # Of routes that cost the same, that one may wander. Counting steps is slower, so do it nearby.
    near = {start, *(chart.to[link] for _, links in moves for link in links)}
    for _ in range(_NEARBY):
        near |= {chart.to[link] for space in near for link in chart.links(space)}
    return _fly(chart, craft, start, _Search(chart, craft, start, goal, aim, near).solve())


def _fly(chart: Chart, craft: Craft, space: int, moves: _Moves) -> list[Leg]:
    legs = []
    for how, links in moves:
        move = Move(chart, craft, space, how)
        for link in links:
            move.take(link)
        legs.append(Leg(links, move))
        craft, space = craft.with_wet(move.wet), move.space
    return legs


def _repeats(chart: Chart, craft: Craft, space: int, moves: _Moves) -> Iterator[int]:
    for links, ended in _fly(chart, craft, space, moves):
        move = Move(chart, ended.craft, ended.start)
        for link in links:
            if link in move.taken:
                yield link
            move.take(link)


class _Search:
    def __init__(
        self, chart: Chart, craft: Craft, start: int, goal: int, aim: str, near: set[int] | None
    ) -> None:
        """With `near`, it keeps to those spaces and takes the fewest steps that it can."""
        self._near = near
        self._chart, self._craft, self._start, self._goal = chart, craft, start, goal
        self._prices = AIMS[aim]
        # A mask has a bit for each flyby that has paid, then one for each watched link taken since.
        flybys = [space for space in range(chart.size) if chart.boost[space]]
        self._flyby_bits = {space: 1 << number for number, space in enumerate(flybys)}
        boosts = [chart.boost[space] for space in flybys]
        self._boosts = [craft.thrust if boost == facts.OBERTH else boost for boost in boosts]
        self._limit: tuple[Deadline, int] | None = None  # with the cost of a route already found
        self._watched: dict[int, int] = {}
        self._exits = [list(self._exits_of(space)) for space in range(chart.size)]

    def solve(self) -> _Moves:
        """Empty if there is no route."""
        chart, craft, found = self._chart, self._craft, self._run(None)
        lightest = self._run(None, lightest=True) if craft.weighed and craft.consumption else None
        gap = 0 if not lightest else found[0] - lightest[0] if found else _NO_BOUND
        if gap and found and self._prices is AIMS["turns"]:
            deadline = Deadline(chart, craft, self._exits, self._goal, found[0] // _FIRST)
            self._limit = deadline, found[0]
        while gap:
            # To get lighter, a route may repeat a loop. Each link that one repeats is then watched.
            found = self._run(gap)
            repeated = set(_repeats(chart, craft, self._start, found[1])) if found else set()
            if not repeated:
                break
            for link in sorted(repeated):
                self._watched[link] = 1 << len(self._flyby_bits) + len(self._watched)
        return found[1] if found else []

    def _exits_of(self, space: int) -> Iterator[tuple[int, ...]]:
        chart, craft = self._chart, self._craft
        for link in chart.links(space):
            to, way = chart.to[link], chart.way[link]
            if self._near and to not in self._near:
                continue
            if way == facts.OPEN or (way == facts.BRAKING and craft.glory):
                kind = chart.kind[to]
                is_lander = craft.glory and kind in (facts.LANDER, facts.HALF_LANDER)
                is_burn = facts.BURN <= kind <= facts.HALF_LANDER and not is_lander
                halves = is_lander * (1 if kind == facts.HALF_LANDER else 2)
                must_exceed = -1
                if craft.glory and kind == facts.SITE and way == facts.OPEN:
                    must_exceed = chart.site_size[to]
                back = _OVER if kind == facts.SITE else chart.back[link]
                risk = chart.hazard[to] * self._prices[2] + bool(self._near)
                yield link, to, back, is_burn, halves, must_exceed, risk, chart.boost[to]

    def _run(self, gap: int | None, lightest: bool = False) -> tuple[int, _Moves] | None:
        """The cost and the moves. With no `gap`, more fuel always counts as better.

        `lightest` gives the craft the thrust that it would have with empty tanks.
        """
        chart, craft, exits, watched = self._chart, self._craft, self._exits, self._watched
        kinds, lanes, glory, consumption = chart.kind, chart.lane, craft.glory, craft.consumption
        a_burn, a_turn, _ = self._prices
        steps = steps_left(craft.wet, craft.dry)
        wets = [burn(craft.wet, steps if lightest else step) for step in range(steps + 1)]
        thrusts = [[net_thrust(craft, zone, wet) for wet in wets] for zone in range(9)]
        flyby_mask, serial = (1 << len(self._flyby_bits)) - 1, 0
        reached = _Reached(self._boosts, a_burn, consumption, gap)
        stopped: set[tuple[int, int]] = set()  # the first to stop with so much fuel is the best
        queue: list[_Label] = [(a_turn, 0, 0, self._start, _AT_REST, 0, 0, 0, 0, None)]
        while queue:
            label = heappop(queue)
            cost, spent, _, space, came, left, bonus, mask, thrust, trail = label
            if came == _AT_REST:
                if not glory and 2 * steps < spent + 2 * consumption:
                    continue  # out of fuel, it may not even coast
                left = thrusts[chart.zone[space]][spent // 2]
                thrust = left * glory
                label = cost, spent, 0, space, came, left, 0, 0, thrust, None
            if self._limit and came >= 0:
                deadline, most = self._limit
                if cost + a_turn * deadline.turns_after(came, left + bonus) > most:
                    continue
            if came != _OVER and not reached.admit(label):
                continue
            kind = kinds[space]
            if came != _AT_REST and not (glory and facts.LANDER <= kind <= facts.HALF_LANDER):
                if space == self._goal:
                    return cost, _moves(trail)
                if (stop := (space, spent + spent % 2)) not in stopped:
                    stopped.add(stop)
                    serial += 1
                    rest = cost + a_turn, stop[1], -serial - (1 << 60), space, _AT_REST
                    heappush(queue, (*rest, 0, 0, 0, 0, (_AT_REST, trail)))
            if came == _OVER or (glory and kind == facts.SITE and left <= chart.site_size[space]):
                continue
            may_drift = came == _AT_REST and not (left or glory or consumption)
            for link, to, back, is_burn, halves, must_exceed, risk, boost in exits[space]:
                if may_drift:
                    serial += 1
                    drifted = (link, (_OVER, trail))
                    heappush(queue, (cost + risk, spent, serial, to, _OVER, 0, 0, 0, 0, drifted))
                if link == came or thrust <= must_exceed:
                    continue
                burns = is_burn
                if kind == facts.HOHMANN and came >= 0 and lanes[link] != lanes[came]:
                    burns += PIVOT
                kept, paid = (bonus - burns, 0) if bonus > burns else (0, burns - bonus)
                fuel = spent + (2 * paid + halves) * consumption
                paid += halves > 0
                bit = watched.get(link, 0)
                if paid > left or fuel > 2 * steps or mask & bit:
                    continue
                after = mask | bit
                if boost and not mask & self._flyby_bits[to]:
                    kept += craft.thrust if boost == facts.OBERTH else boost
                    after = mask & flyby_mask | self._flyby_bits[to]
                serial += 1
                where = cost + paid * a_burn + risk, fuel, serial - (kept << 40), to, back
                heappush(queue, (*where, left - paid, kept, after, thrust, (link, trail)))
        return None


class _Reached:
    """The labels so far, which all cost no more than the next."""

    def __init__(self, boosts: list[int], a_burn: int, consumption: int, gap: int | None) -> None:
        self._a_burn, self._halves, self._gap = a_burn, 2 * consumption, gap
        self._flybys = (1 << len(boosts)) - 1
        self._worth = cache(lambda mask: sum(b for n, b in enumerate(boosts) if mask >> n & 1))
        self._rested: dict[int, list[_Label]] = defaultdict(list)  # by space
        self._passed: dict[int, list[_Label]] = defaultdict(list)  # by the link that leads back
        self._alike: dict[tuple[int, ...], list[_Label]] = defaultdict(list)

    def admit(self, label: _Label) -> bool:
        """Note a label, unless an earlier one can do all that it can for no more."""
        cost, spent, _, space, came, left, bonus, mask, thrust, _ = label
        rested = self._rested[space]
        rivals, gap, is_first = rested if came == _AT_REST else self._passed[came], self._gap, True
        for other in rested if rivals is rested else rested + rivals:
            if other[5] >= left and other[1] <= spent and other[8] >= thrust:
                # The other can pay for the bonus burns that it lacks, or can no longer win.
                lost = other[7] & ~mask
                short = bonus - other[6] + (self._worth(lost) if lost else 0)
                short, lead = max(short, 0), cost - other[0]
                if short:
                    lead -= short * self._a_burn
                    if other[5] - short < left or other[1] + short * self._halves > spent:
                        continue
                if lead >= 0 and lost <= self._flybys:
                    if gap is None or lead > gap:
                        return False
                    is_first = False
        if gap is not None:
            # Within the gap, only a label that is bound to burn the very same fuel will do.
            alike = self._alike[space, came, spent, bonus, mask]
            for other in alike:
                if other[5] >= left and other[8] >= thrust:
                    return False
            alike.append(label)
        if is_first:
            rivals.append(label)
        return True


def _moves(trail: _Trail | None) -> _Moves:
    """In a trail, _OVER marks an emergency sail."""
    moves: _Moves = [(PLAIN, [])]
    while trail:
        link, trail = trail
        if link == _AT_REST:
            moves.insert(0, (PLAIN, []))
        elif link == _OVER:
            moves[0] = DRIFT, moves[0][1]
        else:
            moves[0][1].insert(0, link)
    return moves
