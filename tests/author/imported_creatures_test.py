"""The creatures that `pogo import` writes, on a small game of our own in Keen 4's formats."""

import itertools
import re
import subprocess
import tempfile
from pathlib import Path

import driver
import galaxy
from galaxy import filled, info

STEP, SLIDE, THINK, STEP_THINK = range(4)
TAR, SUGAR, FLAME_SPRITE = 2, 3, 477
FLOOR = 16 * 12  # under the tenth row, with the border

# Each creature's width and height, and for each run of actions: the type, tics, x move, routines and what follows.
# The routines are think/touch/react. A think that ends in ! is only on the run's last action.
CREATURES = {
    "slug": (16, 24, {"walk": (STEP, 8, 64, "maybe_slime!/touch/careful_walker", "walk"),
                      "slime": (STEP, 20, 0, "leave_slime/touch/", "walk"),
                      "stunned": (THINK, 0, 0, "gravity//stunned", "")}),
    "slime": (16, 8, {"puddle": (STEP, 40, 0, "/kill/", "fade"), "fade": (STEP, 10, 0, "//", "")}),
    "mushroom": (16, 32, {"bounce": (STEP_THINK, 8, 0, "face_keen/touch/bounce", "bounce")}),
    "egg": (16, 24, {"wait": (THINK, 0, 0, "/hatch/", ""), "shell": (THINK, 0, 0, "//", "")}),
    "egg_chip": (8, 8, {"chip": (THINK, 0, 0, "gravity//chip_react", "")}),
    "bird": (16, 32, {"hatch": (STEP, 20, 0, "/harmless_touch/walk_react", "walk"),
                      "walk": (STEP, 6, 128, "walk!/touch/walk_react", "walk"),
                      "fly": (STEP_THINK, 8, 0, "fly/touch/fly_react", "fly")}),
    "arachnut": (16, 40, {"walk": (STEP, 6, 64, "face_keen!/touch/walker", "walk"),
                          "stunned": (STEP, 40, 0, "/harmless_touch/", "blink"),
                          "blink": (STEP, 10, 0, "/harmless_touch/", "walk")}),
    "skypest": (16, 16, {"fly": (STEP_THINK, 6, 0, "fly/fly_touch/fly_react", "fly"),
                         "squashed": (THINK, 0, 0, "//", ""), "rest": (STEP, 6, 0, "take_off!/rest_touch/", "fly")}),
    "wormouth": (8, 8, {"walk": (SLIDE, 4, 16, "walk//walker", "walk"),
                        "peek": (STEP, 2, 0, "face_keen!/peek_touch/", "walk"),
                        "bite": (STEP, 8, 0, "/bite_touch/", "walk"),
                        "stunned": (THINK, 0, 0, "gravity//stunned", "")}),
    "cloud": (64, 24, {"sleep": (THINK, 0, 0, "/wake/", ""), "wake": (STEP, 40, 0, "//", "chase"),
                       "chase": (THINK, 0, 0, "chase//react", ""), "line_up": (THINK, 0, 0, "line_up//react", ""),
                       "drift": (STEP_THINK, 20, 0, "drift//react", "chase"),
                       "strike": (STEP, 2, 0, "strike!//", "drift")}),
    "lightning": (8, 64, {"flash": (STEP, 4, 0, "/kill/", "")}),
    "berkeloid": (16, 48, {"float": (SLIDE, 6, 8, "float/touch/float_react", "float"),
                           "throw": (STEP, 2, 0, "throw!/touch/bob", "float")}),
    "fireball": (16, 16, {"fly": (STEP_THINK, 6, 0, "weak_gravity/kill/fireball_react", "fly"),
                          "burn": (STEP, 4, 0, "/touch/", "")}),
    "inchworm": (16, 16, {"inch": (STEP, 8, 64, "face_keen/gather/walker", "inch")}),
    "foot": (64, 96, {"appear": (STEP, 10, 0, "//", "wait"), "wait": (THINK, 0, 0, "/foot_touch/", "")}),
    "bounder": (16, 24, {"bounce": (STEP_THINK, 20, 0, "gravity/touch/bounce", "bounce"),
                         "move": (STEP_THINK, 20, 0, "gravity/touch/bounce", "move")}),
    "lick": (16, 16, {"hop": ([STEP, THINK, THINK, STEP], 10, 0,
                              ["hop/touch/", "gravity/touch/land", "gravity/touch/land", "/touch/"], "hop"),
                      "flame": (STEP, 4, 0, "/flame_touch/", "hop"), "stunned": (THINK, 0, 0, "gravity//stunned", "")}),
    "treasure_eater": (32, 40, {"stand": (STEP, 10, 0, "choose_jump!/touch/", ""),
                                "vanish": (STEP, 2, 0, "teleport!/touch/", "appear"),
                                "appear": (STEP, 2, 0, "/touch/", "jump"),
                                "jump": (STEP_THINK, 6, 0, "weak_gravity/touch/jump_react", "jump")}),
    "mimrock": (16, 24, {"sit": (STEP, 20, 0, "watch//walker", "sit"),
                         "sneak": (STEP, 6, 64, "sneak/touch/walker", "sit"),
                         "leap": (THINK, 0, 0, "weak_gravity/leap_touch/leap_react", ""),
                         "land": (THINK, 0, 0, "gravity/touch/land_react", "")}),
    "dopefish": (88, 56, {"swim": (STEP_THINK, 20, 0, "hunt/touch/react", "swim"), "eat": (THINK, 0, 0, "eat//", ""),
                          "burp": (STEP, 4, 0, "burp!//", "go_back"), "go_back": (THINK, 0, 0, "go_back//", "swim")}),
    "schoolfish": (16, 8, {"swim": (STEP_THINK, 20, 0, "follow//react", "swim"), "eaten": (THINK, 0, 0, "//", "")}),
    "eaten_keen": (16, 16, {"eaten": ([THINK, STEP], 40, 0, ["//", "lose//"], "")}),
    "water_sprite": (16, 16, {"float": (THINK, 0, 0, "float/kill/", ""), "aim": (STEP, 10, 0, "aim/kill/", "float"),
                              "fire": (STEP, 40, 0, ["fire/kill/", "/kill/"], "float")}),
    "water_bolt": (8, 8, {"fly": (SLIDE, 4, 64, "/kill/missile", "fly")}),
    "mine": (16, 16, {"move": (THINK, 0, 0, "patrol/touch/", ""), "blast": (STEP, 10, 0, "//", "")}),
    "dart_gun": (0, 0, {"wait": (STEP, 60, 0, "fire//", "wait")}),
    "dart": (16, 8, {"level": (SLIDE, 6, 64, "/kill/missile", "level")}),
}
CONSTANTS = {0xFF90: 2, 0x10106: 128, 0x111BC: -32, 0x113DA: -32, 0x113F5: -16}  # the first and third as a mod's
CELLS = {letter: info(word) for letter, word in dict(
    k=1, s=22, m=21, e=13, a=20, p=8, w=7, c=9, B=5, i=11, o=12, L=14, t=18, r=19, D=15, f=16, W=17, M=70, b=31, g=54,
    A=68).items()}
