"""One package a game: its state as lights, screen text and choices."""
