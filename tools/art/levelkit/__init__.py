"""Turns rows of text and a list of objects into a Tiled map. `side.py` and `overhead.py` hold the legends."""

from .grid import beside
from .level import Level
from .objects import Object

__all__ = ["Level", "Object", "beside"]
