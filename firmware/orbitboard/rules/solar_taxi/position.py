"""Everything that changes during a game of Solar Taxi."""

from .pieces import Passenger, Setup, Sky, Taxi

# Phases: what the game is waiting for.
START = "start"  # the mover's choice of planet
DRAW = "draw"  # a new passenger's origin or destination
MOVE = "move"  # the mover's next action
ANSWER = "answer"  # the target's answer to the gun
DUEL = "duel"  # a roll to settle an evasion
END_ROLL = "end roll"
OVER = "over"
PHASES = (START, DRAW, MOVE, ANSWER, DUEL, END_ROLL, OVER)


class Position:
    """Every field holds a value that is replaced, never changed, so a copy is one flat pass."""

    def __init__(self, setup: Setup, players: int, sky: Sky) -> None:
        self.setup = setup
        self.players = players
        self.sky = sky
        self.taxis: tuple[Taxi, ...] = ()
        self.waiting: tuple[Passenger, ...] = ()
        self.phase = START
        self.arrivals = 0  # passengers still to be drawn this round
        self.origin: str | None = None  # of the passenger being drawn
        self.begin_turn(1)

    def begin_turn(self, seat: int) -> None:
        self.mover = seat
        self.moves = 0  # powered moves made
        self.entered = False  # has just entered its square by its own move
        self.touched_down = False  # has landed this turn
        self.used: tuple[str, ...] = ()  # planets whose pull has served
        self.fired = False
        self.target = 0  # the seat under the gun
        self.attack_roll = 0

    def copy(self) -> "Position":
        twin = object.__new__(Position)
        twin.setup = self.setup
        twin.players = self.players
        twin.sky = self.sky
        twin.taxis = self.taxis
        twin.waiting = self.waiting
        twin.phase = self.phase
        twin.arrivals = self.arrivals
        twin.origin = self.origin
        twin.mover = self.mover
        twin.moves = self.moves
        twin.entered = self.entered
        twin.touched_down = self.touched_down
        twin.used = self.used
        twin.fired = self.fired
        twin.target = self.target
        twin.attack_roll = self.attack_roll
        return twin

    def taxi(self) -> Taxi:
        """The mover's taxi."""
        return self.taxis[self.mover - 1]

    def edit_taxi(self, seat: int) -> Taxi:
        """Give this position a taxi of its own for the seat, and return it to be changed."""
        old = self.taxis[seat - 1]
        new = Taxi(old.square, old.heading, old.fuel, old.landed, old.passengers, old.score)
        self.taxis = self.taxis[: seat - 1] + (new,) + self.taxis[seat:]
        return new

    def waiting_at(self, body: "str | None") -> list[Passenger]:
        return [passenger for passenger in self.waiting if passenger.origin == body]
