"""Packed games in Chromium, played as a player would. tools/check_ports.sh builds the runtime and runs this."""

import re
import shutil
import sys
import tempfile
import threading
import unittest
import zipfile
from pathlib import Path

import driver
from ports import DEMO, FIXTURES, HERO, PINK, ROOM, SEEDS

sys.path.insert(0, str(driver.ROOT))
from tools.benchmark.web import bytes_to_title  # noqa: E402
from tools.browser import Browser, Server, Tab  # noqa: E402

CTRL = 2
# The box of the hero's pink in a canvas or an image, as left, top, width and height.
FIND_PINK = """(picture) => {
  const { width, height } = picture, copy = new OffscreenCanvas(width, height).getContext("2d");
  copy.drawImage(picture, 0, 0);
  const pixels = new Uint32Array(copy.getImageData(0, 0, width, height).data.buffer);
  const first = pixels.indexOf(0xfffd01fe), span = pixels.lastIndexOf(0xfffd01fe) - first;
  return first < 0 ? null : [first % width, first / width | 0, span % width + 1, span / width + 1 | 0];
}"""
READ_STORAGE = """(async () => {
  const answer = (request) => new Promise((done) => request.onsuccess = () => done(request.result)), all = {};
  for (const { name } of await indexedDB.databases()) {
    const database = await answer(indexedDB.open(name)), files = database.transaction("files").objectStore("files");
    const [paths, contents] = await Promise.all([answer(files.getAllKeys()), answer(files.getAll())]);
    paths.forEach((path, i) => all[`${name} ${path}`] = contents[i].join());
    database.close();
  }
  return all;
})()"""
LISTEN = """const create = AudioContext.prototype.createScriptProcessor;
AudioContext.prototype.createScriptProcessor = function (...values) {
  const node = create.apply(this, values);
  setTimeout(() => node.addEventListener("audioprocess", ({ outputBuffer }) =>
    window.heard = window.heard || outputBuffer.getChannelData(0).some((sample) => sample !== 0)));
  window.sound = this;
  return node;
};"""
IS_QUIET = "heard = false; new Promise((done) => setTimeout(() => done(!heard), 200))"
MOCK_PAD = """window.pad = { id: "Pad", index: 0, connected: true, mapping: "standard", timestamp: 1,
  axes: [0, 0, 0, 0], buttons: Array.from({ length: 17 }, () => ({ pressed: false, value: 0 })) };
navigator.getGamepads = () => [pad];
window.push = async (change) => {
  change();
  pad.timestamp++;
  for (let i = 0; i < 2; i++) await new Promise(requestAnimationFrame);
};
window.tap = async (button) => {
  for (const value of [1, 0]) await push(() => pad.buttons[button] = { pressed: value > 0, value });
};"""
FILL_STORAGE = """const { commit } = IDBTransaction.prototype;
window.empty = () => IDBTransaction.prototype.commit = commit;
IDBTransaction.prototype.commit = function () {
  Object.defineProperty(this, "error", { value: new DOMException("", "QuotaExceededError") });
  this.abort();
};"""


def setUpModule():
    global browser, server, site
    site = Path(unittest.enterModuleContext(tempfile.TemporaryDirectory(prefix="pogo-test-")))
    browser = Browser()
    unittest.addModuleCleanup(browser.close)
    server = Server(site)
    unittest.addModuleCleanup(server.close)


