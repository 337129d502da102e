"""A game in progress: its dice, its undo and what is stored of it."""
