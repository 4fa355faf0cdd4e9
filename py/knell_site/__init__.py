"""Builds and serves the site, and holds the `knell` command."""
