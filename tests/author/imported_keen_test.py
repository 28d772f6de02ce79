"""Keen and his surroundings as `pogo import` writes them, on a small game of our own in Keen 4's formats."""

import tempfile
from pathlib import Path

import driver
import galaxy
from galaxy import action_offsets, filled, info, link, routine

STEP, SLIDE, THINK, STEP_THINK, SLIDE_THINK = range(5)
POLE, HOLE, LEDGE, SPIKE, TAR, DOOR, LEVER, CRANK, SUGAR, DROP, SHORE, FLAME = 2, 3, 4, 5, 6, 7, 8, 10, 12, 13, 14, 15
HOLDER, GATE, SILL, PLANK = 20, 50, 60, 70
FLOOR = 16 * 12  # under the tenth row, with the border

# For each run of actions: the type, tics, x, y, think, react and what follows. A list gives each action its own.
KEEN = {
    "stand": (STEP_THINK, 4, 0, 0, "stand", "stand_react", "stand"),
    "run": (SLIDE_THINK, 6, 24, 0, "run", "run_react", "run"),
    "look_down": ([STEP_THINK, STEP_THINK, THINK], 4, 0, 0, "look_down", "stand_react", "look_down"),
    "look_up": ([STEP_THINK, THINK], 4, 0, 0, "look_up", "stand_react", "look_up"),
    "straighten": (STEP, 4, 0, 0, "", "stand_react", "stand"),
    "drop": (THINK, 0, 0, 0, "drop", "held_react", "fall"),
    "die": (THINK, 0, 0, 0, "die", "", "die"),
    "jump": (THINK, 0, 0, 0, "air", "air_react", "fall"),
    "fall": (STEP_THINK, 40, 0, 0, "air", "air_react", "fall"),
    "pogo": ([STEP, THINK, THINK], 2, 0, 0, ["bounce", "pogo", "pogo"], "pogo_react", "pogo"),
    "shoot": (STEP, 8, 0, 0, ["shoot", ""], "stand_react", "stand"),
    "shoot_up": (STEP, 8, 0, 0, ["shoot", ""], "stand_react", "stand"),
    "line_up": (THINK, 0, 0, 0, "line_up", "", "stand"),
    "switch": (STEP, 8, 0, 0, ["press_switch", ""], "stand_react", "stand"),
    "place_gem": (STEP, 8, 0, 0, "place_gem", "stand_react", "stand"),
    "enter": (STEP, 8, 0, -64, ["left_step"] * 4 + ["go_through_door"], "", "stand"),
    "pole": (THINK, 0, 0, 0, "pole", "held_react", "pole"),
    "climb": (SLIDE_THINK, 8, 0, 8, "climb", "held_react", "climb"),
    "slide": (SLIDE, 8, 0, 24, "slide", "slide_react", "slide"),
    "hang": ([STEP, THINK], 8, 0, 0, ["", "hang"], "held_react", "hang"),
    "pull_up": (STEP, 8, 0, 0, ["pull_up1", "pull_up2", "pull_up3", "pull_up4", ""], "held_react", "stand"),
}
OTHERS = {
    ("shot", "keen"): {"fly": (SLIDE, 6, 64, 64, "shot_fly", "shot_react", "fly"), "hit": (STEP, 8, 0, 0, "", "", "")},
    ("diving_keen", "diving_keen"): {"dive": (STEP_THINK, 40, 0, 0, "dive", "react", "dive")},
    ("gem_door", "doors"): {"open": (STEP, 10, 0, 0, "open", "", "")},
    ("item", "items"): {"shine": (STEP, 20, 0, 0, "shine", "", "shine")},
    ("falling_platform", "platforms"): {"wait": (THINK, 0, 0, 0, "wait", "", "wait"),
                                        "fall": (THINK, 0, 0, 0, "fall", "", "fall"),
                                        "rise": (SLIDE_THINK, 0, 0, -32, "rise", "", "rise")},
    ("council_member", "council_member"): {"walk": (STEP, 10, 0, 0, "", "", "walk")},
    ("map_keen", "map"): {"stand": (STEP_THINK, 40, 0, 0, "stand", "", "stand"),
                          "walk": (SLIDE, 4, 24, 24, "walk", "", "walk"),
                          "swim": (SLIDE, 4, 16, 16, "swim", "", "swim"),
                          "ride": (STEP_THINK, 40, 0, 0, "ride", "", "ride")},
    ("flag", "map"): {"wave": (STEP, 10, 0, 0, "", "", "wave"),
                      "throw": ([THINK] + [STEP_THINK] * 6, 10, 0, 0,
                                ["throw_flag"] + ["fly_flag"] * 5 + ["plant_flag"], "", "wave")},
}
CELLS = dict(
    k=info(1), P=info(0, POLE), o=info(0, HOLE), L=info(0, LEDGE), S=info(0, SPIKE), T=info(0, TAR), F=info(0, FLAME),
    s=info(0, SUGAR), d=info(0, DROP), a=info(68), r=info(57), G=info(0, GATE), g=info(0, SILL), B=info(0, PLANK),
    f=info(32), b=info(31), c=info(4), v=info(42))


