"""The two ways in which the rules say no."""


class IllegalAction(ValueError):
    """The action cannot be played now. The message says why, and the game is unchanged."""


class ScenarioError(ValueError):
    """A scenario, player count or snapshot is wrong. The message has one line a fault."""