class Page(driver.Case):
    """Each test has storage of its own, and packs what no earlier one has."""

    def setUp(self):
        self.context = browser.call("Target.createBrowserContext")["browserContextId"]
        self.addCleanup(browser.call, "Target.disposeBrowserContext", browserContextId=self.context)
        self.addCleanup(setattr, server, "intercept", server.intercept)
        server.asked.clear()

    def tab(self, script=""):
        tab = Tab(browser, self.context)
        tab.resize(640, 400)
        tab.prepare(script)
        self.addCleanup(lambda: self.assertEqual(tab.exceptions, []))
        return tab

    def make_moth(self, settings='id = "moth", title = "Moth"', lua=HERO):
        game = self.game(lua, ROOM, f"game {{ {settings} }}", h="hero")
        game.write("sprites/hero.png", driver.plain_png(8, 8, PINK))
        return game

    def publish(self, name, *flags):
        self.pogo("pack", *flags, "--for", "web", "-o", packed := self.file("game.zip"))
        shutil.unpack_archive(packed, site / "my games" / name)
        return self.url(name)

    def url(self, name):
        return f"{server.url}/my%20games/{name}/"

    def moth(self):
        return self.url("moth") if (site / "my games/moth").exists() else self.publish("moth", *self.make_moth().flags)

    def demo(self):
        return self.url("demo") if (site / "my games/demo").exists() else self.publish("demo", "--game", driver.ASSETS)

    def part(self, game, role):
        page = (site / "my games" / game / "index.html").read_text()
        return re.search(rf'data-role="{role}" data-url="(.*?)"', page)[1]

    def mod_zip(self, path, lua):
        with zipfile.ZipFile(path, "w") as archive:
            archive.writestr("actors/extra.lua", lua)
        return path

    def at_title(self, url=None, script=""):
        tab = self.tab(script)
        tab.go(url or self.moth())
        tab.wait_for("Title")
        return tab

    def hero(self, tab):
        return tab.wait(lambda: tab.value(f"({FIND_PINK})((frames[0] || window).picture)"), "the hero")

    def hero_on_screen(self, tab):
        png = f"new Blob([new Uint8Array({list(tab.screenshot())})])"
        return tab.value(f"createImageBitmap({png}).then({FIND_PINK})") or []

    def wait_until_past(self, tab, left):
        return tab.wait(lambda: self.hero(tab)[0] > left, "the hero to move")

    def run_right(self, tab):
        """Returns where the hero stops."""
        start = self.hero(tab)[0]
        tab.key("ArrowRight", True)
        self.wait_until_past(tab, start + 12)
        tab.key("ArrowRight", False)
        tab.value("new Promise((done) => setTimeout(done, 150)).then(() => new Promise(requestAnimationFrame))")
        return self.hero(tab)

    def in_play(self, url=None, script=""):
        tab = self.at_title(url, script)
        tab.press("Enter", "Enter")
        tab.wait_for("test")
        return tab

    def assert_continues(self, tab, place):
        tab.wait_for("Title")
        tab.press("Enter")
        tab.wait_for("test")
        self.assertEqual(self.hero(tab), place)

    def says(self, tab, text):
        tab.wait(lambda: text in tab.text(), repr(text))

    def stored(self, tab, name):
        return tab.wait(lambda: any(key.endswith(name) for key in tab.value(READ_STORAGE)), f"{name} to be stored")

    def download(self, tab, selector, name):
        folder = self.folder()
        browser.call("Browser.setDownloadBehavior", behavior="allow", browserContextId=self.context,
                     downloadPath=str(folder))
        tab.click(selector)
        tab.wait((folder / name).exists, name)
        return folder / name


class Demo(Page):
    def test_the_replays_and_one_of_its_past_give_the_same_hashes(self):
        tab, replays = self.at_title(self.demo()), sorted((driver.ASSETS / "replays").glob("*.replay"))
        self.assertGreaterEqual(len(replays), 8)
        shutil.copy(old := FIXTURES / "version1_demo" / "village.replay", site / "my games/demo/old one.replay")
        tab.go(self.demo() + "?replay=old+one.replay")
        for replay in old, *replays:
            with self.subTest(replay.name):
                if replay != old:
                    tab.drop(replay)
                tab.wait_for("Replay")
                tab.console.clear()
                tab.press("End")
                tab.wait_for("Replay ended")
                self.assertEqual(tab.console, self.pogo("run", "--replay", replay).stdout.splitlines())

    def test_the_title_is_up_early_and_its_tune_follows_from_the_first_key(self):
        tab = self.tab(LISTEN)
        self.assertLess(bytes_to_title(tab, self.demo()), 2_500_000)
        self.assertEqual(tab.title(), f"{DEMO} - Title")
        tab.press("Escape")
        self.assertEqual(tab.value("[sound.state, !window.heard]"), ["suspended", True])
        tab.press("ArrowLeft")
        tab.wait(lambda: tab.value("window.heard"), "the music")
        page = (site / "my games/demo/index.html").read_text()
        tunes = re.findall(r'data-url="([^"]*)"[^<]*<li[^>]*>/game/music/(\w+)', page)
        self.assertGreater(len(tunes), 1)
        self.assertEqual([name for url, name in tunes if url in " ".join(server.asked)], ["title"])


