"""One module per subcommand. Each has `register(subparsers)`, which sets `run(args) -> int`."""
