"""What stands around every screen, or in its place: the bar, the menu, notices and trouble."""
