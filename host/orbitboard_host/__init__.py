"""Orbitboard on a laptop. `load_scenario` is public; everything else here is internal."""

from .scenario_files import load_scenario

__all__ = ["load_scenario"]
