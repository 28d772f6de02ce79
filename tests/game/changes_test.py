"""A save holds what play changed, and the rest comes from the rules of the day on which it is loaded."""

from pathlib import Path
from typing import Any

import driver

FIELDS = "jump_velocity gravity max_fall clip width height solid health shootable visible z".split()
LUA = """actor "pea" {}
weapon "tube" { shot = "pea", speed = 1 }
weapon "sling" { shot = "pea", speed = 2 }
actor "hero" { group = "hero", health = 3, weapons = { "tube", "sling" }, vars = { speed = 1, seen = "" },
  tick = function(self)
    local seen = ""
    for name in ("%s speed weapon"):gmatch("%%S+") do seen = seen .. tostring(self[name]) .. " " end
    self.seen = seen
    if world.pressed.up then self.jump_velocity, self.speed, self.health, self.weapon = 2, 5, 2, "sling" end
    if world.pressed.down then world.vars.pace = 7 end
  end }
""" % " ".join(FIELDS)
OTHER_RULES = """game { vars = { pace = 2 }, level_vars = { air = 20 } }
patch "hero" { jump_velocity = 9, gravity = 0.25, max_fall = 3, clip = "no_platforms", box = { width = 8, height = 6 },
  health = 8, shootable = false, visible = false, z = 4, vars = { speed = 3 }, weapons = { "sling", "tube" } }
"""
SHELLS = """game { vars = { shells = 0 }, level_vars = { tide = "low" } }
patch "hero" { vars = { charm = 0 }, append = { tick = function(self)
  if world.pressed.fire then world.vars.shells, world.vars.tide, self.charm = 7, "high", 2 end
end } }
"""


class Changes(driver.Case):
    def setUp(self) -> None:
        self.base = self.game(LUA, ["...", ".h.", "###"], "game { vars = { pace = 1 }, level_vars = { air = 9 } }",
                              h="hero")

    def with_mod(self, lua: str) -> list[Any]:
        mod = self.mod()
        mod.write("actors/mod.lua", lua)
        return mod.flags[2:]

    def save(self, *words: Any, buttons: str = "3", level: str | None = "test") -> Path:
        path = self.file("slot.save")
        self.base.trace(*words, "--save", path, buttons=buttons, level=level)
        return path

    def state(self, *words: Any, level: str | None = None) -> dict[str, Any]:
        trace = self.base.trace(*words, ticks=1, level=level)
        return {**trace[-1]["vars"], **trace.find("hero")[0]["vars"]}

    def test_every_default_is_todays(self) -> None:
        other = self.with_mod(OTHER_RULES)
        self.assertNotEqual(self.state(level="test"), self.state(*other, level="test"))
        for then, now in ((other, []), ([], other)):
            self.assertEqual(self.state(*now, "--load", self.save(*then)), self.state(*now, level="test"))

    def test_what_play_changed_stays(self) -> None:
        loaded = self.state(*self.with_mod(OTHER_RULES), "--load", self.save(buttons="3 up down"))
        seen = dict(zip([*FIELDS, "speed", "weapon"], loaded["seen"].split()))
        self.assertEqual([float(seen["jump_velocity"]), seen["health"], seen["speed"], seen["weapon"], loaded["pace"]],
                         [2, "2", "5", "sling", 7])

    def test_a_kind_that_has_become_solid_blocks_its_tiles(self) -> None:
        self.base.write("actors/post.lua", """actor "post" {}
          actor "ball" { gravity = true, box = { width = 4, height = 4 } }""")
        self.base.level("test", [".b.", "...", ".ph", "###"], h="hero", p="post", b="ball")
        solid = self.with_mod('patch "post" { solid = true }')
        for then, now, rest in ((solid, [], 48), ([], solid, 32)):
            trace = self.base.trace(*now, "--load", self.save(*then, buttons="1"), ticks=30, level=None)
            self.assertEqual(trace.column("ball", "y")[-1], rest)

    def test_variables_outlive_a_mod_that_is_off(self) -> None:
        shells = self.with_mod(SHELLS)
        save = self.save(*shells, buttons="3 fire")
        for _ in range(2):
            save = self.save("--load", save, level=None)
        loaded = self.state(*shells, "--load", save)
        self.assertEqual([loaded["shells"], loaded["tide"], loaded["charm"]], [7, "high", 2])

    def test_a_map_that_has_changed_keeps_its_variables(self) -> None:
        self.base.level("map", ["h", "#"], h="hero")
        save = self.save(buttons="3 down", level="map")
        self.base.level("map", [".h", "##"], h="hero")
        self.assertEqual(self.state("--load", save)["pace"], 7)


driver.main()
