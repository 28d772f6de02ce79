"""pogo render, from outside. tests/media/scene_*_test.c pin the pixels."""

import struct

import driver

ROWS = ["w...", "####"]
WALKER = 'actor "walker" {}'


class Render(driver.Case):
    def picture(self, game, *words):
        path = self.file("map.png")
        self.assertEqual(game.pogo("render", *words, "-o", path).stderr, "")
        return path.read_bytes()

    def test_the_picture_has_the_size_of_the_map_whether_that_is_named_or_a_path(self):
        game = self.game(WALKER, ROWS, w="walker")
        picture = self.picture(game, "test")
        self.assertEqual(struct.unpack(">2I", picture[16:24]), (64, 32))
        self.assertEqual(self.picture(game, game.path / "levels" / "test.tmx"), picture)

    def test_actors_are_drawn_on_their_own_difficulty(self):
        game = self.game(WALKER, ROWS, w={"kind": "walker", "difficulty": "hard"})
        bare = self.picture(game, "test", "--no-objects")
        self.assertEqual(self.picture(game, "test"), bare)
        self.assertNotEqual(self.picture(game, "test", "--difficulty", "hard"), bare)

    def test_only_no_objects_lets_an_unknown_kind_pass(self):
        game = self.game(WALKER, ROWS, w="wakler")
        game.pogo("render", "test", "-o", self.file("map.png"), status=1, says='Did you mean "walker"?')
        self.picture(game, "test", "--no-objects")

    def test_a_failure_keeps_the_old_picture(self):
        old = self.file("map.png", driver.plain_png(3, 3))
        self.game(rows=["#" * 1025]).pogo("render", "test", "-o", old, status=1, says=["16400 x 16", "16,384"])
        game = self.game(rows=["#"])
        game.write("tilesets/legend.png", driver.plain_png(96, 16)[:-20])
        game.pogo("render", "test", "-o", old, status=1, says=["tilesets/legend.png", "damaged"])
        self.assertEqual(old.read_bytes(), driver.plain_png(3, 3))

    def test_an_image_that_is_partly_lost_is_drawn_with_a_warning(self):
        game = self.game('actor "walker" { sheet = { image = "cut.gif", width = 8, height = 8 } }', ROWS, w="walker")
        game.write("cut.gif", b"GIF89a\x08\0\x08\0\x80\0\0\0\0\0\xff\xff\xff,\0\0\0\0\x08\0\x08\0\0\x02\x07\x84")
        game.pogo("render", "test", "-o", self.file("map.png"), says=["cut.gif: warning", "cut short"])

    def test_a_picture_that_cannot_be_written_or_is_not_named_is_an_error(self):
        game = self.game(rows=["#"])
        game.pogo("render", "test", "-o", self.folder() / "missing" / "map.png", status=1, says="map.png")
        game.pogo("render", "test", status=2, says="-o")

    def test_chunks_that_libpng_warns_of_print_nothing(self):
        game = self.game(rows=["#"])
        plain, png = self.picture(game, "test"), driver.plain_png(96, 16)
        game.write("tilesets/legend.png", png[:33] + b"\0\0\0\1iCCPx\0\0\0\0" + png[33:])
        self.assertEqual(self.picture(game, "test"), plain)


if __name__ == "__main__":
    driver.main()
