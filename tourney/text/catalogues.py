"""Finds a language by its code. A translation is a gettext catalogue, `data/languages/CODE.po`."""

from functools import cache
from io import BytesIO
from pathlib import Path

from tourney.bundled import bundled
from tourney.errors import Refused
from tourney.text.language import ENGLISH, Language
from tourney.text.lists import either
from tourney.text.messages import _
from tourney.text.pseudo import Pseudo


class Translated(Language):
    """A message that the catalogue lacks stays in English."""

    def __init__(self, catalogue: Path) -> None:
        from gettext import GNUTranslations

        from babel.messages.mofile import write_mo
        from babel.messages.pofile import read_po

        self.code = catalogue.stem
        self.locale = catalogue.stem
        compiled = BytesIO()
        with catalogue.open("rb") as source:
            write_mo(compiled, read_po(source, locale=self.locale))
        compiled.seek(0)
        self._messages = GNUTranslations(compiled)

    def translate(self, message: str, context: str = "") -> str:
        if context:
            return self._messages.pgettext(context, message)
        return self._messages.gettext(message)

    def translate_plural(self, one: str, many: str, count: int) -> str:
        return self._messages.ngettext(one, many, count)


def language_codes() -> list[str]:
    translated = sorted(path.stem for path in bundled("data", "languages").glob("*.po"))
    return [ENGLISH.code, *translated, Pseudo.code]


@cache
def find_language(code: str) -> Language:
    """Takes `pt-br` for `pt_BR`."""
    known = {each.casefold(): each for each in language_codes()}
    found = known.get(code.strip().replace("-", "_").casefold())
    if found is None:
        raise Refused(
            _('There is no language "{code}": use {codes}.', code=code[:40], codes=either(known.values()))
        )
    if found == ENGLISH.code:
        return ENGLISH
    if found == Pseudo.code:
        return Pseudo()
    return Translated(bundled("data", "languages", f"{found}.po"))
