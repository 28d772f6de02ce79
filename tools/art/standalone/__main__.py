"""Writes the small game's pictures, effects and tune. Its maps and tilesets are edited in Tiled."""

from pathlib import Path

from tools.art.sound.__main__ import write_effect

from .pictures import save, sheets
from .sounds import effects, tune

GAME = Path(__file__).resolve().parents[3] / "src" / "author" / "new" / "standalone"


def main() -> None:
    for folder in ("sprites", "tilesets", "backdrops", "ui", "sounds", "music"):
        (GAME / folder).mkdir(exist_ok=True)
    for sheet in sheets():
        save(sheet, GAME)
    for name, sound in effects().items():
        write_effect(GAME / "sounds" / f"{name}.wav", sound)
    (GAME / "music" / "lullaby.mod").write_bytes(tune())


if __name__ == "__main__":
    main()
