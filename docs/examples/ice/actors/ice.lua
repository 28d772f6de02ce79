-- A frozen pond. It needs no script: in tilesets/ice.tsx the tile has shape = "solid" and friction = 0.1.

level "ice" { title = "Thin Ice", listed = true }
