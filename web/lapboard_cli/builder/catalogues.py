"""Compiles the translations."""

import io

from babel.messages.mofile import write_mo
from babel.messages.pofile import PoFileError, read_po

from lapboard_cli.builder import sources
from lapboard_cli.builder.errors import build_error


def compiled_catalogues() -> dict[str, bytes]:
    """The content of a .mo file for each language but English."""
    catalogues = {}
    for path in sorted((sources.WEB / "locales").glob("*.po")):
        try:
            catalogue = read_po(io.BytesIO(path.read_bytes()), abort_invalid=True)
        except PoFileError as error:
            raise build_error(f"{path}: {error}") from error
        compiled = io.BytesIO()
        write_mo(compiled, catalogue)
        catalogues[path.stem] = compiled.getvalue()
    return catalogues
