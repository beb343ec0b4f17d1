"""Tuned numbers as modules of the engine."""

from collections.abc import Mapping
from pathlib import Path

from lapboard.games.brandeln.players import tuned

Numbers = Mapping[str, float | Mapping[str, float]]


def write(module: str, about: str, seed: int, numbers: Numbers) -> None:
    command = f"python -m bench.games.brandeln.tuning --seed {seed}"
    lines = [f'"""{about}', "", f"Written by `{command}`.", '"""', ""]
    for name, value in numbers.items():
        if isinstance(value, Mapping):
            entries = [f'    "{key}": {number:.2f},' for key, number in value.items()]
            lines += [f"{name} = {{", *entries, "}"]
        else:
            lines.append(f"{name} = {value:.2f}")
    text = "\n".join(lines) + "\n"
    Path(tuned.__file__).with_name(f"{module}.py").write_text(text, encoding="utf-8")
    print(text)
