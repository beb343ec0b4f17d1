"""What is asked and acted out in the middle of the table."""
