"""The clock: its stage, Omens, endings, dialogs, forms and words."""
