"""Renders the app's PNG icons from icon.svg: `python -m e2e.draw_icons`."""

from e2e.kit.harness import chromium
from lapboard_cli.builder.sources import WEB

# Name, side in pixels, and the drawing's scale where the system cuts its own shape out.
_ICONS = (
    ("icon-192", 192, None),
    ("icon-512", 512, None),
    ("apple-touch-icon", 180, 0.96),
    ("maskable-512", 512, 0.76),
)
_FULL_BLEED = "#backdrop {{ rx: 0 }} #tray {{ transform-origin: center; scale: {scale} }}"


def main() -> None:
    drawing = (WEB / "icons" / "icon.svg").read_text("utf-8")
    with chromium() as browser:
        for name, side, scale in _ICONS:
            page = browser.new_page(viewport={"width": side, "height": side})
            shape = _FULL_BLEED.format(scale=scale) if scale else ""
            style = f"body {{ margin: 0 }} svg {{ display: block }} {shape}"
            page.set_content(f"<style>{style}</style>{drawing}")
            page.screenshot(path=WEB / "icons" / f"{name}.png", omit_background=True)


if __name__ == "__main__":
    main()
