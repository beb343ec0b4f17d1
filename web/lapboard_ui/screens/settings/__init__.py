"""Settings, backups and credits."""
