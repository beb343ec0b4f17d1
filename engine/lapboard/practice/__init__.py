"""Getting better at any game: the review of a record, and puzzles."""
