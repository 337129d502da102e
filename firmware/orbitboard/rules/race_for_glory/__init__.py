"""Race for Glory. docs/race-for-glory.md gives the rules that this package follows."""

from ..frontier.chart import newest
from ..loans import OnLoan
from .game import start

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

__all__ = ["complete", "player_range", "start"]

id(newest)  # so that it stays: each loan would have its own, and keep a chart alive


def complete(scenario: "dict[str, Any]") -> "dict[str, Any]":
    with OnLoan():
        from .scenario import complete as check_and_complete
    return check_and_complete(scenario)


def player_range(scenario: "dict[str, Any]") -> tuple[int, int]:
    return scenario.get("min_players", 1), 5
