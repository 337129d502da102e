"""The virtual board: the real firmware behind a port that a browser draws."""
