"""`python -m dicekit` is the `dicekit` command."""

import sys

from dicekit.cli import main

sys.exit(main())
