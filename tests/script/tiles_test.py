"""What scripts read of tiles, layers and the map."""

import shutil

import driver

driver.LEGEND += [("I", "ice", {"shape": "solid", "grip": 0.25, "word": "cold"}), ("f", "flower", {})]
ROWS = ["......", "a.f./I", "######"]
SETTINGS = 'game { vars = { seen = "" } }'
SHOW = """local function show(...)
  local words = {}
  for i = 1, select("#", ...) do words[i] = tostring((select(i, ...))) end
  world.vars.seen = table.concat(words, " ")
end
"""


class Tiles(driver.Case):
    def make(self, keys, more="", rows=ROWS):
        return self.game(f'{SHOW}actor "a" {{ box = {{ width = 8, height = 8 }}, {keys} }} {more}',
                         rows, SETTINGS, a="a")

    def seen(self, game, ticks=1):
        return game.trace(ticks=ticks)[-1]["vars"]["seen"]

    def ask(self, body):
        return self.make(f"tick = function(self) {body} end")

    def test_a_tile_tells_its_class_shape_place_and_properties(self):
        body = ("local t = world.tile(81, 17) "
                "show(t.class, t.shape, t.column, t.row, t.x, t.y, t.layer, t.properties.grip)")
        self.assertEqual(self.seen(self.ask(body)), "ice solid 5 1 88 24 ground 0.25")
        body = "local t = world.tile(40, 20) show(t.shape, world.tile(0, 0), world.tile(-1, 40), t.properties.grip)"
        self.assertEqual(self.seen(self.ask(body)), "none nil nil nil")
        body = 'local s = "" for key in pairs(world.tile(88, 24).properties) do s = s .. key .. "," end show(s)'
        self.assertEqual(self.seen(self.ask(body)), "grip,shape,word,")

    def test_solid_at_follows_a_slope(self):
        body = "show(world.solid_at(72, 22), world.solid_at(72, 25), world.solid_at(40, 20), world.solid_at(-1, 0))"
        self.assertEqual(self.seen(self.ask(body)), "false true false true")

    def test_a_hit_keeps_its_tile_though_the_hook_removes_it(self):
        game = self.make("""move = { x = 4 }, react = function(self, hit)
          if hit.tile then world.set_tile(hit.tile.x, hit.tile.y, nil) show(hit.tile.class, hit.right, hit.block) end
        end""", rows=["a.I."])
        self.assertEqual(self.seen(game, 20), "ice true nil")

    def test_a_shot_has_a_tile_whenever_it_has_no_target(self):
        gun = """weapon "w" { shot = "s", speed = 4, delay = 99, hits = {} }
          actor "s" { box = { width = 2, height = 2 }, impact = function(_, target, tile)
            if not target then show(target, tile.class, tile.shape, tile.column) end end }"""
        for row, wanted in ("a.I.", "nil ice solid 2"), ("a...", "nil nil solid 4"):
            game = self.make('weapon = "w", enter = function(self) self:fire() end', gun, [row])
            self.assertEqual(self.seen(game, 30), wanted)
        game.pogo("check")

    def test_the_map_and_its_layers_have_their_properties(self):
        game = self.ask('local l = world.layer("ground") show(world.properties.wind, l.on, l.properties.depth, '
                        'l.properties.wet, world.layer("cave").properties.depth)')
        level = game.path / "levels/test.tmx"
        has = '<properties><property name="{}" type="int" value="{}"/></properties>'.format
        text = level.read_text().replace("<tileset", has("wind", 3) + "<tileset")
        text = text.replace("<layer", f'<group name="cave">{has("depth", 1)}<layer class="pool"')
        level.write_text(text.replace("</layer>", has("depth", 2) + "</layer></group>"))
        game.write("game.tiled-project", '{"propertyTypes": [{"type": "class", "name": "pool", "useAs": ["layer"], '
                   '"members": [{"name": "wet", "type": "bool", "value": true}]}]}')
        self.assertEqual(self.seen(game), "3 true 2 true 1")

    def test_a_replay_of_version_1_is_played_without_a_projects_defaults(self):
        old, game = driver.ROOT / "tests/fixtures/version1", self.folder() / "game"
        shutil.copytree(old / "game", game)

        def actors(*words):
            return driver.Trace(self.pogo("run", "--game", game, *words, "--trace", "-").stdout).each("actors")

        replayed, afresh = actors("--replay", old / "won.replay"), actors("range", "--ticks", 9)
        (game / "game.tiled-project").write_text('{"propertyTypes": [{"type": "class", "name": "solid", '
                                                 '"members": [{"name": "conveyor", "type": "float", "value": 1}]}]}')
        self.assertEqual(actors("--replay", old / "won.replay"), replayed)
        self.assertNotEqual(actors("range", "--ticks", 9), afresh)

    def test_misuse_is_a_message(self):
        for body, words in [("world.tile(88, 24).properties.grip = 1", "read-only"), ('world.tile("a", 1)', "tile's x"),
                            ("world.solid_at(1)", "solid_at's y"), ('world.layer("grund")', 'mean "ground"')]:
            self.ask(body).pogo("run", "test", "--ticks", 1, status=1, says=["test.lua:6", words])


if __name__ == "__main__":
    driver.main()
