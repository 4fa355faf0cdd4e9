"""The table, made of each system's panels."""
