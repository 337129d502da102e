"""An action of the rules as an entry of a list."""

from ...rules.frontier.chart import NOWHERE, SPECTRA, ZONES
from ...rules.race_for_glory.cells import (
    ABSENT,
    ACTOR,
    BLACK,
    DECKS,
    HAND_PRICE,
    MASS,
    OBJECT,
    PHASE,
    PICK,
    PICK_VERBS,
    SPACE,
    SPECTRUM,
    TOP,
    TRANSFER,
    VERB,
)
from ...rules.race_for_glory.holdings import (
    aquas,
    card_of,
    delivery_cost,
    isru_tanks,
    load_of,
    price,
    space_of,
    stack_of,
    stack_word,
    stat,
)
from ...ui.menu import Item
from ...ui.text import counted, sentence
from .words import card_rows, card_title, stack_title

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...rules.race_for_glory.game import RaceForGlory
    from .scene import GloryScene


_NAME_A_CARD = ("card", "sell", "boost", "prospect", "industrialize", "produce", "deliver")
_NAME_A_SITE = (
    "site",
    "claim",
    "factory",
    "city",
    "tanks",
    "produce",
    "pump",
    "jump",
    "drive",
    "abandon",
)
# Labels for actions that name no card or site.
_LABELS = """
done|Done|
ready|Ready|Ends your set-up
assemble|Assemble a rocket|On any claim, unfuelled. Once for the team
depot|Place an outpost|Hand cards, two zones from the city. Once for the team
prototype|Place a black card|At any factory. Once for the team
stow|Kit into |A colonist needs one to leave the city
patent|A patent|The top card of any deck
aquas|2 aquas|Each bonus goes to one player
claim|A claim|Outside the city's zone
factory|A factory|On a claim of yours
tanks|4 tanks|In an outpost at a factory of yours
stack|All of |Cards return to your hand, and the rest is lost
swap|Swap with |Fuel becomes tanks of cargo
refuel|Into |
pump|Into |
"""


def subjects(game: "RaceForGlory", words: list[str]) -> tuple[int, int]:
    """The card and the site that an action names: 0 and NOWHERE if it does not."""
    verb, card = words[0], 0
    if verb in ("auction", "take"):
        card = game.cells[TOP + DECKS.index(words[1])]
    elif verb in _NAME_A_CARD:
        card = card_of(game, words[1])
    named = verb in _NAME_A_SITE
    return card, game.setup.chart.find(words[-1]) if named and len(words) > 1 else NOWHERE


def site_detail(game: "RaceForGlory", site: int) -> str:
    if site == NOWHERE:
        return ""
    chart = game.setup.chart
    facts = f"Size {chart.site_size[site]}, type {SPECTRA[chart.spectral[site]]}"
    return f"{ZONES[chart.zone[site]]} zone\n{facts}\nWater {chart.water[site]}"


def entry(scene: "GloryScene", game: "RaceForGlory", action: str) -> Item:
    words, cells = action.split(), game.cells
    verb, (card, site) = words[0], subjects(game, words)
    press, detail = "finish" if verb in ("done", "ready") else verb, ""
    if verb == "bonus":
        words = words[1:]
    start = _LABELS.find("\n" + words[0] + "|") if verb != "tanks" else -1
    if card:
        label = card_title(game, card)
    elif site != NOWHERE:
        label = game.setup.chart.title(site)
    elif start >= 0:
        _, label, detail = _LABELS[start + 1 : _LABELS.index("\n", start + 1)].split("|")
        label += stack_title(words[1]) if words[1:] else ""
    elif verb == "transfer":
        label, press = " → ".join([stack_title(word) for word in words[1:]]), "choose cargo"
        label = sentence(label).replace(" → ", "→") if len(label) > 19 else sentence(label)
        is_new = cells[SPACE + stack_of(game, words[2])] == ABSENT
        space = game.setup.chart.title(cells[SPACE + stack_of(game, words[1])])
        detail = ("Forms a new " + words[2].rstrip("12") + "\n") * is_new + "At " + space
    elif verb in ("offer", "award"):
        label = "Deal with " * (verb == "offer") + scene.seats.name(int(words[1]))
        press = "sell to them" if verb == "award" else "make an offer"
    elif verb == "spend":
        label = sentence(words[1])
    else:
        label = counted(int(words[1]), verb.rstrip("s"))
        press, detail = "move", "As cargo: it weighs,\nand is not yet fuel" * (verb == "tanks")
    if verb == "sell":
        black = cells[BLACK + card] and game.setup.scoring != "rescue"
        press = f"sell for {price(game, stat(game, card, SPECTRUM)) if black else HAND_PRICE}"
    elif verb == "boost":
        press = f"pay {stat(game, card, MASS)} of {aquas(game, cells[ACTOR])}"
    elif verb == "deliver":
        press = "pay " + counted(delivery_cost(game, space_of(game, card)), "tank")
    elif verb == "industrialize":
        press, detail = "build", "Also uses up\n" + card_title(game, int(words[2]))
    elif verb == "produce":
        press, detail = "make this side", "\n".join(card_rows(game, card, 1)[:3])
    elif verb == "refuel":
        press = "make " + counted(isru_tanks(game, stack_of(game, words[1])), "tank")
    elif verb == "pump":
        press = "make " + counted(game.setup.factory_tanks, "tank")
    elif verb in ("card", "site", "stack", "bonus"):
        press = _object_press(game)
    elif verb in ("city", "factory") or (verb == "tanks" and site != NOWHERE):
        press = "put " + verb
    elif verb in ("assemble", "depot", "prototype"):
        press = "choose where"
    elif verb == "done" and cells[PHASE] == TRANSFER:
        target = cells[OBJECT]
        detail = f"{sentence(stack_title(stack_word(target)))} holds\nmass {load_of(game, target)}"
    elif verb == "prospect":
        press = "choose sites"
    elif verb == "auction":
        press = "auction it"
    return Item(sentence(label), press, action, "", detail)


def _object_press(game: "RaceForGlory") -> str:
    phase = game.cells[PHASE]
    if phase == PICK:
        return PICK_VERBS[game.cells[VERB]].replace("fogg", "burn") + " it"
    return "move it" if phase == TRANSFER else "choose it"
