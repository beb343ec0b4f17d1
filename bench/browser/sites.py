"""The site that is measured, and the one of another commit that it is compared with."""

from functools import cached_property

from bench.browser.report import Row
from e2e.kit.release import released_site
from lapboard_cli.builder.packages.cache import Files
from lapboard_cli.builder.site import build_site


class Sites:
    def __init__(self, baseline_commit: str) -> None:
        self.current = build_site()
        self.commit = baseline_commit

    @cached_property
    def baseline(self) -> Files:
        return released_site(self.commit)

    def compared(self, what: str, now: float, then: float, unit: str, target: float) -> Row:
        measured = f"{now:.1f} {unit}, {now / then:.2f} of {self.commit}'s {then:.1f}"
        return Row(what, measured, f"at most {target}", round(now / then, 2) <= target)
