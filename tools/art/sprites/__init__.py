"""Draws the demo's characters, items and interface pictures from text grids."""
