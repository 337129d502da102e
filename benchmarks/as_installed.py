"""A script built into the firmware, so that it can call code whose names installing shortens."""

from pathlib import Path
from unittest import mock

from orbitboard_host.image import MICROPYTHON, firmware
from tests.support.pico import install

_LOANS, _LENDING = "orbitboard/rules/loans.py", 'sys.implementation.name != "cpython"'


def install_script(folder: Path, script: Path, keep_loans: bool = False) -> Path:
    """It takes the self-test's place. Returns the file to run. A process can do this only once."""
    sources = firmware.sources(MICROPYTHON)
    sources["orbitboard/selftest/__init__.py"] = script.read_text(encoding="utf-8")
    if keep_loans:
        assert _LENDING in sources[_LOANS]
        sources[_LOANS] = sources[_LOANS].replace(_LENDING, "False")
    with mock.patch.object(firmware, "sources", return_value=sources):
        install(folder)
    launcher = folder / "lib/launch.py"
    launcher.write_text("import orbitboard.selftest\n")
    return launcher
