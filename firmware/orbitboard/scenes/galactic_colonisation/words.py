"""A turn's report in sentences, for the screen and for the referee."""

from ...rules.galactic_colonisation.orders import (
    CONQUER,
    HALT,
    NUKE,
    PERMUTATIONS,
    SHIPS,
    TECH_NAMES,
    VERBS,
    spell,
)
from ...rules.galactic_colonisation.report import BATTLE, BUILT, RESULT, ROUND, SKIPPED
from ...rules.galactic_colonisation.world import seats_in
from ...ui.text import counted
from .names import forces

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...rules.galactic_colonisation.chart import Chart
    from ...ui.palette import Seats

# For each kind in report.py: what its fields are, and the sentence that takes them. A field is a
# Seat, a Group, a Fleet, @ a system, a Verb, a Tech, a .body, or a Number.
_SENTENCES = (
    "G|{0} are allies.",
    "",
    "F@@|{0} flies from {1} to {2}.",
    "S@|{0} explores {1}.",
    "FF@|{0} joins {1} at {2}.",
    "",
    "",
    "",
    "S@V|{0}'s raid on {1} wrecks one {2}.",
    "S@S|{0} conquers {1} from {2}!",
    "S@.|{0} nukes {1}.{2}!",
    "F@|{0} is caught at {1}, and its colonists are lost.",
    "F@N|{0} settles {2} of the bodies at {1}.",
    "N|The event die shows {0}.",
    "SV@|{0}'s {1} hits {2}!",
    "ST|{0} learns {1}.",
    "S|{0} leaves its alliance.",
    "S|{0} is eliminated!",
    "",
    "FN|{0} hands back {1} RP.",
    "SS|{0} lets {1} pass.",
    "SS|{0} no longer lets {1} pass.",
)
_BUILT = ",a Space Station,an Industrial Station,an elevator,,a colony fleet"


def tell(chart: "Chart", seats: "Seats", entry: tuple[int, ...]) -> str:
    kind, values = entry[0], entry[1:]
    if kind == BUILT:
        who, where = seats.name(values[0]), chart.name(values[2])
        what = _warships(values[4:]) if values[1] == SHIPS else _BUILT.split(",")[values[1]]
        return (
            f"{who} builds {what} at {where}."
            if what
            else f"{who} terraforms {where}.{values[3] + 1}."
        )
    if kind == BATTLE:
        mode, where = values[3], chart.name(values[0])
        deed = "raids" if mode < CONQUER else "invades" if mode < NUKE else "tries to nuke"
        text = f"{seats.name(values[1])} {deed if mode > HALT else 'is intercepted at'} {where}:"
        text += f"\n{forces(values[4:7])}\nagainst {_group(seats, values[2])}:\n"
        return text + forces(values[7:])
    if kind == ROUND:
        ours, theirs = PERMUTATIONS[values[0]].upper(), PERMUTATIONS[values[1]].upper()
        return f"{ours} deals {values[2]}.\n{theirs} deals {values[3]} back.\n" + _left(values[4:])
    if kind == RESULT:
        return "The battle is over.\n" + _left(values[1:])
    if kind == SKIPPED:
        return "Skipped, free of charge: " + " ".join(spell(chart, values))
    fields, text = _SENTENCES[kind].split("|")
    return text.format(*[_field(chart, seats, field, n) for field, n in zip(fields, values)])


def _warships(ships: tuple[int, ...]) -> str:
    return f"{counted(sum(ships), 'warship')} ({forces(ships)})"


def _left(left: tuple[int, ...]) -> str:
    return f"Attackers left:\n{forces(left[:3])}\nDefenders left:\n{forces(left[3:])}"


def _group(seats: "Seats", mask: int) -> str:
    return " and ".join([seats.name(seat) for seat in seats_in(mask)])


def _field(chart: "Chart", seats: "Seats", field: str, value: int) -> str:
    if field in "SG":
        return _group(seats, value if field == "G" else 1 << value)
    if field == "F":
        return f"{seats.name(value // 3 + 1)} #{value % 3 + 1}"
    if field == "@":
        return chart.name(value)
    if field in "VT":
        return (VERBS if field == "V" else TECH_NAMES)[value].replace("-", " ")
    return str(value + (field == "."))
