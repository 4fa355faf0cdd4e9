"""The library of tables."""
