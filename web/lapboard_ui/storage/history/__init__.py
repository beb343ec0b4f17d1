"""The finished games, and all that is computed from them."""
