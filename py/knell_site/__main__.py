"""`python -m knell_site` is the `knell` command."""

from knell_site.cli import main

raise SystemExit(main())
