"""A whole campaign, one move's work on it, and undo."""