ROOMS = {
    "slug": ["k...s...", "##.###T#"],
    "shooting": ["k......s..#"],
    "mushroom": ["k....m"],
    "egg": ["k..........e.....", "#.........####...", "#", "#"],
    "arachnut": ["k......a..#"],
    "skypest": ["###", "#.#", "#.#", "#p#", "#k#"],
    "wormouth": ["#k.......w.#"],
    "cloud": ["#.c......#", "#..k.....#", "#........#", "#........#", "#........#"],
    "berkeloid": ["#k.......B...#"],
    "inchworms": ["#iiiiiikiiiiii#"],
    "bounder": ["####", "#k.#", "#..#", "#o.#"],
    "lick": ["#k......L#"],
    "treasure_eater": ["#.......#.....", "#..S....#.....", "#.......#.....", "#.......#.....", "#k.t....#..A.."],
    "mimrock": ["k......r.."],
    "fish": ["............", "......Df....", "............", "k..........."],
    "guns": ["#g......#", "#..bM..b#", "#.......#", "#k....W.#"],
}

# Stands in for Keen, and counts the wounds that would kill him.
DUMMY = """
actor "pellet" { box = { width = 4, height = 4 } }
weapon "gun" { shot = "pellet", speed = 8, hits = { "enemy" }, muzzle = { y = -6 } }
actor "dummy" {
  group = "hero", box = { width = 15, height = 31 }, gravity = true, weapon = "gun", health = 1, x_state = "still",
  vars = { wounds = 0 }, start = "stand", actions = { stand = {}, pogo = {}, gone = { touchable = false } },
  damaged = function(self) self.wounds = self.wounds + 1 return 0 end,
  tick = function(self)
    if world.pressed.fire then self:fire() end
    if world.pressed.left then self.dir = -1 end
    if world.pressed.pogo then self:set_action("pogo") end
  end,
}
"""


