"""The themes by name. A theme is a module of this package that has a function `build`."""

from functools import cache
from importlib import import_module
from pathlib import Path

from .sheet import Theme

NAMES = sorted(path.stem for path in Path(__file__).parent.glob("*.py") if "\ndef build(" in path.read_text("utf-8"))


@cache
def theme_named(name: str) -> Theme:
    if name not in NAMES:
        raise ValueError(f'there is no theme "{name}"; there are {", ".join(NAMES)}')
    theme: Theme = import_module(f"{__package__}.{name}").build()
    return theme
