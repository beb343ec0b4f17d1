"""Every text is translated into every language, with the same placeholders."""

import gettext
from io import BytesIO
from string import Formatter

import pytest
from babel.messages.mofile import write_mo

from lapboard_cli.catalogues import TRANSLATED, read_catalogue, source_texts


@pytest.fixture(scope="module")
def texts():
    return [text for text in source_texts() if text.id]


def placeholders(text):
    return {name for _, name, _, _ in Formatter().parse(text) if name is not None}


@pytest.mark.parametrize("code", TRANSLATED)
def test_no_text_is_missing_and_none_is_left_over(code, texts):
    translated = {
        (text.context, text.id)
        for text in read_catalogue(code)
        if text.id and not text.fuzzy and all(text.string if text.pluralizable else [text.string])
    }
    assert translated == {(text.context, text.id) for text in texts}


@pytest.mark.parametrize("code", TRANSLATED)
def test_placeholders_match(code):
    catalogue = read_catalogue(code)
    for text in catalogue:
        if text.pluralizable:
            assert len(text.string) == catalogue.num_plurals, text.id
            wanted = placeholders(text.id[1])
            # A form for exactly one or two may say so in a word.
            assert all(placeholders(form) | {"n"} == wanted | {"n"} for form in text.string), (
                text.id
            )
            assert placeholders(text.string[-1]) == wanted, text.id
        elif text.id:
            assert placeholders(text.string) == placeholders(text.id), text.id


def test_slovenian_has_its_dual():
    compiled = BytesIO()
    write_mo(compiled, read_catalogue("sl"))
    compiled.seek(0)
    slovenian = gettext.GNUTranslations(compiled)
    cards = [slovenian.ngettext("{n} card", "{n} cards", n).format(n=n) for n in (1, 2, 3, 5, 102)]
    assert cards == ["1 karta", "2 karti", "3 karte", "5 kart", "102 karti"]
