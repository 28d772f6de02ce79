-- Two belts. They need no script: in tilesets/conveyor.tsx the tile has conveyor = 1.5, and flipped it runs left.

level "conveyor" { title = "Belts", listed = true }