def add_actions(game, creature, file, runs, sprite):
    for run, (*fields, after) in runs.items():
        offsets = action_offsets(creature, run)
        for n, offset in enumerate(offsets):
            kind, tics, x, y, think, react = (field[n] if isinstance(field, list) else field for field in fields)
            last = offset if kind == THINK and after == run else action_offsets(creature, after)[0] if after else 0
            game.action(offset, right=sprite, type=kind, tics=tics, x=x, y=y, think=routine(think, file),
                        contact=routine("touch" if react.startswith(("stand", "run", "air", "pogo")) else "", file),
                        react=routine(react, file), next=last if offset == offsets[-1] else offset + 30)


def room(*rows):
    """Ten rows over a floor, of which the last are given."""
    width = max(map(len, rows))
    return ["." * width] * (10 - len(rows)) + [row.ljust(width, ".") for row in rows] + ["#" * width]


def add_tiles(game):
    game.tile(POLE, misc=1)
    game.tile(HOLE, top=17, bottom=17, misc=1)
    game.tile(LEDGE, top=1)
    game.tile(SPIKE, misc=3)
    game.tile(TAR, top=9)
    game.tile(FLAME, step=1, time=60)
    game.tile(FLAME + 1, step=-1, time=60, misc=3)
    game.tile(DOOR, misc=2)
    game.tile(LEVER, misc=5, step=1)
    game.tile(CRANK, misc=15, step=1)
    game.tile(SUGAR, misc=23)
    game.tile(DROP, misc=4)
    game.tile(SHORE, misc=14)
    game.tile(HOLDER, misc=7)
    game.tile(PLANK, top=1, step=1)
    for number in (*range(GATE, GATE + 3), *range(SILL, SILL + 3)):
        game.tile(number, left=1, right=1)


def write_game(folder):
    game = galaxy.Game()
    add_tiles(game)
    add_actions(game, "keen", "keen", KEEN, 130)
    for (creature, file), runs in OTHERS.items():
        add_actions(game, creature, file, runs, 484 if file == "platforms" else 0)
    for pogo in range(3):  # he is shorter on the stick
        game.put(galaxy.DATA_SEGMENT + 0x110C + 30 * pogo, galaxy.words(211, 211))
    game.sprite(211, filled(13, 24, 32), box=(64, 128, 304, 496))
    game.sprite(484, filled(7, 32, 16), box=(0, 0, 496, 240))
    game.put(0x30264, galaxy.words(0, 0, 0, 0, 1, 2, 20000))  # the items' points
    game.put(0x6AE6, [2])  # the members to rescue
    for chunk in range(110, 115):
        game.picture(chunk, filled(9))
    game.put(0x30A3D, b"Too wet\0")
    game.put(0x30C17, b"Hooray\0")
    levels = [
        room("k..........."),
        room("..###", "..###", "..###", "..###", "..###", "..###", "k.###...."),
        room(".P", ".P", "#o#", ".P", ".P", ".P", ".k.."),
        room("k", "L", ".", ".", "...."),
        room("k.s.d.a.S..."),
        room("k", "T.."),
        room("D.....", "k.#..."),
        room("....G", "....G", "....g", "k.H.g.r.."),
        room("C.....", "k.....", "#.....", "..BB..", ".BBB.."),
        room("W...b", "k.."),
        room("k", ".", "f", ".", ".", ".", ".", "b........."),
        room("c", "k..", "#"),
        room("F", "k.."),
        room("c", "k..", "#"),
        room("oo", ".", ".", ".", ".", "k.."),
    ]
    for number, rows in enumerate(levels, 1):
        game.level(number, rows, **CELLS, D=info(link(4, 9), DOOR), H=info(link(4, 6), HOLDER),
                   W=info(link(4, 8), LEVER), C=info(link(2, 8), CRANK))
    game.level(17, ["#" * 8, ".v....#.", *["......#."] * 5, "#" * 8], **CELLS)
    game.level(0, ["..F.......", "m.e.g..w..", "..........", ".........."], m=info(3), e=info(0xC001), F=info(0xF001),
               g=info(0xD001, galaxy.WALL), w=info(0, SHORE))
    return game.write(folder)


def each_tick(code):
    return f'patch "hero" {{ append = {{ tick = function(self) {code} end }} }}'


