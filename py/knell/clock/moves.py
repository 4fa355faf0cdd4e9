"""Importing this registers every move of the clock."""

from knell.clock import advancing, building, endings, mending, omens, prep, rests, timekeeping  # noqa: F401
