"""Writes assets/sprites/ and assets/ui/. From the project's root: python3 -m tools.art.sprites"""

from pathlib import Path

from tools.art.sprites import (deep_creatures, effects, font, interface, items, machinery, meadow_creatures, overhead,
                               pictures, postmonster, wren)

ASSETS = Path(__file__).resolve().parents[3] / "assets"
MODULES = (deep_creatures, effects, font, interface, items, machinery, meadow_creatures, overhead, pictures,
           postmonster, wren)


def main() -> None:
    for module in MODULES:
        for sheet in module.sheets():
            sheet.save(ASSETS)


if __name__ == "__main__":
    main()
