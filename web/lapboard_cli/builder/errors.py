"""How the builder fails."""

from lapboard import Refusal


def build_error(message: str) -> Refusal:
    # As a template, because a refusal shortens its parameters, and paths must stay whole.
    return Refusal("build", message.replace("{", "{{").replace("}", "}}"))


def last_line(output: str) -> str:
    """Where a failed Python program states its cause."""
    lines = output.strip().splitlines()
    return lines[-1].strip() if lines else "no message"
