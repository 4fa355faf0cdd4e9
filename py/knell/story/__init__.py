"""What the player writes and rolls outside both systems."""
