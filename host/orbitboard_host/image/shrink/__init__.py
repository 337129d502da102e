"""The firmware, rewritten to take less of a board's heap. docs/budgets.md says why and how.

strip     drops what only people and type checkers read
symbols   gives each module-level name one identity across the program
prune     folds constants and drops what nothing uses
names     shortens the names that nothing outside the program can know
groups    finds the modules that always load together
lending   takes out the functions that are marked as on loan
parcels   moves each helper to its only user
writer    writes each parcel as one module
"""

from .steps import shrink
from .writer import LOADER, Bundle

__all__ = ["LOADER", "Bundle", "shrink"]
