"""Everything around the tables."""
