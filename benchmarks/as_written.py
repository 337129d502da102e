"""The firmware compiled module by module, so that a script can import any part of it."""

from pathlib import Path

from orbitboard_host.image.compiler import compiled
from orbitboard_host.image.kernels import as_viper
from tests.support.paths import FIRMWARE


def compile_core(folder: Path) -> None:
    """The rules, advisors and table. Kernels become machine code as they load."""
    for part in ("__init__.py", "rules/**/*.py", "advisors/**/*.py", "table/*.py"):
        for source in (FIRMWARE / "orbitboard").glob(part):
            target, text = folder / source.relative_to(FIRMWARE), source.read_text("utf-8")
            target.parent.mkdir(parents=True, exist_ok=True)
            if source.name == "kernels.py":
                target.write_text(as_viper(text), encoding="utf-8")
            else:
                target.with_suffix(".mpy").write_bytes(compiled(text, source.name))
