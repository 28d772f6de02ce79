"""The limits on definitions, scripts, rewinding and the solver, through the program."""


import capped
import driver

BOW = "actor 'dart' {} actor 'a' { weapon = 'bow' } weapon 'bow' { shot = 'dart', speed = 1, %s }"


class Case(capped.Case):
    def with_lua(self, lua, settings="game {}", row="a"):
        return self.game(lua, [row], settings, a="a")

    def ends_at(self, most, lua, says=None, **options):
        """`lua` is taken with `most` in place of its @, and refused with one more."""
        with self.subTest(lua):
            self.takes(self.with_lua(lua.replace("@", str(most))), **options)
            self.refuses(self.with_lua(lua.replace("@", str(most + 1))), ["test.lua:1:", says or str(most)], **options)


class Definitions(Case):
    def test_ticks_delay_and_lifetime(self):
        for lua in ("actor 'a' { ticks = @ }", BOW % "delay = @", BOW % "pool = 2, lifetime = @"):
            self.ends_at(1048576, lua)
            self.refuses(self.with_lua(lua.replace("@", "0")), "from 1 to 1048576")

    def test_speed(self):
        self.ends_at(4096, "actor 'a' { move = { x = @ } }")
        self.ends_at(4096, "actor 'a' { jump_velocity = @ }")
        self.ends_at(4096, BOW % "speed = @")
        self.ends_at(4096, "actor 'a' { tick = function(self) self.vx = @ end }")
        self.ends_at(4096, "actor 'a' { tick = function(self) self:nudge(0, -@) end }")

    def test_box(self):
        self.ends_at(8192, "actor 'a' { box = { width = @ } }")
        self.ends_at(8192, "actor 'a' { tick = function(self) self.height = @ end }")

    def test_pool(self):
        self.ends_at(4096, BOW % "pool = @")
        self.ends_at(4095, BOW % "delay = 1, lifetime = @", "limit is 4096")

    def test_vars(self):
        many = "local v = {} for n = 1, @ do v['v' .. n] = 0 end "
        self.ends_at(64, many + "actor 'a' { vars = v }")
        self.ends_at(1024, many + "actor 'a' {} game { vars = v }")

    def test_weapons(self):
        self.ends_at(16, "local w = {} for n = 1, @ do w[n] = 'w' .. n weapon(w[n]) { shot = 'b', speed = 1 } end "
                         "actor 'b' {} actor 'a' { weapons = w }")

    def test_a_name(self):
        self.ends_at(80, "actor 'a' {} actor(('b'):rep(@)) {}")

    def test_extends(self):
        self.ends_at(64, "actor 'a' {} for n = 1, @ do actor('b' .. n) { extends = n > 1 and 'b' .. n - 1 or 'a' } end")
        self.refuses(self.with_lua("actor 'a' { extends = 'b' } actor 'b' { extends = 'a' }"), "test.lua:1:")

    def test_all_definitions(self):
        lua = "local t = {} for _ = 1, 60 do t = { t, t } end actor 'a' { think = t }"
        self.refuses(self.with_lua(lua), "limit of 256 MiB", mebibytes=512)

    def test_numbers_are_finite_and_never_wrap(self):
        for number in ("0/0", "1/0", "-1/0", "(1 << 32) + 1", "math.mininteger"):
            for lua in ("actor 'a' { gravity = @ }", "actor 'a' { health = @ }",
                        "actor 'a' { tick = function(self) self.x = @ end }"):
                with self.subTest(lua, number=number):
                    self.refuses(self.with_lua(lua.replace("@", number)), "test.lua:1:")


class Actors(Case):
    def test_slots(self):
        self.takes(self.with_lua("actor 'a' {}", "game { spare_actors = 1048575 }"), mebibytes=1024)
        self.refuses(self.with_lua("actor 'a' {}", "game { spare_actors = 1048577 }"), "1048576")

    def test_collisions_of_one_tick(self):
        lua = "actor 'a' { always_awake = true, box = { width = 8000, height = 8000 }, move = { x = 4000, y = 4000 } }"
        game = self.with_lua(lua)
        crowd = '<object type="a" x="4000" y="8000"/>' * 1000
        game.write("levels/test.tmx", capped.tmx(f"<objectgroup>{crowd}</objectgroup>", 8192, 8192, tile=2))
        self.refuses(game, ["test.lua:1:", "limit of 1000000000 steps"], seconds=30)

    def test_slots_taken_by_pools(self):
        self.refuses(self.with_lua(BOW % "pool = 4096", "game { spare_actors = 0 }", "a" * 256), "limit of 1048576")


