"""The themes by name."""

from functools import cache
from importlib import import_module

from .sheet import Theme

NAMES = ("meadow", "cave", "mine", "works", "island", "yard")


@cache
def theme_named(name: str) -> Theme:
    if name not in NAMES:
        raise ValueError(f'there is no theme "{name}"; there are {", ".join(NAMES)}')
    theme: Theme = import_module(f"{__package__}.{name}").build()
    return theme