class Playing(Page):
    def test_saves_and_continues_after_a_reload_and_after_the_tab_is_closed(self):
        tab = self.in_play()
        saved = self.run_right(tab)
        tab.press("F5")
        self.stored(tab, "quick-save.save")
        tab.go(self.moth())
        self.assert_continues(tab, saved)
        self.assertNotIn("another tab", tab.text())
        left = self.run_right(tab)
        tab.call("Page.close")
        self.assert_continues(self.at_title(), left)
        self.assertEqual(tab.questions, [])

    def test_a_score_that_has_no_name_yet_is_kept_when_the_tab_is_closed_or_another_takes_over(self):
        lua = HERO.replace("self:nudge(4, 0)", "world.vars.score = 5 world.win()") + 'level "test" { ending = true }'
        for way in "closed", "replaced":
            url = self.publish(way, *self.make_moth(f'id = "{way}", vars = {{ score = 0 }}', lua).flags)
            tab = self.in_play(url)
            tab.press("ArrowRight")
            tab.wait_for("Finished: test")
            if way == "closed":
                tab.call("Page.close")
            tab = self.at_title(url)
            self.stored(tab, f"/{way}/saves/high.scores")

    def test_pauses_and_saves_when_hidden(self):
        tab = self.in_play()
        self.run_right(tab)
        self.tab().call("Page.bringToFront")
        tab.wait_for("Paused")
        self.stored(tab, "autosave.save")

    def test_the_last_choice_of_the_title_is_no_way_out(self):
        tab = self.at_title()
        tab.press("ArrowUp", "Enter")
        tab.wait_for("Mods")

    def test_fills_the_window_with_whole_pixels_and_goes_full_screen(self):
        tab = self.in_play()
        for width, height, density, times in (1000, 700, 1, 2), (800, 450, 1.5, 3), (660, 500, 1, 1):
            tab.resize(width, height, density)
            tab.wait(lambda: self.hero_on_screen(tab)[2:] == [8 * times] * 2, f"pixels {times} wide")
        for is_full in True, False:
            tab.press("F11")
            tab.wait(lambda: tab.value("!!document.fullscreenElement") == is_full, "full screen to change")

    def test_follows_the_density_of_a_screen_when_the_size_stays_the_same(self):
        tab = self.in_play()
        for density in 2, 1, 3:
            tab.resize(640, 400, density)
            tab.wait(lambda: tab.value("canvas.width") == 640 * density, f"a density of {density}", 10)
            self.assertLessEqual(tab.value("picture.getBoundingClientRect().right"), 640)

    def test_fitted_scaling_fills_the_window_and_is_stored_as_soon_as_it_is_chosen(self):
        def is_fitted():
            return tab.value("picture.getBoundingClientRect().height") == 700

        tab = self.at_title()
        tab.resize(1400, 700)
        tab.press("ArrowUp", "ArrowUp", "Enter")
        tab.wait_for("Options")
        self.assertFalse(is_fitted())
        tab.press(*["ArrowDown"] * 4, "Enter")
        tab.wait(is_fitted, "the picture to grow")
        tab.go(self.moth())
        tab.wait_for("Title")
        self.assertTrue(is_fitted())

    def test_in_a_frame_it_takes_its_own_keys_and_leaves_the_browsers(self):
        (site / "outer.html").write_text(f'<iframe src="{self.moth()}?level=test" width=400 height=300></iframe>'
                                         '<p style="height: 9000px">')
        tab = self.tab("addEventListener('keydown', (event) => top.lastKey = event, true)")
        tab.go(f"{server.url}/outer.html")
        tab.wait(lambda: tab.value("frames[0]?.document.title.endsWith('test')"), "the level")
        tab.click("iframe")
        tab.press("ArrowDown", "Space")
        self.assertTrue(tab.value("lastKey.defaultPrevented"))
        self.run_right(tab)
        self.assertEqual(tab.value("scrollY"), 0)
        tab.key("KeyZ", True, CTRL)
        self.assertEqual(tab.value("[lastKey.code, lastKey.defaultPrevented]"), ["KeyZ", False])

    def test_a_pad_works_the_menus_and_the_hero(self):
        tab = self.at_title(script=MOCK_PAD)
        for screen in "New game", "test":
            tab.value("tap(0)")
            tab.wait_for(screen)
        start = self.hero(tab)[0]
        tab.value("push(() => pad.axes[0] = 0.1).then(() => push(() => pad.axes[0] = 1))")
        self.wait_until_past(tab, start + 12)

    def test_start_on_a_pad_joins_and_unplugging_it_pauses(self):
        tab = self.in_play(script=MOCK_PAD)
        find_red = f"({FIND_PINK.replace('0xfffd01fe', '0xff2501fe')})(picture)"  # the pink, as player 2 wears it
        tab.value("tap(9)")
        start = tab.wait(lambda: tab.value(find_red), "player 2")[0]
        tab.value("push(() => pad.axes[0] = 0.1).then(() => push(() => pad.axes[0] = 1))")
        tab.wait(lambda: (tab.value(find_red) or [0])[0] > start + 12, "player 2 to move")
        tab.value("pad.connected = false; "
                  "dispatchEvent(Object.assign(new Event('gamepaddisconnected'), { gamepad: pad }))")
        tab.wait_for("Paused")

    def test_on_a_phone_two_thumbs_play(self):
        lua = HERO.replace("world.held.right", "world.held.right and world.held.jump")
        tab = self.tab()
        tab.resize(700, 340, 2, is_phone=True)
        tab.go(self.publish("phone", *self.make_moth(lua=lua).flags))
        for screen in "Title", "New game":
            tab.wait_for(screen)
            tab.touch("[data-button=a]")
            tab.touch()
        tab.wait_for("test")
        start = self.hero(tab)[0]
        tab.touch("[data-button=dpright]", "[data-button=a]")
        self.wait_until_past(tab, start + 30)
        tab.touch()
        tab.touch("[data-button=start]")
        tab.wait_for("Paused")

    def test_each_sound_format_is_heard_and_each_image_format_read(self):
        types = re.search(r'#define AUDIO_TYPES "(.*)"', (driver.ROOT / "src/files/vfs.h").read_text())[1].split()
        images = ["png", "jpg", "gif", "bmp"]
        game = self.make_moth(lua=HERO + "".join(f'level "{t}" {{ music = "music/{t}.{t}" }}' for t in types))
        for suffix in types:
            seeds = [*(SEEDS / "sound").glob(f"steps.{suffix}"), *sorted((SEEDS / "sound").glob(f"*.{suffix}"))]
            game.write(f"music/{suffix}.{suffix}", seeds[0].read_bytes())
            game.level(suffix, ROOM, h="hero")
        for suffix in images:  # in a folder that comes after the title's, which has to wait for it
            game.write(f"tilesets/red.{suffix}", (SEEDS / "image" / f"red.{suffix}").read_bytes())
        pages = ", ".join(f'{{ image = "tilesets/red.{suffix}" }}' for suffix in images)
        game.write("game.lua", f"game {{ story = {{ pages = {{ {pages} }} }} }}")
        tab = self.at_title(self.publish("formats", *game.flags), LISTEN)
        tab.press("ArrowLeft")
        for suffix in types:
            with self.subTest(suffix):
                tab.drop(game.path / "levels/test.tmx")
                tab.wait_for("test")
                tab.wait(lambda: tab.value(IS_QUIET), "quiet")
                tab.drop(game.path / f"levels/{suffix}.tmx")
                tab.wait(lambda: tab.value("heard"), "the music")


