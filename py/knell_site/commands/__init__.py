"""One module for each `knell` subcommand: a docstring for its help, `add_arguments` and `run`."""
