"""Records, saves and backups: their shape, their limits and their migrations."""
