"""The words at the end of a command that say how it is paid."""

from tourney.club.actions.phrase import Phrase
from tourney.floor.model.records import METHODS, Method

TRANSFER_SERVICES = (
    "pix", "venmo", "swish", "zelle", "paypal", "revolut", "cashapp", "cash app", "bizum", "twint", "vipps",
    "mobilepay", "mbway", "mb way", "blik", "tikkie", "interac", "e-transfer", "upi", "bank transfer", "bank",
)  # fmt: skip
LINKS = ("by", "with", "in", "via", "on")
"""As in "with Venmo" and "in cash"."""


def method_called(word: str) -> Method | None:
    """None for "owes"."""
    for method in METHODS:
        if method == word:
            return method
    return None


def without_payment(phrase: Phrase) -> tuple[Phrase, str]:
    """Takes a closing `owes`, `paid` or `paid by card` off. It gives "owes", a method, or else nothing."""
    words = phrase.words
    for method in METHODS:
        for ending in (["paid", "by", method], ["paid", method]):
            if words[-len(ending) :] == ending:
                return phrase[: -len(ending)], method
    if words[-1:] == ["paid"]:
        return phrase[:-1], "cash"
    if words[-1:] == ["owes"]:
        return phrase[:-1], "owes"
    return phrase, ""
