"""Searches that help a player. They work on copies, through `actions` and `apply`."""
