"""Brandeln: an auction, then one declarer against three defenders."""
