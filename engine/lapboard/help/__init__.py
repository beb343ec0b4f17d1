"""What a game's own `help/` folder provides: a coach, and a maker of puzzles."""
