"""Reads the README and the pages under docs/: their fenced blocks, their prose and their headings."""

import re
from typing import NamedTuple

from driver import ROOT

FENCE = re.compile(r"^( *)```(\w*)\n(.*?)^\1```$", re.DOTALL | re.MULTILINE)


class Block(NamedTuple):
    page: str
    language: str
    text: str


def pages():
    """Paths from the project's root, as the functions below take them."""
    return ["README.md", *sorted(path.relative_to(ROOT).as_posix() for path in (ROOT / "docs").rglob("*.md"))]


def source(page):
    return (ROOT / page).read_text(encoding="utf-8")


def blocks(page):
    return [Block(page, language, text) for _, language, text in FENCE.findall(source(page))]


def examples(page, language):
    return [block.text for block in blocks(page) if block.language == language]


def prose(page):
    return FENCE.sub("", source(page))


def anchors(page):
    """As GitHub makes them from headings."""
    headings = re.findall(r"^#+ (.*)$", prose(page), re.MULTILINE)
    return [re.sub(r"[^\w\- ]", "", heading.lower()).replace(" ", "-") for heading in headings]
