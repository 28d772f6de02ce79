"""The demo's effects and music. `python3 -m tools.art.sound` writes them to assets/ and measures them."""
