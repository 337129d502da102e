"""Computer players for Space Diamonds."""

from ...rules.loans import OnLoan
from .kernels import relax

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...rules.space_diamonds.game import SpaceDiamonds
    from ..players import Below, Thought

id(relax)  # a board may have to compile it as it loads, so it stays


def think(level: str, game: "SpaceDiamonds", seat: int, below: "Below") -> "Thought":
    with OnLoan():
        if level == "easy":
            from .easy import decide
        else:
            from .strong import decide
    return decide(game, below)
