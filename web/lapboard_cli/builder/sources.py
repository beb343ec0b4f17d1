"""Where Lapboard's own files are, in a checkout or an installed wheel."""

from pathlib import Path

import lapboard
import lapboard_ui

ENGINE = Path(lapboard.__file__).parent
UI = Path(lapboard_ui.__file__).parent

# A wheel carries the checkout's other files inside this package, laid out the same way.
_PACKED = Path(__file__).parent.parent / "assets"
ROOT = _PACKED if _PACKED.is_dir() else UI.parent.parent
WEB = ROOT / "web"
