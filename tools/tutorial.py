"""Reads the steps of docs/tutorial.md or docs/game.md, and carries them out in a folder: for tests and pictures."""

import re
import shlex
import shutil
import xml.etree.ElementTree as ET
from collections.abc import Callable
from pathlib import Path

PAGE = Path(__file__).resolve().parents[1] / "docs" / "tutorial.md"

STEPS = re.compile(r"""
    ```sh\n(?P<commands>.*?)```
  | Save\ this\ as\ `(?P<script>[^`]+)`[^`]*(?:`[^`]+`[^`]*)?```lua\n(?P<lua>.*?)```
  | open\ the\ project\ `(?P<project>[^`]+)`.*?double-click\ `(?P<original>[^`]+)`.*?save\ it\ as\ `(?P<copy>[^`]+)`
    .*?click\ the\ layer\ `(?P<layer>[^`]+)`.*?(?P<properties>\|\ Class\ .*?)\n\n
  | In\ `(?P<edited>[^`]+)`,\ change\ `(?P<old>[^`]+)`\ to\ `(?P<new>[^`]+)`
  | Zip\ the\ folder\ as\ `(?P<zipped>[^`]+)\.zip`
""", re.DOTALL | re.VERBOSE)


def edit_map(folder: Path, step: re.Match[str]) -> None:
    """Makes the change that Tiled makes when a point is placed."""
    project = folder / step["project"]
    if not project.is_file():
        raise FileNotFoundError(project)
    tree = ET.parse(project.parent / step["original"])
    root, values = tree.getroot(), dict(re.findall(r"\| (\w+) \| `(.*?)` \|", step["properties"]))
    number = root.attrib["nextobjectid"]
    root.set("nextobjectid", str(int(number) + 1))
    layer = root.findall(f"objectgroup[@name='{step['layer']}']")[0]
    ET.SubElement(ET.SubElement(layer, "object", id=number, type=values["Class"], x=values["X"], y=values["Y"]),
                  "point")
    tree.write(folder / step["copy"], encoding="UTF-8", xml_declaration=True)


def follow(folder: Path, pogo: Callable[[list[str]], object], page: Path = PAGE) -> None:
    """`pogo` is called with the words of each command after the first, and runs it in `folder`."""
    for step in STEPS.finditer(page.read_text(encoding="utf-8")):
        if step["commands"]:
            for line in step["commands"].splitlines():
                pogo(shlex.split(line)[1:])
        elif step["script"]:
            (folder / step["script"]).write_text(step["lua"], encoding="utf-8")
        elif step["edited"]:
            before, after = (folder / step["edited"]).read_text(encoding="utf-8").split(step["old"])
            (folder / step["edited"]).write_text(before + step["new"] + after, encoding="utf-8")
        elif step["project"]:
            edit_map(folder, step)
        else:
            shutil.make_archive(str(folder / step["zipped"]), "zip", folder, step["zipped"])
