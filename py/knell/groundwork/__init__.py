"""What every part of the rules stands on. It knows nothing of either game."""
