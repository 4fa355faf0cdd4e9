"""Builds and serves the site, and holds the `knell` command."""

import sys

# This runs before any other file is parsed, so it keeps to syntax that every Python has.
if sys.version_info < (3, 11):  # noqa: UP036
    sys.exit(
        "Knell needs Python 3.11 or newer (python.org), and this is " + sys.version.split()[0] + ". "
        "To choose another that is installed: make serve PYTHON=python3.12"
    )
