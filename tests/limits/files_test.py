"""The limits on maps, images and files, through the program."""

import base64
import json
import zipfile

import capped
import checksum
import driver
from capped import MIB, packed_layer, tmx


class Case(capped.Case):
    def with_map(self, text, lua="actor 'post' {}"):
        game = self.game(lua)
        game.write("levels/test.tmx", text)
        return game


class Maps(Case):
    def test_a_side(self):
        self.takes(self.with_map(tmx(width=65536)))
        self.refuses(self.with_map(tmx(width=65537)), ["test.tmx:1:", "limit of 65536"])
        self.refuses(self.with_map(tmx(height=65537)), "limit of 65536")

    def test_a_side_in_json(self):
        game = self.game()
        game.write("levels/test.tmj", json.dumps({"orientation": "orthogonal", "width": 65537, "height": 1,
                                                  "tilewidth": 16, "tileheight": 16, "layers": [], "tilesets": []}))
        self.refuses(game, ["test.tmj", "limit of 65536"])

    def test_cells_in_json_are_not_held_to_the_limit_of_a_value(self):
        size, game = {"width": 4096, "height": 1024}, self.game()
        layers = [{"type": "tilelayer", **size, "data": [0] * (4 * MIB)},
                  {"type": "tilelayer", **size, "encoding": "base64",
                   "data": base64.b64encode(bytes(16 * MIB)).decode()}]
        game.write("levels/test.tmj", json.dumps({"orientation": "orthogonal", **size, "tilewidth": 16,
                                                  "tileheight": 16, "layers": layers, "tilesets": []}))
        self.takes(game, mebibytes=512)

    def test_pixels_from_the_origin(self):
        self.takes(self.with_map(tmx(width=65536, tile=32)))
        self.refuses(self.with_map(tmx(width=65536, tile=33)), "limit of 2097152 px")

    def test_cells(self):
        self.refuses(self.with_map(tmx(width=8193, height=8192)), "67108864")

    def test_cells_of_all_layers(self):
        layer = packed_layer(8192, 4096, "zlib", capped.zlib_zeros(128))
        one_more = '<layer width="1" height="1"><data encoding="csv">0</data></layer>'
        self.takes(self.with_map(tmx(2 * layer, 8192, 4096)), mebibytes=512)
        self.refuses(self.with_map(tmx(2 * layer + one_more, 8192, 4096)), "limit of 67108864", mebibytes=512)

    def test_two_chunks_far_apart(self):
        chunks = "".join(f'<chunk x="{at}" y="{at}" width="1" height="1">0</chunk>' for at in (0, 8192))
        layer = f'<layer width="4" height="4"><data encoding="csv">{chunks}</data></layer>'
        self.refuses(self.with_map(tmx(layer, more='infinite="1"')), "limit of 67108864")

    def test_layers(self):
        self.takes(self.with_map(tmx("<objectgroup/>" * 1024)))
        self.refuses(self.with_map(tmx("<objectgroup/>" * 1025)), "limit of 1024 layers")

    def test_groups(self):
        self.takes(self.with_map(tmx("<group>" * 64 + "</group>" * 64)))
        for depth in (65, 1000000):
            self.refuses(self.with_map(tmx("<group>" * depth + "</group>" * depth)), "limit of 64")

    def test_templates(self):
        def chain(length, last):
            game = self.with_map(tmx(f'<objectgroup><object id="1" template="{length}.tx"/></objectgroup>'))
            for link in range(1, length + 1):
                given = f'template="{link - 1}.tx"' if link > 1 else last
                game.write(f"levels/{link}.tx", f"<template><object {given}/></template>")
            return game
        self.takes(chain(64, 'type="post"'))
        self.refuses(chain(65, 'type="post"'), "limit of 64")
        self.refuses(chain(2, 'template="2.tx"'), "cycle")

    def test_tiles_in_tilesets(self):
        game = self.with_map(tmx('<tileset firstgid="1" name="a" tilewidth="1" tileheight="1">'
                                 '<image source="a.png"/></tileset>'))
        game.write("levels/a.png", capped.png_of_zeros(2049, 2048))
        self.refuses(game, "limit of 4194304 tiles")

    def test_points_of_paths(self):
        game = self.with_map(tmx("<objectgroup>" + '<object template="a.tx"/>' * 4097 + "</objectgroup>"))
        game.write("levels/a.tx", f'<template><object type="post"><polyline points="{"1,1 " * 4096}"/></object>'
                                  "</template>")
        self.refuses(game, "limit of 16777216 points", mebibytes=512)

    def test_the_box_of_an_object(self):
        body = '<objectgroup><object id="1" type="sea" width="8193" height="1"/></objectgroup>'
        self.refuses(self.with_map(tmx(body), "actor 'sea' { box = 'object' }"), "limit of 8192 px")

    def test_numbers_never_wrap(self):
        for number in ("nan", "inf", "1e999", "4294967312", "-2097153"):
            with self.subTest(number):
                body = f'<objectgroup><object id="1" type="post" x="{number}"/></objectgroup>'
                self.refuses(self.with_map(tmx(body)), "limit of 2097152")