class Files(Page):
    def test_a_downloaded_save_and_replay_open_on_the_desktop_and_its_save_opens_here(self):
        tab, game = self.in_play(), self.make_moth()
        place = self.run_right(tab)
        tab.click("#show-files")
        save, replay = self.download(tab, "#get-save", "moth.save"), self.download(tab, "#get-replay", "moth.replay")
        summary = game.pogo("run", "--load", save, "--save", again := self.file("again.save")).stdout
        self.assertEqual(game.pogo("run", "--replay", replay).stdout, summary)
        other = self.at_title()
        other.drop(again)
        other.wait_for("test")
        self.assertEqual(self.hero(other), place)

    def test_the_replay_of_a_level_that_was_won_ends_in_the_win(self):
        game = self.make_moth(lua=HERO.replace("self:nudge(4, 0)", "world.win()"))
        tab = self.tab()
        tab.go(self.publish("won", *game.flags) + "?level=test")
        tab.wait_for("test")
        tab.press("ArrowRight")
        tab.wait_for("Finished: test")
        tab.click("#show-files")
        self.assertIn("won at", game.pogo("run", "--replay", self.download(tab, "#get-replay", "moth.replay")).stdout)

    def test_a_dropped_mod_lasts_until_it_is_removed_and_a_broken_one_replaces_nothing(self):
        tab = self.at_title()
        tab.drop(self.mod_zip(self.file("reef.zip"), 'print("reef is on")'))
        self.stored(tab, "reef.zip")
        before = tab.value(READ_STORAGE)
        tab.drop(self.mod_zip(self.file("reef.zip"), "not Lua"))
        tab.wait_for("That cannot be played")
        self.assertEqual(tab.value(READ_STORAGE), before)
        tab = self.at_title()
        self.assertIn("reef is on", str(tab.console))
        tab.console.clear()
        for button in "#show-files", *["#kept button:last-child"] * 2, "#files form button":
            tab.click(button)
        tab.wait(lambda: tab.value("performance.getEntriesByType('navigation')[0]?.type") == "reload", "a reload")
        tab.wait_for("Title")
        self.assertNotIn("reef is on", str(tab.console))

    def test_a_mod_from_a_link_stores_nothing(self):
        tab = self.in_play()
        self.run_right(tab)
        tab.go(f"{server.url}/")
        self.stored(tab, "autosave.save")
        before = tab.value(READ_STORAGE)
        self.mod_zip(site / "my games/moth/reef.zip", 'print("reef is on")')
        tab = self.at_title(self.moth() + "?mod=reef.zip")
        self.assertIn("reef is on", str(tab.console))
        self.says(tab, "Nothing that you do now is stored")
        tab.press("Enter")
        self.run_right(tab)
        tab.press("F5", "Escape")
        tab.wait_for("Paused")
        tab.go(f"{server.url}/")
        self.assertEqual(tab.value(READ_STORAGE), before)
        self.assertEqual(tab.questions, ["beforeunload"])

    def test_a_link_reaches_only_what_lies_beside_the_page(self):
        tab = self.tab()
        for query, text in [("mod=../reef.zip", "not a file beside"), (f"mod={server.url}/reef.zip", "beside"),
                            ("replay=/reef.zip", "beside"), ("mod=%252e%252e/lost.zip", "answered 404"),
                            ("level=tets", 'Did you mean "test"')]:
            with self.subTest(query):
                tab.go(f"{self.moth()}?{query}")
                self.says(tab, text)
        self.assertEqual([path for path in server.asked if not path.startswith("/my%20games/moth/")], [])

    def test_texts_stay_text_and_each_game_has_its_own_storage(self):
        markup = "\"'></title><img src=x onerror=alert(1)>{{id}}&amp;"
        game, mod = self.make_moth(f"title = [[{markup}]]"), driver.Folder(self, ["--mod"])
        mod.write("actors/<img src=x>.lua", 'print("packed too")')
        tab = self.in_play(self.publish("markup", *game.flags, *mod.flags))
        self.assertEqual(tab.title(), f"{markup} - test")
        self.assertIn("packed too", str(tab.console))
        self.run_right(tab)
        self.mod_zip(site / "my games/markup/bad.zip", f"error([[{markup}]])")
        tab.go(self.url("markup") + "?mod=bad.zip")
        self.says(tab, f": {markup}")
        self.assertEqual((tab.value("document.images.length"), tab.questions), (0, []))
        self.stored(tab, "autosave.save")
        tab = self.at_title()
        tab.press("Enter")
        tab.wait_for("New game")

    def test_packs_the_same_twice_with_the_licences(self):
        self.publish("twin", *self.make_moth().flags)
        self.moth()
        for path in (site / "my games/twin").rglob("*.*"):
            self.assertEqual(path.read_bytes(), Path(str(path).replace("/twin/", "/moth/")).read_bytes())
        self.assertRegex((site / "my games/twin/LICENCES.txt").read_text(), r"(?s)\n  libsdl2 \d.*emscripten")


