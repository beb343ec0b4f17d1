"""A person's rack: the slots, and the order that they keep in the save."""
