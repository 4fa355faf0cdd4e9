"""The parts that screens are made of. They know nothing of the app."""
