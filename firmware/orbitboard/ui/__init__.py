"""Lights, screen, sound and menus. Nothing here knows a game."""
