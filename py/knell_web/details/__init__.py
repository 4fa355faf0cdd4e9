"""A campaign's own details and options."""
