"""The threats: their panels, questions, dialogs, forms and words."""
