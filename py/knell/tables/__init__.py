"""Clue tables: the built-in ones, and reading and writing the player's own."""
