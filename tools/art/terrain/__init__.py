"""Draws the tilesets, props and backdrops of the demo. Run `python3 -m tools.art.terrain [THEME ...]`."""
