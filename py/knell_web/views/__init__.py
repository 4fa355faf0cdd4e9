"""Pure functions from the state to a node tree, one file for each screen or panel."""
