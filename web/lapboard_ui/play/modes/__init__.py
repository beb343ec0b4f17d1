"""The ways to sit at a table: a saved game, a lesson or a replay."""
