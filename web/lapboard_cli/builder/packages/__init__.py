"""What the site borrows: pinned, downloaded once, and kept in the user's cache."""
