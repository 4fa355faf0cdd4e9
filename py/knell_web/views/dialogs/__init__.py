"""Dialogs. Each is named `module.function`, and takes the state and the details that it was opened with."""
