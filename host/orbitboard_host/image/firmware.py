"""The firmware's code, as each runtime gets it."""

import hashlib
import re
from functools import cache
from pathlib import Path

import orbitboard
from orbitboard.rules.catalog import GAMES

from .shrink import Bundle, shrink
from .shrink.names import FREE_NAMES

MICROPYTHON = "micropython"
CIRCUITPYTHON = "circuitpython"
RUNTIMES = (MICROPYTHON, CIRCUITPYTHON)

_FIRMWARE = Path(orbitboard.__file__).parent
_INSTALLED = Path(__file__).parents[1] / "entry"
_ENTRY = _INSTALLED if _INSTALLED.is_dir() else _FIRMWARE.parent / "entry"
_PROGRAMS = ("power", "app", "selftest")
_GAME_LAYERS = ("rules", "scenes", "advisors")  # each is loaded only beside those before it
_OUTWARD = re.compile(r"orbitboard/(ports/.*[^_]|power)\.py")
_SHORT_LINE_NUMBERS = 2047  # a function that starts later takes two bytes more
_RUNNER = ("tick", "nudged")


def entry_scripts(runtime: str) -> dict[str, bytes]:
    return {path.name: path.read_bytes() for path in sorted((_ENTRY / runtime).glob("*.py"))}


def sources(runtime: str) -> dict[str, str]:
    """By path, such as `orbitboard/app.py`."""
    (other,) = set(RUNTIMES) - {runtime}
    paths = {
        path.relative_to(_FIRMWARE.parent).as_posix(): path for path in _FIRMWARE.rglob("*.py")
    }
    return {
        name: paths[name].read_text(encoding="utf-8")
        for name in sorted(paths)
        if f"/ports/{other}" not in name
    }


@cache
def bundles() -> list[Bundle]:
    """The firmware for MicroPython."""
    found = sources(MICROPYTHON)
    moved = {_module(path): _kernel_module(path) for path in found if _is_kernels(path)}
    found = {path: source for path, source in found.items() if not _is_kernels(path)}
    games = [name.replace("-", "_") for name, _ in GAMES]
    tiers = [_PROGRAMS] + [[f"{layer}.{game}" for game in games] for layer in _GAME_LAYERS]
    modules = {_module(path) for path in found}
    scripts = b"".join(entry_scripts(MICROPYTHON).values()).decode()
    kept = re.findall(r"def (\w+)", found["orbitboard/interfaces.py"]) + re.findall(r"\w+", scripts)
    return shrink(
        found,
        [[name for leaf in tier if (name := "orbitboard." + leaf) in modules] for tier in tiers],
        pack_package(),
        "orbitboard.rules.loans:borrow",
        outward=[_module(path) for path in found if _OUTWARD.fullmatch(path)],
        kept=[*kept, *_RUNNER],
        moved=moved,
    )


def kernels() -> dict[str, str]:
    """The source of each `kernels.py`, by the module that it becomes."""
    found = sources(MICROPYTHON)
    return {_kernel_module(path): found[path] for path in filter(_is_kernels, found)}


def _is_kernels(path: str) -> bool:
    return path.endswith("/kernels.py")


def _kernel_module(path: str) -> str:
    return f"orbitboard.{'_'.join(path.split('/')[1:-1])}_{_build()}"


def traceback_places() -> list[tuple[str, int]]:
    """For each bundle, the file that a traceback names and the lines above it there.

    Packed ones share names that cost nothing. The others' names tell the build.
    """
    places, names = [], iter(FREE_NAMES)
    name, above = next(names), 0
    for bundle in bundles():
        if isinstance(bundle.module, str):
            places.append((f"{bundle.label}_{_build()}", 0))
            continue
        length = bundle.source.count("\n")
        if above + length > _SHORT_LINE_NUMBERS:
            name, above = next(names), 0
        places.append((name, above))
        above += length
    return places


def pack_package() -> str:
    """Its name changes with the build, so that two builds never mix."""
    return "orbitboard.p" + _build()


def explain(traceback: str) -> str:
    """A board's traceback with the source's files and lines, if this is the build that it runs."""
    if f'_{_build()}"' not in traceback:
        return traceback
    origins = {
        (name, above + line): origin
        for bundle, (name, above) in zip(bundles(), traceback_places(), strict=True)
        for line, origin in bundle.origins.items()
    }

    def in_source(place: re.Match[str]) -> str:
        origin = origins.get((place[1], int(place[2])))
        return 'File "{}", line {}'.format(*origin) if origin else place[0]

    return re.sub(r'File "([^"]+)", line (\d{1,9})(, in \S+)?', in_source, traceback)


def _module(path: str) -> str:
    return path.removesuffix(".py").removesuffix("/__init__").replace("/", ".")


@cache
def _build() -> str:
    """Changes with the firmware, or with how it is rewritten."""
    tools = [path.read_bytes() for path in sorted(Path(__file__).parent.rglob("*.py"))]
    return hashlib.sha256(repr((sources(MICROPYTHON), tools)).encode()).hexdigest()[:4]