class Images(Case):
    def with_sheet(self, width, height):
        game = self.game("actor 'post' { sheet = { image = 'a.png', width = 1, height = 1 } }", ["p"], p="post")
        game.write("a.png", capped.png_of_zeros(width, height))
        return game

    def test_a_side(self):
        self.takes(self.with_sheet(16384, 1), "--screenshot", self.file("a.png"))
        self.refuses(self.with_sheet(16385, 1), "limit of 16,384 px")
        self.refuses(self.with_sheet(1, 16385), "limit of 16,384 px")

    def test_pixels(self):
        self.takes(self.with_sheet(8192, 8192))
        self.refuses(self.with_sheet(8193, 8192), "limit of 64M px")

    def test_pixels_of_all_in_use(self):
        game = self.with_map(tmx("".join(f'<imagelayer><image source="{n}.png"/></imagelayer>' for n in range(5))))
        large = capped.png_of_zeros(8192, 8192)
        for n in range(5):
            game.write(f"levels/{n}.png", large if n else driver.plain_png(1, 1))
        self.refuses(game, "limit of 256M px", "--screenshot", self.file("a.png"), mebibytes=1600, seconds=30)

    def test_the_picture_of_a_map(self):
        self.with_map(tmx(width=1025)).pogo("render", "test", "-o", self.file("a.png"), status=1, says="16,384 px")


class Files(Case):
    @staticmethod
    def grow(path, size):
        with open(path, "ab") as file:
            file.truncate(size)
        return path

    def test_a_file(self):
        game = self.with_map(tmx())
        self.grow(game.path / "levels/test.tmx", 512 * MIB + 1)
        self.refuses(game, ["test.tmx", "limit of 512 MiB"])

    def test_a_file_that_is_named_on_the_command_line(self):
        for flag in ("--mod", "--input", "--load", "--replay"):
            with self.subTest(flag):
                self.refuses(self.with_map(tmx()), "limit of 512 MiB", flag, self.grow(self.file("a"), 512 * MIB + 1))

    def test_files_in_a_mod(self):
        mod = self.file("a.zip")
        with zipfile.ZipFile(mod, "w") as archive:
            for n in range(65537):
                archive.writestr(f"sprites/{n}.png", "")
        self.refuses(self.with_map(tmx()), "limit of 65536 files", "--mod", mod)

    def test_a_path(self):
        self.refuses(self.with_map(tmx(f'<tileset firstgid="1" source="{"a" * 1024}"/>')), "limit of 1023 bytes")

    def test_lua_source(self):
        self.takes(self.with_map(tmx(), " " * (16 * MIB)))
        self.refuses(self.with_map(tmx(), " " * (16 * MIB + 1)), ["test.lua", "limit of 16 MiB"])

    def test_ticks_of_input(self):
        self.takes(self.with_map(tmx()), "--input", self.file("a.txt", "33554432 right"))
        self.refuses(self.with_map(tmx()), ["a.txt:2:", "limit of 33554432"], "--input",
                     self.file("a.txt", "33554432 right\n1"))
        self.with_map(tmx()).pogo("run", "--ticks", 33554433, status=2, says="33554432")

    def test_ticks_of_a_replay(self):
        game, path = self.with_map(tmx()), self.file("a.replay")
        game.pogo("run", "--ticks", 0, "--record", path)
        before, name, rest = path.read_bytes()[:-8].partition(b"tape\0")
        end = 4 + int.from_bytes(rest[:4], "little")
        head, checks = rest[4:end - 10], rest[end - 9:end]  # between them is the count of ticks, 0

        def lasting(count):
            tape = head + count + count + b"\0" + checks
            longer = before + name + len(tape).to_bytes(4, "little") + tape + rest[end:]
            return self.file("b.replay", longer + checksum.add_bytes(checksum.START, longer).to_bytes(8, "little"))
        self.takes(game, "--replay", lasting(b"\x80\x80\x80\x20"))
        self.refuses(game, "limit of 33554432", "--replay", lasting(b"\x82\x80\x80\x20"))


