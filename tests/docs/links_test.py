"""Every link, anchor, picture and file that the manual names is there, and every page can be reached."""

import re

import driver
import manual

FOLDERS = ["assets", "cmake", "docs", "include", "src", "tests", "tools", ".ci"]
FILES = [f"/{path.relative_to(driver.ROOT).as_posix()}" for top in FOLDERS for path in (driver.ROOT / top).rglob("*")]


def links(page):
    """Each link within the project, as the path that it leads to and its anchor."""
    here = driver.ROOT / page
    for target in re.findall(r"\]\(([^)]*)\)", re.sub(r"`[^`]*`", "", manual.prose(page))):
        if not target.startswith("https://"):
            path, _, anchor = target.partition("#")
            yield (here.parent / path).resolve() if path else here, anchor


def is_missing(word):
    """Whether it reads as a file of the project, and there is none. A part such as NAME stands for any."""
    if re.search(r"\b[A-Z]{3,}(\b|_)|\*", word):
        return False
    if word.partition("/")[0] in FOLDERS and "/" in word:
        return not (driver.ROOT / word).exists()
    return bool(re.fullmatch(r"\w[\w/]*\.(c|h|sh|py|cmake)", word)) and not any(f.endswith(f"/{word}") for f in FILES)


class Links(driver.Case):
    def test_links_and_pictures_lead_somewhere(self):
        for page in manual.pages():
            for path, anchor in links(page):
                with self.subTest(page=page, link=f"{path}#{anchor}"):
                    self.assertTrue(path.exists())
                    if anchor:
                        self.assertIn(anchor, manual.anchors(path))

    def test_paths_name_files_of_the_project(self):
        for page in manual.pages():
            words = " ".join(re.findall(r"`([^`]*)`", manual.prose(page))).split()
            with self.subTest(page):
                self.assertEqual([word for word in words if is_missing(word)], [])

    def test_every_page_and_picture_is_linked_to(self):
        linked = {path for page in manual.pages() for path, _ in links(page) if path != driver.ROOT / page}
        wanted = [*(driver.ROOT / page for page in manual.pages()[1:]), *(driver.ROOT / "docs").glob("images/*")]
        self.assertEqual([path for path in wanted if path not in linked], [])


driver.main()
