"""`python -m bridge` is the `uibridge` command."""

import sys

from bridge.cli import main

if __name__ == "__main__":
    sys.exit(main())
