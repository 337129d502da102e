"""Drawings of the board, worked out from the layout and the rules."""
