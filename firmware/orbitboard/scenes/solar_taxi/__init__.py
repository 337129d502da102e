"""Solar Taxi at the table."""

from .scene import TaxiScene as Scene

__all__ = ["Scene"]
