"""Solar Taxi. docs/solar-taxi.md gives the rules that this package follows."""

from ..loans import OnLoan
from .game import start
from .kernels import follow

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

__all__ = ["complete", "player_range", "start"]

id(follow)  # a board may have to compile it as it loads, so it stays


def complete(scenario: "dict[str, Any]") -> "dict[str, Any]":
    with OnLoan():
        from .scenario import complete as check_and_complete
    return check_and_complete(scenario)


def player_range(scenario: "dict[str, Any]") -> tuple[int, int]:
    return 1, 6
