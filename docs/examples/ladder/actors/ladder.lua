-- A ladder up a cliff. It needs no script: in tilesets/ladder.tsx the tile has ladder = true.

level "ladder" { title = "Up the Ladder", listed = true }
