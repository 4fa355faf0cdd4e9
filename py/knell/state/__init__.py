"""Each system's plain state and set-up: frozen dataclasses, with no moves."""
