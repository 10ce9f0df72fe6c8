"""The names in a command that may bring someone new to the club, and the words that go with them."""

from typing import get_args

from tourney.club.actions.payment_words import without_payment
from tourney.club.actions.phrase import Phrase
from tourney.club.registration import Namesake
from tourney.club.roster import Roster
from tourney.floor.model.settings import Rate

RATES: tuple[Rate, ...] = get_args(Rate)


def typed_name(item: Phrase) -> str:
    if len(item) > 1 and item.words[0] == "another":
        return Namesake(item[1:].text)
    return item.text


def name_and_rate(item: Phrase, roster: Roster) -> tuple[Phrase, Rate | None]:
    """`Ana guest`. Only small letters make the word, as Guest and Free are also surnames."""
    if len(item) > 1 and not item.tokens[-1].quoted and not roster.called(item.text):
        for rate in RATES:
            if item.tokens[-1].text == rate:
                return item[:-1], rate
    return item, None


def without_waits(phrase: Phrase) -> tuple[Phrase, bool]:
    """Takes a closing `waits` off, likewise."""
    if len(phrase) > 1 and phrase.words[-1] == phrase.tokens[-1].text == "waits":
        return phrase[:-1], True
    return phrase, False


def names_in_command(verb: str, rest: str, roster: Roster) -> list[Phrase]:
    """Each part of a command that names someone on the roster or someone new."""
    phrase = Phrase(rest)
    if verb == "replace":
        _wrong, right = phrase.split("with")
        return (right or phrase[:0]).items()
    if verb == "rsvp" and phrase.words[-1:] != ["off"]:
        return phrase.items()
    if verb != "register":
        return []
    phrase, _waits = without_waits(phrase)
    phrase, _way = without_payment(phrase)
    return [name_and_rate(item, roster)[0] for item in phrase.items()]
