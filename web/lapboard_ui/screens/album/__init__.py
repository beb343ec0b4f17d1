"""The album: finished games, stickers, and scores between two people."""
