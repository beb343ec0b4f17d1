"""Keeps web/locales in step with the texts in the source: `make translations`."""

from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.extract import extract_from_dir
from babel.messages.pofile import read_po, write_po

from lapboard_ui.kit.i18n import LANGUAGES

WEB = Path(__file__).parent.parent
TRANSLATED = tuple(code for code in LANGUAGES if code != "en")

_HEADER = "# Lapboard's texts. The translations are model-written."


def source_texts() -> Catalog:
    template = Catalog()
    found = extract_from_dir(
        WEB / "lapboard_ui", comment_tags=("Translators:",), strip_comment_tags=True
    )
    for file_name, _line, message, comments, context in found:
        template.add(message, locations=[(file_name, 0)], auto_comments=comments, context=context)
    return template


def catalogue_path(code: str) -> Path:
    return WEB / "locales" / f"{code}.po"


def read_catalogue(code: str) -> Catalog:
    if not catalogue_path(code).exists():
        return Catalog(code, project="Lapboard", header_comment=_HEADER, fuzzy=False)
    with catalogue_path(code).open("rb") as file:
        return read_po(file)


def write_catalogue(code: str, catalogue: Catalog) -> None:
    # In place of gettext's made-up names and addresses.
    catalogue.version = catalogue.msgid_bugs_address = catalogue.language_team = ""
    catalogue.last_translator = "model-written"
    catalogue.revision_date = catalogue.creation_date
    with catalogue_path(code).open("wb") as file:
        write_po(file, catalogue, width=100, include_lineno=False, ignore_obsolete=True)


def main() -> None:
    template = source_texts()
    for code in TRANSLATED:
        catalogue = read_catalogue(code)
        catalogue.update(template, no_fuzzy_matching=True, update_creation_date=False)
        write_catalogue(code, catalogue)
        missing = [text for text in catalogue if text.id and not any(text.string or "")]
        print(f"{catalogue_path(code).name}: {len(missing)} of {len(catalogue)} to translate")


if __name__ == "__main__":
    main()
