"""A computer's turn, a run of actions at a time. It remembers nothing between them."""

from ...rules.frontier.fuel import steps_left
from ...rules.race_for_glory.cells import (
    ABSENT,
    CARRIED,
    CITY,
    CLAIM,
    COLONISTS,
    CONSUMPTION,
    CREW,
    DECKS,
    FACTORY,
    HAND,
    HAND_PRICE,
    KITS,
    MASS,
    MOVED,
    OPERATED,
    PLACE,
    REFINERIES,
    ROCKET,
    SPACE,
    TOP,
    USED,
    WET,
    YEAR,
)
from ...rules.race_for_glory.flight import flight_choices
from ...rules.race_for_glory.holdings import (
    aquas,
    card_word,
    cards,
    deck_of,
    dry_mass,
    finao_cost,
    goods,
    is_site,
    sites_of,
    space_left,
    stack_word,
    stacks_at,
    stat,
)
from ...rules.race_for_glory.options import may_bid, options, prospects
from .chores import give_up, refuel, trade, unload
from .errands import best_errand, kits_to_take, rigs_in_leo, way_home
from .kits import MOST_AT_ONCE, best_kit, boost_cost, gain_from, owned_by, shift
from .piloting import next_move
from .rigs import Rig, tanks_for

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator
    from typing import Any

    from ...rules.race_for_glory.game import RaceForGlory
    from ..players import Below, Thought


_HASTE = 3  # years before the game can end, in which it stops waiting for FINAO money
_WORTH_A_TURN = 3  # aquas that a new card must save


def play(game: "RaceForGlory", seat: int, strong: bool, below: "Below") -> "Thought":
    """A step yields another to call it. Running them all from here keeps the calls shallow."""
    steps: list[Any] = [_Player(game, seat, strong, below).decide()]
    result: Any = None
    while steps:
        try:
            called, result = steps[-1].send(result), None
        except StopIteration as stop:
            steps.pop()
            result = stop.value
            continue
        if called:
            steps.append(called)
        yield
    actions: list[str] = result
    return actions


