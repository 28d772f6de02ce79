"""The scripts of docs/keen.md."""

import json
import re
import shutil
import sys

import driver

sys.path.append(str(driver.ROOT / "tests" / "author"))
import galaxy  # noqa: E402


def blocks(language):
    return re.findall(rf"```{language}\n(.*?)```", (driver.ROOT / "docs" / "keen.md").read_text(), re.DOTALL)


class Keen(driver.Case):
    def test_the_guide_leads_from_a_zip_to_a_changed_slug(self):
        game, home = galaxy.Game(), self.folder()
        game.level(1, ["." * 12, "k......s....", "#" * 12], k=galaxy.info(1), s=galaxy.info(22))
        game.sprite(315, galaxy.filled(14, 16, 24), box=(32, 128, 208, 368))
        game.action(0x2012, right=315, tics=8, x=64, next=0x2030)
        game.action(0x2030, right=315, tics=8, x=64, next=0x2012)
        shutil.make_archive(home / "keen4", "zip", game.write(self.folder()))
        for line in "".join(blocks("sh")).splitlines():
            headless = line.replace("pogo play", "pogo run --ticks 5").replace("--watch", "")
            self.pogo(*headless.split()[1:], cwd=home)
        (home / "swamp" / "actors" / "strides.lua").write_text(blocks("lua")[0])
        trace = self.pogo(*"run level01 --game keen4 --mod swamp --ticks 9 --trace -".split(), cwd=home).stdout
        ticks = [json.loads(line) for line in trace.splitlines() if line.startswith("{")]
        xs = [actor["x"] for tick in ticks for actor in tick["actors"] if actor["kind"] == "slug"]
        self.assertEqual({abs(b - a) for a, b in zip(xs, xs[1:])}, {0, 12})

    def test_the_crawler_steps_as_the_page_says(self):
        _, crawler, patches = blocks("lua")
        for lua, strides in ((crawler, [4, 4]), (crawler + patches, [4, 12])):
            xs = self.mod(lua, ["......", ".c....", "######"], c="crawler").trace(ticks=16).column("crawler", "x")
            self.assertEqual([b - a for a, b in zip(xs, xs[1:])], [0] * 7 + strides[:1] + [0] * 7 + strides[1:])


driver.main()
