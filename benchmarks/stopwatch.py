"""The installed firmware on MicroPython, on a clock driven by its count of instructions."""

import os
import struct
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import BinaryIO

from tests.support.full_table import ALL_CONSOLES, ON_BOARD

from .counting import Counter

LED_BYTE_MS = 7.3 / (3 * 241)
I2C_BYTE_MS = 9 / 400  # nine clocks at 400 kHz
BEGIN, END, CLOCK, NAP, LEDS, PAGE, SEAT_PAGE, FLASH = range(8)

_REQUEST = struct.Struct("<BIIHHB")


@dataclass(frozen=True)
class Event:
    kind: int
    heap: int  # bytes in use, at a frame's two ends
    allocated: int  # bytes so far, there too
    data: bytes


class Stopwatch:
    """`now` counts computing and wires. A flash write is reported but takes no time."""

    def __init__(self, counter: Counter, requests: BinaryIO, answers: BinaryIO) -> None:
        self.now = 0.0
        self._counter, self._requests, self._answers = counter, requests, answers
        self._overhead = self._stand_in = 0.0
        self._reports = self._report_bytes = 0
        first = self._wait()
        self.now = 0.0
        second = self.step()  # two reports with nothing between them
        self._report_bytes = second.allocated - first.allocated  # asked for, and refused
        self._overhead, self.now = self.now, 0.0
        assert 0 < self._overhead < 0.1, "valgrind is not counting between the marks"
        self.step()
        stand_ins, self.now = self.now, 0.0
        self.step()
        self._stand_in, self.now = (stand_ins - self.now) / 100, 0.0  # an I2C call's, over C's

    def step(self, given: int = 0) -> Event:
        """Give an input, or none, and run to the next event."""
        self._answers.write(struct.pack("<IB", int(self.now), given))
        return self._wait()

    def _wait(self) -> Event:
        request = self._requests.read(_REQUEST.size)
        if not request:
            raise RuntimeError("the board stopped")
        kind, heap, allocated, i2c_bytes, length, calls = _REQUEST.unpack(request)
        data = self._requests.read(length)
        self.now += max(0, self._counter.times()[-1] - self._overhead)
        self.now -= calls * self._stand_in
        self.now += i2c_bytes * I2C_BYTE_MS + (length * LED_BYTE_MS if kind == LEDS else 0)
        self._reports += 1
        return Event(kind, heap, allocated - self._reports * self._report_bytes, data)


@contextmanager
def powered_on(folder: Path) -> Iterator[Stopwatch]:
    counter = Counter(folder)
    (from_board, requests), (answers, to_board) = os.pipe(), os.pipe()
    pipes = f"/dev/fd/{requests}", f"/dev/fd/{answers}"
    command = counter.command(ON_BOARD / "timed_pico.py", *pipes, ALL_CONSOLES)
    with (
        subprocess.Popen(
            command, cwd=folder, stdin=subprocess.PIPE, pass_fds=(requests, answers)
        ) as board,
        open(from_board, "rb") as reports,
        open(to_board, "wb", buffering=0) as replies,
    ):
        os.close(requests)
        os.close(answers)
        try:
            yield Stopwatch(counter, reports, replies)
        finally:
            board.kill()
