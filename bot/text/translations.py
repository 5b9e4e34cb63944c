"""The translations: one gettext `.po` file for each locale, read when it is first needed."""

from functools import cache
from gettext import GNUTranslations, NullTranslations
from io import BytesIO
from pathlib import Path

from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po

FOLDER = Path(__file__).with_name("catalogues")
ENGLISH_LOCALE = "en"
"""The language of the code's own sentences. It needs no catalogue."""
LOCALES = (ENGLISH_LOCALE, *sorted(file.stem for file in FOLDER.glob("*.po")))


@cache
def catalogue(locale: str) -> NullTranslations:
    """A locale's translations. A sentence that it lacks comes back in English."""
    if locale == ENGLISH_LOCALE:
        return NullTranslations()
    compiled = BytesIO()
    with (FOLDER / f"{locale}.po").open("rb") as file:
        write_mo(compiled, read_po(file))
    return GNUTranslations(BytesIO(compiled.getvalue()))
