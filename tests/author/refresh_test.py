"""pogo refresh: the Tiled project, actors' tiles and annotations follow the Lua, and the user's own work stays."""

import json
import re
import shutil
import struct
import xml.etree.ElementTree as xml

import driver

EEL = 'actor "eel" {{ sheet = {{ image = "sprites/eel.png", width = {width} }}, vars = {{ {vars} }} }}\n'


def members(sort):
    return {member["name"]: member["value"] for member in sort["members"]}


class Refreshing(driver.Case):
    def setUp(self):
        super().setUp()
        self.home = self.file("moth")
        self.pogo("new", self.home, "--standalone")
        self.project, self.tileset = self.home / "moth.tiled-project", self.home / "tilesets" / "moth_actors.tsx"
        self.object_types = self.home / "stock" / "objecttypes.xml"
        (self.home / "sprites" / "eel.png").write_bytes(driver.plain_png(48, 10))

    def refresh(self, lua=None, **options):
        if lua is not None:
            (self.home / "actors" / "eel.lua").write_text(lua, encoding="utf-8")
        return self.pogo("refresh", self.home, **options)

    def eel(self, variables="", width=24, **options):
        return self.refresh(EEL.format(width=width, vars=variables), **options)

    def types(self):
        return {sort["name"]: sort for sort in json.loads(self.project.read_text("utf-8"))["propertyTypes"]}

    def old_types(self):
        return {sort.get("name"): {m.get("name"): m.get("default") for m in sort}
                for sort in xml.parse(self.object_types).getroot()}

    def edit_project(self, change):
        project = json.loads(self.project.read_text())
        change(project, {sort["name"]: sort for sort in project["propertyTypes"]})
        self.project.write_text("\ufeff" + json.dumps(project, indent=4), encoding="utf-8", newline="\r\n")

    def tiles(self, path=None):
        return {tile.get("type"): int(tile.get("id")) for tile in xml.parse(path or self.tileset).iter("tile")}

    def stamps(self):
        return {path: (path.stat().st_ino, path.stat().st_mtime_ns) for path in self.home.rglob("*") if path.is_file()}

    def test_classes_and_annotations_follow_the_lua(self):
        self.eel("length = 2, wet = true")
        self.assertIn('---| "eel"', (self.home / "stock" / "pogo.lua").read_text())
        self.assertEqual(self.eel("length = 0.5, mate = ref()").stderr, "")
        self.assertEqual(members(self.types()["eel"]), {"length": 0.5, "mate": 0, "facing": "right", "difficulty": ""})
        self.assertEqual(self.old_types()["eel"], {"length": "0.5", "mate": "0", "facing": "right", "difficulty": ""})
        self.refresh("")
        self.assertNotIn("eel", {*self.types(), *self.old_types()})

    def test_it_writes_nothing_when_nothing_changed(self):
        self.eel("length = 2.0")
        self.edit_project(lambda _, types: next(m for m in types["eel"]["members"] if m["value"] == 2).update(value=2))
        before = self.stamps()
        self.assertEqual(self.refresh().stdout, "Everything is up to date.\n")
        self.assertEqual(self.stamps(), before)

    def test_what_the_user_added_to_the_project_stays(self):
        own = [{"id": 70, "name": "mood", "type": "enum", "values": ["gl\u00fcm", 'a"\\'], "storageType": "int"},
               {"id": 71, "name": "carp", "type": "class", "members": [{"name": "n", "type": "float", "value": 1e-7}]}]
        rest = {"folders": ["levels", "../art"], "commands": [{"name": "Play", "enabled": True, "shortcut": None}]}

        def add(project, types):
            project.update(rest)
            project["propertyTypes"] += own
            types["eel"]["color"] = "#ff123456"
            types["eel"]["members"].append({"name": "note", "type": "string", "value": "mine"})
            next(m for m in types["eel"]["members"] if m["name"] == "pace").update(value=9)
            types["solid"]["members"].append({"name": "friction", "type": "float", "value": 0.5})
            types["slope"]["members"][0]["value"] = 8

        self.eel("length = 2, pace = 1")
        self.edit_project(add)
        lua = EEL.format(width=24, vars="length = 3, pace = 1") + 'actor "carp" {} actor "pike" {}'
        said = self.refresh(lua).stderr
        self.assertRegex(said, r'^\S*moth.tiled-project: warning: the class "eel" has "9" for "pace".*"1".*\n$')
        project, types = json.loads(self.project.read_text("utf-8")), self.types()
        self.assertEqual({key: project[key] for key in rest}, rest)
        self.assertEqual([types["mood"], types["carp"]], own)
        self.assertEqual((types["pike"]["id"], types["eel"]["color"]), (72, "#ff123456"))
        self.assertEqual(members(types["eel"]),
                         {"length": 3, "pace": 9, "note": "mine", "facing": "right", "difficulty": ""})
        self.assertEqual((members(types["solid"]), members(types["slope"])["left"]), ({"friction": 0.5}, 8))
        self.refresh("")
        self.assertEqual(members(self.types()["eel"]), {"pace": 9, "note": "mine"})

    def test_the_object_types_of_old_tiled_stay_even_with_no_record(self):
        self.eel("length = 2")
        own = '<objecttype name="note"><property name="by" type="string" default="&lt;&#10;"/></objecttype>'
        self.object_types.write_text(self.object_types.read_text().replace("</objecttypes>", own + "</objecttypes>"))
        (self.home / "stock" / "last_written.xml").unlink()
        for length in (3, 4):
            self.assertEqual(self.eel(f"length = {length}").stderr, "")
            self.assertEqual(self.old_types()["note"], {"by": "<\n"})
            self.assertEqual(self.old_types()["eel"]["length"], str(length))
            self.assertEqual(members(self.types()["eel"])["length"], length)

    def test_tiles_keep_their_numbers_and_maps_their_meaning(self):
        level = self.home / "levels" / "rooftops.tmx"
        next_set = '<tileset firstgid="23" source="../tilesets/town.tsx"/>'  # right after the actors' last tile
        level.write_text(level.read_text().replace('actors.tsx"/>', 'actors.tsx"/>' + next_set).replace(",1,", ",23,"))
        run = ("run", "rooftops", "--game", self.home, "--ticks", 20, "--trace", "-")
        before, trace = self.tiles(), self.pogo(*run).stdout
        self.tileset.write_text(self.tileset.read_text().replace(" <grid", " <!-- mine --><grid"), newline="\r\n")
        self.eel()
        self.refresh(EEL.format(width=24, vars="").replace('"eel"', '"../A&b"'))
        self.assertEqual(self.tiles(), {**before, "eel": 6, "../A&b": 7})
        self.assertIn("<!-- mine -->", self.tileset.read_text())
        self.assertEqual(len(list((self.home / "tilesets" / "generated").iterdir())), 8)
        self.assertEqual(self.pogo(*run).stdout, trace)
        self.assertEqual(self.pogo("check", self.home).stderr, "")

    def test_a_picture_follows_its_sheet_until_the_tile_is_given_another(self):
        picture = self.home / "tilesets" / "generated" / "actor_eel.png"
        for width in (24, 16):
            self.eel(width=width)
            self.assertEqual(struct.unpack(">II", picture.read_bytes()[16:24]), (width, 10))
            self.assertIn(f'width="{width}" height="10" source="generated/actor_eel.png"', self.tileset.read_text())
        self.tileset.write_text(mine := self.tileset.read_text().replace("generated/actor_eel", "../sprites/eel"))
        self.eel(width=12)
        self.assertEqual(self.tileset.read_text(), mine)

    def test_a_new_size_changes_no_other_tag_that_names_the_picture(self):
        self.eel()
        mine = '<properties><property name="art" value="generated/actor_eel.png"/></properties>'
        text = self.tileset.read_text().replace('eel.png"', 'eel.png" trans="ff00ff"')
        self.tileset.write_text(text.replace(" <grid", mine + "<grid") + "<!-- </tileset> -->")
        self.refresh(EEL.format(width=16, vars="") + EEL.format(width=24, vars="").replace('"eel"', '"ray"'))
        self.assertIn(mine, self.tileset.read_text())
        self.assertIn('"16" height="10" source="generated/actor_eel.png" trans="ff00ff"', self.tileset.read_text())
        self.assertIn("ray", self.tiles())

    def test_a_mod_gets_tiles_for_its_own_kinds_that_can_be_placed(self):
        sheet = '{ sheet = { image = "sprites/ink.png", width = 16 } }'
        mod = self.mod(f'actor "eel" {sheet} actor "pea" {sheet} actor "ghost" {{}}'
                       'weapon "w" { shot = "pea", speed = 1 }')
        mod.pogo("refresh")
        [tileset], [project] = mod.path.glob("tilesets/*_actors.tsx"), mod.path.glob("*.tiled-project")
        self.assertEqual(self.tiles(tileset), {"eel": 0})
        self.assertLessEqual({"ghost", "trundle"}, set(re.findall(r'"name": "(\w+)"', project.read_text())))

    def test_a_fault_changes_nothing(self):
        (self.home / "actors" / "eel.lua").write_text('actor "eel" {}')
        for text, said in [('{\n"folders": [,]}', "moth.tiled-project:2"), ('{"propertyTypes": 3}', "not a project"),
                           ("[]", "moth.tiled-project"), ("", "moth.tiled-project"),
                           ('{"a":' + "[" * 100000 + "]" * 100000 + "}", "deep")]:
            self.project.write_text(text)
            before = self.stamps()
            self.refresh(status=1, says=said)
            self.assertEqual(self.stamps(), before)
        self.refresh('actor "eel" { gravty = 1 }', status=1, says="gravty")

    def test_an_empty_file_of_object_types_is_named(self):
        self.object_types.write_text("")
        self.refresh(status=1, says=["objecttypes.xml:1", "cut short"])

    def test_it_needs_the_folder_itself(self):
        self.pogo("refresh", status=2, says="name the folder")
        self.pogo("refresh", shutil.make_archive(self.file("moth"), "zip", self.home), status=1, says="not a zip")
        shutil.copytree(self.mod('actor "eel" {}').path, inner := self.file("reef"))
        self.pogo("refresh", inner.parent, status=1, says="around it")


driver.main()
