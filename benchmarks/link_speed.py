"""How long a Pico takes to be sent a 10 KB scenario in mid-game, estimated. Needs valgrind.

python -m benchmarks.link_speed

The installed files run on unix MicroPython under valgrind, with the real port's link code on a
pseudo-terminal. A frame takes its instructions, its wires and its flash, or else 20 ms.
"""

import sys
import tempfile
from functools import partial
from pathlib import Path
from typing import Any

from orbitboard.app import FRAME_MS
from orbitboard.link.transfer import DRAFT
from tests.support import link, link_pico, pico

from .counting import Counter

FLASH_MS = 125  # the slow end for an append; the closing rename is charged the same
QUICK_FLASH_MS = 55
SIZE = 10 * 1024
TARGET_MS = 2000


class FrameTimer:
    """Stands between the cable and the board, and prices each frame."""

    def __init__(self, board: Any, counter: Counter) -> None:
        self.usb, self.device = board.usb, board.device
        self.work_ms: list[float] = []
        self.flash_ms: list[int] = []
        self._board = board
        self._counter = counter

    def frame(self) -> None:
        before = self._draft_size()
        self._board.frame()
        self.work_ms.append(self._counter.times()[-1] + self._board.frame_us / 1000)
        self.flash_ms.append(FLASH_MS if self._draft_size() != before else 0)

    def _draft_size(self) -> int:
        draft = self._board.folder / "data" / DRAFT
        return int(draft.stat().st_size) if draft.exists() else 0


def measure(folder: Path) -> FrameTimer:
    pico.install(folder / "pico")
    with link_pico.plugged_in(folder / "pico") as board, link_pico.Terminal(board) as cable:
        cable.connect().start("solar-taxi", "classic", 6)
    counter = Counter(folder)
    counted = partial(link_pico.LeanPico, command=counter.command())
    with link_pico.plugged_in(folder / "pico", kind=counted) as board:
        board.wait(2000)
        watch = FrameTimer(board, counter)
        watch.frame()
        print(f"A frame without the laptop: {watch.work_ms.pop():.0f} ms")
        watch.flash_ms.pop()
        with link_pico.Terminal(watch) as cable:
            laptop = cable.connect()  # from here on, as `orbitboard sync` does
            laptop.status()
            laptop.open("scenario", "solar-taxi", "large")
            laptop.store("solar-taxi", "large", link.map_like(SIZE))
            print(f"{SIZE:,} bytes went as {len(b''.join(cable.written)):,} on the wire")
    return watch


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        watch = measure(Path(folder))
    frames = [work + flash for work, flash in zip(watch.work_ms, watch.flash_ms, strict=True)]
    total = sum(max(FRAME_MS, ms) for ms in frames)
    print(f"{total / 1000:.2f} s in {len(frames)} frames, {sum(watch.flash_ms)} ms of it flash")
    quick = total - sum(map(bool, watch.flash_ms)) * (FLASH_MS - QUICK_FLASH_MS)
    print(f"{quick / 1000:.2f} s if a flash write takes {QUICK_FLASH_MS} ms and not {FLASH_MS}")
    print("Each frame, flash apart (ms):", *(round(ms) for ms in watch.work_ms))
    print(f"Longest frame with its flash write: {max(frames):.0f} ms")
    sys.exit(total >= TARGET_MS)


if __name__ == "__main__":
    main()
