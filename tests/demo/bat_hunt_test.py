"""The bat hunt: the hunter, her crossbow, the bats and their waves."""

import math

import driver
from driver import order

HUNTER = 'level "test" { hero = "hunter" }\n'
SAFE_HUNTER = 'patch "hunter" { damaged = function() return 0 end }\n'
BATS_CRUMBLE = 'patch "flitter" { append = { tick = function(self) self:damage(1) end } }\n'
START = "35 down\n60 right\n"  # into the belfry's first court


class Case(driver.Case):
    def yard(self, row="......h", lua="", sight=0):
        """Bats `b`, `B` and `t` hover in the row until the hunter is within `sight`."""
        rows = [*["." * 24] * 6, row, *["." * 24] * 6]
        return self.mod(HUNTER + lua, rows, h="hero", b={"kind": "flitter", "sight": sight},
                        B={"kind": "big_flitter", "sight": sight}, t={"kind": "tinhat_flitter", "sight": sight},
                        o="belfry_bell", p="belfry_pumpkin", r="belfry_rubble", w="bat_hunt", C="count_flitter")


class Hunter(Case):
    def test_the_arrows_move_her_in_eight_directions_at_one_speed(self):
        yard = self.yard()
        ways = ("up", "up right", "right", "down right", "down", "down left", "left", "up left")
        for eighth, buttons in enumerate(ways):
            with self.subTest(buttons):
                trace = yard.trace(buttons=f"8 {buttons}")
                xs, ys = trace.column("hunter", "x"), trace.column("hunter", "y")
                self.assertAlmostEqual(xs[-1] - xs[0], 18 * math.sin(eighth * math.pi / 4), delta=0.1)
                self.assertAlmostEqual(ys[-1] - ys[0], -18 * math.cos(eighth * math.pi / 4), delta=0.1)

    def test_the_crossbow_rides_on_her_and_turns_smoothly(self):
        trace = self.yard().trace(buttons="1\n8 down")
        angles = []
        for tick in range(2, len(trace)):
            (hunter,), (bow,) = trace.find("hunter", tick), trace.find("crossbow", tick)
            dx, dy = bow["x"] - hunter["x"], bow["y"] - hunter["y"] + 7
            self.assertAlmostEqual(math.hypot(dx, dy), 12, delta=0.1)
            angles.append(round(math.degrees(math.atan2(dx, -dy))) % 360)
        self.assertEqual(angles, [105, 120, 135, 150, 165, 180, 180, 180])

    def test_stakes_fly_between_the_eight_directions(self):
        (stake,) = self.yard().trace(buttons="2 up\n1 fire\n2").find("stake")
        self.assertAlmostEqual(math.degrees(math.atan2(stake["vx"], -stake["vy"])), 60, delta=0.1)

    def test_she_keeps_her_aim_while_jump_is_held(self):
        trace = self.yard().trace(buttons="1 jump\n10 jump left\n1 jump left fire\n1")
        self.assertLess(trace.column("hunter", "x")[-1], trace.column("hunter", "x")[0] - 10)
        self.assertEqual([(stake["vx"], stake["vy"]) for stake in trace.find("stake")], [(7, 0)])

    def test_the_loaded_stake_is_seen(self):
        pictures = []
        for lua in ("", "", 'patch.weapon "crossbow" { show_loaded = false }'):
            picture = self.file("yard.png")
            self.yard(lua=lua).pogo("run", "test", "--ticks", 3, "--screenshot", picture)
            pictures.append(picture.read_bytes())
        self.assertEqual(pictures[0], pictures[1])
        self.assertNotEqual(pictures[0], pictures[2])


