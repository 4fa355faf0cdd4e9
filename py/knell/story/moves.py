"""Importing this registers every move of the story."""

from knell.story import notes  # noqa: F401
