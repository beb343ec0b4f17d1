"""Junior Rummy: runs and sets with the numbers 1 to 6, played for three stars."""
