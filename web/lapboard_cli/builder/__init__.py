"""Turns the source tree and the pinned packages into a static site."""
