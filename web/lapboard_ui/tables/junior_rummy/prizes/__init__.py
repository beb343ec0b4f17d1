"""Stars, crowns and minus points."""
