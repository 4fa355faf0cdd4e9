"""Exact odds for the clock and the engines, and the search for settings that give wanted odds."""
