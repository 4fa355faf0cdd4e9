"""Hidden threats: checks, clues, events, countermeasures and fusion."""
