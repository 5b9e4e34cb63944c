"""The translations: for each locale, a gettext `.po` file and the `.mo` made from it."""

from functools import cache
from gettext import GNUTranslations, NullTranslations
from pathlib import Path

FOLDER = Path(__file__).with_name("catalogues")
ENGLISH_LOCALE = "en"
"""The language of the code's own sentences. It needs no catalogue."""
LOCALES = (ENGLISH_LOCALE, *sorted(file.stem for file in FOLDER.glob("*.mo")))


@cache
def catalogue(locale: str) -> NullTranslations:
    """A locale's translations. A sentence that it lacks comes back in English."""
    if locale == ENGLISH_LOCALE:
        return NullTranslations()
    with (FOLDER / f"{locale}.mo").open("rb") as file:
        return GNUTranslations(file)
