"""Writes assets/sprites/ and assets/ui/. From the project's root: python3 -m tools.art.sprites"""

from pathlib import Path

from tools.art.sprites import font, interface, wren

ASSETS = Path(__file__).resolve().parents[3] / "assets"


def main() -> None:
    for module in (font, interface, wren):
        for sheet in module.sheets():
            sheet.save(ASSETS)


if __name__ == "__main__":
    main()
