"""Data put into words."""
