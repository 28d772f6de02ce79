"""The crowds that the benchmark steps, written as games of one level named `crowd`, and a busy frame to draw."""

import base64
import shutil
import struct
import zlib
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

ASSETS = Path(__file__).resolve().parents[2] / "assets"
TILE = 16
PEN_COLUMNS, PEN_ROWS, WALKERS_A_PEN = 32, 8, 8

DEFINITIONS = """
local think = %(think)s
local function walker(name, hooks, awake)
  actor(name) {
    box = { width = 14, height = 14 }, group = "enemy", always_awake = awake, gravity = true, jump_velocity = 5.657,
    motion = "slide_think", move = { x = 1 }, vars = { steps = 0 }, react = stock.turn_at_walls, think = hooks,
  }
end
walker("walker", think, true)
walker("hopper", think and { stock.hop, think } or stock.hop, true)
walker("sleeper", think, false)

actor "bolt" { box = { width = 4, height = 4 } }
weapon "bow" { shot = "bolt", speed = 8, delay = 60, lifetime = 48, pierce = true, hits = { "enemy" } }
actor "archer" {
  box = { width = 8, height = 8 }, always_awake = true, weapon = "bow", start = "loose",
  actions = {
    loose = { think = function(self) self:fire(90) end, next = "draw" },
    draw = { ticks = 59, next = "loose" },
  },
}
"""
THINKS = {
    "none": "false",
    "simple": 'function(self) if self.y_state == "still" then self.steps = self.steps + 1 end end',
    "calling": """function(self)
      local is_near = math.abs(self.x - world.view.x) < 64
      if is_near and world.random(1, 10) == 1 then self.steps = self.steps + 1 end
    end""",
    "looping": "function(self) local steps = 0 for n = 1, 20 do steps = steps + n end self.steps = steps end",
}

# A mod of the demo. On its tenth tick 2,000 particles, 200 commands and 16 lights are all in the view of `village`.
BUSY_FRAME = """
particles "dots" { count = 150, life = 40, speed = 6, colour = { "#c0ff8000", "#ffff00" } }
particles "puffs" { count = 50, life = 40, speed = 6, sheet = { image = "sprites/spark.png", width = 16, height = 16 } }
patch.level "village" { darkness = 0.9 }
local function at(i) return world.view.x + 24 + i * 37 % 336, world.view.y + 24 + i * 53 % 168 end
patch "hero" {
  append = { tick = function()
    for i = 1, world.tick == 1 and 10 or 0 do
      world.emit("dots", world.view.x + 50 + i * 26, world.view.y + 108)
      world.emit("puffs", world.view.x + 50 + i * 26, world.view.y + 108)
    end
  end },
  draw = function()
    for i = 1, 16 do
      local x, y = at(i)
      draw.light(x, y, 64, i % 2 == 0 and "#ffc080" or nil)
    end
    for i = 1, 200, 5 do
      local x, y = at(i)
      draw.rect(x, y, 32, 8, "#80ff0000")
      draw.circle(x, y, 8, "#00ff00")
      draw.line(x, y, x + 20, y - 20, "#ffffff")
      draw.image("sprites/hud_heart.png", x, y, { angle = i % 2 * 30 })
      draw.text("Score " .. i, x, y, { shadow = true, align = "centre" })
    end
  end,
}
"""


def write_busy_frame(folder: Path) -> Path:
    (folder / "actors").mkdir()
    (folder / "actors" / "busy.lua").write_text(BUSY_FRAME)
    return folder


@dataclass(frozen=True)
class Crowd:
    """Walled pens of eight walkers each, of whom every fourth hops."""

    walkers: int
    shape: str = "spread"  # or "heap", all in one pen, or "column", in one stack of pens
    archers: bool = False  # one in each pen, which keeps a shot in flight for every ten walkers
    think: str = "none"  # one of THINKS
    sleepers: int = 0
    spare_stacks: int = 2  # of empty pens, to the right

    def pens(self) -> tuple[int, int]:
        """How many there are across and down."""
        count = -(-self.walkers // WALKERS_A_PEN)
        if self.shape == "spread":
            down = min(count, 512)
            return -(-count // down) + self.spare_stacks, down
        return 1 + self.spare_stacks, 1 if self.shape == "heap" else min(count, 8000)

    def objects(self) -> Iterator[tuple[str, int, int, str]]:
        across, down = self.pens()
        width, height = PEN_COLUMNS * TILE, PEN_ROWS * TILE
        for n in range(self.walkers):
            pen, place = divmod(n, WALKERS_A_PEN)
            left, floor = width * (pen // down if self.shape == "spread" else 0), height * (pen % down + 1)
            yield "hopper" if place % 4 == 3 else "walker", left + 60 + 56 * place, floor, ("right", "left")[n % 2]
            if self.archers and place == 0:
                yield "archer", left + 24, floor, "right"
        for n in range(self.sleepers):  # in the last stack of pens, which is out of view
            yield "sleeper", width * (across - 1) + 30 + n % 450, height * (n // 450 % down + 1), "right"

    def map_text(self) -> str:
        across, down = self.pens()
        wall, air = struct.pack("<I", 1), bytes(4)
        floor, room = wall * PEN_COLUMNS * across, (wall + air * (PEN_COLUMNS - 1)) * across
        cells = base64.b64encode(zlib.compress((floor + room * (PEN_ROWS - 1)) * down + floor, 1)).decode()
        size = f'width="{PEN_COLUMNS * across}" height="{PEN_ROWS * down + 1}"'
        left = '<properties><property name="facing" value="left"/></properties>'
        things = "\n".join(f'<object type="{kind}" x="{x}" y="{y}">{left if facing == "left" else ""}</object>'
                           for kind, x, y, facing in self.objects())
        return f"""<map orientation="orthogonal" {size} tilewidth="{TILE}" tileheight="{TILE}">
<tileset firstgid="1" name="wall" tilewidth="{TILE}" tileheight="{TILE}"><image source="../wall.png"/>
<tile id="0" type="solid"/></tileset>
<layer name="pens" {size}><data encoding="base64" compression="zlib">{cells}</data></layer>
<objectgroup name="crowd">
{things}
</objectgroup></map>
"""

    def write(self, folder: Path) -> Path:
        (folder / "levels").mkdir(parents=True, exist_ok=True)
        shutil.copy(ASSETS / "sprites" / "arena_gate.png", folder / "wall.png")
        (folder / "game.lua").write_text("game {}" + DEFINITIONS % {"think": THINKS[self.think]})
        (folder / "levels" / "crowd.tmx").write_text(self.map_text())
        return folder
