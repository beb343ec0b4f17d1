from xml.etree import ElementTree

import pytest

from lapboard import Refusal
from lapboard_cli.builder import sources, sprite

SVG = '<svg xmlns="http://www.w3.org/2000/svg" width="9" viewBox="0 0 9 9" fill="red">{}</svg>'


@pytest.fixture
def symbols(tmp_path, monkeypatch):
    monkeypatch.setattr(sources, "WEB", tmp_path)
    monkeypatch.setattr(sources, "UI", tmp_path / "ui")
    (tmp_path / "ui" / "tables" / "toy" / "art").mkdir(parents=True)

    def named_in(source, drawing=""):
        (tmp_path / "ui" / "screen.py").write_text(source)
        (tmp_path / "ui" / "tables" / "toy" / "art" / "den.svg").write_text(drawing)
        return sprite.named_symbols()

    return named_in


def test_only_named_pictures_are_shipped(symbols):
    found = symbols("""A = "emoji:fox", 'emoji:owl', f"{show('icon:gear-fill')}" """)
    assert list(found) == ["emoji-fox", "emoji-owl", "icon-gear-fill"]
    assert found["emoji-fox"].startswith('<symbol id="emoji-fox" viewBox="0 0 32 32"><')


def test_an_alias_draws_its_parent(symbols):
    found = symbols('"icon:archive-box", "icon:box-arrow-down"')
    renamed = found["icon-archive-box"].replace("archive-box", "box-arrow-down")
    assert renamed == found["icon-box-arrow-down"]


def test_a_mirrored_alias_is_mirrored(symbols):
    [markup] = symbols('"emoji:backhand-index-pointing-right"').values()
    assert '<g transform="matrix(-1 0 0 1 32 0)">' in markup


def test_own_art_brings_the_pictures_that_it_uses(symbols):
    found = symbols('"art:den"', SVG.format('<use href="#emoji-fox"/>'))
    assert found["art-den"] == (
        '<symbol id="art-den" viewBox="0 0 9 9" fill="red"><use href="#emoji-fox"/></symbol>'
    )
    assert sprite.used_by('<use href="#art-den">', found) == {"art-den", "emoji-fox"}


def test_only_pictures_with_gradients_are_laid_out(symbols):
    found = symbols('"art:den", "emoji:fox"', SVG.format('<linearGradient id="glow"/>'))
    laid_out, hidden = ElementTree.fromstring(sprite.sprite(found.values()))
    assert laid_out.get("id") == "art-den"
    assert hidden.get("display") == "none"
    assert [symbol.get("id") for symbol in hidden] == ["emoji-fox"]


@pytest.mark.parametrize(
    ("source", "drawing", "message"),
    [
        ('"emoji:no-such"', "", r'screen\.py: there is no picture "emoji:no-such"'),
        ('"art:no-such"', "", 'there is no picture "art:no-such"'),
        ('"art:den"', SVG.format("<g>"), r"den\.svg: mismatched tag"),
        ('"art:den"', "<svg></svg>", "with a viewBox"),
        ('"art:den"', SVG.format('<g style="fill:red"/>'), "inline styles"),
    ],
)
def test_a_bad_picture_is_named(symbols, source, drawing, message):
    with pytest.raises(Refusal, match=message):
        symbols(source, drawing)
