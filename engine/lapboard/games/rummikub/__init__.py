"""Rummikub: tile rummy with a table that may be rearranged."""
