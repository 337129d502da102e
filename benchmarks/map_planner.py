"""The board's route planner on MicroPython, in estimated Pico milliseconds and heap.

python -m benchmarks.map_planner
"""

import subprocess
import tempfile
from pathlib import Path

from tests.support.frontier import planner_for_a_board
from tests.support.full_table import ON_BOARD

from .counting import Counter


def main() -> None:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        planner_for_a_board(folder)
        counter = Counter(folder)
        command = counter.command(ON_BOARD / "timed_routes.py")
        said = subprocess.run(command, cwd=folder, check=True, stdout=subprocess.PIPE, text=True)
        counts = counter.times()
    rows = [line.split("\t")[1:] for line in said.stdout.splitlines() if line.startswith("time")]
    counts = counts[-sum(int(slices) for _, slices, _ in rows) :]
    print(f"{'':32}{'ms':>6}{'longest slice':>15}{'KB held':>9}")
    for work, slices, heap in rows:
        times = [counts.pop(0) for _ in range(int(slices))]
        print(f"{work:32}{sum(times):6.0f}{max(times):15.1f}{int(heap) / 1024:9.1f}")


if __name__ == "__main__":
    main()