class Keen(driver.Case):
    out = None

    def setUp(self):
        if not Keen.out:
            scratch = tempfile.TemporaryDirectory(prefix="pogo-test-")
            self.addClassCleanup(scratch.cleanup)
            out = Path(scratch.name) / "out"
            self.pogo("import", write_game(self.folder()), "-o", out)
            Keen.out = out

    def play(self, level, buttons, *words, lua=""):
        """`buttons` has commas between its lines, and `lua` is a mod."""
        mod = driver.Folder(self, ["--game", Keen.out, "--mod"])
        mod.write("actors/test.lua", lua)
        return mod.trace(*words, level=f"level{level:02}" if level else "map", buttons=buttons.replace(",", "\n"))

    def height(self, buttons, *words):
        return FLOOR - min(self.play(1, buttons, *words).column("hero", "y"))

    def place(self, trace, kind="hero"):
        return tuple(trace.column(kind, key)[-1] for key in ("x", "y"))

    def test_he_runs_at_his_actions_speed_and_wins_in_the_border(self):
        trace = self.play(1, "99 right")
        x = trace.column("hero", "x")
        self.assertEqual((x[10] - x[0], trace[-1]["status"]), (30, "won"))
        self.assertTrue(x[-3] + 7.5 <= 14 * 16 < x[-2] + 7.5)

    def test_a_jump_is_higher_while_held_and_on_easy(self):
        self.assertEqual((self.height("1 jump,30"), self.height("30 jump")), (27.75, 67.75))
        self.assertGreater(self.height("30 jump", "--difficulty", "easy"), 75)

    def test_only_the_impossible_pogo_rises_seven_tiles(self):
        self.assertGreater(self.height("1 pogo jump,30 jump"), 7 * 16)
        self.assertEqual(self.height("1 pogo,24,60 jump"), 105.25)

    def test_getting_off_the_stick_does_not_take_him_through_a_thin_ceiling(self):
        for wait in (3, 4, 5, 6):
            trace = self.play(15, f"1 pogo jump,{wait} jump,1 pogo jump,20")
            self.assertEqual(min(trace.column("hero", "y")), FLOOR - 5 * 16 + 31)

    def test_he_catches_a_ledge_and_climbs_it_or_lets_go(self):
        high = each_tick("if world.tick == 1 then self:teleport(54, 90) end")
        hang = self.play(2, "14 right,20", lua=high)
        self.assertEqual(hang.column("hero", "action")[-1], "hang2")
        self.assertEqual(self.place(self.play(2, "14 right,20,1 up,30", lua=high)), (72, FLOOR - 7 * 16))
        self.assertEqual(self.place(self.play(2, "14 right,20,1 down,30", lua=high)), (56.5, FLOOR))
        self.assertNotIn("hang1", self.play(2, "40", lua=high).column("hero", "action"))

    def test_a_pole_takes_him_and_his_shots_through_its_hole(self):
        climb = "90 up,"
        self.assertEqual(self.place(self.play(3, climb))[1], FLOOR - 7 * 16 + 28)
        self.assertEqual(self.place(self.play(3, climb + "1 jump,30"))[1], FLOOR - 5 * 16)
        self.assertEqual(self.place(self.play(3, climb + "1 jump,30,50 down"))[1], FLOOR)
        shot = self.play(3, "1 up fire,16").column("passing_shot", "y")
        self.assertLess(min(y for y in shot if y), FLOOR - 6 * 16)

    def test_a_shot_costs_one_and_hurts_an_enemy(self):
        dummy = ('actor "dummy" { group = "enemy", health = 9, box = { height = 32 } }\n'
                 + each_tick('if world.tick == 1 then world.spawn("dummy", 120, 192) end'))
        trace = self.play(1, "1 fire,9," * 7 + "20", lua=dummy)
        self.assertEqual((trace[-1]["vars"]["ammo"], trace.column("dummy", "health")[-1]), (0, 4))

    def test_down_and_jump_drops_through_a_platform_but_not_a_floor(self):
        self.assertEqual(self.place(self.play(4, "20 down"))[1], FLOOR - 4 * 16)
        self.assertEqual(self.place(self.play(4, "4 down,1 down jump,30 down," * 2))[1], FLOOR)

    def test_items_and_tiles_give_once_and_a_spike_kills(self):
        trace = self.play(5, "150 right", lua="game { vars = { drops = 99 } }")
        given = [trace[-1]["vars"][name] for name in ("score", "next_life", "drops", "lives", "ammo")]
        self.assertEqual((given, trace[-1]["status"]), ([20000, 40000, 0, 5, 10], "dead"))
        self.assertEqual(self.play(5, "35 right", "--difficulty", "easy")[-1]["vars"]["ammo"], 13)

    def test_a_deadly_floor_kills_and_a_flame_only_while_it_burns(self):
        self.assertEqual(self.play(6, "99")[-1]["status"], "dead")
        self.assertAlmostEqual(self.play(13, "40").column("hero", "health").index(0), 30, delta=1)

    def test_a_door_leads_to_its_place_and_he_is_safe_in_it(self):
        harm = each_tick("if world.tick > 9 then self:damage(1) end")
        trace = self.play(7, "40 up", lua=harm)
        self.assertEqual((self.place(trace), trace.column("hero", "health")[-1]), ((6 * 16 + 12, FLOOR), 1))

    def test_a_gem_opens_its_door_and_is_spent(self):
        self.assertEqual(self.place(self.play(8, "60 right"))[0], 6 * 16 - 7.5)
        trace = self.play(8, "99 right", lua="game { level_vars = { red_gem = 1 } }")
        gems = [line["vars"]["red_gem"] for line in trace]
        self.assertEqual((gems[0], min(gems), gems[-1], trace[-1]["status"]), (1, 0, 1, "won"))

    def test_a_switch_changes_a_bridge_or_a_blocker_once_for_each_press(self):
        self.assertEqual(self.place(self.play(9, "12 right,20"))[1], FLOOR - 32)
        self.assertEqual(self.place(self.play(9, "30 up,12 right,20"))[1], FLOOR)
        on = self.play(10, "40 up,1,20 up").column("blocker", "on")
        self.assertEqual((on[0], on[40], on[-1]), (True, False, True))

    def test_a_falling_platform_stops_at_a_blocker_and_goes_home_empty(self):
        y = self.play(11, "50,20 right,50").column("falling_platform", "y")
        self.assertEqual((max(y), y[50], y[-1]), (FLOOR - 16, FLOOR - 16, y[0]))

    def test_the_last_member_ends_the_game_and_the_janitor_does_not_count(self):
        talk = "8,1 jump," * 8
        first, last = self.play(12, talk), self.play(12, talk, lua="game { vars = { rescued = 1 } }")
        self.assertIn("Hooray", [line.get("speech") for line in first])
        self.assertEqual((first[-1]["exit"], first[-1]["vars"]["rescued"], last[-1]["exit"]), ("", 1, "last_member"))
        janitor = self.play(14, "20")
        self.assertEqual((janitor[-1]["status"], janitor[-1]["vars"]["rescued"]), ("playing", 0))
        self.assertEqual(janitor.find("council_member"), [])

    def test_a_diver_sinks_kicks_and_stops_at_a_wall(self):
        trace = self.play(17, "30,1 right jump,60 right")
        self.assertEqual((trace.column("diving_keen", "vy")[30], trace.column("diving_keen", "vx")[31]), (0.5, 2.25))
        self.assertEqual(self.place(trace, "diving_keen")[0], 8 * 16 - 23)

    def test_an_entrance_leads_to_its_level_and_a_gate_bars_the_way(self):
        self.assertEqual(self.play(0, "10 right,1 fire,60")[-1]["exit"], "level01")
        self.assertEqual(self.place(self.play(0, "40 right"), "map_keen")[0], 6 * 16 - 7.5)

    def test_the_shore_turns_him_back_unless_he_has_the_wetsuit(self):
        back = "game { vars = { last_level = 'level01', map_x = 120, map_y = 64, wetsuit = %s } }"
        dry, wet = (self.play(0, "16 right", lua=back % has) for has in ("false", "true"))
        self.assertEqual((dry[-1]["speech"], wet.column("map_keen", "action")[-1]), ("Too wet", "swim"))
        self.assertEqual(self.play(0, "20 right,20 left", lua=back % "true").column("map_keen", "action")[-1], "walk")

    def test_each_of_two_players_has_his_own_moves(self):
        trace = self.play(1, "12 jump | right", "--players", 2)
        first, second = trace.find("hero")
        self.assertEqual((first["y_state"], second["y_state"], second["action"][:3]), ("jumping", "still", "run"))

    def test_no_partner_is_put_in_the_border_where_he_would_win(self):
        trace = self.play(1, "5", "--players", 4)
        self.assertEqual((trace[-1]["status"], len(trace.find("hero"))), ("playing", 4))

    def test_one_who_joins_at_sea_swims(self):
        back = "game { vars = { last_level = 'level01', map_x = 120, map_y = 64, wetsuit = true } }"
        trace = self.play(0, "40 right,1 | join,9", lua=back)
        self.assertEqual([keen["action"] for keen in trace.find("map_keen")], ["swim", "swim"])


driver.main()
