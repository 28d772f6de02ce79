"""Reads stored files with nothing but docs/formats.md, so that the page and the formats cannot drift apart."""

import driver
from checksum import START, add, add_bytes

LUA = """actor "pea" {}
weapon "tube" { shot = "pea", speed = 1, delay = 50, pool = 2 }
actor "post" { solid = true }
actor "hero" { group = "hero", gravity = true, health = 3, weapon = "tube", vars = { word = "hi", zero = 0 },
  tick = function(self)
    if world.held.fire then self:fire() self.word, world.vars.score = "ho", 301 end
    if world.tick == 5 then world.checkpoint() end
  end }
"""


def add_variables(state, variables):
    for name, value in sorted(variables.items()):
        if value:
            typed = (4, add_bytes(START, value.encode())) if isinstance(value, str) else (2, value)
            state = add(add_bytes(state, name.encode()), *typed)
    return state


def replay_hash(line, generator):
    ways, total = {"left": -1, "still": 0, "right": 1}, 0
    for actor in line["actors"]:
        state = add_bytes(add_bytes(START, actor["kind"].encode()), actor["action"].encode())
        state = add(state, *(int(actor[key] * 256) for key in ("x", "y", "vx", "vy")), ways[actor["x_state"]],
                    ways[actor["last_x_state"]], actor.get("health", 0))
        total += add_variables(state, actor["vars"])
    return add_variables(add_bytes(add(START, line["tick"], 0, generator, total), b""), line["vars"])


class Reader:
    def __init__(self, data):
        self.rest = data

    def chunks(self):
        found = {}
        while self.rest:
            name = self.text()
            found[name] = Reader(self.raw(self.word(4)))
        return found

    def raw(self, size):
        taken, self.rest = self.rest[:size], self.rest[size:]
        return taken

    def word(self, size=8):
        return int.from_bytes(self.raw(size), "little")

    def number(self):
        size = next(at for at, byte in enumerate(self.rest) if byte < 128) + 1
        zigzag = sum((byte & 127) << 7 * at for at, byte in enumerate(self.raw(size)))
        return zigzag // 2 ^ -(zigzag % 2)

    def numbers(self, count=2):
        return [self.number() for _ in range(count)]

    def text(self):
        return self.raw(self.number())[:-1].decode()

    def list(self, *parts):
        return [[part() for part in parts] for _ in range(self.number())]

    def variables(self):
        readers = [self.numbers, self.number, self.number, self.word, self.text]
        return dict(self.list(self.text, lambda: readers[self.number()]()))

    def start(self):
        return [self.word(), self.number(), self.variables(), self.list(self.text, self.text)]

    def buttons(self):
        count, held = self.number(), []
        while len(held) < count:
            held += self.number() * [self.word(1)]
        return held

    def actor(self, names):
        actor = {"id": self.numbers()[0], "kind": self.text(), "action": self.text(), "ground": self.numbers()}
        actor.update({name: self.number() for name, in names}, vars=self.variables())
        actor["block"] = actor["solid"] and self.numbers(4)
        actor["shot"] = actor["shot_state"] and [self.text(), self.numbers(10), self.list(self.numbers)]
        return actor


def chunks_of(path, mark):
    data = path.read_bytes()
    assert data[:12] == mark + b"\2\0\0\0"
    assert int.from_bytes(data[-8:], "little") == add_bytes(START, data[:-8])
    return Reader(data[12:-8]).chunks()


class Formats(driver.Case):
    def setUp(self):
        game = self.game(LUA, ["h.....p", "#######"], "game { vars = { score = 300, lives = 3 } }", h="hero", p="post")
        self.save, self.replay = self.file("save"), self.file("replay")
        self.trace = game.trace("--seed", 9, "--save", self.save, "--record", self.replay, buttons="30\n10 fire left")

    def test_replay(self):
        chunks = chunks_of(self.replay, b"POGOPLAY")
        file = chunks["level"]
        self.assertEqual([file.text(), file.raw(16)[:8]], ["test", chunks["release"].raw(8)])
        self.assertEqual([file.start(), file.numbers()], [[9, 1, {"lives": 3, "score": 300}, []], [100, 0]])
        self.assertEqual(chunks["status"].number(), 0)
        file = chunks["tape"]
        self.assertEqual(file.list(file.text), [["lives"], ["score"]])
        self.assertEqual(file.list(file.text, lambda: file.list(file.text)),
                         [["hero", [["word"], ["zero"]]], ["pea", []], ["post", []]])
        self.assertEqual(file.buttons(), [0] * 30 + [65] * 10)
        self.assertEqual(file.number(), 41)
        for tick, line in enumerate(self.trace):
            size = 2 if tick % 35 else 8
            self.assertEqual(file.word(size), replay_hash(line, generator=9) % 256 ** size)
        self.assertEqual(file.rest, b"")

    def test_save(self):
        chunks = chunks_of(self.save, b"POGOSAVE")
        file = chunks["label"]
        self.assertEqual([file.text(), file.numbers(5)[1:], chunks["history"].numbers()],
                         ["test", [1, 301, 0, 0], [0, 0]])
        file = chunks["campaign"]
        self.assertEqual([file.numbers(), file.start(), file.number()], [[1, 0], [9, 1, {}, []], 0])
        file = chunks["level"]
        self.assertEqual([file.text(), file.raw(8) and file.numbers(3)], ["test", [100, 0, 1]])
        self.assertEqual([len(chunks["release"].rest), len(chunks["buttons"].buttons())], [16, 40])
        self.assertEqual(chunks["checkpoint"].chunks()["state"].number(), 5)

    def test_world(self):
        chunks = chunks_of(self.save, b"POGOSAVE")["world"].chunks()
        file = chunks["state"]
        self.assertEqual([file.numbers(3), file.word(), file.word(1), file.word(1)], [[40, 0, 0], 9, 65, 0])
        self.assertEqual(file.numbers(6), [4, 1, 0, 0, 0, 5])
        self.assertEqual(file.numbers(3)[0], self.trace[-1]["camera"]["x"] * 256)
        self.assertEqual([file.numbers(4), file.number()], [[1, 16 * 256, 0, 0], 0])
        self.assertEqual([chunks["variables"].variables(), chunks["unclaimed"].rest], [{"score": 301}, b""])
        file = chunks["terrain"]
        self.assertEqual([file.list(file.number), file.number()], [[[1], [1]], 0])
        file = chunks["actors"]
        names = file.list(file.text)
        hero, post, fired, idle = (actor for actor, in file.list(lambda: file.actor(names)))
        self.assertEqual([hero["health"], hero["vars"]], [3, {"word": "ho"}])
        self.assertEqual(post["block"], [96 * 256, 0, 16 * 256, 16 * 256])
        self.assertEqual([fired["x"], fired["shot"][0]], [self.trace.find("pea")[0]["x"] * 256, "tube"])
        self.assertEqual([idle["shot_state"], file.rest], [1, b""])
        file = chunks["defaults"]
        self.assertEqual([file.numbers(), file.text()], [[1, 0], ""])
        self.assertEqual(" ".join(names[place][0] for place in iter(file.number, -1)),
                         "jump_velocity gravity max_fall clip width height solid health shootable visible z "
                         "alpha scale tint")


driver.main()
