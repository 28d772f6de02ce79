"""The scripts of docs/keen.md."""

import re

import driver


class Keen(driver.Case):
    def test_the_crawler_steps_as_the_page_says(self):
        crawler, patches = re.findall(r"```lua\n(.*?)```", (driver.ROOT / "docs" / "keen.md").read_text(), re.DOTALL)
        for lua, strides in ((crawler, [4, 4]), (crawler + patches, [4, 12])):
            xs = self.mod(lua, ["......", ".c....", "######"], c="crawler").trace(ticks=16).column("crawler", "x")
            self.assertEqual([b - a for a, b in zip(xs, xs[1:])], [0] * 7 + strides[:1] + [0] * 7 + strides[1:])


driver.main()
