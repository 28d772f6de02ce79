"""The small level of each example mod under docs/examples/."""

from pathlib import Path

from tools.art.levelkit import Level

ROOT = Path(__file__).resolve().parents[3]
SKY = "................................\n" * 9
GROUND = "################################\n" * 2

# Each mod's kind, which `k` stands for, and the four rows above the ground.
SCENES = {
    "slug": ("slug", "\n............c.c.c\n\n..@........../#\\....k........e.."),
    "bird": ("egg", "\n\n\n..@...........k..............e.."),
    "ball": ("ball", "\n\n\n..@...k..^^^^^^^^^^^^^^..../#.e#"),
    "rock": ("rock", "\n\n\n.k..........@....c.c.c.......e.."),
    "thief": ("<thief", "\n\n\n..@.....c.c.c.c.c.....k......e.."),
    "boss": ("<ogre", "\n\n\n.@.i.................k........e."),
    "double_jump": ("wings", "\n\n\n..@....k..^^^^^^^^^..........e.."),
    "swimming": ("cherry", "..........k.k.k\n...........###\n..@........###......##\n........^^.###...^^^##^^.....e.."),
    "quiz": ("<riddler", "\n\n\n..@.......k..................e.."),
}


def build(name: str, kind: str, rows: str) -> Level:
    marks = {"@": "hero", "k": kind, "c": "cherry", "i": "inkwell", "e": "exit"}
    rows = "\n".join(row.ljust(32, ".") for row in rows.split("\n"))
    level = Level("cave" if name == "swimming" else "meadow", f"{SKY}{rows}\n{GROUND}", marks=marks, seed=len(name))
    if name == "boss":
        level.rectangle("lair", 2, 0, 27, 15)
        for column in (2, 28):
            level.rectangle("arena_gate", column, 0, 1, 13)
    return level


def main() -> None:
    for name, (kind, rows) in SCENES.items():
        # Saved among the game's levels first, so that its paths lead to the game's tilesets through the overlay.
        draft = ROOT / "assets" / "levels" / f"{name}.tmx"
        build(name, kind, rows).save(str(draft))
        folder = ROOT / "docs" / "examples" / name / "levels"
        folder.mkdir(exist_ok=True)
        draft.replace(folder / draft.name)


if __name__ == "__main__":
    main()
