"""The game loop, and the menus around it."""
