"""From a box to a dealt game."""
