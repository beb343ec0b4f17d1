"""What only a grown-up may do, and how they show that they are one."""
