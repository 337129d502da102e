"""Concentric rings of squares and the arrows between them.

A square is a number, counted from the innermost orbital outward and clockwise from twelve
o'clock within each. People know it by a name such as `3:5`.
"""

NOWHERE = -1
CW = 1
CCW = -1


class Orbitals:
    def __init__(self, rings: list[int]) -> None:
        self.rings = tuple(rings)
        self._first = [sum(rings[:index]) for index in range(len(rings))]
        self._ring = b"".join([bytes([index]) * size for index, size in enumerate(rings)])
        self.size = len(self._ring)

    def orbital(self, square: int) -> int:
        """The square's orbital, counted from 1."""
        return self._ring[square] + 1

    def place(self, square: int) -> int:
        """The square's place in its orbital, counted from 0."""
        return square - self._first[self._ring[square]]

    def squares(self, orbital: int) -> range:
        first = self._first[orbital - 1]
        return range(first, first + self.rings[orbital - 1])

    def along(self, square: int, steps: int) -> int:
        """The square so many steps clockwise in the same orbital."""
        ring = self._ring[square]
        first = self._first[ring]
        return first + (square - first + steps) % self.rings[ring]

    def arrow(self, square: int, outward: int) -> int:
        """Where the up (1) or down (-1) arrow points: the nearest in angle, a tie clockwise."""
        ring = self._ring[square]
        target = ring + outward
        if not 0 <= target < len(self.rings):
            return NOWHERE
        here, there = self.rings[ring], self.rings[target]
        place = (2 * (square - self._first[ring]) * there + here) // (2 * here)
        return self._first[target] + place % there

    def are_neighbours(self, one: int, other: int) -> bool:
        """Joined by an arrow in either direction, or side by side in an orbital."""
        apart = self._ring[other] - self._ring[one]
        if apart == 0:
            return other in (self.along(one, CW), self.along(one, CCW))
        return abs(apart) == 1 and (
            self.arrow(one, apart) == other or self.arrow(other, -apart) == one
        )

    def name(self, square: int) -> str:
        return f"{self.orbital(square)}:{self.place(square)}"

    def find(self, name: object) -> int:
        """The square with this name, or NOWHERE."""
        parts = name.split(":") if isinstance(name, str) else []
        parts = [part.strip() for part in parts]
        if len(parts) != 2 or [p for p in parts if not 0 < len(p) <= 3 or p.strip("0123456789")]:
            return NOWHERE
        ring, place = int(parts[0]) - 1, int(parts[1])
        if 0 <= ring < len(self.rings) and place < self.rings[ring]:
            return self._first[ring] + place
        return NOWHERE
