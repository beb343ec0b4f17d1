"""What the family sees when something has gone wrong, or can't be undone."""
