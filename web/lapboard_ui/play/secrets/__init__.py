"""Who may see, and the one gate that everything private passes."""
