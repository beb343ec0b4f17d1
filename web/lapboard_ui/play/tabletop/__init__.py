"""What a table is built from, and what it may ask for."""
