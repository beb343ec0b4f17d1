"""Coup: a bluffing game for two to six."""
