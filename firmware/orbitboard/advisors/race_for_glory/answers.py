"""What a computer says when it is asked: in an auction, a deal, a hazard or a rescue's set-up."""

from ...rules.frontier.chart import LANDER_SIZE
from ...rules.race_for_glory.cells import (
    ABSENT,
    ANSWER,
    AWARD,
    BID,
    CITY,
    CLAIM,
    CONSUMPTION,
    COUNT,
    CREW,
    DECKS,
    FACTORY,
    HAZARD,
    KITS,
    MOVER,
    OUTPOST1,
    OUTPOST2,
    PHASE,
    PREPARE_STEP,
    ROCKET,
    SETUP,
    SPACE,
    SPARE,
    STEP,
    SUBJECT,
    THRUST,
    TOP,
    VERB,
)
from ...rules.race_for_glory.holdings import card_word, cards
from ...rules.race_for_glory.rescue import rescue_choices
from .errands import MOST_FERRIED
from .kits import best_kit, gain_from, owned_by
from .ways import Ways

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...rules.race_for_glory.game import RaceForGlory
    from ..players import Below, Thought


# In aquas. Anything else is a favour.
_PRICES = (("aqua", 1), ("tank", 1), ("card", 3), ("claim", 6))
_FAVOUR = 2
_FACTORY = 20
_MIGHTY = 30


def answer(game: "RaceForGlory", seat: int, strong: bool, below: "Below") -> "Thought":
    yield
    phase = game.cells[PHASE]
    legal = rescue_choices(game) if phase == SETUP else game.actions(seat)
    yield
    if phase == BID:
        return [_bid(game, seat, strong, legal)]
    if phase == ANSWER:
        return ["accept" if _is_fair(game, seat) else "refuse"]
    if phase == SETUP:
        return (yield from _set_up(game, seat, legal))
    if phase in (AWARD, SPARE):
        return [legal[below(len(legal))]]
    return legal[:1] if phase == HAZARD else legal[-1:]


def _is_team(game: "RaceForGlory") -> bool:
    return game.setup.scoring in ("team", "rescue")


def _bid(game: "RaceForGlory", seat: int, strong: bool, legal: list[str]) -> str:
    """The least that it may, up to what the card is worth. Any card sells for more than 1."""
    if legal[-1] != "pass":
        return legal[0]
    gain = gain_from(game, owned_by(game, seat), game.cells[SUBJECT])
    limit = min(2, gain // 4) if strong else min(1, gain // 12)
    if strong:
        limit = max(limit, 1)
    if _is_team(game) and seat != game.cells[MOVER]:
        limit = -1  # teammates do not drive up the price
    return legal[0] if int(legal[0].split()[1]) <= limit else "pass"


def _is_fair(game: "RaceForGlory", seat: int) -> bool:
    kit, balance = best_kit(game, owned_by(game, seat))[1:], 0
    for term in game.terms:
        words = term.split()
        worth = dict(_PRICES).get(words[1], _FAVOUR)
        if words[1] == "claim" and game.cells[CLAIM + game.setup.chart.find(words[2])] & FACTORY:
            worth = _FACTORY
        if words[:2] == ["ask", "card"] and int(words[2]) in kit:
            worth *= 3
        balance += worth if words[0] == "give" else -worth
    return balance >= 0 or _is_team(game)


def _set_up(game: "RaceForGlory", seat: int, legal: list[str]) -> "Thought":
    cells, chart = game.cells, game.setup.chart
    verb, held = legal[0].split()[0], owned_by(game, seat)
    if verb == "take":
        tops = [cells[TOP + DECKS.index(action.split()[1])] for action in legal]
        gains = []
        for top in tops:
            yield
            gains.append(gain_from(game, held, top) + _MIGHTY * _is_mighty(game, top))
        return [max(zip(gains, legal))[1]]
    if verb in ("city", "claim", "factory", "tanks", "site"):
        yield
        near = chart.home if verb == "city" else cells[SPACE + CITY]
        tolls = Ways(game.setup, near, True, False).toll
        sites = []
        for action in legal:
            yield
            sites.append(chart.find(action.split()[1]))
        costs = [
            tolls[s] + 3 * chart.site_size[s] - 9 * (cells[CLAIM + s] == seat | FACTORY)
            for s in sites
        ]
        return [min(zip(costs, legal))[1]]
    if cells[STEP] != PREPARE_STEP:
        return legal[:1]
    mighty = [card for card in held if _is_mighty(game, card)][:1]
    built = cards(game, 4 * seat + OUTPOST1) + cards(game, 4 * seat + OUTPOST2)
    if cells[VERB]:
        kit = list(best_kit(game, held)[1:3])
        wanted = kit[1:] if built else kit + [CREW + seat] if "done" in legal else mighty
        words = ["card " + card_word(card) for card in wanted]
        return [action for action in legal if action in words][:1] or legal[-1:]
    # What the team has only once goes to a computer only if everyone else has passed it by.
    if "assemble" in legal and cells[COUNT] == game.players - 1:
        return ["prototype" if mighty and "prototype" in legal else "assemble"]
    loaded = cells[KITS + 4 * seat + ROCKET] >= MOST_FERRIED * (1 + bool(built))
    return ["stow rocket" if "stow rocket" in legal and not loaded else "ready"]


def _is_mighty(game: "RaceForGlory", card: int) -> bool:
    """Could its black side lift a laden rocket off a large site, and fly it home?"""
    strong = LANDER_SIZE + 2 <= game.setup.stat(card, THRUST, 1) != ABSENT
    return strong and game.setup.stat(card, CONSUMPTION, 1) <= 2
