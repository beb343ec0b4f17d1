"""The `lapboard` command and the site builder. CPython only, and private."""
