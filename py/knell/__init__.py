"""The rules of Knell."""