def add_creature(game, name, width, height, runs):
    file, sprite, _ = galaxy.creature(name)
    if sprite:
        game.sprite(sprite, filled(2, width, height), box=(0, 0, 16 * width - 16, 16 * height - 16))
    for run, (*fields, after) in runs.items():
        offsets = galaxy.action_offsets(name, run)
        then = galaxy.action_offsets(name, after)[0] if after else 0
        for n, offset in enumerate(offsets):
            kind, tics, x, routines = (field[n] if isinstance(field, list) else field for field in fields)
            is_last = offset == offsets[-1]
            names = re.sub(r"(\w+)!", r"\1" * is_last, routines).split("/")
            think, contact, react = (galaxy.routine(routine, file) for routine in names)
            following = then if is_last else 0 if kind == THINK else offset + 30
            left = FLAME_SPRITE if run == "flame" else sprite
            game.action(offset, left, sprite, kind, tics, x, 0, think, contact, react, following)


def write_game(folder):
    game = galaxy.Game()
    game.tile(TAR, top=9)
    game.tile(SUGAR, misc=23)
    game.sprite(FLAME_SPRITE, filled(4, 40, 16), origin=(-384, 0), box=(-384, 0, 240, 240))
    for name, creature in CREATURES.items():
        add_creature(game, name, *creature)
    for address, value in CONSTANTS.items():
        game.put(address, galaxy.words(value))
    game.level(0, ["k"], k=info(3))
    for number, rows in enumerate(ROOMS.values(), 1):
        width = len(rows[0])
        floor = [] if rows is ROOMS["slug"] else ["#" * width]
        rows = [row.ljust(width, ".") for row in rows] + floor
        game.level(number, ["." * width] * (11 - len(rows)) + rows, T=info(0, TAR), S=info(0, SUGAR), **CELLS)
    return game.write(folder)


def runs(actions):
    """The runs of actions that were gone through, without their numbers."""
    return [run for run, _ in itertools.groupby(action and action.rstrip("0123456789") for action in actions)]


def seen(values):
    return [value for value in values if value is not None]