class Scripts(Case):
    @staticmethod
    def hook(body):
        return "actor 'a' { always_awake = true, vars = { v = 0 }, tick = function(self) %s end }" % body

    def test_instructions_of_a_hook(self):
        self.takes(self.with_lua(self.hook("for _ = 1, 4990000 do end")))
        self.refuses(self.with_lua(self.hook("for _ = 1, 5010000 do end")), ["test.lua:1:", "limit of 5 million"])

    def test_instructions_of_a_tick(self):
        lua = self.hook("if world.tick == 1 then for _ = 1, 4990000 do end end")
        self.takes(self.with_lua(lua, row="a" * 20))
        self.refuses(self.with_lua(lua, row="a" * 21), ["test.lua:1:", "limit of 100 million"])

    def test_instructions_of_a_file(self):
        self.takes(self.with_lua("actor 'a' {} for _ = 1, 99900000 do end"))
        self.refuses(self.with_lua("actor 'a' {} for _ = 1, 100100000 do end"), "limit of 100 million")

    def test_work_done_for_a_hook_counts_as_its_instructions(self):
        for work in ("self.solid = not self.solid", "self.solid = true self:teleport(2000, 4000)", "world.find {}"):
            with self.subTest(work):
                lua = self.hook("self.box = { width = 160, height = 160 } self:teleport(2000, 4000) "
                                f"while true do {work} end")
                self.refuses(self.game(lua, ["a".ljust(300)] + [""] * 299, a="a"), "limit of 5 million")

    def test_a_small_solid_actor_is_cheap_to_change(self):
        self.takes(self.with_lua(self.hook("for _ = 1, 50000 do self.solid = not self.solid end")))

    def test_memory(self):
        lua = "actor 'a' {} local kept = {} for n = 1, @ do kept[n] = ('x'):rep(1 << 10):rep(1 << 10) end"
        self.takes(self.with_lua(lua.replace("@", "250")), mebibytes=384)
        self.refuses(self.with_lua(lua.replace("@", "256")), ["test.lua:1:", "limit of 256 MiB"], mebibytes=384)

    def test_hooks_that_call_hooks(self):
        lua = "actor 'a' { used = function(self) self:use() end, tick = function(self) self:use() end }"
        self.refuses(self.with_lua(lua), "64")

    def test_files_that_require_files(self):
        game = self.with_lua("actor 'a' {} require 'lib/1'")
        for n in range(1, 66):
            game.write(f"lib/{n}.lua", f"require 'lib/{n + 1}'" if n < 65 else "")
        self.refuses(game, "64 deep")

    def test_text(self):
        self.ends_at(1024, self.hook("self.v = ('x'):rep(@)"))

    def test_all_the_texts_of_a_level(self):
        lua = self.hook("for n = 1, 2000 do self.v = ('x'):rep(1000) .. world.tick .. ' ' .. n end")
        self.with_lua(lua).pogo("run", "--ticks", 40)
        holder = self.hook("if world.tick < 40 then for n = 1, 2000 do "
                           "world.spawn('b', 8, 8).v = ('x'):rep(1000) .. world.tick .. ' ' .. n end end")
        self.with_lua(holder + " actor 'b' { vars = { v = '' } }", "game { spare_actors = 80000 }").pogo(
            "run", "--ticks", 40, status=1, says="limit of 64 MiB")

    def test_speech(self):
        self.ends_at(8, self.hook("for _ = 1, @ do self:say('Hello') end"))
        self.ends_at(8, self.hook("local c = {} for n = 1, @ do c[n] = 'This' end self:say('Which?', c)"))

    def test_changed_tiles(self):
        lua = self.hook("for n = 0, @ - 1 do world.set_tile(n % 300 * 16, n // 300 * 16, 'solid') end")
        rows = ["a".ljust(300)] + [""] * 299
        self.takes(self.game(lua.replace("@", "65536"), rows, a="a"))
        self.refuses(self.game(lua.replace("@", "65537"), rows, a="a"), "limit of 65536")


class RewindAndSolver(Case):
    CROWD = BOW % "pool = 4096, hits = {}" + " actor 'hero' { group = 'hero' }"

    def crowded(self, wielders):
        return self.game(self.CROWD, ["h" + "." * 60 + "a" * wielders], a="a", h="hero")

    def test_a_level_too_large_to_rewind(self):
        self.crowded(250).pogo("play", "test", status=1, says="limit of 256 MiB", mebibytes=1024,
                               variables={"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"})

    def test_a_level_too_large_to_search(self):
        self.crowded(250).pogo("solve", "test", status=1, says="limit of 2 GiB", mebibytes=1024)

    def test_a_large_level_is_searched_by_fewer_threads(self):
        done = self.crowded(60).pogo("solve", "test", "--ticks", 1, "--threads", 8, status=1, mebibytes=1024,
                                     seconds=60)
        self.assertIn("gave up", (done.stdout + done.stderr).lower())


driver.main()
