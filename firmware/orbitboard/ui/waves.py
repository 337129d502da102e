"""How a light changes with time: one level a step, as the eye judges it.

Level 0 lets whatever lies beneath show through. DARK hides it.
"""

STEP_MS = 20
DARK = 1


def hold(level: int, steps: int) -> bytes:
    return bytes([level]) * steps


def ramp(first: int, last: int, steps: int) -> bytes:
    return bytes([first + (last - first) * step // steps for step in range(steps)])


STEADY = hold(255, 1)
SPARK = ramp(140, 255, 2) + hold(255, 4) + ramp(255, 90, 6)
COMET = ramp(60, 255, 4) + ramp(255, 20, 30)

# A gain on whatever a square shows, where 16 leaves it as it is. It starts at its peak, so that
# a newly named square stands out at once.
PULSE = hold(46, 6) + ramp(46, 16, 8) + ramp(16, 2, 10) + ramp(2, 16, 10) + ramp(16, 46, 8)
