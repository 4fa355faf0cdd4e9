"""Importing this registers every move of the story."""

from knell.story import lists, notes, passages, rolls, scenes, tables  # noqa: F401
