"""Getting better: the look back with its coach, and puzzles."""
