"""Coup in NumPy, thousands of games at a time. The tests hold it to the engine, move by move."""
