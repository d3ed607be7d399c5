"""`python -m revision`."""

from revision.cli import main

raise SystemExit(main())
