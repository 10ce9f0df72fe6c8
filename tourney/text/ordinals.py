"""Places: 1st, 2nd, 3rd."""

from functools import lru_cache

from tourney.text.language import current_language
from tourney.text.messages import Message

# By the Unicode locale data's names for the forms that an ordinal can take.
_FORMS = {
    "one": Message("{number}st", "ordinal, form one"),
    "two": Message("{number}nd", "ordinal, form two"),
    "few": Message("{number}rd", "ordinal, form few"),
    "many": Message("{number}th", "ordinal, form many"),
    "zero": Message("{number}th", "ordinal, form zero"),
    "other": Message("{number}th", "ordinal"),
}


def ordinal(number: int) -> str:
    return _FORMS[_form(number, current_language().locale)].format(number=number)


@lru_cache(maxsize=16384)
def _form(number: int, locale: str) -> str:
    from babel import Locale

    return Locale.parse(locale).ordinal_form(number)
