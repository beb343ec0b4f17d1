"""Numbers that `python -m bench.games.brandeln.tuning` writes."""
