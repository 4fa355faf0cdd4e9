"""The Knell app: state, actions and views in plain Python, with the browser behind one interface."""
