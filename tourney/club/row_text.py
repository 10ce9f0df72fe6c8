"""A row of the log in words. Rows of the first release have no phrases, and keep their English."""

from tourney.errors import NO_REASON
from tourney.floor.model.state import State
from tourney.floor.phrases.stored import decode
from tourney.floor.phrases.wording import worded
from tourney.store.tournaments import LogRow
from tourney.text import _


def action_text(row: LogRow, state: State, signed: bool = True) -> str:
    if not row.phrases:
        from tourney.floor.narration import with_names

        return with_names(row.summary, state)
    phrases = decode(row.phrases)
    text, signature = worded(phrases.line, state), phrases.signature
    if signature is None or not signed:
        return text
    if signature.role != "door":
        return _("{action} (director's phone)", action=text)
    if signature.name:
        return _("{action} (door: {name})", action=text, name=signature.name)
    return _("{action} (door)", action=text)


def override_text(row: LogRow, state: State) -> str:
    """The rules that were set aside, and the director's reason."""
    if row.phrases and row.override:
        rules = " ".join(worded(rule, state) for rule in decode(row.phrases).rules)
        reason = row.override
        if reason == NO_REASON:
            # Translators: the reason shown when the director set a rule aside and gave none.
            reason = _("Director's decision")
        return _("{rules} Reason: {reason}", rules=rules, reason=reason)
    return row.override
