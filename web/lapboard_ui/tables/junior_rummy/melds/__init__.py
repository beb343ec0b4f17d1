"""The melds on the table."""
