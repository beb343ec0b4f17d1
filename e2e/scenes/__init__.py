"""The distinct screens of each table, for checks, benchmarks and screenshots."""
