"""The lists that say which scripts are checked."""

import re
from pathlib import Path

ROOT = Path(__file__).parents[2]
UNCHECKED = set(re.findall(r'"!([^"]+)"', (ROOT / "biome.jsonc").read_text()))


def test_every_script_that_is_linted_is_type_checked_too():
    scripts = {path.relative_to(ROOT).as_posix() for path in ROOT.glob("web/scripts/**/*.js")}
    checked = {name for name in scripts if (ROOT / name).read_text().startswith("// @ts-check")}
    assert checked == scripts - UNCHECKED


def test_every_exception_is_a_file():
    assert [name for name in UNCHECKED if not (ROOT / name).is_file()] == []