class Bats(Case):
    def test_a_struck_bat_crumbles_and_the_stake_flies_on(self):
        trace = self.yard(".h...b..b..b").trace(buttons="1 fire\n50")
        self.assertEqual(order(trace.column("flitter", "action")), ["hover", "crumble", None])
        self.assertGreater(max(x for x in trace.column("stake", "x") if x), 220)
        self.assertEqual(order(line["vars"]["score"] for line in trace), [0, 100, 300, 800])

    def test_a_big_bat_takes_several_wounds_and_stops_the_stake(self):
        trace = self.yard(".h...B......b").trace(buttons="1 fire\n19\n" * 6 + "30")
        self.assertEqual(order(trace.column("big_flitter", "health")), [6, 5, 4, 3, 2, 1, 0, None])
        self.assertLess(max(x for x in trace.column("stake", "x") if x), 120)
        self.assertEqual(order(trace.column("flitter", "action")), ["hover"])

    def test_a_bat_warns_before_it_swoops_and_can_be_sidestepped(self):
        yard = self.yard(".....h..b", sight=100)
        bitten = yard.trace(buttons="60")
        self.assertEqual(order(bitten.column("flitter", "action")), ["hover", "weave", "screech", "swoop", "wheel"])
        self.assertEqual(order(bitten.column("hunter", "health")), [5, 4])
        self.assertEqual(order(yard.trace(buttons="15\n12 up\n33").column("hunter", "health")), [5])

    def test_stakes_glance_off_a_tinhat_until_a_bell_is_rung(self):
        shots = "1 fire\n19\n" * 3
        self.assertEqual(order(self.yard(".h.....t").trace(buttons=shots).column("tinhat_flitter", "health")), [1])
        rung = self.yard(".h..o..t").trace(buttons=shots)
        self.assertEqual(order(rung.column("tinhat_flitter", "action"))[:3], ["hover", "dizzy", "crumble"])

    def test_a_pumpkin_takes_bats_and_rubble_with_it_but_spares_her(self):
        trace = self.yard(".h.p").trace(buttons="1 fire\n40")
        self.assertIn("seedling", trace.column("belfry_pumpkin", "action"))
        self.assertEqual(order(trace.column("hunter", "health")), [5])
        trace = self.yard(".h...p.r..t").trace(buttons="1 fire\n30\n60 right")
        self.assertGreater(trace.column("hunter", "x")[-1], 140)
        self.assertLess(self.yard(".h.....r").trace(buttons="1 fire\n30\n60 right").column("hunter", "x")[-1], 110)
        self.assertIn("crumble", self.yard(".h...p..t").trace(buttons="1 fire\n30").column("tinhat_flitter", "action"))

    def test_the_count_warns_swoops_rests_and_calls_for_help(self):
        trace = self.yard(".....h......C", SAFE_HUNTER).trace(buttons="330")
        self.assertEqual(order(trace.column("count_flitter", "action"))[:8],
                         ["emerge", "loom", "close_in", "circle", "screech", "swoop", "dizzy", "call"])
        self.assertEqual(max(len(trace.find("flitter", tick)) for tick in range(len(trace))), 3)

    def test_on_hard_he_swoops_twice_before_he_rests(self):
        trace = self.yard(".....h......C", SAFE_HUNTER).trace("--difficulty", "hard", buttons="330")
        self.assertEqual(order(trace.column("count_flitter", "action"))[4:9],
                         ["screech", "swoop", "screech", "swoop", "dizzy"])

    def test_beaten_he_is_himself_again_and_takes_his_post(self):
        beaten = 'patch "count_flitter" { append = { tick = function(self) self:damage(1) end } }'
        trace = self.yard(".....h......C", beaten).trace(buttons="150\n50 right\n" + "10\n1 jump\n" * 40)
        self.assertEqual((len(trace.find("count_vesper")), trace[-1]["status"]), (1, "won"))


class Waves(Case):
    def test_bats_come_in_waves_and_clearing_them_wins(self):
        trace = self.yard("......h.w", BATS_CRUMBLE).trace(buttons="4000")
        waves = [line["vars"]["wave"] for line in trace]
        self.assertEqual(order(waves), [0, 1, 2, 3, 4, 5, 6])
        self.assertEqual({waves[tick] for tick in range(len(trace)) if trace.find("flitter", tick)}, set(range(1, 7)))
        self.assertEqual(trace[-1]["status"], "won")

    def test_a_wave_lasts_while_a_bat_does(self):
        trace = self.mod(SAFE_HUNTER).trace(level="belfry", buttons=START + "300 right\n1500")
        self.assertEqual(trace[-1]["vars"]["wave"], 1)
        self.assertEqual(len(trace.find("flitter")), 8)
        self.assertLess(trace.column("hunter", "x")[-1], trace.find("belfry_gate")[0]["x"])

    def test_a_cleared_court_opens_its_gate_and_the_next_waits_for_her(self):
        trace = self.mod(BATS_CRUMBLE).trace(level="belfry", buttons=START + "1200")
        self.assertEqual([gate["action"] for gate in trace.find("belfry_gate")], ["open", "shut"])
        self.assertEqual(trace[-1]["vars"]["wave"], 2)

    def test_each_wave_gives_her_hearts_back(self):
        bite = 'patch "hunter" { append = { tick = function(self) if world.tick == 150 then self:damage(2) end end } }'
        trace = self.mod(BATS_CRUMBLE + bite).trace(level="belfry", buttons=START + "500")
        self.assertEqual(order(line["vars"]["hearts"] for line in trace[1:]), [5, 3, 5])

    def test_holding_right_does_not_win(self):
        for beat in ("20 right fire\n", "12 right jump fire\n8 right\n"):
            with self.subTest(beat):
                buttons = self.file("buttons.txt", START + beat * 400)
                self.assertIn("dead", self.pogo("run", "belfry", "--game", driver.ASSETS, "--input", buttons).stdout)


if __name__ == "__main__":
    driver.main()
