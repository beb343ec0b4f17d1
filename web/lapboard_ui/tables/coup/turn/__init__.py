"""One turn, as the middle of the table shows it: the action, the reactions and the outcome."""
