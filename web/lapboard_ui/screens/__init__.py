"""Everything around the tables: the shelf, set-up, settings and sheets."""
