"""The sources of the levels in assets/levels. Run one as `python3 -m tools.art.levels.NAME`."""
