"""As in pyproject.toml. The site leaves out the modules that read a wheel's metadata."""

VERSION = "1.1.0"
