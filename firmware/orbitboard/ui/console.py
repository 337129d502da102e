"""What a flow can show and play, and the frame that every screen shares."""

from . import sounds
from .controls import Controls
from .layout import Layout
from .lights import Lights
from .screen import Screen
from .text import COLUMNS, CUT, spread

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    from .runner import Flow
    from .screen import Row

BODY_ROWS = 6


class Console:
    def __init__(self, layout: Layout) -> None:
        self.lights = Lights(layout)
        self.screen = Screen()
        self.sounds = sounds.Sounds()
        self.controls = Controls()
        self.heading = ""  # the top left of every screen: in a game, whose turn it is
        self.menu: Callable[[], Flow] | None = None  # what holding back opens
        self.hurried = False  # a player has skipped the animations up to the next choice
        self.watched = False  # an animation has just ended, by itself or by a press

    def title_room(self) -> int:
        return COLUMNS - len(self.heading) - 1

    def show(self, title: str, body: "Sequence[Row]", press: str) -> None:
        """The heading and title on top, and at the bottom what a press will do."""
        rows: list[Row] = [spread(self.heading, title)]
        rows += body if len(body) <= BODY_ROWS else list(body[: BODY_ROWS - 1]) + [CUT]
        rows += [""] * (1 + BODY_ROWS - len(rows))
        rows.append("Press: " + press)
        self.screen.show(rows)