class Creatures(driver.Case):
    @classmethod
    def setUpClass(cls):
        scratch = tempfile.TemporaryDirectory(prefix="pogo-test-")
        cls.addClassCleanup(scratch.cleanup)
        cls.out = Path(scratch.name) / "out"
        source = write_game(Path(scratch.name) / "source")
        done = subprocess.run([driver.PROGRAM, "import", source, "-o", cls.out], capture_output=True, text=True)
        assert done.returncode == 0, done.stderr

    def play(self, room, ticks, buttons=None, lua=""):
        level = f"level{list(ROOMS).index(room) + 1:02}"
        mod = driver.Folder(self, ["--game", self.out, "--mod"])
        mod.write("actors/dummy.lua", f'{DUMMY}patch.level "{level}" {{ hero = "dummy" }}\n{lua}')
        return mod.trace(level=level, ticks=ticks, buttons=buttons)

    def test_a_slug_keeps_off_drops_and_deadly_floors_and_leaves_slime_that_fades(self):
        trace = self.play("slug", 900)
        xs = trace.column("slug", "x")
        self.assertEqual((min(xs), max(xs)), (80, 124))
        self.assertEqual(trace.column("slug", "y")[-1], FLOOR)
        self.assertEqual(runs(trace.column("slime", "action"))[:3], [None, "puddle", "fade"])

    def test_a_shot_throws_a_slug_up_and_stuns_it_for_good_and_later_shots_pass(self):
        trace = self.play("shooting", 90, "1 fire\n40\n1 fire\n")
        self.assertEqual(runs(trace.column("slug", "action"))[-1], "stunned")
        self.assertEqual(min(trace.column("slug", "vy")), -3)
        self.assertEqual(trace.column("slug", "vx")[-1], 0)
        self.assertGreater(max(seen(trace.column("pellet", "x")[42:])), trace.column("slug", "x")[-1])

    def test_a_mushroom_leaps_high_as_often_as_the_program_says(self):
        speeds = self.play("mushroom", 160).column("mushroom", "vy")
        self.assertEqual([b for a, b in zip(speeds, speeds[1:]) if a > 0 > b][:4], [-8.5, -5, -8.5, -5])

    def test_a_shot_egg_hatches_once_and_the_bird_flies_from_the_edge_and_lands_by_keen(self):
        trace = self.play("egg", 300, "3\n1 fire\n", 'patch "dummy" { append = { tick = function(self)\n'
                          'if world.tick == 30 then self:teleport(self.x + 64, 16 * 12) end end } }')
        self.assertEqual((len(trace.find("bird")), len(trace.find("egg_chip", 35))), (1, 3))
        self.assertEqual(runs(trace.column("bird", "action"))[:5], [None, "hatch", "walk", "fly", "walk"])
        self.assertEqual(trace.column("bird", "y")[-1], FLOOR)

    def test_an_arachnut_recovers_from_a_shot_and_kills(self):
        trace = self.play("arachnut", 200, "1 fire\n")
        self.assertEqual(runs(trace.column("arachnut", "action")), ["walk", "stunned", "blink", "walk"])
        self.assertGreater(trace.column("dummy", "wounds")[-1], 0)

    def test_a_resting_skypest_is_harmless_and_only_the_pogo_squashes_it(self):
        trace = self.play("skypest", 500)
        actions, wounds = trace.column("skypest", "action"), trace.column("dummy", "wounds")
        self.assertEqual(runs(actions)[:3], ["fly", "rest", "fly"])
        self.assertEqual(wounds[actions.index("rest1")], wounds[actions.index("rest17")])
        self.assertEqual(self.play("skypest", 500, "1 pogo\n").column("skypest", "action")[-1], "squashed")

    def test_a_wormouth_is_shot_only_while_it_shows_itself(self):
        trace = self.play("wormouth", 300, "1 fire\n11\n" * 25)
        actions = runs(trace.column("wormouth", "action"))
        self.assertEqual(actions[-1], "stunned")
        self.assertIn(actions[-2], ["peek", "bite"])
        hidden = self.play("wormouth", 30, "1 fire\n", 'patch "wormouth" { actions = { walk = { think = false } } }')
        self.assertEqual(runs(hidden.column("wormouth", "action")), ["walk"])

    def test_a_cloud_wakes_at_a_touch_and_strikes_from_a_multiple_of_8_px(self):
        trace = self.play("cloud", 90)
        actions = trace.column("cloud", "action")
        self.assertEqual(runs(actions)[:6], ["sleep", "wake", "chase", "line_up", "strike", "drift"])
        self.assertEqual(trace.column("cloud", "x")[actions.index("strike5")] % 8, 0)
        self.assertEqual(trace.column("dummy", "wounds")[actions.index("strike9")], 0)
        self.assertTrue(seen(trace.column("lightning", "x")))

    def test_a_berkeloid_shrugs_off_shots_and_its_fire_burns_where_it_lands(self):
        trace = self.play("berkeloid", 300, "1 fire\n")
        self.assertEqual(set(runs(trace.column("berkeloid", "action"))), {"float", "throw"})
        self.assertEqual(runs(trace.column("fireball", "action"))[:3], [None, "fly", "burn"])
        self.assertLess(max(seen(trace.column("pellet", "x")[:40])), max(trace.column("berkeloid", "x")[:40]))

    def test_twelve_inchworms_become_the_foot_which_wins_the_level(self):
        lift = 'patch "dummy" { append = { tick = function(self)\n' \
               'for _, foot in ipairs(world.find { kind = "foot" }) do self:teleport(foot.x, foot.y) end end } }'
        trace = self.play("inchworms", 600, lua=lift)
        self.assertEqual((trace.find("inchworm"), len(trace.find("foot"))), ([], 1))
        self.assertEqual((trace[-1]["status"], trace[-1]["vars"]["on_foot"]), ("won", True))

    def test_a_bounder_carries_keen_and_does_not_crush_him_on_a_ceiling(self):
        low = 'patch "dummy" { box = { height = 16 } }'
        trace = self.play("bounder", 100, lua=low)
        self.assertEqual(min(trace.column("bounder", "vy")), -4)
        self.assertEqual(trace.column("dummy", "y")[-1], trace.column("bounder", "y")[-1] - 23)
        self.assertEqual(trace.column("dummy", "wounds")[-1], 0)

    def test_a_lick_hops_long_then_short_and_only_its_flame_kills(self):
        trace = self.play("lick", 110)
        actions, wounds = trace.column("lick", "action"), trace.column("dummy", "wounds")
        self.assertEqual([speed for speed, _ in itertools.groupby(filter(None, trace.column("lick", "vx")))], [-4, -2])
        self.assertEqual(wounds[actions.index("flame1") - 1], 0)
        self.assertGreater(wounds[actions.index("flame8")], 0)

    def test_a_treasure_eater_takes_a_tile_overhead_then_teleports_to_an_item_and_at_last_is_gone(self):
        trace = self.play("treasure_eater", 500)
        actions = trace.column("treasure_eater", "action")
        self.assertEqual(min(seen(trace.column("treasure_eater", "vy"))), -6)
        self.assertTrue(seen(trace.column("crumbs", "x")[:actions.index("vanish1")]))
        self.assertEqual((len(trace.find("ammo", 0)), trace.find("ammo"), actions[-1]), (1, [], None))

    def test_a_mimrock_moves_only_behind_keens_back(self):
        trace = self.play("mimrock", 180, "60\n1 left\n")
        actions = trace.column("mimrock", "action")
        self.assertEqual(set(actions[:60]), {"sit"})
        self.assertEqual(runs(actions)[-4:], ["sneak", "leap", "land", "sit"])

    def test_the_dopefish_eats_a_schoolfish_goes_back_and_then_eats_keen(self):
        trace = self.play("fish", 400)
        self.assertEqual(runs(trace.column("dopefish", "action"))[:6],
                         ["swim", "eat", "burp", "go_back", "swim", "eat"])
        self.assertEqual((trace.find("schoolfish"), trace[-1]["status"]), ([], "dead"))

    def test_the_dopefish_spares_the_partner_of_the_keen_that_it_eats(self):
        eat = """patch "dummy" { append = { tick = function(self)
          if world.tick ~= 5 then return end
          if self.player == 1 then return self:set_action("gone") end
          world.spawn("eaten_keen", self.x, self.y):set_action("eaten2") end } }"""
        trace = self.play("mimrock", 40, "1 | join", lua=eat)
        self.assertEqual([hero["player"] for hero in trace.find("dummy")], [2])

    def test_darts_end_at_walls_mines_turn_at_blockers_and_water_sprites_hit(self):
        trace = self.play("guns", 120)
        self.assertEqual(runs(trace.column("dart", "action"))[:3], [None, "level", None])
        xs = trace.column("mine", "x")
        self.assertEqual((min(xs), max(xs)), (104, 135.5))
        self.assertGreater(trace.column("dummy", "wounds")[-1], 0)


if __name__ == "__main__":
    driver.main()
