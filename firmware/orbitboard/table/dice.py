"""The board's dice: the same numbers on every runtime, and no long integers.

The generator is the "small fast counting" design with 16-bit words, whose counter rules out
short cycles.
"""

SEED_BYTES = 8
_WORD = 0xFFFF


class Dice:
    def __init__(self, state: list[int]) -> None:
        self._a, self._b, self._c, self._counter = state

    @staticmethod
    def seeded(seed: bytes) -> "Dice":
        dice = Dice([seed[at] << 8 | seed[at + 1] for at in range(0, SEED_BYTES, 2)])
        for _ in range(16):  # so that similar seeds part ways
            dice._next()
        return dice

    def state(self) -> list[int]:
        return [self._a, self._b, self._c, self._counter]

    def below(self, count: int) -> int:
        """A number from 0 to count - 1, each equally likely. `count` is at most 65,536."""
        fair = _WORD + 1 - (_WORD + 1) % count
        while True:
            word = self._next()
            if word < fair:  # the words left over would favour low numbers
                return word % count

    def _next(self) -> int:
        b, c = self._b, self._c
        word = (self._a + b + self._counter) & _WORD
        self._counter = (self._counter + 1) & _WORD
        self._a = b ^ b >> 5
        self._b = (c + (c << 3)) & _WORD
        self._c = ((c << 6 | c >> 10) + word) & _WORD
        return word
