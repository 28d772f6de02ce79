"""Writes the named themes, or all of them, into assets/."""

import sys
from pathlib import Path

from .sheet import save
from .themes import NAMES, theme_named

for name in sys.argv[1:] or NAMES:
    try:
        save(theme_named(name), Path(__file__).resolve().parents[3] / "assets")
    except ValueError as error:
        sys.exit(str(error))
