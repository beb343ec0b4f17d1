"""The tricks that strong adds to an estimate, and how often it expects rivals to succeed.

Written by `python -m bench.games.brandeln.tuning --seed 5`.
"""

SLACK = 0.30
RIVAL_MAKES = 0.60