class _Player:
    """Each step returns its actions, or none if it has nothing to do."""

    def __init__(self, game: "RaceForGlory", seat: int, strong: bool, below: "Below") -> None:
        self._game = game
        self._seat = seat
        self._rocket = 4 * seat + ROCKET
        self._space = game.cells[SPACE + self._rocket]
        self._strong = strong
        self._below = below
        self._kept: list[int] = []
        self._years_left = (game.setup.rolls_from or game.setup.years) - game.cells[YEAR]

    def decide(self) -> "Generator[Any, Any, Any]":
        game, seat, space = self._game, self._seat, self._space
        cells = game.cells
        moved, operated = cells[USED] & MOVED, cells[USED] & OPERATED
        actions: list[str] = []
        if space == ABSENT:
            actions = [] if moved and operated else (yield self._prepare())
        elif game.move:
            return (yield self._travel()) or flight_choices(game)[-1:]
        elif space == game.setup.chart.home:
            fuelled = steps_left(cells[WET + seat], dry_mass(game, seat))
            if moved or not fuelled:
                return (yield unload(game, seat))
            actions = yield self._travel()
            return actions or (yield unload(game, seat)) + ["end"]
        else:
            landed = is_site(game, space)
            actions = (yield self._work()) if landed else []
            if not actions and (not moved or (landed and not operated)):
                actions = yield self._travel()
        if actions or not operated:
            return actions or (yield self._earn())
        may_end = self._years_left <= 0 and game.setup.scoring == "all"
        if may_end and space == ABSENT and cells[PLACE + CREW + seat] == 4 * seat:
            return shift("leo", "rocket", [CREW + seat]) + ["done", "end"]  # a rocket scores 1
        return ["end"]

    def _work(self) -> "Generator[Any, Any, Any]":
        """Whatever can be done on the rocket's site."""
        game, rocket, site = self._game, self._rocket, self._space
        cells, chart = game.cells, game.setup.chart
        if cells[KITS + rocket]:
            for outpost in stacks_at(game, self._seat, site)[1:]:
                waiting = cards(game, outpost)[:1]  # the engine from a rescue's set-up
                if waiting and stat(game, waiting[0], MASS) <= space_left(game, rocket):
                    return shift(stack_word(outpost), "rocket", waiting) + ["done"]
            spare = min(cells[KITS + rocket] - cells[COLONISTS + rocket], space_left(game, rocket))
            count = min(spare, cells[COLONISTS + CITY], MOST_AT_ONCE)
            if count > 0 and site == cells[SPACE + CITY]:
                return ["transfer city rocket", f"colonists {count}", "done"]
        jumps = options(game, "jump") if self._strong and cells[CLAIM + site] else []
        if jumps or cells[USED] & OPERATED:
            return jumps[:1]
        yield None
        aboard = cards(game, rocket)
        for card in aboard if REFINERIES in [deck_of(card) for card in aboard] else ():
            sites = prospects(game, card)
            if site in sites:
                sure = [s for s in sites if s == site or chart.site_size[s] >= 6]
                names = ["site " + chart.name(s) for s in sure]
                return ["prospect " + card_word(card)] + names + ["done"]
        return ["discover"] if "discover" in game.extras() else options(game, "industrialize")[:1]

    def _travel(self) -> "Generator[Any, Any, Any]":
        game, seat, space = self._game, self._seat, self._space
        cells = game.cells
        rig, errand = Rig(game, cards(game, self._rocket), goods(game, self._rocket)), None
        laden = cells[CARRIED + seat] or cells[COLONISTS + self._rocket]
        if rig.builds or not laden:
            errand = yield best_errand(game, [rig], space)
        if space == game.setup.chart.home and not errand:
            return []
        if not errand and (rig.crewed or laden):
            errand = yield way_home(game, rig, space)
            worth = game.setup.glory[cells[CARRIED + seat] - 1] if laden else 0
            yield None
            settles = not (errand and worth > 2) and not cells[COLONISTS + self._rocket]
            if settles and not game.move and options(game, "colonize"):
                return ["colonize"]
        yield None
        if not errand:
            return [] if game.move or self._years_left <= 0 else (yield give_up(game, seat))
        if not game.move and steps_left(cells[WET + seat], rig.dry) < errand.steps:
            return (yield refuel(game, seat, rig)) if is_site(game, space) else []
        if not game.move and cells[USED] & MOVED:
            return []
        # Waiting a year for FINAO money is worth it, but longer can lose the race for a site.
        soon = aquas(game, seat) + HAND_PRICE * bool(cards(game, HAND + seat)) >= finao_cost(game)
        flying = [s for s in range(1, game.players + 1) if cells[SPACE + 4 * s + ROCKET] != ABSENT]
        raced = rig.builds and len(flying) > 1 and not cells[CLAIM + errand.path[-1]]
        patient = self._strong and self._years_left > _HASTE and (soon or not raced)
        return (yield next_move(game, errand, patient))

    def _prepare(self) -> "Generator[Any, Any, Any]":
        """In LEO: save up for the best errand, then boost, build and fuel."""
        game, seat = self._game, self._seat
        cells = game.cells
        rigs = rigs_in_leo(game, owned_by(game, seat))
        if not self._strong and len(rigs) > 1:
            rigs = [rigs[0], rigs[-1]]
        errand = yield best_errand(game, rigs, game.setup.chart.home)
        if not errand:
            return []
        rig, actions = errand.rig, []
        self._kept = rig.cards
        boosts = [card for card in rig.cards if cells[PLACE + card] == HAND + seat]
        tanks = tanks_for(rig.dry, errand.steps)
        spare = aquas(game, seat) - tanks - sum([boost_cost(game, card) for card in boosts])
        if boosts:
            # Boosting before the fuel is paid for makes room in the hand to bid again.
            if spare + tanks * self._strong < 0 or cells[USED] & OPERATED:
                return []
            actions = ["boost " + str(card) for card in boosts] + ["done"]
        if spare < 0 or cells[USED] & MOVED:
            return actions
        if self._strong and rig.builds:  # fuel for another site, should this one fail
            reserve = errand.steps + 2 * stat(game, rig.engine, CONSUMPTION)
            tanks = min(tanks_for(rig.dry, reserve), tanks + spare, 32 - rig.dry)
        actions += shift("leo", "rocket", rig.cards)
        actions += [f"kits {kits_to_take(game)}"] if kits_to_take(game) else []
        return actions + (["done", "fuel", f"tanks {tanks}"] if tanks else ["done", "end"])

    def _earn(self) -> "Generator[Any, Any, Any]":
        """Auction what the kit lacks, sell what it does not need, or win something to sell."""
        game, seat = self._game, self._seat
        cells, held = game.cells, owned_by(game, seat)
        kept = list(best_kit(game, held)[1:]) + self._kept
        spare = [card for card in cards(game, HAND + seat) if card not in kept]
        best = (-1, 0, "")
        for deck, name in enumerate(DECKS):
            if cells[TOP + deck] and may_bid(game, seat):
                yield None
                best = max(best, (gain_from(game, held, cells[TOP + deck]), self._below(99), name))
        if best[0] >= (_WORTH_A_TURN if self._strong else 4 * _WORTH_A_TURN):
            return ["auction " + best[2]]
        trades = None
        if self._strong and sites_of(game, seat, FACTORY):
            yield None
            trades = yield trade(game, seat, spare, self._years_left <= 0)
        if trades or spare:
            return trades or ["sell " + str(spare[0])]
        return [
            "auction " + best[2] if best[2] and (self._strong or not self._below(6)) else "income"
        ]
