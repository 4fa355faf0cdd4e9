"""The real-time clock: moments, Omens, the timer and the endings."""
