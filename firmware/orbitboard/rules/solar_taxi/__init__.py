"""Solar Taxi. docs/solar-taxi.md gives the rules that this package follows."""

from .game import start
from .scenario import complete, player_range

__all__ = ["complete", "player_range", "start"]
