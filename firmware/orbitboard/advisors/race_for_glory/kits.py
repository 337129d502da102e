"""Which of a seat's cards are worth flying: a thruster, a robonaut and a refinery."""

from ...rules.race_for_glory.cells import (
    ABSENT,
    CONSUMPTION,
    CREW,
    HAND,
    ISRU,
    MASS,
    PLACE,
    REFINERIES,
    ROBONAUTS,
    ROCKET,
    THRUST,
)
from ...rules.race_for_glory.holdings import card_word, cards, deck_of, stat
from .rigs import tanks_for

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...rules.race_for_glory.game import RaceForGlory


_MISSING = 30  # in aquas, like every cost here
_BURNS = 4  # on a usual trip
MOST_AT_ONCE = 10  # goods in one action of a transfer


def shift(source: str, target: str, held: list[int]) -> list[str]:
    """A transfer, still open."""
    return [f"transfer {source} {target}"] + ["card " + card_word(card) for card in held]


def owned_by(game: "RaceForGlory", seat: int) -> list[int]:
    """Patents in the hand, in LEO and in the rocket."""
    held = cards(game, HAND + seat) + cards(game, 4 * seat) + cards(game, 4 * seat + ROCKET)
    return [card for card in held if card <= CREW]


def boost_cost(game: "RaceForGlory", card: int) -> int:
    return 0 if 4 <= game.cells[PLACE + card] < HAND else stat(game, card, MASS)


def best_engine(game: "RaceForGlory", held: list[int], payload: list[int]) -> tuple[int, int]:
    """The cost of flying a payload, and the card to do it with, which may be part of it."""
    load, best = sum([stat(game, card, MASS) for card in payload]), (_MISSING, 0)
    for card in held:
        thrust = stat(game, card, THRUST)
        if 2 <= thrust != ABSENT:
            extra = card not in payload
            dry = max(1, load + extra * stat(game, card, MASS))
            tanks = tanks_for(dry, _BURNS * stat(game, card, CONSUMPTION))
            best = min(
                best, (extra * boost_cost(game, card) + tanks + max(0, 5 - thrust) ** 2, card)
            )
    return best


def best_kit(game: "RaceForGlory", held: list[int]) -> tuple[int, int, int, int]:
    """Its cost, then its engine, robonaut and refinery; 0 for any that is missing."""
    refinery = (_MISSING, 0)
    if game.setup.scoring in ("all", "team"):
        for card in held:
            if deck_of(card) == REFINERIES:
                refinery = min(refinery, (boost_cost(game, card) + stat(game, card, MASS), card))
    plant = [refinery[1]] if refinery[1] else []
    cost, engine = best_engine(game, held, plant)
    best = (cost + _MISSING, engine, 0)
    for card in held:
        if deck_of(card) == ROBONAUTS:
            cost, engine = best_engine(game, held, plant + [card])
            cost += boost_cost(game, card) + 2 * min(9, stat(game, card, ISRU))
            best = min(best, (cost, engine, card))
    return best[0] + refinery[0], best[1], best[2], refinery[1]


def gain_from(game: "RaceForGlory", held: list[int], card: int) -> int:
    """How much cheaper one more card would make the best kit."""
    return best_kit(game, held)[0] - best_kit(game, held + [card])[0]
