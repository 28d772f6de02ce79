"""Writes assets/sprites/ and assets/ui/. From the project's root: python3 -m tools.art.sprites [MODULE...]

Each module here that has a function `sheets` draws its own files. With none named, all do.
"""

import importlib
import pkgutil
import sys
from pathlib import Path

HERE = Path(__file__).resolve().parent
ASSETS = HERE.parents[2] / "assets"


def main() -> None:
    named = sys.argv[1:]
    for name in named or [found.name for found in pkgutil.iter_modules([str(HERE)]) if found.name != "__main__"]:
        module = importlib.import_module(f"tools.art.sprites.{name}")
        if named or hasattr(module, "sheets"):
            for sheet in module.sheets():
                sheet.save(ASSETS)


if __name__ == "__main__":
    main()