class SmallFilesThatUnpackToHugeOnes(Case):
    def test_zipped_files(self):
        for name, mebibytes, says in (("levels/test.tmx", 513, "limit of 512 MiB"),
                                      ("actors/a.lua", 17, "limit of 16 MiB"),
                                      ("levels/test.json", 4000, "limit of 512 MiB")):
            with self.subTest(name):
                mod = self.file("a.zip", capped.zip_of_zeros(name, mebibytes))
                self.refuses(self.with_map(tmx()), says, "--mod", mod)

    def test_a_zip_that_understates_its_size(self):
        mod = self.file("a.zip", capped.zip_of_zeros("actors/a.lua", 2000, claimed=10))
        self.refuses(self.with_map(tmx()), "damaged", "--mod", mod)

    def test_zipped_files_that_share_their_bytes(self):
        mod = self.file("a.zip", capped.zip_of_zeros("levels/@.json", 500, copies=300))
        self.refuses(self.with_map(tmx()), "damaged", "--mod", mod)

    def test_a_flood_of_elements(self):
        self.refuses(self.with_map(tmx("<a/>" * 2 ** 24)), "limit of 16777216 elements", mebibytes=1024, seconds=30)

    def test_a_flood_of_json_values(self):
        game = self.game()
        game.write("levels/test.tmj", '{"a": [' + "{}," * (30 * MIB) + "{}]}")
        self.refuses(game, ["test.tmj", "not a Tiled map"], mebibytes=1024)
        game.write("levels/test.tmj", "{" + '"a":1,' * 2**22 + '"a":1}')
        self.refuses(game, ["test.tmj:1:", "limit of 4194304 keys"], mebibytes=1024)

    def test_layers(self):
        gzip_head = b"\x1f\x8b\x08" + bytes(7)
        for compression, packed in (("zlib", capped.zlib_zeros(2000)), ("zstd", capped.zstd_zeros(2000)),
                                    ("gzip", gzip_head + capped.deflated_zeros(2000))):
            with self.subTest(compression):
                self.refuses(self.with_map(tmx(packed_layer(4, 4, compression, packed))), "more cells than the 16")

    def test_entities(self):
        entities = "".join(f'<!ENTITY e{n} "{f"&e{n - 1};" * 10 if n else "x"}">' for n in range(12))
        self.refuses(self.with_map(f"<!DOCTYPE map [{entities}]>" + tmx("&e11;")), "entit")

    def test_one_large_template_that_is_used_often(self):
        game = self.with_map(tmx("<objectgroup>" + '<object template="a.tx"/>' * 20000 + "</objectgroup>"))
        properties = "".join(f'<property name="p{n}" value="1"/>' for n in range(20000))
        game.write("levels/a.tx", f'<template><object type="post"><properties>{properties}</properties></object>'
                                  "</template>")
        self.takes(game)

    def test_one_large_tileset_that_is_named_often(self):
        game = self.with_map(tmx("".join(f'<tileset firstgid="{n + 1}" source="a.tsx"/>' for n in range(5000))))
        properties = "".join(f'<property name="p{n}" value="1"/>' for n in range(20000))
        game.write("levels/a.png", driver.plain_png(16, 16))
        game.write("levels/a.tsx", f'<tileset name="a" tilewidth="16" tileheight="16"><image source="a.png"/>'
                                   f'<tile id="0"><properties>{properties}</properties></tile></tileset>')
        self.takes(game)

    def test_one_large_image_that_is_named_often(self):
        game = self.with_map(tmx('<imagelayer><image source="a.png"/></imagelayer>' * 1024),
                             "for n = 1, 2000 do actor('a' .. n) { sheet = { image = 'levels/a.png' } } end")
        Files.grow(game.write("levels/a.png", driver.plain_png(16, 16)), 64 * MIB)
        self.takes(game)


driver.main()