class Failures(Page):
    def test_a_second_tab_goes_on_from_the_first_which_stops(self):
        first = self.in_play()
        first.call("Emulation.setFocusEmulationEnabled", enabled=True)  # as if in a window of its own
        place = self.run_right(first)
        second = self.at_title()
        self.says(first, "now open in another tab")
        self.says(second, "was open in another tab")
        self.assert_continues(second, place)

    def test_full_storage_keeps_what_it_had_and_takes_the_rest_once_there_is_room(self):
        tab = self.in_play()
        tab.press("F5")
        self.stored(tab, "quick-save.save")
        before = tab.value(READ_STORAGE)
        tab.value(FILL_STORAGE)
        self.run_right(tab)
        tab.press("F5")
        self.says(tab, "storage is full")
        self.assertEqual(tab.value(READ_STORAGE), before)
        tab.value("empty()")
        place = self.run_right(tab)
        tab.go(self.moth())
        self.assert_continues(tab, place)

    def test_with_storage_forbidden_a_save_can_still_be_taken_away(self):
        tab = self.in_play(script="Object.defineProperty(window, 'indexedDB', "
                                  "{ get() { throw new DOMException('', 'SecurityError'); } })")
        self.says(tab, "storage cannot be used")
        tab.press("F5")
        tab.click("#show-files")
        self.make_moth().pogo("run", "--load", self.download(tab, "#kept button", "quick-save.save"))

    def test_a_download_that_fails_before_the_title_can_be_tried_again(self):
        tab, url = self.tab(), self.moth()
        for name, size in (self.part("moth", "title"), 20), (self.part("moth", "program"), 0):
            whole = (path := site / "my games/moth" / name).read_bytes()
            path.write_bytes(whole[:size]) if size else path.unlink()
            tab.call("Network.clearBrowserCache")
            tab.go(url)
            self.says(tab, "could not be downloaded")
            path.write_bytes(whole)
            tab.click("#again")
            tab.wait_for("Title")

    def test_a_new_game_waits_for_the_levels_and_survives_their_failure(self):
        url, answer = self.moth(), threading.Event()
        levels, working = self.part("moth", "levels"), server.intercept
        server.intercept = lambda request: levels in request.path and answer.wait(60) and not request.send_error(503)
        tab = self.at_title(url)
        tab.press("Enter", "Enter")
        tab.wait(lambda: tab.value("bar.checkVisibility()"), "the bar")
        answer.set()
        self.says(tab, "answered 503")
        server.intercept = working
        tab.press("Enter")
        self.run_right(tab)

    def test_it_needs_no_webgl_and_says_what_it_does_need(self):
        self.assertFalse(self.in_play().value("!!document.createElement('canvas').getContext('webgl')"))
        tab = self.tab()
        tab.go((site / "my games/moth/index.html").as_uri())
        self.says(tab, "Put its folder on a web server")
        tab.prepare("delete window.WebAssembly")
        tab.go(self.moth())
        self.says(tab, "WebAssembly turned off")
        tab = self.tab()
        tab.prepare("WebAssembly.validate = () => false")  # as where it has no SIMD
        tab.go(self.moth())
        self.says(tab, "too old")


driver.main()
