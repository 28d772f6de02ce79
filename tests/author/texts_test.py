"""pogo check: letters that no font has, translations, and effects' priorities."""

import re

import driver

EXAMPLE = driver.ROOT / "docs" / "examples" / "translation" / "languages" / "ru.lua"
GERMAN = driver.ROOT / "src" / "content" / "languages" / "de.lua"


def texts_of(translation):
    return re.findall(r'^ *\["(.*?)"\] =', translation.read_text(), re.MULTILINE)


class Texts(driver.Case):
    def small(self, lua=""):
        return self.game('actor "hero" { vars = { text = "" } }\n' + lua, ["h"], h="hero")

    def test_letters_of_the_built_in_font_pass_and_so_do_comments(self):
        game = self.small('local text = "Żółć, Ωμέγα, Їжак, Việt, 5 €" -- 猫')
        self.assertEqual(game.pogo("check").stderr, "")

    def test_a_letter_that_no_font_has_is_named_at_its_line(self):
        self.small('local text = [[\nA 猫]]').pogo("check", says=[".lua:3: warning", '"猫" (U+732B)'])
        self.small('local text = "\\u{5D0}"').pogo("check", says=[".lua:2: warning", "U+05D0"])

    def test_so_is_one_in_a_map_or_a_translation(self):
        game = self.small()
        game.level("test", ["h"], h={"kind": "hero", "text": "犬"})
        game.write("languages/ja.lua", 'return {\n Cat = "猫" }')
        game.pogo("check", says=["test.tmx:", '"犬"', "languages/ja.lua:2: warning", '"猫"'])

    def test_a_faulty_translation_is_an_error(self):
        game = self.small()
        game.write("languages/fr.lua", 'return {\n ["Cats"] = "%d chats" }')
        game.write("languages/my french.lua", "return {}")
        game.pogo("check", status=1, says=['fr.lua:2: "Cats" cannot be', "my french.lua: a translation is named"])

    def test_a_translation_is_read_as_editors_save_it_and_changes_no_hash(self):
        game = self.small()
        before = game.pogo("run", "test", "--ticks", 3).stdout
        game.write("Languages/FR.lua", '\ufeffreturn {\r\n Cat = "Chaté",\r\n Dog = 1 }\r\n'.encode())
        self.assertEqual(game.pogo("check", status=1, says='FR.lua:3: "Dog"').stderr.count("cannot be"), 1)
        self.assertEqual(game.pogo("run", "test", "--ticks", 3).stdout, before)

    def test_the_name_of_a_file_is_no_text_and_a_module_is_music(self):
        game = self.small('level "test" { music = "music/猫.xm" }')
        game.write("music/猫.xm", (driver.ROOT / "tests" / "fuzz" / "seeds" / "sound" / "note.xm").read_bytes())
        self.assertEqual(game.pogo("check").stderr, "")

    def test_a_priority_needs_a_sound_and_a_range(self):
        for given, says in [("jupm = { priority = 1 }", 'Did you mean "jump"?'), ("jump = { priority = 101 }", "100")]:
            game = self.small(f"game {{ sounds = {{ {given} }} }}")
            game.write("sounds/jump.wav", (driver.ASSETS / "sounds" / "jump.wav").read_bytes())
            game.pogo("check", status=1, says=[".lua:2:", says])

    def test_the_example_translates_texts_that_are_there(self):
        demo = "".join(path.read_text() for kind in ("lua", "tmx") for path in driver.ASSETS.rglob(f"*.{kind}"))
        texts, own = texts_of(EXAMPLE), texts_of(GERMAN)
        self.assertGreater(len(texts), 10)
        self.assertEqual([text for text in texts if f'"{text}"' not in demo and text not in own], [])


driver.main()
