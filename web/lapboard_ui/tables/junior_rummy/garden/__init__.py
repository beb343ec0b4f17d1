"""What the garden does for a child: its gnome, her praise, and things that answer a touch."""
