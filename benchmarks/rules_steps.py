"""The estimated Pico time of each `actions` and `apply`, over a full table of every scenario.

python -m benchmarks.rules_steps [SCENARIO ...]

The rules are compiled as written, not shrunk as an install does, so a loan costs more here.
"""

import os
import random
import statistics
import subprocess
import sys
import tempfile
from collections import defaultdict
from pathlib import Path

import mpy_cross

from orbitboard.rules import new_game
from orbitboard.rules.catalog import player_range
from orbitboard_host import load_scenario
from orbitboard_host.scenario_files import shipped_scenarios
from tests.support.conformance import play_out, record_lines
from tests.support.paths import FIRMWARE, ROOT
from tests.support.sensible import SENSIBLE

from .counting import Counter


def compile_rules(folder: Path) -> None:
    """Compiled, because some steps import code on loan."""
    package = FIRMWARE / "orbitboard"
    for source in [
        *package.glob("*.py"),
        *package.glob("rules/**/*.py"),
        *package.glob("table/*.py"),
    ]:
        target = folder / source.relative_to(FIRMWARE).with_suffix(".mpy")
        target.parent.mkdir(parents=True, exist_ok=True)
        mpy_cross.run("-o", str(target), str(source)).wait()


def time_steps(folder: Path, record: list[str], count: int) -> list[float]:
    (folder / "record.txt").write_text("\n".join(record), encoding="utf-8")
    counter = Counter(folder)
    command = counter.command(ROOT / "tests/on_board/timed_rules.py", folder / "record.txt")
    subprocess.run(command, env=os.environ | {"MICROPYPATH": str(folder)}, check=True)
    return counter.times()[-count:]


def main(names: list[str]) -> None:
    times: defaultdict[str, list[float]] = defaultdict(list)
    with tempfile.TemporaryDirectory() as scratch:
        compile_rules(Path(scratch))
        for scenario in map(load_scenario, names or shipped_scenarios()):
            start = new_game(scenario, player_range(scenario)[1])
            player = SENSIBLE[scenario["game"]]()
            moves = list(play_out(start.copy(), random.Random(1), player))
            found = time_steps(Path(scratch), record_lines(start, moves), 2 * len(moves))
            times["actions()"] += found[::2]
            for (_, action), ms in zip(moves, found[1::2], strict=True):
                times[action.split()[0]].append(ms)
    print("| Step | Median ms | Worst ms | Samples |\n|---|---|---|---|")
    for step, samples in sorted(times.items()):
        print(
            f"| {step} | {statistics.median(samples):.1f} | {max(samples):.1f} | {len(samples)} |"
        )


if __name__ == "__main__":
    main(sys.argv[1:])
